"""A run in flight meets code in which steps were inserted, removed, renamed or moved."""

import re

import pytest

import deploys
import perdure
from deploys import a, b, c, calls, new, refund, steps, take_back, transfer, trouble
from perdure import Retry, Timeout, workflow
from perdure.testing import SimEngine
from support import kinds, until

site = deploys.site

BACKFILL = {"backfill": True}


def test_other_step_bodies_and_new_steps_at_the_end_go_on(site):
    site.start(steps(a, b))
    site.deploy(steps((new, {"name": "a"}), b, c))
    assert site.finish() == ["a", "b", "c"]
    assert calls == ["a", "b", "c"]


def test_reordered_steps_go_on(site):
    site.start(steps(a, b, c))
    site.deploy(steps(c, a, b, new))
    assert site.finish() == ["c", "a", "b", "new"]
    assert calls == ["a", "b", "c", "new"]


def test_a_reordered_list_goes_on(site):
    site.start(steps(*[(transfer, amount) for amount in (1, 2, 2, 3)]))
    site.deploy(steps(*[(transfer, amount) for amount in (2, 3, 1, 2)]))
    assert site.finish() == ["transfer 2", "transfer 3", "transfer 1", "transfer 2"]
    assert len(calls) == 4


def test_steps_can_become_concurrent_and_move_into_a_delegated_helper(site):
    def edited(ctx):
        both = yield from ctx.all([ctx.step(b), ctx.step(a)])
        return both + (yield from steps(c)(ctx))

    site.start(steps(a, b, c))
    site.deploy(edited)
    assert site.finish() == ["b", "a", "c"]
    assert calls == ["a", "b", "c"]


def raises_early(ctx):
    yield from ctx.step(a)
    raise ValueError("too early")


@pytest.mark.parametrize(
    ("edited", "asked", "keyword"),
    [
        (steps(a, new, b), "step new()", "backfill=True"),
        (steps(a, new), "step new()", 'renamed_from="b"'),
        (steps(a), "nothing more; it returns", 'retired=["b"]'),
        (steps(a, (c, 1)), "step c(1)", "ctx.patched"),
        (raises_early, "nothing more; it raises ValueError: too early", "resume(accept=True)"),
    ],
    ids=["inserted", "renamed", "removed", "other way taken", "early exception"],
)
def test_an_undeclared_edit_halts_before_any_effect_and_reverting_it_is_enough(site, edited, asked, keyword):
    site.start(steps(a, b))
    site.deploy(edited)
    site.run.signal("go")
    site.rest()
    message = site.halt("diverged")
    assert "recorded:  step b()" in message and asked in message and keyword in message
    assert re.search(r"  at \S+\.py:\d+\n    \S", message)
    assert "`perdure resume r --accept`" in message
    site.deploy(steps(a, b))
    assert site.run.result(10) == ["a", "b"]
    assert calls == ["a", "b"]


def test_a_rename_is_suggested_only_for_the_same_call(site):
    site.start(steps((a, 1), (b, 2)))
    site.deploy(steps((new, 2), (a, 1)))
    assert 'renamed_from="b"' in site.halt("diverged")
    site.deploy(steps((new, 3), (a, 1)))
    assert "renamed_from" not in site.halt("diverged")


def test_the_message_blames_the_branch_that_was_edited(site):
    def both(left, right):
        return lambda ctx: (yield from ctx.all([steps(*left)(ctx), steps(*right)(ctx)]))

    site.start(both([a], [b]))
    site.deploy(both([a, c], [new, b]))
    assert "asked:     step new()" in site.halt("diverged")


def test_a_step_moved_to_another_branch_is_not_mistaken_for_a_new_one(site):
    site.start(steps((transfer, 100)))
    site.deploy(lambda ctx: (yield from ctx.all([steps((transfer, 100))(ctx)])))
    message = site.halt("diverged")
    assert "recorded in another branch" in message and "a second time" in message and "backfill" not in message


def test_a_bare_intent_counts(site):
    trouble["b"] = [KeyboardInterrupt()]
    site.start(steps(a, b), until_call="b")
    site.deploy(steps(a, new))
    assert "step b()" in site.halt("diverged")


@workflow
def other(ctx):
    return (yield from ctx.receive("never", timeout=None))


@pytest.mark.parametrize(
    ("operation", "counts"),
    [
        (lambda ctx: ctx.start(other()), True),
        (lambda ctx: ctx.signal("r", "note"), True),
        (lambda ctx: ctx.receive("sent", timeout=None), True),
        (lambda ctx: ctx.receive("unanswered", timeout=None), False),
        (lambda ctx: ctx.sleep(0), False),
        (lambda ctx: ctx.emit(1), False),
    ],
    ids=["started run", "sent signal", "consumed signal", "unanswered wait", "timer", "emitted item"],
)
def test_which_records_count_as_unclaimed(site, operation, counts):
    site.start(lambda ctx: (yield from operation(ctx)))
    site.send("sent")
    site.deploy(steps(new))
    if counts:
        site.halt("diverged")
        assert calls == []
    else:
        assert site.finish() == ["new"]


def test_a_halt_is_not_thrown_in_and_rolls_nothing_back(site):
    def guarded(*functions):
        def body(ctx):
            try:
                for function in functions:
                    yield from ctx.step(function).undo(refund, function.__qualname__)
            except BaseException:
                yield from ctx.step(refund, "all")
                raise

        return body

    site.start(guarded(a, b))
    site.deploy(guarded(a, new, b))
    site.halt("diverged")
    assert calls == ["a", "b"]


def test_a_halt_leaves_other_runs_alone(site):
    site.start(steps(a, b))
    site.deploy(steps(a, new, b))
    site.halt("diverged")
    fresh = site.engine.start(site.workflows[0](), signal=("go", None))
    assert fresh.result(10) == ["a", "new", "b"]


# Saying which edit it was


def test_backfill_performs_the_inserted_step_once(site):
    site.start(steps(a, b, c))
    site.deploy(steps(a, (new, 1, BACKFILL), (new, 2, BACKFILL), b, (new, 3, BACKFILL), c))
    assert site.finish() == ["a", "new 1", "new 2", "b", "new 3", "c"]
    assert calls == ["a", "b", "c", "new 1", "new 2", "new 3"]


def test_backfill_does_not_move_the_clock(site):
    def stamped(inserted):
        def body(ctx):
            yield from ctx.step(a)
            if inserted:
                yield from ctx.step(new).options(backfill=True)
            yield from ctx.step(b, ctx.now())

        return body

    site.start(stamped(False))
    if isinstance(site.engine, SimEngine):
        site.engine.advance(60)
    site.deploy(stamped(True))
    site.finish()
    assert len(calls) == 3


def test_other_new_requests_stay_held_during_a_backfill(site):
    def both(left, right):
        return lambda ctx: (yield from ctx.all([steps(*left)(ctx), steps(*right)(ctx)]))

    site.start(both([a], [b]))
    site.deploy(both([a, c], [(new, BACKFILL), (new, 2), b]))
    site.halt("diverged")
    assert calls[2:] == ["new"]


def test_a_backfill_is_answered_first_on_later_replays(site):
    def shared(inserted):
        def body(ctx):
            order = []

            def member(function):
                if inserted and function is a:
                    yield from ctx.step(new).options(backfill=True)
                order.append((yield from ctx.step(function)))

            yield from ctx.all([member(a), member(b)])
            return (yield from ctx.step(c, *order))

        return body

    site.start(shared(False))
    recorded = calls[-1]
    site.deploy(shared(True))
    assert site.finish() == recorded


def test_a_backfill_that_fails_halts_and_is_not_thrown_in(site):
    site.start(steps(a, b))
    trouble["new"] = [OSError("down")] * 2
    site.deploy(steps(a, (new, {"backfill": True, "retry": Retry(2, delay=0)}), b))
    site.wake()
    info = until(site.run, "halted")
    assert info.reason == "error" and "OSError: down" in info.detail
    site.run.resume()
    assert site.finish() == ["a", "new", "b"]
    assert calls == ["a", "b", "new", "new", "new"]


def test_a_failed_backfill_can_be_reverted_or_supplied(site):
    site.start(steps(a, b))
    trouble["new"] = [OSError("down")] * 2
    site.deploy(steps(a, (new, BACKFILL), b))
    assert site.wake() == "halted"
    site.deploy(steps(a, b))
    assert site.rest() == "waiting"
    site.deploy(steps(a, (new, BACKFILL), b))
    assert site.wake() == "halted"
    site.run.set_result("new", "by hand")
    assert site.finish() == ["a", "by hand", "b"]


def test_with_no_unclaimed_records_a_backfill_step_is_an_ordinary_one(site):
    site.start(steps(a))
    trouble["new"] = [OSError("down")]
    site.deploy(steps(a, (new, BACKFILL)))
    assert site.wake() == "failed"


def test_an_interrupted_backfill_goes_on(site):
    site.start(steps(a, b))
    trouble["new"] = [KeyboardInterrupt()]
    site.deploy(steps(a, (new, BACKFILL), b))
    site.run.pause()
    site.run.resume()
    site.until_called("new")
    site.restart()
    assert site.finish() == ["a", "new", "b"]
    assert calls == ["a", "b", "new", "new"]


@pytest.mark.parametrize("earlier", ["b", ["older", "b"]])
def test_renamed_from_claims_the_old_records(site, earlier):
    site.start(steps(a, (b, 1), (b, 1), c))
    renamed = {"renamed_from": earlier}
    site.deploy(steps(a, (new, 1, renamed), (new, 1, renamed), c, (new, 1, renamed)))
    assert site.finish() == ["a", "b 1", "b 1", "c", "new 1"]


def test_a_renamed_step_with_other_arguments_is_drift(site):
    site.start(steps((b, 1)))
    site.deploy(steps((new, 2, {"renamed_from": "b"})))
    assert "step b(1)" in site.halt("drift")


def test_retired_steps_are_passed_over_and_their_compensations_stay_owed(site):
    def old(ctx):
        yield from ctx.step(a).undo(take_back, "a")
        yield from ctx.undo(take_back, (yield from ctx.step(b)))
        yield from ctx.step(c)

    site.start(old)
    site.deploy(steps(c, new), retired=["a", "b"])
    assert site.wake() == "waiting"
    site.restart()
    site.run.cancel()
    assert site.rest() == "cancelled"
    assert calls == ["a", "b", "c", "new", "take_back b", "take_back a"]


def test_accept_excuses_all_that_is_unclaimed_and_an_excused_record_still_answers(site):
    site.start(steps(a, b, c))
    site.deploy(steps(new, (new, 2), c))
    site.halt("diverged")
    assert site.run.resume(accept=True, why="reviewed")
    assert site.finish() == ["new", "new 2", "c"]
    assert calls == ["a", "b", "c", "new", "new 2"]
    assert "excused" in kinds(site.run)


def test_accepting_one_edit_does_not_accept_the_next(site):
    site.start(steps(a, b))
    site.deploy(steps(new))
    site.halt("diverged")
    site.run.resume(accept=True)
    site.rest()
    site.deploy(steps(c))
    assert "step new()" in site.halt("diverged")


def test_neither_a_plain_resume_nor_keep_accepts_a_divergence(site):
    site.start(steps(a))
    site.deploy(steps(new, a))
    for options in ({}, {"keep": True}):
        site.halt("diverged")
        site.run.resume(**options)
    site.halt("diverged")
    assert calls == ["a"]


# ctx.patched


def patched_between(before, after):
    def body(ctx):
        yield from before(ctx)
        if answer := ctx.patched("check"):
            yield from ctx.step(new)
        yield from after(ctx)
        return answer

    return body


def test_patched_is_false_for_a_run_that_had_passed(site):
    site.start(steps(a, b))
    site.deploy(patched_between(steps(a), steps(b, c)))
    assert site.finish() is False
    assert calls == ["a", "b", "c"]


def test_patched_is_true_for_a_new_run_and_stays_so(site):
    site.start(patched_between(steps(a), steps(b)))
    assert site.finish() is True
    assert calls == ["a", "new", "b"]


def test_patched_is_true_with_only_a_timer_and_an_unanswered_wait_beyond(site):
    def nap(ctx):
        yield from ctx.sleep(0)

    site.start(lambda ctx: ((yield from steps(a)(ctx)), (yield from nap(ctx))))
    site.deploy(patched_between(steps(a), nap))
    assert site.finish() is True


def test_the_test_of_patched_can_be_removed_once_old_runs_are_gone(site):
    site.start(patched_between(steps(a), steps(b)))
    site.deploy(steps(a, new, b))
    assert site.finish() == ["a", "new", "b"]


def test_patched_keeps_its_answer_through_a_loop(site):
    def loop(patch):
        def body(ctx):
            for turn in range(3):
                if patch and ctx.patched("check"):
                    yield from ctx.step(new)
                yield from ctx.step(a, turn)
                yield from ctx.receive("next", timeout=None)

        return body

    site.start(loop(False))
    site.deploy(loop(True))
    for _ in range(3):
        site.send("next")
        site.restart()
    site.finish()
    assert calls == ["a 0", "a 1", "a 2"]


def test_patched_looks_at_its_own_branch_and_not_at_siblings(site):
    def both(left, right):
        return lambda ctx: (yield from ctx.all([left(ctx), right(ctx)]))

    def named(inner):
        def member(ctx):
            return (yield from inner(ctx))

        return member

    site.start(both(named(steps()), named(steps(a, b))))
    site.deploy(both(named(patched_between(steps(), steps())), named(patched_between(steps(a), steps(b)))))
    assert site.finish() == [True, False]


def test_a_retired_step_counts_for_patched_only_if_it_lies_beyond(site):
    def gate(ctx):
        yield from ctx.receive("open", timeout=None)

    def edited(ctx):
        replaced = ctx.patched("replace-a")
        yield from gate(ctx)
        return replaced, ctx.patched("later")

    site.start(lambda ctx: ((yield from ctx.step(a)), (yield from gate(ctx))))
    site.deploy(edited, retired=["a"])
    site.send("open")
    assert site.finish() == (False, True)


# Time


@pytest.mark.parametrize("length", [5, 5000])
def test_a_sleep_and_a_timeout_keep_their_recorded_deadlines(length):
    def code(seconds):
        @workflow
        def wait(ctx):
            began = ctx.now()
            yield from ctx.sleep(seconds)
            with pytest.raises(Timeout):
                yield from ctx.receive("never", timeout=seconds)
            return (ctx.now() - began).total_seconds()

        return wait

    engine = SimEngine()
    run = engine.start(code(100)())
    engine.advance(150)
    engine.restart(workflows=[code(length)])
    assert run.result() == 200


# A bad deploy


def misspelt():
    return not_defined  # noqa: F821


BUGS = [misspelt, lambda: None.missing, lambda: len(1), lambda: {}["key"], lambda: [][0], lambda: __import__("no_such")]


@pytest.mark.parametrize("bug", BUGS, ids=["name", "attribute", "type", "key", "index", "import"])
def test_a_bug_just_past_the_last_record_halts_and_refunds_nothing(site, bug):
    def code(bug):
        def body(ctx):
            yield from ctx.step(transfer, 100).undo(refund, 100)
            yield from ctx.receive("shipped", timeout=None)
            bug()
            return (yield from ctx.step(c))

        return body

    site.start(code(int))
    site.deploy(code(bug))
    site.send("shipped")
    assert "the workflow's own code raised" in site.halt("error")
    site.deploy(code(int))
    assert site.finish() == "c"
    assert calls == ["transfer 100", "c"]


@pytest.mark.parametrize(
    "group",
    [
        lambda ctx, work: ctx.all(work),
        lambda ctx, work: ctx.all(work, return_exceptions=True),
        lambda ctx, work: ctx.race(work),
        lambda ctx, work: ctx.saga(ctx.all(work)),
        lambda ctx, work: ctx.map(lambda each: each, work, return_exceptions=True),
    ],
    ids=["all", "return_exceptions", "race", "saga", "map"],
)
def test_a_bug_in_a_branch_halts_before_anything_is_cancelled_or_collected(site, group):
    def member(ctx, name, bug):
        yield from ctx.step(transfer, name).undo(refund, name)
        try:
            yield from ctx.receive(name, timeout=None)
        except perdure.CancelRequested:
            yield from ctx.step(refund, "cancelled")
            raise
        bug()

    def code(bug):
        return lambda ctx: (yield from group(ctx, [member(ctx, "x", bug), member(ctx, "y", bug)]))

    site.start(code(int))
    site.deploy(code(misspelt))
    site.send("x")
    site.halt("error")
    assert sorted(calls) == ["transfer x", "transfer y"]


def test_a_bug_in_a_child_halts_the_child_and_its_parent_waits(site):
    def code(bug):
        @workflow
        def child(ctx):
            yield from ctx.step(transfer, 1).undo(refund, 1)
            yield from ctx.receive("shipped", timeout=None)
            return bug()

        def body(ctx):
            yield from ctx.step(transfer, 2).undo(refund, 2)
            return (yield from ctx.child(child(), id="child"))

        return body

    site.start(code(int))
    until(site.engine.get("child"), "waiting")
    site.deploy(code(misspelt))
    site.engine.get("child").signal("shipped")
    assert until(site.engine.get("child"), "halted").reason == "error"
    assert site.rest() == "waiting"
    site.deploy(code(int))
    site.run.signal("go")
    assert site.run.result(10) == 0
    assert calls == ["transfer 2", "transfer 1"]


def test_the_same_exception_from_a_step_fails_the_run(site):
    def body(ctx):
        yield from ctx.step(transfer, 100).undo(refund, 100)
        yield from ctx.step(misspelt)

    assert site.start(body) == "failed"
    assert calls == ["transfer 100", "refund 100"]


def test_a_halt_names_records_as_the_history_does_in_a_later_generation(site):
    def code(*functions):
        @workflow
        def flow(ctx, first):
            yield from steps(*([a, a] if first else functions))(ctx)
            if first:
                yield from ctx.continue_as_new(flow(False))
            return (yield from ctx.receive("go", timeout=None))

        return flow

    old = code(a, b)
    site.load(old)
    site.engine.start(old(True), id="r", signal=("carried", None))
    site.rest()
    site.load(code(a, new))
    index = int(re.search(r"step b\(\), record (\d+)", site.halt("diverged"))[1])
    assert [(each.kind, each.name) for each in site.run.history() if each.index == index] == [("step_started", "b")]
    site.run.rewind(index)
    site.finish()
    assert calls == ["a", "a", "a", "b", "new"]
