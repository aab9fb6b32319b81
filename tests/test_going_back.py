"""With unchanged code a fork, a rewind or a retry goes on, or is refused whole and names a step that would do."""

import asyncio
import contextlib
import re
import threading

import pytest

from perdure import Conflict, Halted, current_step, step, workflow
from perdure.testing import SimEngine
from support import eventually

done = []
broken = set()


@pytest.fixture(autouse=True)
def afresh():
    done.clear()
    broken.clear()


def do(what, *_):
    if what in broken:
        raise ConnectionError(what)
    done.append(what)
    return what


async def do_slowly(what):
    done.append(what)
    await asyncio.sleep(60)


def index_of(run, what):
    return next(each.index for each in run.history() if each.fields.get("preview", "").startswith(repr(what)))


def lengths_in(engine):
    return {info.id: len(engine.get(info.id).history()) for info in engine.runs()}


def step_named_by_refusal(engine, verb, attempt):
    before = lengths_in(engine)
    with pytest.raises(Conflict, match="another way") as refusal:
        attempt()
    assert lengths_in(engine) == before
    return int(re.search(rf"use run\.{verb}\((\d+)\)", str(refusal.value))[1])


@workflow
def cleans_up(ctx):
    yield ctx.step(do, "first")
    try:
        yield ctx.step(do_slowly, "slow")
    finally:
        yield ctx.sleep(1)
        yield ctx.step(do, "clean")
    return "whole"


@pytest.mark.parametrize("verb", ["rewind", "fork"])
def test_going_back_to_what_only_a_cancellation_led_to_is_refused(verb):
    run = (engine := SimEngine()).start(cleans_up())
    engine.settle()
    run.cancel()
    engine.advance(2)
    go_back = getattr(run, verb)
    step = step_named_by_refusal(engine, verb, lambda: go_back(index_of(run, "clean")))
    assert (go_back(step) or run).result() == "whole"
    assert done == ["first", "slow", "clean", "slow", "clean"]


@workflow
def counts_failures(ctx):
    failures = []

    def fragile():
        try:
            yield ctx.step(do, "fragile")
        except ConnectionError:
            failures.append(1)
            yield ctx.sleep(2)
            raise

    def reporter():
        yield ctx.sleep(1)
        yield ctx.step(do, "report", len(failures))

    yield ctx.all([fragile(), reporter()])
    return "whole"


@workflow
def parent(ctx):
    return (yield ctx.child(counts_failures(), id="child"))


@pytest.mark.parametrize("flow", [counts_failures, parent])
def test_a_retry_is_refused_if_another_branch_has_acted_on_the_failure(flow):
    broken.add("fragile")
    run = (engine := SimEngine()).start(flow())
    with pytest.raises(ConnectionError):
        run.result()
    broken.clear()
    step = step_named_by_refusal(engine, "rewind", run.retry)
    (failed := engine.get("child") if flow is parent else run).rewind(step)
    assert failed.result() == "whole"


@pytest.mark.parametrize("flow", [counts_failures, parent])
def test_an_engine_without_the_code_refuses_a_retry_if_a_step_began_after_the_failure(flow):
    broken.add("fragile")
    run = (engine := SimEngine()).start(flow())
    with pytest.raises(ConnectionError):
        run.result()
    broken.clear()
    engine.restart(workflows=[])
    step = step_named_by_refusal(engine, "rewind", run.retry)
    (failed := engine.get("child") if flow is parent else run).rewind(step)
    engine.restart(workflows=[counts_failures, parent])
    assert failed.result() == "whole"


@pytest.mark.parametrize("has_code", [True, False])
def test_a_retry_is_refused_if_a_gathered_failure_has_cancelled_a_step_that_stays(has_code):
    @workflow
    def gathers(ctx):
        def racing():
            return (yield ctx.race([ctx.step(do, "fragile"), ctx.step(do_slowly, "slow")]))

        [outcome] = yield ctx.all([racing()], return_exceptions=True)
        if isinstance(outcome, Exception):
            raise ValueError("it went wrong")
        return "whole"

    broken.add("fragile")
    run = (engine := SimEngine()).start(gathers())
    with pytest.raises(ValueError, match="it went wrong"):
        run.result()
    broken.clear()
    engine.restart(workflows=[gathers] * has_code)
    run.rewind(step_named_by_refusal(engine, "rewind", run.retry))
    engine.restart(workflows=[gathers])
    assert run.result() == "whole"


@pytest.mark.parametrize("run_id", ["parent", "child"])
def test_a_childs_code_is_at_hand_if_its_parents_is(open_engine, run_id):
    @workflow
    def inner(ctx):
        def fragile():
            try:
                yield ctx.step(do, "fragile")
            finally:
                yield ctx.receive("end", timeout=None)

        def beside():
            yield ctx.receive("go", timeout=None)
            yield ctx.step(do, "beside")

        yield ctx.all([fragile(), beside()])
        return "whole"

    @workflow
    def outer(ctx):
        return (yield ctx.child(inner(), id="child"))

    broken.add("fragile")
    with open_engine() as engine:
        run = engine.start(outer(), id="parent")
        child = eventually(lambda: next((engine.get(each.id) for each in engine.runs() if each.id == "child"), None))
        eventually(lambda: "step_failed" in [each.kind for each in child.history()])
        child.signal("go")
        eventually(lambda: "step_completed" in [each.kind for each in child.history()])
        child.signal("end")
        with pytest.raises(ConnectionError):
            run.result(30)
    broken.clear()
    engine = open_engine(workflows=[outer])
    assert engine.get(run_id).retry()
    eventually(lambda: "fragile" in done)
    assert done == ["beside", "fragile"]


@workflow
def fans_out(ctx):
    def item(number):
        yield ctx.sleep(number)
        yield ctx.step(do, f"fetch {number}").undo(do, f"drop {number}")
        return (yield ctx.step(do, f"store {number}"))

    return (yield ctx.map(item, range(4)))


def test_an_engine_without_the_code_retries_a_run_that_stopped_at_its_failure():
    broken.add("store 2")
    run = (engine := SimEngine()).start(fans_out())
    with pytest.raises(ConnectionError):
        run.result()
    broken.clear()
    engine.restart(workflows=[])
    assert run.retry()
    engine.restart(workflows=[fans_out])
    assert run.result() == [f"store {number}" for number in range(4)]


@workflow
def gives_up_waiting(ctx):
    try:
        yield ctx.step(do_slowly, "slow").options(timeout=5).undo(do, "undo slow")
    except TimeoutError:
        yield ctx.step(do, "instead")
    return (yield ctx.step(do, "last"))


@pytest.mark.parametrize("verb", ["retry", "rewind"])
def test_a_step_that_the_code_did_without_is_not_run_again_for_having_been_compensated(verb):
    broken.add("last")
    run = SimEngine().start(gives_up_waiting())
    with pytest.raises(ConnectionError):
        run.result()
    broken.clear()
    run.retry() if verb == "retry" else run.rewind(index_of(run, "last"))
    assert run.result() == "last"
    assert done == ["slow", "instead", "undo slow", "last"]


async def linger():
    done.append(current_step().idempotency_key)
    if "quick" not in done:
        try:
            await asyncio.sleep(60)
        finally:
            await asyncio.sleep(10)


@workflow
async def impatient(ctx):
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(30):
            await ctx.all([ctx.step(linger), ctx.step(str, "beside")])
            return "in time"


def test_a_step_that_is_still_giving_way_runs_again_if_a_rewind_takes_its_cancellation_back():
    run = (engine := SimEngine()).start(impatient())
    engine.advance(31)
    done.append("quick")
    run.rewind("str")
    assert run.result() == "in time"
    assert done == [done[0], "quick", done[0]]


@workflow
def gives_its_id(ctx):
    yield ctx.step(do, "charge", ctx.run_id)
    yield ctx.step(do, "ship", ctx.run_id)
    yield ctx.step(do, "pack")
    return (yield ctx.receive("go", timeout=None))


def test_a_fork_keeps_the_results_of_steps_that_were_given_the_id_of_its_original():
    run = (engine := SimEngine()).start(gives_its_id())
    engine.settle()
    fork = run.fork(index_of(run, "ship"))
    engine.settle()
    engine.restart()
    fork.signal("go", 1)
    assert fork.result() == 1
    assert done == ["charge", "ship", "pack", "ship", "pack"]


@pytest.mark.parametrize("forks", [1, 2])
def test_so_does_a_fork_that_was_made_without_the_code(open_engine, forks):
    with open_engine() as engine:
        run = engine.start(gives_its_id())
        eventually(lambda: run.info().status == "waiting")
    with open_engine(worker=False) as engine:
        fork = engine.get(run.id)
        for _ in range(forks):
            fork = fork.fork(max(each.index for each in fork.history() if each.kind == "step_started"))
        fork.signal("go", 1)
    fork = open_engine(workflows=[gives_its_id]).get(fork.id)
    assert fork.result(30) == 1
    assert (done.count("charge"), done.count("ship")) == (1, forks)
    assert "halted" not in [each.kind for each in fork.history()]


@pytest.mark.parametrize("has_code", [True, False])
def test_a_fork_is_refused_if_a_race_would_end_before_a_call_that_was_given_the_id_is_found(has_code):
    @workflow
    def hasty(ctx):
        yield ctx.race([ctx.emit("at once"), ctx.signal(ctx.run_id, "late")])
        yield ctx.sleep(1)
        return (yield ctx.step(do, "last"))

    run = (engine := SimEngine()).start(hasty())
    run.result()
    engine.restart(workflows=[hasty] * has_code)
    fork = run.fork(step_named_by_refusal(engine, "fork", lambda: run.fork(index_of(run, "last"))))
    engine.restart(workflows=[hasty])
    assert fork.result() == "last"


def test_an_engine_without_the_code_refuses_a_fork_past_a_step_that_has_yet_to_run_again():
    @workflow
    def books(ctx):
        yield ctx.step(do, "room").undo(do, "free the room")
        yield ctx.step(do, "mail")
        yield ctx.step(do, "note")
        return (yield ctx.step(do, "pay"))

    broken.add("pay")
    run = (engine := SimEngine()).start(books())
    with pytest.raises(ConnectionError):
        run.result()
    broken.clear()
    engine.restart(workflows=[])
    run.retry()
    fork = run.fork(step_named_by_refusal(engine, "fork", lambda: run.fork(index_of(run, "note"))))
    engine.restart(workflows=[books])
    assert fork.result() == run.result() == "pay"


@pytest.mark.parametrize("has_code", [True, False])
def test_a_fork_under_edited_code_halts_as_for_any_edit(has_code):
    def version(amount):
        @workflow(name="pay")
        def pay(ctx):
            yield ctx.step(do, "charge", amount)
            yield ctx.step(do, "ship")

        return pay

    run = (engine := SimEngine()).start(version(1)())
    run.result()
    engine.restart(workflows=[version(2)] * has_code)
    fork = run.fork(index_of(run, "ship"))
    engine.restart(workflows=[version(2)])
    with pytest.raises(Halted, match="other arguments"):
        fork.result()


@pytest.mark.parametrize("ending", ["gives way", "fails", "returns"])
def test_a_step_that_is_still_stopping_in_another_engine_outlasts_a_rewind(open_engine, ending):
    may_end, tries = threading.Event(), []

    @step(runs_on="far")
    async def far():
        tries.append("began")
        if len(tries) > 1:
            return "again"
        try:
            await asyncio.sleep(60)
        except asyncio.CancelledError:
            tries.append("stopping")
            await asyncio.to_thread(may_end.wait, 30)
            if ending == "gives way":
                raise
            if ending == "fails":
                raise ConnectionError("cut short") from None
        return "all the same"

    @workflow
    async def flow(ctx):
        async def beside():
            await ctx.receive("go", timeout=None)
            if await ctx.step(is_impatient):
                task.cancel()

        async def wanted():
            return await ctx.step(far)

        task, other = asyncio.create_task(wanted()), asyncio.create_task(beside())
        await asyncio.wait([task, other])
        return task.result()

    def is_impatient():
        return "stopping" not in tries

    run = open_engine(workflows=[flow]).start(flow())
    open_engine(labels=["far"], steps=[far])
    eventually(lambda: tries)
    run.signal("go")
    eventually(lambda: "stopping" in tries)
    run.rewind("is_impatient")
    may_end.set()
    assert run.result(30) == ("all the same" if ending == "returns" else "again")
    assert tries.count("began") == (1 if ending == "returns" else 2)


@pytest.mark.parametrize("verb", ["rewind", "fork"])
@pytest.mark.parametrize("kind", ["wait_started", "step_started"])
def test_an_engine_without_the_code_refuses_to_go_back_to_the_cleaning_up(verb, kind):
    run = (engine := SimEngine()).start(cleans_up())
    engine.settle()
    run.cancel()
    engine.advance(2)
    target = max(each.index for each in run.history() if each.kind == kind)
    engine.restart(workflows=[])
    go_back = getattr(run, verb)
    step = step_named_by_refusal(engine, verb, lambda: go_back(target))
    again = go_back(step) or run
    engine.restart(workflows=[cleans_up])
    assert again.result() == "whole"


@pytest.mark.parametrize("how", ["corrected", "backfilled"])
def test_a_rewind_does_not_undo_an_earlier_step_that_was_recorded_late(how):
    done, inserts = [], False

    def act(what):
        done.append(what)
        return what

    @workflow
    def books(ctx):
        yield from ctx.step(act, "room").options(name="room")
        yield from ctx.undo(act, "free the room")
        if inserts:
            yield from ctx.step(act, "car").undo(act, "free the car").options(backfill=True)
        yield from ctx.step(act, "seat").undo(act, "free the seat").options(name="seat")
        yield from ctx.receive("end", timeout=None)

    engine = SimEngine(strict=False)
    run = engine.start(books())
    engine.settle()
    if how == "corrected":
        run.set_result("room", "another room")
    else:
        inserts = True
        engine.restart(workflows=[books])
        run.signal("wake")
        run.pause()
        run.resume()
    engine.settle()
    assert done == ["room", "seat", *["car"] * inserts]
    done.clear()
    run.rewind("seat", undo=True)
    engine.settle()
    assert (done, run.info().status) == (["free the seat", "seat"], "waiting")


@pytest.mark.parametrize("supplied", ["left", "right"])
def test_a_result_that_brings_a_cancelled_run_back_has_the_other_cancelled_steps_run_again(supplied):
    @workflow
    def both(ctx):
        return (yield ctx.all([ctx.step(do_slowly, side).options(name=side) for side in ("left", "right")]))

    run = (engine := SimEngine()).start(both())
    engine.settle()
    run.cancel()
    engine.settle()
    assert run.info().status == "cancelled"
    run.set_result(supplied, "by hand")
    assert run.result() == ["by hand" if side == supplied else None for side in ("left", "right")]
    assert (done.count(supplied), len(done)) == (1, 3)


@pytest.mark.parametrize("has_ended", [True, False])
def test_a_result_for_the_cleaning_up_does_not_bring_a_cancelled_run_back(has_ended):
    @workflow
    def tidies(ctx):
        yield ctx.step(do, "first").undo(do, "undo first")
        try:
            yield ctx.sleep(60)
        finally:
            yield ctx.step(do, "clean")
            yield ctx.sleep(10)

    run = (engine := SimEngine()).start(tidies())
    engine.settle()
    run.cancel()
    engine.advance(20 if has_ended else 1)
    with pytest.raises(Conflict, match="cleaning up"):
        run.set_result(index_of(run, "clean"), "by hand")
    engine.advance(100)
    assert (run.info().status, done) == ("cancelled", ["first", "clean", "undo first"])


@pytest.mark.parametrize("supplied", ["left", "right"])
def test_a_result_that_brings_a_terminated_run_back_has_the_other_cancelled_steps_run_again(supplied):
    @workflow
    def both(ctx):
        sides = [ctx.step(do_slowly, side).options(name=side).undo(do, f"undo {side}") for side in ("left", "right")]
        return (yield ctx.all(sides))

    run = (engine := SimEngine()).start(both())
    engine.settle()
    run.terminate(undo=True)
    assert run.info().status == "terminated"
    done.clear()
    run.set_result(supplied, "by hand")
    assert run.result() == ["by hand" if side == supplied else None for side in ("left", "right")]
    assert done == [side for side in ("left", "right") if side != supplied]


def test_a_result_for_a_step_that_is_running_again_replaces_its_old_one():
    async def build():
        await asyncio.sleep(60 * len(done))
        return "built"

    @workflow
    def releases(ctx):
        artifact = yield ctx.step(build).options(name="build", verify=lambda result: result != "built")
        yield ctx.step(do, artifact)
        yield ctx.sleep(10)

    run = (engine := SimEngine(strict=False)).start(releases())
    engine.settle()
    engine.restart()
    engine.advance(20)
    run.set_result("build", "by hand")
    run.result()
    assert done == ["built", "by hand"]


def test_a_rewind_leaves_a_step_that_was_running_again_in_its_place():
    async def build():
        await asyncio.sleep(60 if done == ["built", "signed", "sent"] else 0)
        return do("built")

    @workflow
    def releases(ctx):
        yield ctx.step(build).options(verify=lambda _: done.count("built") > 1)
        yield ctx.step(do, "signed")
        yield ctx.step(do, "sent")
        yield ctx.sleep(10)

    run = (engine := SimEngine(strict=False)).start(releases())
    engine.settle()
    engine.restart()
    engine.advance(20)
    run.rewind(index_of(run, "sent"))
    run.result()
    assert done == ["built", "signed", "sent", "built", "sent"]


def test_a_retried_fork_starts_a_child_of_its_own():
    @workflow
    def delivers(ctx):
        return (yield ctx.step(do, "deliver"))

    @workflow
    def orders(ctx):
        task = yield ctx.spawn(ctx.child(delivers()))
        yield ctx.sleep(1)
        yield ctx.step(do, "bill")
        return (yield task)

    broken.add("deliver")
    original = (engine := SimEngine()).start(orders())
    engine.advance(10)
    copy = original.fork(index_of(original, "bill"))
    assert copy.info().status == "failed"
    broken.clear()
    copy.retry()
    assert copy.result() == "deliver"
    statuses = sorted(info.status for info in engine.runs() if info.workflow.endswith("delivers"))
    assert statuses == ["completed", "failed"]


def test_a_child_that_fails_when_it_is_run_again_in_its_place_halts_the_run_until_it_is_resumed():
    @workflow
    def reserves(ctx):
        return (yield ctx.step(do, "reserve"))

    @workflow
    def orders(ctx):
        seat = yield ctx.child(reserves())
        yield ctx.undo(do, "release", seat)
        yield ctx.step(do, "bill")
        return (yield ctx.step(do, "ship"))

    broken.add("ship")
    run = (engine := SimEngine()).start(orders())
    assert run.info().status == "failed"
    broken.symmetric_difference_update({"ship", "reserve"})
    run.retry()
    engine.settle()
    assert (run.info().status, run.info().reason) == ("halted", "error")
    broken.clear()
    run.resume()
    assert run.result() == "ship"
    assert done == ["reserve", "bill", "release", "reserve", "ship"]
