"""Cancelling, terminating, pausing, and the dropping of generators, which is none of those."""

import asyncio
import gc
import threading
import warnings

import pytest

from effects import do, log, reset, simulate, slowly, survives_crashes, undo, undoable
from perdure import Cancelled, CancelRequested, Engine, Halted, Retry, Terminated, current_step, workflow
from perdure._worker.config import CORE_OVERRIDES
from perdure.testing import SimEngine, crash_everywhere
from support import eventually, kinds, until


@workflow
def tidy(ctx):
    yield from undoable(ctx, "a")
    try:
        return (yield from ctx.receive("go", timeout=None))
    except Exception:
        yield from ctx.step(do, "never")
    finally:
        yield from ctx.sleep(0)
        yield from ctx.step(do, "finally")


def test_cancelling_runs_finally_and_then_the_compensations():
    def drive(run):
        assert [run.cancel(why="changed my mind"), run.cancel()] == [True, False]

    def check(run):
        assert "changed my mind" in run.info().detail
        assert [record.value["why"] for record in run.history() if record.kind == "operator"] == ["changed my mind"]
        assert [run.cancel(), run.terminate(), run.pause(), run.resume(), run.retry()] == [False] * 5

    survives_crashes(tidy(), Cancelled, ["a", "finally", "-a"], drive=drive, check=check)


def test_a_run_that_swallows_its_cancellation_still_ends_cancelled():
    @workflow
    def stubborn(ctx):
        yield from undoable(ctx, "a")
        try:
            yield from ctx.receive("go", timeout=None)
        except CancelRequested:
            yield from ctx.continue_as_new(stubborn())

    survives_crashes(stubborn(), Cancelled, ["a", "-a"], drive=lambda run: run.cancel())


@pytest.mark.parametrize("during", range(4))
def test_a_loop_of_steps_is_cancelled_at_the_same_yield_on_every_replay(open_engine, during):
    def work(number):
        if number == during:
            engine.get("run").cancel()
        return number

    @workflow
    def loop(ctx):
        done = []
        try:
            while True:
                done.append((yield from ctx.step(work, len(done))))
        except CancelRequested:
            yield from ctx.emit(done)
            yield from ctx.receive("go", timeout=None)
            yield from ctx.emit(done)
            raise

    with open_engine() as engine:
        until(engine.start(loop(), id="run"), "waiting")
    run = open_engine(workflows=[loop]).get("run")
    run.signal("go")
    assert [item.value for item in run.stream()] == [[*range(during + 1)]] * 2
    assert run.info().status == "cancelled"


@pytest.mark.parametrize("at", [1, 2, 3, 4, 5, 6])
def test_a_loop_cancelled_between_or_during_its_steps_survives_crashes(at):
    @workflow
    def loop(ctx):
        done = []
        try:
            for number in range(100):
                done.append((yield from ctx.step(slowly, number, 2)))
                yield from ctx.sleep(1)
        except CancelRequested:
            yield from ctx.step(do, str(done))  # it would halt if a replay had come another way
            yield from ctx.sleep(1)
            raise

    @workflow
    def limited(ctx):
        yield from ctx.child(loop(), timeout=at)

    survives_crashes(limited(), Cancelled, check=lambda run: isinstance(log[-1], str) or pytest.fail(str(log)))


@workflow
def brief(ctx, generations):
    yield from ctx.step(int)
    if generations:
        yield from ctx.continue_as_new(brief(generations - 1))
    return "done"


def test_cancel_against_completion_and_continuing_tells_the_truth(engine):
    for number in range(150):
        run = engine.start(brief(number % 10), durability="memory")
        in_time = run.cancel()
        assert list(run.stream()) == []
        assert run.info().status == ("cancelled" if in_time else "completed")
        assert sum(kind in ("cancelled", "completed") for kind in kinds(run)) == 1


def test_a_running_async_step_is_cancelled_and_its_undo_is_owed(engine):
    reset()

    async def hang():
        try:
            do("began")
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0.01)
            log.append("stopped")

    @workflow
    def hanging(ctx):
        yield from ctx.step(hang).undo(undo, "hang")

    run = engine.start(hanging())
    eventually(lambda: log)
    run.cancel()
    with pytest.raises(Cancelled):
        run.result(10)
    assert log == ["began", "stopped", "-hang"]


def test_a_running_sync_step_is_told_and_waited_for_and_its_result_comes_first(engine):
    reset()
    may_end = threading.Event()

    def book():
        log.append("began")
        eventually(lambda: current_step().cancelled)
        log.append("told")
        may_end.wait(10)
        return "booking 7"

    @workflow
    def booking(ctx):
        yield from ctx.undo(undo, (yield from ctx.step(book)))
        yield from ctx.step(do, "never")

    run = engine.start(booking())
    eventually(lambda: log)
    run.cancel()
    eventually(lambda: "told" in log)
    assert run.info().status == "running"
    may_end.set()
    until(run, "cancelled")
    assert log == ["began", "told", "-booking 7"]


def test_a_step_that_waits_for_a_thread_or_a_back_off_is_not_run_once_cancelled(open_engine):
    reset("flaky")

    def block():
        log.append("blocking")
        eventually(lambda: current_step().cancelled)

    def queued(ctx):
        yield from ctx.receive("go", timeout=None)
        yield from ctx.all([ctx.step(block).undo(undo, "block"), undoable(ctx, "careful"), ctx.step(do, "plain")])

    @workflow
    def crowded(ctx):
        yield from ctx.all([undoable(ctx, "flaky").options(retry=Retry(delay=600)), queued(ctx)])

    run = open_engine(threads=1).start(crowded())
    until(run, "waiting")
    run.signal("go")
    eventually(lambda: log)
    run.cancel()
    until(run, "cancelled")
    assert log == ["blocking", "-block"]


def test_a_cancellation_that_comes_before_a_group_leaves_no_coroutine_unawaited(engine):
    async def helper(ctx):
        await ctx.step(do, "never")

    def cancel_myself():
        engine.get("run").cancel()

    @workflow
    async def fan_out(ctx):
        await ctx.step(cancel_myself)
        await ctx.all([helper(ctx), ctx.saga(helper(ctx))])

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", RuntimeWarning)
        with pytest.raises(Cancelled):
            engine.run(fan_out(), id="run")
        engine.close()
        gc.collect()
    assert [each.message for each in caught if "helper" in str(each.message)] == []


# Terminating and pausing


@pytest.mark.parametrize("undoing", [False, True])
def test_terminating_runs_no_more_workflow_code(undoing):
    def drive(run):
        assert [run.terminate(undo=undoing), run.cancel()] == [True, False]

    survives_crashes(tidy(), Terminated, ["a", "-a"] if undoing else ["a"], drive=drive)


def test_terminate_ends_a_run_that_does_not_give_way_to_cancel(engine):
    @workflow
    def deaf(ctx):
        try:
            yield from ctx.sleep(3600)
        finally:
            yield from ctx.sleep(3600, name="finally")

    run = engine.start(deaf())
    until(run, "waiting")
    run.cancel()
    assert until(run, "waiting").waiting_on.name == "finally"
    assert run.terminate(why="enough")
    with pytest.raises(Terminated, match="enough"):
        run.result(10)


def test_terminating_with_undo_waits_for_the_step_that_is_running(engine):
    reset()

    def slow():
        log.append("began")
        eventually(lambda: current_step().cancelled)
        log.append("ended")

    @workflow
    def running(ctx):
        yield from undoable(ctx, "a")
        yield from ctx.step(slow).undo(undo, "slow")

    run = engine.start(running())
    eventually(lambda: "began" in log)
    run.terminate(undo=True)
    until(run, "terminated")
    assert log == ["a", "began", "ended", "-slow", "-a"]


def test_a_paused_run_takes_signals_and_does_nothing_until_resumed():
    def drive(run):
        assert [run.pause(), run.pause(), run.signal("go", 7)] == [True, False, True]
        run.engine.advance(60)
        assert (run.info().status, log) == ("paused", ["a"])
        assert [run.resume(), run.resume()] == [True, False]

    survives_crashes(tidy(), 7, ["a", "finally"], drive=drive)


@pytest.mark.parametrize("resume_early", [False, True])
def test_a_step_that_is_running_when_its_run_is_paused_runs_once(engine, resume_early):
    reset()
    may_end = threading.Event()

    def slow():
        log.append("slow")
        return may_end.wait(10) and not current_step().cancelled

    @workflow
    def two(ctx):
        return [(yield from ctx.step(slow)), (yield from ctx.step(do, "next"))]

    run = engine.start(two())
    eventually(lambda: log)
    run.pause()
    if not resume_early:
        may_end.set()
        eventually(lambda: "step_completed" in kinds(run))
        assert (run.info().status, log) == ("paused", ["slow"])
    run.resume()
    may_end.set()
    assert (run.result(10), log) == ([True, "next"], ["slow", "next"])


def test_a_paused_run_can_be_cancelled():
    survives_crashes(tidy(), Cancelled, ["a", "finally", "-a"], drive=lambda run: run.pause() and run.cancel())


# Dropping a generator


@pytest.mark.parametrize("how", ["closed", "evicted", "collected"])
def test_a_dropped_generator_performs_nothing_and_prints_nothing(open_engine, journal, how, capfd, caplog, monkeypatch):
    reset()
    dropped = []

    async def inner(ctx):
        try:
            await ctx.receive("go", timeout=None)
        finally:
            await ctx.step(do, "inner")

    @workflow
    def outer(ctx):
        try:
            yield from ctx.all([inner(ctx)])
        finally:
            dropped.append(ctx.run_id)
            ctx.log.warning("ending")
            yield from ctx.step(do, "outer")

    if how == "evicted":
        monkeypatch.setitem(CORE_OVERRIDES, "max_idle_runs", 0)
    engine = Engine(journal) if how == "collected" else open_engine()
    until(engine.start(outer(), id="run"), "waiting")
    before = kinds(engine.get("run"))
    if how == "collected":
        del engine
    elif how == "closed":
        engine.close()
    eventually(lambda: gc.collect() >= 0 and dropped)
    run = (engine if how == "evicted" else open_engine(workflows=[outer])).get("run")
    assert (kinds(run), log, capfd.readouterr(), caplog.messages) == (before, [], ("", ""), [])
    run.signal("go")
    run.result(10)
    assert log == ["inner", "outer"]


async def pack_a_box(ctx):
    await ctx.step(do, "never")


async def keeps_a_helper(ctx):
    later = pack_a_box(ctx)
    await ctx.receive("go", timeout=None)
    await later


async def keeps_a_group(ctx):
    later = ctx.all([pack_a_box(ctx)])
    await ctx.receive("go", timeout=None)
    await later


async def tidies_up_with_a_group(ctx):
    try:
        await ctx.receive("go", timeout=None)
    finally:
        await ctx.all([pack_a_box(ctx), ctx.step(do, "never")])


async def halts_within_a_group(ctx):
    await ctx.all([ctx.step(lambda: None), ctx.saga(pack_a_box(ctx))])


async def halts_within_a_race(ctx):
    await ctx.race([ctx.step(lambda: None), pack_a_box(ctx)])


@pytest.mark.parametrize(
    "function", [keeps_a_helper, keeps_a_group, tidies_up_with_a_group, halts_within_a_group, halts_within_a_race]
)
def test_a_dropped_workflow_leaves_no_coroutine_unawaited(function):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", RuntimeWarning)
        filters = list(warnings.filters)
        with SimEngine() as sim:
            assert sim.start(workflow(function)()).info().status in ("waiting", "halted")
        del sim
        gc.collect()
        assert warnings.filters == filters
    assert [each.message for each in caught if "pack_a_box" in str(each.message)] == []


# A bad deploy


@pytest.mark.parametrize("edit", ["misspelt name", "other step"])
def test_a_bad_deploy_halts_and_rolls_nothing_back(edit):
    edits = []

    def pay(ctx):
        yield from undoable(ctx, "other" if "other step" in edits else "pay")
        yield from ctx.sleep(1)
        if "misspelt name" in edits:
            recieve  # noqa: B018, F821

    @workflow
    def order(ctx):
        yield from undoable(ctx, "reserve")
        try:
            yield from ctx.saga(ctx.all([pay(ctx)]))
        except Exception:
            yield from ctx.step(do, "-roll back")
            raise

    def check(run):
        if run.info().status == "halted":
            edits.clear()
            run.engine.restart()
        run.result()
        assert log in (["reserve", "pay"], ["reserve", "other"])

    def setup():
        reset()
        edits.clear()

    crash_everywhere(order(), setup=setup, mutate=lambda: edits.append(edit), check=check, strict=False)


def test_cancelling_a_run_whose_code_is_broken_compensates_it():
    @workflow
    def buggy(ctx):
        yield from undoable(ctx, "a")
        return {}["missing"]

    with simulate() as sim:
        run = sim.start(buggy())
        with pytest.raises(Halted, match="KeyError"):
            run.result()
        assert run.cancel()
        assert (run.info().status, log) == ("cancelled", ["a", "-a"])
