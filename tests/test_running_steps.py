"""Running steps: what they may hold up, and what they leave behind."""

import asyncio
import contextlib
import gc
import itertools
import shutil
import sys
import threading
import time
import weakref

import pytest

from perdure import AsyncEngine, Cancelled, Engine, current_step, workflow
from perdure.testing import SimEngine
from support import eventually, kinds


def test_a_lone_run_in_memory_never_keeps_the_engine_from_others(engine):
    calls = []

    def note(number):
        calls.append(number)

    async def note_later(number):
        note(number)

    @workflow
    def endless(ctx):
        for number in itertools.count():
            yield from ctx.step(note if number % 500 else note_later, number)

    @workflow
    def brief(ctx):
        yield from ctx.sleep(0.001)
        return (yield from ctx.step(abs, -1))

    run = engine.start(endless(), durability="memory")
    for number in range(10):
        wanted = len(calls) + 100
        eventually(lambda: len(calls) > wanted)  # noqa: B023
        assert engine.run(brief(), id=str(number)) == 1
    run.cancel()
    with pytest.raises(Cancelled):
        run.result(30)
    assert calls == list(range(len(calls)))
    assert kinds(run).count("step_completed") in (len(calls), len(calls) - 1)


def test_workflow_code_that_hangs_keeps_no_other_runs_result_unwritten(tmp_path):
    began, returned, go, hang = threading.Barrier(3), threading.Semaphore(0), threading.Event(), threading.Event()

    def work():
        began.wait(30)
        go.wait(30)
        returned.release()

    def brings_both_results_into_one_turn():
        go.set()
        assert returned.acquire(timeout=30) and returned.acquire(timeout=30)
        hang.wait(0.05)

    @workflow
    def hangs(ctx):
        yield from ctx.step(work)
        hang.wait(30)

    @workflow
    def bystander(ctx):
        yield from ctx.step(work).options(timeout=60)

    @workflow
    def slow_turn(ctx):
        brings_both_results_into_one_turn()
        yield from ctx.receive("never", timeout=None)

    def is_written():
        shutil.rmtree(tmp_path / "copy", ignore_errors=True)
        shutil.copytree(tmp_path / "journal", tmp_path / "copy", ignore=shutil.ignore_patterns("*sock*"))
        with Engine(tmp_path / "copy", worker=False) as copy:
            return "step_completed" in kinds(copy.get("bystander"))

    with Engine(tmp_path / "journal") as engine:
        engine.start(hangs())
        engine.start(bystander(), id="bystander")
        began.wait(30)
        threading.Thread(target=engine.start, args=(slow_turn(),)).start()
        try:
            eventually(is_written, 10)
        finally:
            hang.set()


def test_a_finished_run_is_freed_without_the_collector(tmp_path):
    contexts = []

    @workflow
    def brief(ctx):
        contexts.append(weakref.ref(ctx))
        return (yield from ctx.step(abs, (yield from ctx.step(abs, -1))))

    gc.disable()
    try:
        with Engine(tmp_path) as engine:
            assert [engine.run(brief(), id=str(number)) for number in range(3)] == [1, 1, 1]
            eventually(lambda: contexts[0]() is None)
    finally:
        gc.enable()


def test_a_step_that_keeps_its_info_cannot_emit_as_a_later_one(engine):
    kept = []

    def first():
        kept.append(current_step())

    def second():
        kept[0].emit("late")
        current_step().emit("own")
        return kept[0].name, kept[0].idempotency_key != current_step().idempotency_key

    @workflow
    def both(ctx):
        yield from ctx.step(first)
        return (yield from ctx.step(second))

    run = engine.start(both())
    assert run.result() == ("first", True)
    assert [item.value for item in run.stream()] == ["own"]


def test_an_operation_that_is_freed_as_the_next_step_begins_costs_no_halt_and_no_replay():
    beginnings = []

    def both(ctx):
        first, second = ctx.step(int, "no number"), ctx.step(abs, -2)
        yield from first
        yield from second

    @workflow
    def recovers(ctx):
        beginnings.append(None)
        with contextlib.suppress(ValueError):  # whose traceback keeps `second` until the next step is asked for
            yield from both(ctx)
        return (yield from ctx.step(abs, -1)) + (yield from ctx.step(abs, -3))

    assert SimEngine(strict=False).run(recovers(), id="run") == 4
    assert len(beginnings) == 1


def test_a_step_that_cancels_a_finished_task_still_gives_its_result():
    calls = []

    @workflow
    def tidy(ctx):
        def stop():
            calls.append(task.cancel())
            return 2

        task = yield from ctx.spawn(ctx.step(abs, -1))
        return (yield from task) + (yield from ctx.step(stop))

    assert SimEngine(strict=False).run(tidy(), id="run") == 3
    assert len(calls) == 1


@pytest.mark.skipif(sys.version_info < (3, 12), reason="eager tasks came with Python 3.12")
def test_async_steps_end_once_on_a_loop_with_eager_tasks(tmp_path):
    complaints = []

    async def parse(text):
        return int(text)

    @workflow
    def parses(ctx):
        with contextlib.suppress(ValueError):
            yield from ctx.step(parse, "no number")
        return (yield from ctx.step(parse, "1"))

    async def main():
        loop = asyncio.get_running_loop()
        loop.set_task_factory(asyncio.eager_task_factory)
        loop.set_exception_handler(lambda _, complaint: complaints.append(complaint))
        async with AsyncEngine(tmp_path) as engine:
            return await engine.run(parses(), id="run")

    assert (asyncio.run(main()), complaints) == (1, [])


def test_a_loop_that_ends_strands_no_step_that_was_yet_to_get_its_task(tmp_path):
    engine, all_are_launched = AsyncEngine(tmp_path), threading.Event()

    @workflow
    def naps(ctx):
        yield from ctx.step(asyncio.sleep, 60)

    @workflow
    def last(ctx):
        yield from ctx.step(abs, 1)
        yield from ctx.step(all_are_launched.set)

    async def main():
        await engine.start_many([*(naps() for _ in range(1000)), last()])
        assert all_are_launched.wait(30)  # which holds up the loop

    asyncio.run(main())
    began = time.monotonic()
    asyncio.run(engine.close(20))
    assert time.monotonic() - began < 10
