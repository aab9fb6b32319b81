"""The world changes under a run: `verify=`, `ctx.observe` and `ctx.forget`."""

import functools

import pytest

import deploys
from deploys import a, b, c, calls, keys_of, new, refund, steps, take_back, transfer, trouble
from perdure import Done, workflow
from perdure.testing import SimEngine, crash_everywhere

site = deploys.site

world = {}
looks = []


@pytest.fixture(autouse=True)
def fresh_world():
    world.clear()
    world.update(head="v1", other="v1")
    looks.clear()


def read(name="head"):
    looks.append(name)
    return world[name]


def build(name="artifact"):
    a(name)
    world[name] = True
    return name


def exists(name):
    looks.append(name)
    return name in world


def gate(ctx):
    return ctx.receive("open", timeout=None)


def releasing(ctx):
    head = yield from ctx.observe(read)
    yield from ctx.step(a)
    yield from gate(ctx)
    yield from ctx.step(b, head)
    yield from ctx.step(c)
    return head


def building(ctx):
    artifact = yield from ctx.step(build).options(verify=exists)
    yield from ctx.step(b, artifact)
    yield from gate(ctx)
    return (yield from ctx.step(c, artifact))


# ctx.observe


@pytest.mark.parametrize("restart", [False, True])
def test_an_observation_is_read_again_once_on_waking(site, restart):
    site.start(releasing)
    assert looks == ["head"]
    if restart:
        site.restart()
    site.send("open")
    assert looks == ["head"] * 2
    assert site.finish() == "v1"


def test_a_changed_observation_halts_before_the_next_effect_until_it_is_put_back(site):
    site.start(releasing)
    world["head"] = "v2"
    site.send("open")
    message = site.halt("world_changed")
    assert "read()" in message and "recorded:  'v1'" in message and "now:       'v2'" in message
    assert "ctx.observe(read)" in message and f"`perdure rewind r {site.index_of('read')}`" in message
    site.run.resume()
    site.halt("world_changed")
    assert calls == ["a"]
    world["head"] = "v1"
    site.run.resume()
    assert site.finish() == "v1"


@pytest.mark.parametrize("answer", ["accept", "keep"])
def test_accepting_keeps_the_record_and_compares_with_the_new_value(site, answer):
    site.start(releasing)
    world["head"] = "v2"
    site.send("open")
    site.run.resume(**{answer: True})
    site.rest()
    assert calls == ["a", "b v1", "c"]
    site.restart()
    world["head"] = "v1"
    site.send("go")
    assert "recorded:  'v2'" in site.halt("world_changed")
    world["head"] = "v2"
    site.restart()
    assert site.run.result(10) == "v1"


def test_rewinding_starts_over_from_the_observation(site):
    site.start(releasing)
    world["head"] = "v2"
    site.send("open")
    site.run.rewind("read")
    assert site.finish() == "v2"
    assert calls == ["a", "a", "b v2", "c"]


def test_an_observation_that_now_raises_has_changed(site):
    site.start(releasing)
    del world["head"]
    site.send("open")
    assert "it raises KeyError('head')" in site.halt("world_changed")


class Problems(Exception):
    def __len__(self):
        return 0


def test_an_observation_that_raises_a_false_exception_has_not_returned_none(site):
    def lock_holder():
        if "broken" in world:
            raise Problems

    def body(ctx):
        yield from ctx.observe(lock_holder)
        yield from gate(ctx)
        yield from ctx.step(a)

    site.start(body)
    world["broken"] = True
    site.send("open")
    assert "it raises Problems()" in site.halt("world_changed")
    assert calls == []


def test_it_is_checked_after_a_crash_and_before_the_step_runs_again(site):
    trouble["a"] = [KeyboardInterrupt()]
    site.start(releasing, until_call="a")
    world["head"] = "v2"
    site.restart()
    site.halt("world_changed")
    assert calls == ["a"]


def test_interrupted_steps_are_settled_before_the_check(site):
    def body(ctx):
        yield from ctx.observe(read)
        yield from ctx.step(a).options(if_interrupted=lambda: Done(looks.append("probe")))
        yield from ctx.step(b)

    trouble["a"] = [KeyboardInterrupt()]
    site.start(body, until_call="a")
    site.restart()
    site.rest()
    assert looks == ["head", "probe", "head"]


def test_it_is_checked_after_a_retry_and_before_compensated_steps_run_again(site):
    def body(ctx):
        yield from ctx.observe(read)
        yield from ctx.step(transfer, 1).undo(refund, 1)
        yield from ctx.step(a)
        yield from ctx.step(b)

    trouble["b"] = [OSError()]
    assert site.start(body) == "failed"
    world["head"] = "v2"
    site.run.retry()
    site.halt("world_changed")
    assert calls == ["transfer 1", "a", "b", "refund 1"]
    site.run.resume(accept=True)
    site.finish()
    assert calls[4:] == ["transfer 1", "b"]


@pytest.mark.parametrize("options", [{"backfill": True}, {"on_drift": "rerun", "name": "a"}], ids=["backfill", "rerun"])
def test_it_is_checked_before_a_step_that_an_edit_brings(site, options):
    def code(*requests):
        def body(ctx):
            yield from ctx.observe(read)
            return (yield from steps(*requests)(ctx))

        return body

    site.start(code(a, b))
    world["head"] = "v2"
    site.deploy(code((new, 1, options), *([a] if "backfill" in options else []), b))
    site.halt("world_changed")
    assert calls == ["a", "b"]
    world["head"] = "v1"
    site.restart()
    site.finish()
    assert calls == ["a", "b", "new 1"]


@workflow
def errand(ctx):
    yield from ctx.receive("done", timeout=None)


@pytest.mark.parametrize("kind", ["timer", "approval", "child"])
def test_it_is_checked_after_each_kind_of_wait(kind):
    @workflow
    def flow(ctx):
        yield from ctx.observe(read)
        if kind == "child":
            yield from ctx.child(errand(), id="errand")
        else:
            yield from ctx.sleep(5) if kind == "timer" else ctx.approval("Go?", timeout=None)
        yield from ctx.step(int)

    engine = SimEngine()
    run = engine.start(flow())
    wait = run.info().waiting_on
    world["head"] = "v2"
    if kind == "approval":
        engine.decide(wait.token, True)
    elif kind == "child":
        engine.get("errand").signal("done")
    engine.advance(5)
    assert run.info().reason == "world_changed"


def test_keeping_a_step_does_not_accept_a_change_that_nobody_was_shown(site):
    def code(amount):
        def body(ctx):
            yield from ctx.observe(read)
            yield from ctx.step(transfer, amount)
            yield from gate(ctx)
            yield from ctx.step(b)

        return body

    site.start(code(1))
    site.deploy(code(2))
    world["head"] = "v2"
    site.send("open")
    site.halt("drift")
    site.run.resume(keep=True)
    site.halt("world_changed")
    site.run.resume(accept=True)
    site.finish()
    assert calls == ["transfer 1", "b"]


def test_only_the_newest_observation_of_each_function_and_arguments_counts(site):
    def body(ctx):
        yield from ctx.all([ctx.observe(read, "head"), ctx.observe(read, "other")])
        yield from ctx.step(advance)
        yield from ctx.observe(read, "head")
        yield from gate(ctx)
        yield from ctx.step(b)

    site.start(body)
    site.restart()
    looks.clear()
    assert site.send("open") == "waiting"
    assert sorted(looks) == ["head", "other"]


def advance():
    world["head"] += "+"


def test_a_workflow_that_looks_again_for_itself_is_not_halted(site):
    def body(ctx):
        before = yield from ctx.observe(read)
        yield from gate(ctx)
        return before, (yield from ctx.observe(read))

    site.start(body)
    world["head"] = "v2"
    site.send("open")
    assert site.finish() == ("v1", "v2")


def test_an_observation_ignores_the_order_of_a_set_or_a_dict(site):
    world["head"] = {"x": {1, 9}, "y": float("nan")}
    site.start(lambda ctx: (yield from ctx.observe(read)))
    world["head"] = {"y": float("nan"), "x": {9, 1}}
    assert site.finish()["x"] == {1, 9}


# ctx.forget


def logged(function):
    @functools.wraps(function)
    def wrapper(*args):
        return function(*args)

    return wrapper


@logged
def read_head():
    return read("head")


@logged
def read_other():
    return read("other")


def test_forget_ends_the_checking_of_that_function_alone(site):
    def body(ctx):
        yield from ctx.all([ctx.observe(read_head), ctx.observe(read_other)])
        ctx.forget(read_head)
        yield from ctx.step(advance)
        yield from gate(ctx)
        yield from ctx.step(b)

    site.start(body)
    site.restart()
    assert site.send("open") == "waiting"
    world["other"] = "v2"
    site.send("go")
    assert "read_other()" in site.halt("world_changed")


def test_forgetting_after_a_wait_does_not_skip_the_check_of_that_wake(site):
    def body(ctx):
        yield from ctx.observe(read)
        yield from gate(ctx)
        ctx.forget(read)
        yield from ctx.step(advance)

    site.start(body)
    world["head"] = "v2"
    site.send("open")
    site.halt("world_changed")
    world["head"] = "v1"
    site.run.resume()
    site.finish()
    assert world["head"] == "v1+"


@pytest.mark.parametrize("forgotten", [build, exists])
def test_forget_takes_a_verified_step_or_its_check(site, forgotten):
    def body(ctx):
        yield from ctx.step(build).options(verify=exists)
        ctx.forget(forgotten)

    site.start(body)
    del world["artifact"]
    site.finish()
    assert looks == []


def test_forget_refuses_a_name(site):
    def body(ctx):
        yield from ctx.observe(read)
        ctx.forget("read")

    site.start(body)
    assert "ctx.forget needs the function" in site.halt("misuse")


# verify=


@pytest.mark.parametrize("restart", [False, True])
def test_a_result_that_holds_is_verified_once_and_not_made_again(site, restart):
    site.start(building)
    if restart:
        site.restart()
    site.send("open")
    assert looks == ["artifact"]
    assert calls == ["a artifact", "b artifact", "c artifact"]


@pytest.mark.parametrize("restart", [False, True])
def test_a_failed_verify_runs_just_that_step_again_under_a_new_key(site, restart):
    site.start(building)
    del world["artifact"]
    if restart:
        site.restart()
    site.send("open")
    assert looks == ["artifact"]
    assert site.finish() == "c artifact"
    assert calls == ["a artifact", "b artifact", "a artifact", "c artifact"]
    assert len(set(keys_of("a artifact"))) == 2
    assert [each.void for each in site.run.history() if each.name == "build"] == [True, True, False, False]


def test_a_verify_that_never_holds_runs_the_step_once_a_wake(site):
    def body(ctx):
        yield from ctx.step(a).options(verify=lambda result: False)
        for _ in range(2):
            yield from gate(ctx)
            yield from ctx.step(b)

    site.start(body)
    site.send("open")
    site.send("open")
    assert calls == ["a", "a", "b", "a", "b"]


def test_so_it_does_after_a_step_was_inserted_before_it(site):
    def never_holds(result):
        looks.append(result)
        return len(looks) > 10  # or a fault would hang the test

    def body(ctx):
        yield from ctx.step(a).options(verify=never_holds)
        yield from gate(ctx)
        yield from ctx.step(b)

    def edited(ctx):
        yield from ctx.step(c)
        yield from body(ctx)

    site.start(body)
    site.deploy(edited)
    site.halt("diverged")
    site.run.resume(accept=True)
    site.rest()
    assert calls == ["a", "c"]
    site.send("open")
    assert calls == ["a", "c", "a", "b"]


def numbered():
    world["number"] = world.get("number", 0) + 1
    return build(f"build-{world['number']}")


@pytest.mark.parametrize(
    ("policy", "later"), [("halt", []), ("keep", ["c build-2"]), ("rerun", ["b build-2", "c build-2"])]
)
def test_if_the_new_result_differs_later_steps_follow_their_policy(site, policy, later):
    def body(ctx):
        artifact = yield from ctx.step(numbered).options(verify=exists)
        yield from ctx.step(b, artifact).options(on_drift=policy)
        yield from gate(ctx)
        yield from ctx.step(c, artifact)

    site.start(body)
    del world["build-1"]
    site.send("open")
    site.halt("drift") if policy == "halt" else site.finish()
    assert calls == ["a build-1", "b build-1", "a build-2", *later]


def test_a_step_that_is_made_again_is_undone_as_it_now_is_and_in_its_place(site):
    def body(ctx):
        yield from ctx.undo(take_back, (yield from ctx.step(numbered).options(verify=exists)))
        yield from ctx.step(b).undo(take_back, "b")
        yield from gate(ctx)
        yield from ctx.step(c)

    site.start(body)
    del world["build-1"]
    site.send("open")
    site.restart()
    site.run.cancel()
    assert site.rest() == "cancelled"
    assert calls[-2:] == ["take_back b", "take_back build-2"] and "take_back build-1" not in calls


def test_a_step_that_a_saga_has_undone_is_not_made_again(site):
    def remove(name):
        del world[name]

    def attempt(ctx):
        yield from ctx.step(build).options(verify=exists).undo(remove, "artifact")
        raise OSError

    def body(ctx):
        try:
            yield from ctx.saga(attempt(ctx))
        except OSError:
            yield from gate(ctx)
        yield from ctx.step(b)

    site.start(body)
    site.send("open")
    site.finish()
    assert calls == ["a artifact", "b"] and "artifact" not in world


@pytest.mark.parametrize("options", [{"renamed_from": "build", "name": "make"}, {"on_drift": "keep"}])
def test_a_renamed_or_kept_step_is_made_again_too(site, options):
    def code(*arguments, **options):
        def body(ctx):
            yield from ctx.step(build, *arguments).options(verify=exists, **options)
            yield from ctx.step(b)
            yield from gate(ctx)
            yield from ctx.step(c)

        return body

    site.start(code())
    site.deploy(code(*([] if "name" in options else ["artifact"]), **options))
    del world["artifact"]
    site.send("open")
    site.finish()
    assert calls == ["a artifact", "b", "a artifact", "c"]


def test_a_changed_observation_halts_before_anything_is_made_again(site):
    def body(ctx):
        yield from ctx.observe(read)
        return (yield from building(ctx))

    site.start(body)
    del world["artifact"]
    world["head"] = "v2"
    site.send("open")
    site.halt("world_changed")
    assert "artifact" not in world


def test_a_step_that_cannot_be_made_again_halts_and_compensates_nothing(site):
    site.start(building)
    del world["artifact"]
    trouble["a artifact"] = [OSError("no space")]
    assert site.send("open") == "halted"
    assert "OSError: no space" in site.run.info().detail
    site.run.resume()
    assert site.finish() == "c artifact"


@pytest.mark.parametrize("stop", ["rewind", "terminate"])
def test_an_unmarked_compensation_is_found_beyond_a_step_that_cannot_be_made_again(site, stop):
    def body(ctx):
        yield from ctx.step(build).options(verify=exists)
        yield from ctx.step(transfer).undo(refund)
        yield from gate(ctx)
        yield from ctx.step(c)

    site.start(body)
    del world["artifact"]
    trouble["a artifact"] = [OSError("no space")] * 3
    assert site.send("open") == "halted"
    site.restart()
    if stop == "rewind":
        site.run.rewind("transfer", undo=True)
    else:
        site.run.terminate(undo=True)
    site.until_called("refund")


async def exists_later(name):
    return exists(name)


def test_an_async_verify_in_each_branch_of_a_map(site):
    def body(ctx):
        yield from ctx.map(lambda name: ctx.step(build, name).options(verify=exists_later), "xyz")
        yield from gate(ctx)
        yield from ctx.step(c)

    site.start(body)
    del world["x"], world["z"]
    site.send("open")
    site.finish()
    assert sorted(calls[3:]) == ["a x", "a z", "c"] and calls[-1] == "c"


@pytest.mark.parametrize(
    ("verify", "reason", "words"),
    [(lambda name: 1 / 0, "error", "raised ZeroDivisionError"), (lambda name: None, "misuse", "returned None")],
)
def test_a_verify_with_no_clear_answer_halts_and_runs_nothing(site, verify, reason, words):
    site.start(steps((a, {"verify": verify})))
    site.send("go")
    assert words in site.halt(reason)
    assert calls == ["a"]


def test_the_artifact_is_there_when_it_is_used_wherever_the_crash_is():
    def use(name):
        return world[name]

    @workflow
    def flow(ctx):
        yield from ctx.observe(read)
        artifact = yield from ctx.step(build).options(verify=exists)
        yield from ctx.step(use, artifact)
        yield from ctx.sleep(1)
        return (yield from ctx.step(use, artifact))

    def remove():
        world.pop("artifact", None)

    assert crash_everywhere(flow(), setup=remove, mutate=remove).points > 10
