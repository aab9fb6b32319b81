"""Simple steps go a short way, which `strict` turns off. Nobody may be able to tell."""

import asyncio
import contextlib
import contextvars
import gc
import itertools
import shutil
import sys
import threading
import time
import weakref

import pytest

from perdure import AsyncEngine, Cancelled, CancelRequested, Engine, Retry, current_step, workflow
from perdure.testing import SimEngine
from support import eventually, kinds

tenant = contextvars.ContextVar("tenant", default=None)
seen = []


def look(what):
    step = current_step()
    seen.append((what, tenant.get(), step.name, step.attempt, step.idempotency_key, step.cancelled))
    tenant.set("the step's own")
    if what == "emit":
        step.emit(what)
    if what == "flaky" and step.attempt == 1:
        raise ConnectionError(what)
    return what


async def look_later(what):
    await asyncio.sleep(0.001)
    return look(what)


async def wait_for_intruder():
    try:
        await asyncio.sleep(5)
    finally:
        seen.append(current_step().cancelled)


@workflow
def everything(ctx, interfere, is_async):
    looking = look_later if is_async else look
    try:
        for what in ("a", "b", "emit", "c", "flaky", "d", "d"):
            tenant.set(what)
            yield from ctx.step(looking, what).options(retry=Retry(2, delay=1))
            if what == "b":
                yield from ctx.undo(look, "undone")
        yield from ctx.step(look, (ctx.now(), ctx.uuid(), ctx.patched("new")))
        yield from ctx.step(looking, "e")
        yield from ctx.step(wait_for_intruder) if is_async else ctx.step(intrude, interfere)
        yield from ctx.step(look, "f")
    except CancelRequested:
        yield from ctx.step(look, "cancelled")
    raise ValueError("the end")


def intrude(verb):
    seen[0](verb)


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("verb", ["info", "cancel", "pause", "terminate"])
def test_the_short_way_does_and_records_what_the_long_way_does(verb, is_async):
    def story(strict):
        sim = SimEngine(strict=strict)
        seen[:] = [lambda verb: getattr(sim.get("run"), verb)()]
        run = sim.start(everything(verb, is_async), id="run")
        sim.advance(3)
        if is_async:
            intrude(verb)
        sim.advance(10)
        run.resume()
        sim.advance(10)
        return seen[1:], [(record.kind, record.name, record.time, record.about) for record in run.history()]

    assert story(strict=False) == story(strict=True)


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
    def short_way(ctx):
        yield from ctx.step(work)
        hang.wait(30)

    @workflow
    def long_way(ctx):
        yield from ctx.step(work).options(timeout=60)

    @workflow
    def slow_turn(ctx):
        brings_both_results_into_one_turn()
        yield from ctx.receive("never", timeout=None)

    def is_written():
        shutil.rmtree(tmp_path / "copy", ignore_errors=True)
        shutil.copytree(tmp_path / "journal", tmp_path / "copy", ignore=shutil.ignore_patterns("*sock*"))
        with Engine(tmp_path / "copy", worker=False) as copy:
            return "step_completed" in kinds(copy.get("long"))

    with Engine(tmp_path / "journal") as engine:
        engine.start(short_way())
        engine.start(long_way(), id="long")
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


def test_an_operation_that_is_freed_as_a_stretch_begins_costs_no_halt_and_no_replay():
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
