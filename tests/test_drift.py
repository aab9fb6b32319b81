"""A recorded step is asked for with other arguments. Whatever the policy, nobody is paid twice by accident."""

import pytest

import deploys
from deploys import a, b, c, calls, keys, keys_of, steps, take_back, transfer, trouble
from perdure import Cancelled, current_step, workflow

site = deploys.site

KEEP, RERUN = {"on_drift": "keep"}, {"on_drift": "rerun"}
FEE, PRINCIPAL = 3, 100


def test_drift_halts_and_shows_both_previews(site):
    site.start(steps((transfer, 100), b))
    site.deploy(steps((transfer, 101), b))
    message = site.halt("drift")
    assert "recorded:  step transfer(100)" in message and "asked:     step transfer(101)" in message
    assert "`perdure resume r --keep`" in message and 'on_drift="rerun"' in message
    site.deploy(steps((transfer, 100), b))
    assert site.finish() == ["transfer 100", "b"]


@pytest.mark.parametrize("options", [{}, {"preview": False}])
def test_the_message_says_so_when_the_previews_hide_the_difference(site, options):
    site.start(steps((transfer, "x" * 500 + "1", options)))
    site.deploy(steps((transfer, "x" * 500 + "2", options)))
    assert "not shown here" in site.halt("drift")


@pytest.mark.parametrize(("options", "resume"), [(KEEP, None), ({}, {"keep": True})], ids=["policy", "operator"])
def test_keep_answers_with_the_recorded_results(site, options, resume):
    site.start(steps((transfer, 100), b, (transfer, 200)))
    site.deploy(steps((transfer, 101, options), b, (transfer, 201, options), c))
    if resume:
        site.halt("drift")
        site.run.resume(**resume)
    assert site.finish() == ["transfer 100", "b", "transfer 200", "c"]
    assert len(calls) == 4


@pytest.mark.parametrize(("options", "resume"), [(RERUN, None), ({}, {"accept": True})], ids=["policy", "operator"])
def test_rerun_runs_only_the_changed_steps_under_new_keys(site, options, resume):
    site.start(steps((transfer, 100), b, (transfer, 200)))
    site.deploy(steps((transfer, 101, options), b, (transfer, 201, options), c))
    if resume:
        site.halt("drift")
        site.run.resume(**resume)
    assert site.finish() == ["transfer 101", "b", "transfer 201", "c"]
    assert calls[3:] == ["transfer 101", "transfer 201", "c"]
    assert len(set(keys)) == 6


def test_reverting_a_rerun_claims_the_excused_record(site):
    site.start(steps((transfer, 100), b))
    site.deploy(steps((transfer, 101, RERUN), b))
    site.wake()
    site.deploy(steps((transfer, 100), b), retired=["transfer"])
    assert site.finish() == ["transfer 100", "b"]


def test_a_kept_step_can_drift_and_be_kept_again(site):
    site.start(steps((transfer, 100), b))
    for amount in (101, 102, 100):
        site.deploy(steps((transfer, amount, KEEP), b))
        assert site.wake() == "waiting"
    assert site.finish() == ["transfer 100", "b"]


def test_steps_after_a_rerun_follow_their_own_policy(site):
    def code(amount, policy):
        def body(ctx):
            receipt = yield from ctx.step(transfer, amount).options(on_drift="rerun")
            return (yield from ctx.step(b, receipt).options(on_drift=policy))

        return body

    site.start(code(100, "halt"))
    site.deploy(code(101, "halt"))
    assert "step b('transfer 101')" in site.halt("drift")
    site.deploy(code(101, "rerun"))
    assert site.finish() == "b transfer 101"
    assert calls == ["transfer 100", "b transfer 100", "transfer 101", "b transfer 101"]


def test_drift_is_told_apart_by_key(site):
    site.start(steps((transfer, 1, {"key": "x"}), (transfer, 2, {"key": "y"})))
    site.deploy(steps((transfer, 20, KEEP | {"key": "y"}), (transfer, 10, KEEP | {"key": "x"})))
    assert site.finish() == ["transfer 2", "transfer 1"]


def test_another_key_is_another_step(site):
    site.start(steps((transfer, 1, {"key": "x"})))
    site.deploy(steps((transfer, 1, RERUN | {"key": "y"})))
    site.halt("diverged")


def test_drift_is_looked_for_in_its_own_branch_only(site):
    def both(left, right):
        return lambda ctx: (yield from ctx.all([steps(*left)(ctx), steps(*right)(ctx)]))

    site.start(both([], [(transfer, 1)]))
    site.deploy(both([(transfer, 2, KEEP)], []))
    site.halt("diverged")


def test_backfill_comes_before_drift_unless_the_record_was_marked_backfill(site):
    site.start(steps((transfer, PRINCIPAL)))
    site.deploy(steps((transfer, FEE, {"backfill": True}), (transfer, PRINCIPAL)))
    assert site.wake() == "waiting"
    site.deploy(steps((transfer, FEE + 1, {"backfill": True}), (transfer, PRINCIPAL), b))
    site.wake()
    assert calls == ["transfer 100", "transfer 3"]
    assert "step transfer(3)" in site.halt("drift")


# A fee is inserted before a recorded transfer of the principal


@workflow
def payment(ctx, amount):
    return (yield from ctx.step(transfer, amount))


def pay(ctx, amount, options):
    yield from ctx.step(a, amount).options(**options)
    return (yield from ctx.step(transfer, amount).options(**options))


def in_turn(work):
    def shape(ctx, amounts, options):
        results = []
        for amount in amounts:
            results += yield from ctx.all([work(ctx, amount, options)])
        return results

    return shape


def at_once(work):
    return lambda ctx, amounts, options: (yield from ctx.all([work(ctx, amount, options) for amount in amounts]))


def as_step(ctx, amount, options):
    return ctx.step(transfer, amount).options(**options)


def as_child(ctx, amount, options):
    return ctx.child(payment(amount))


def mapped(concurrency):
    def shape(ctx, amounts, options):
        return (yield from ctx.map(lambda amount: pay(ctx, amount, options), amounts, concurrency=concurrency))

    return shape


SHAPES = {
    "steps": in_turn(as_step),
    "steps in all": at_once(as_step),
    "children": in_turn(as_child),
    "children in all": at_once(as_child),
    "helpers": in_turn(pay),
    "helpers in all": at_once(pay),
    "map": mapped(32),
    "map, one at a time": mapped(1),
}


@pytest.mark.parametrize("policy", ["halt", "keep", "rerun"])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_principal_is_never_paid_twice(site, shape, policy):
    site.start(lambda ctx: SHAPES[shape](ctx, [PRINCIPAL], {}))
    site.until_it_waits_for_go()
    site.deploy(lambda ctx: SHAPES[shape](ctx, [FEE, PRINCIPAL], {"on_drift": policy}))
    site.wake()
    for answer in ({"keep": True}, {"accept": True}):
        site.until_it_waits_for_go()
        assert calls.count("transfer 100") == 1
        site.run.resume(**answer)
    site.until_it_waits_for_go()
    assert site.finish() == ["transfer 3", "transfer 100"]
    assert [call for call in calls if call.startswith("transfer")] == ["transfer 100", "transfer 3"]


@pytest.mark.parametrize("policy", ["halt", "keep", "rerun"])
@pytest.mark.parametrize("shape", ["steps", "helpers", "helpers in all"])
def test_nor_does_the_fee_take_the_key_of_a_principal_that_was_interrupted(site, shape, policy):
    trouble["transfer 100"] = [KeyboardInterrupt()]
    site.start(lambda ctx: SHAPES[shape](ctx, [PRINCIPAL], {}), until_call="transfer 100")
    site.deploy(lambda ctx: SHAPES[shape](ctx, [FEE, PRINCIPAL], {"on_drift": policy}))
    for answer in ("keep", "accept", "accept"):
        site.rest()
        site.run.resume(**{answer: True})
    assert site.finish() == ["transfer 3", "transfer 100"]
    assert len(keys_of("transfer 3")) == 1 and len(set(keys_of("transfer 100") + keys_of("transfer 3"))) == 2


def test_a_record_with_no_result_is_kept_once_it_has_one(site):
    trouble["transfer 100"] = [KeyboardInterrupt()]
    site.start(steps((transfer, 100)), until_call="transfer 100")
    site.deploy(steps((transfer, 101, KEEP)))
    assert "no result to keep" in site.halt("drift")
    site.run.set_result("transfer", "it went through")
    assert site.finish() == ["it went through"]


@pytest.mark.parametrize("shape", ["steps", "helpers", "map, one at a time"])
def test_accepting_withdraws_a_keep_that_was_already_acted_on(site, shape):
    site.start(lambda ctx: SHAPES[shape](ctx, [PRINCIPAL], {}))
    site.deploy(lambda ctx: SHAPES[shape](ctx, [FEE], KEEP))
    site.wake()
    site.deploy(lambda ctx: SHAPES[shape](ctx, [FEE, PRINCIPAL], KEEP))
    assert "was kept for an earlier call" in site.halt("drift")
    for _ in range(2):  # a helper has two steps that were kept
        site.run.resume(accept=True)
        site.rest()
    assert site.finish() == ["transfer 3", "transfer 100"]
    assert calls.count("transfer 100") == 1


@pytest.mark.parametrize("shape", ["steps", "helpers", "helpers in all"])
def test_nor_is_it_paid_twice_if_the_step_is_renamed_in_the_same_edit(site, shape):
    def renamed(ctx, amount, options):
        return ctx.step(transfer, amount).options(name="wire", renamed_from="transfer", **options)

    def helper(work):
        def member(ctx, amount, options):
            return (yield from work(ctx, amount, options))

        return work if shape == "steps" else member

    group = at_once if shape.endswith("all") else in_turn
    site.start(lambda ctx: group(helper(as_step))(ctx, [PRINCIPAL], {}))
    site.deploy(lambda ctx: group(helper(renamed))(ctx, [FEE, PRINCIPAL], KEEP))
    site.wake()
    site.run.resume(accept=True)
    assert site.finish() == ["transfer 3", "transfer 100"]
    assert calls == ["transfer 100", "transfer 3"]


def test_a_shifted_list_gives_each_item_its_own_results(site):
    site.start(lambda ctx: SHAPES["map"](ctx, [1, 2, 3], {}))
    site.deploy(lambda ctx: SHAPES["map"](ctx, [0, 3, 1, 2], {}))
    assert site.finish() == ["transfer 0", "transfer 3", "transfer 1", "transfer 2"]
    assert len(calls) == 8


# Compensations follow their steps


def refundable(ctx, amount, options):
    receipt = yield from ctx.step(transfer, amount).options(**options)
    yield from ctx.undo(take_back, receipt)


def one_by_one(*payments):
    def body(ctx):
        for amount, options in payments:
            yield from refundable(ctx, amount, options)

    return body


def refunds_on_cancelling(site):
    assert site.wake() == "waiting", site.run.info().detail
    site.restart()
    site.run.cancel()
    with pytest.raises(Cancelled):
        site.run.result(10)
    return [call.removeprefix("take_back transfer ") for call in calls if call.startswith("take_back")]


def test_a_backfilled_step_brings_its_own_undo_which_runs_in_its_place(site):
    site.start(one_by_one((PRINCIPAL, {})))
    site.deploy(one_by_one((FEE, {"backfill": True}), (PRINCIPAL, {})))
    assert refunds_on_cancelling(site) == ["100", "3"]


def test_undos_with_the_same_arguments_are_told_apart_by_their_steps(site):
    undoing = []

    def code(*amounts):
        def body(ctx):
            for amount in amounts:
                yield from ctx.step(transfer, amount).options(backfill=amount == FEE)
                yield from ctx.undo(note)

        return body

    def note():
        undoing.append(current_step().undoing)

    site.start(code(PRINCIPAL))
    site.deploy(code(FEE, PRINCIPAL))
    refunds_on_cancelling(site)
    assert undoing == keys


def test_a_step_inserted_between_another_and_its_undo_adds_no_undo(site):
    def code(*inserted):
        def body(ctx):
            receipt = yield from ctx.step(transfer, PRINCIPAL)
            yield from steps(*inserted)(ctx)
            yield from ctx.undo(take_back, receipt)
            yield from ctx.step(b)

        return body

    site.start(code())
    site.deploy(code((a, {"backfill": True})))
    assert refunds_on_cancelling(site) == ["100"]


def test_an_accepted_step_brings_its_own_undo(site):
    site.start(one_by_one((PRINCIPAL, {})))
    site.deploy(one_by_one((FEE, {}), (PRINCIPAL, {})))
    site.halt("drift")
    site.run.resume(accept=True)
    assert sorted(refunds_on_cancelling(site)) == ["100", "3"]


def test_both_effects_of_a_rerun_are_undone(site):
    site.start(one_by_one((1, {}), (2, {})))
    site.deploy(one_by_one((10, RERUN), (2, {})))
    assert sorted(refunds_on_cancelling(site)) == ["1", "10", "2"]


def test_each_item_of_a_shifted_list_is_undone_once(site):
    site.start(lambda ctx: at_once(refundable)(ctx, [1, 2], {}))
    site.deploy(lambda ctx: at_once(refundable)(ctx, [0, 1, 2], {}))
    assert sorted(refunds_on_cancelling(site)) == ["0", "1", "2"]


@pytest.mark.parametrize("after_a_step", [True, False])
def test_an_undo_whose_own_arguments_were_edited_stands_as_recorded(site, after_a_step):
    def code(argument):
        def body(ctx):
            if after_a_step:
                yield from ctx.step(a)
            yield from ctx.undo(take_back, "transfer", argument)
            yield from ctx.step(b)

        return body

    site.start(code("old"))
    site.deploy(code("new"))
    assert refunds_on_cancelling(site) == ["old"]
