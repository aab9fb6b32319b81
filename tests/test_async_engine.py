"""`AsyncEngine` and `AsyncRun`: all that `Engine` and `Run` do, on a loop that is never blocked."""

import asyncio
import functools
import gc
import inspect
import subprocess
import sys
import threading
import types
import weakref

import pytest

from perdure import (
    AsyncEngine,
    AsyncRun,
    Cancelled,
    Conflict,
    Engine,
    JournalError,
    NotFound,
    Run,
    StillRunning,
    Terminated,
    Timeout,
    current_step,
    workflow,
)
from perdure._client import opening
from processes import needs_posix
from support import eventually, kinds


def on_a_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs), debug=True)  # which also catches calls from the wrong thread

    return run


async def until(run, status):
    async with asyncio.timeout(30):
        while (info := await run.info()).status != status:
            await asyncio.sleep(0.002)
    return info


async def add_one(x):
    await asyncio.sleep(0)
    return x + 1


@workflow
async def twice(ctx, x):
    return await ctx.step(abs, await ctx.step(add_one, x))


@workflow
async def echo(ctx):
    await ctx.emit("listening")
    word = await ctx.receive("word", timeout=None)
    await ctx.emit(word)
    return word


@workflow
async def promised(ctx):
    return await ctx.wait(await ctx.promise(), timeout=None)


@workflow
async def asks(ctx):
    return (await ctx.approval("ship?", timeout=None)).approved


class Gate:
    """An async step that stops half way, and a workflow that calls it."""

    def __init__(self, **options):
        self.entered, self.opened, self.cancelled = asyncio.Event(), asyncio.Event(), asyncio.Event()

        async def pass_gate():
            self.entered.set()
            try:
                await self.opened.wait()
            except asyncio.CancelledError:
                self.cancelled.set()
                raise
            return current_step().interrupted

        @workflow
        async def gated(ctx):
            return await ctx.step(pass_gate).options(**options)

        self.flow = gated


@pytest.fixture(params=["first", "second"])
def either(request, journal, open_engine):
    """An engine that is alone on its journal, or one that came after a worker."""
    if request.param == "second":
        open_engine(workflows=[twice, echo, promised, asks])
    return AsyncEngine(journal)


@pytest.mark.parametrize(("blocking", "awaitable"), [(Engine, AsyncEngine), (Run, AsyncRun)])
def test_each_method_has_its_twin(blocking, awaitable):
    def methods(cls):
        found = {name: each for name, each in inspect.getmembers(cls, inspect.isfunction) if name[0] != "_"}
        return {name: str(inspect.signature(each)).partition(" -> ")[0] for name, each in found.items()}

    assert methods(awaitable) == methods(blocking)


@on_a_loop
async def test_starting_finding_and_purging(either):
    async with either as engine:
        assert await engine.run(twice(1), id="a") == 2
        run = await engine.start(twice(2), id="b", tags={"shop": "north"})
        many = await engine.start_many({"c": twice(3), "d": twice(4)})
        assert await asyncio.gather(*(each.result() for each in (run, *many, await engine.get("a")))) == [3, 4, 5, 2]
        assert [info.id async for info in engine.runs(status="completed", tags={"shop": "north"})] == ["b"]
        assert (await run.history())[-1].kind == "completed"
        with pytest.raises(Conflict):
            await engine.start(twice(9), id="a")
        assert [await engine.purge("a"), await engine.purge("a")] == [True, False]
        with pytest.raises(NotFound):
            await engine.get("a")


@on_a_loop
async def test_signals_streams_promises_and_approvals(either):
    async with either as engine:
        run = await engine.start(echo())
        stream = run.stream()
        assert (await anext(stream)).value == "listening"
        with pytest.raises(StillRunning):
            await run.result(timeout=0.01)
        assert [await run.signal("word", "hi", id="1") for _ in range(2)] == [True, False]
        assert [item.value async for item in stream] == ["hi"]

        runs = kept, broken, asked = await engine.start_many([promised(), promised(), asks()])
        tokens = [(await until(run, "waiting")).waiting_on.token for run in runs]
        assert await engine.resolve(tokens[0], 7)
        assert await engine.reject(tokens[1], OSError("no"))
        assert await engine.decide(tokens[2], False)
        assert (await kept.result(), await asked.result()) == (7, False)
        with pytest.raises(OSError, match="no"):
            await broken.result()


@on_a_loop
async def test_intervening(either):
    async with either as engine:
        one, other = await engine.start_many([echo(), echo()])
        assert [await one.pause(), await one.resume(), await one.cancel(), await other.terminate()] == [True] * 4
        with pytest.raises(Cancelled):
            await one.result()
        with pytest.raises(Terminated):
            await other.result()

        run = await engine.start(twice("text"))
        await until(run, "failed")
        assert await run.retry()
        await until(run, "failed")
        await run.rewind("add_one", args=[10])
        assert await run.result() == await (await run.fork("abs")).result() == 11
        await run.set_result("add_one", -20)
        assert await run.result() == 20


@on_a_loop
async def test_async_steps_run_on_the_openers_loop_and_nothing_else_does(journal):
    loop, release = asyncio.get_running_loop(), threading.Event()

    async def on_loop():
        return asyncio.get_running_loop() is loop, await engine.run(twice(1), id="from a step")

    def off_loop():
        loop.call_soon_threadsafe(release.set)
        return release.wait(30)

    @workflow
    async def both(ctx):
        return await ctx.step(on_loop), await ctx.step(off_loop), threading.current_thread() is threading.main_thread()

    async with AsyncEngine(journal) as engine:
        assert await engine.run(both(), id="both") == ((True, 2), True, False)


@on_a_loop
async def test_async_steps_run_on_the_loop_of_the_engine_that_takes_over(journal, open_engine):
    gate, first = Gate(), open_engine(worker=False)
    run = first.start(gate.flow())
    async with AsyncEngine(journal, workflows=[gate.flow]) as engine:
        await gate.entered.wait()
        gate.opened.set()
        assert await (await engine.get(run.id)).result() is False


@on_a_loop
async def test_the_loop_goes_on_while_the_journal_opens_and_calls_keep_their_order(journal, monkeypatch):
    release, open_link = threading.Event(), opening.open_link
    monkeypatch.setattr(opening, "open_link", lambda *args: release.wait(30) and open_link(*args))
    engine = AsyncEngine(journal)
    calls = [asyncio.create_task(engine.start(twice(n), id=str(n))) for n in range(5)]
    await asyncio.sleep(0.01)
    calls[2].cancel()
    await asyncio.wait([calls.pop(2)])
    release.set()
    await asyncio.gather(*calls)
    assert [info.id async for info in engine.runs()] == ["0", "1", "3", "4"]
    await engine.close()


@on_a_loop
async def test_cancelling_a_wait_leaves_the_run_alone(either):
    async with either as engine:
        run = await engine.start(echo(), id="e")
        waits = [asyncio.create_task(wait) for wait in (run.result(), engine.run(echo(), id="e"), run.result())]
        await until(run, "waiting")
        waits[0].cancel()
        waits[1].cancel()
        await run.signal("word", 1)
        assert await waits[2] == 1
        assert waits[0].cancelled() and waits[1].cancelled()


@on_a_loop
async def test_many_callers_wait_at_once(either):
    async with either as engine:
        results = await asyncio.gather(*(engine.run(twice(n), id=str(n)) for n in range(200)))
    assert results == list(range(1, 201))


@on_a_loop
async def test_cancelling_a_run_or_a_timeout_cancels_its_async_step(journal):
    async with AsyncEngine(journal) as engine:
        gate = Gate()
        run = await engine.start(gate.flow())
        await gate.entered.wait()
        await run.cancel()
        await gate.cancelled.wait()
        await until(run, "cancelled")
    async with AsyncEngine(journal) as engine:
        gate = Gate(timeout=0.2)
        with pytest.raises(Timeout):
            await engine.run(gate.flow(), id="slow")
        await asyncio.sleep(0)
        if gate.entered.is_set():
            await asyncio.wait_for(gate.cancelled.wait(), 30)


@on_a_loop
async def test_closing_lets_a_running_step_end_and_answers_those_who_wait(journal, open_engine):
    gate, engine = Gate(), AsyncEngine(journal)
    run = await engine.start(gate.flow())
    waiting = asyncio.create_task((await engine.start(echo())).result())
    await gate.entered.wait()
    closing = asyncio.create_task(engine.close())
    await asyncio.sleep(0.01)
    gate.opened.set()
    await closing
    for call in (waiting, run.info()):
        with pytest.raises(JournalError, match="closed"):
            await call
    await engine.close()
    assert "step_completed" in kinds(open_engine().get(run.id))


@on_a_loop
async def test_a_cancelled_task_closes_its_engine_at_once_and_fails_no_run(journal):
    gate = Gate()

    async def serve():
        async with AsyncEngine(journal) as engine:
            return await engine.run(gate.flow(), id="g")

    task = asyncio.create_task(serve())
    await gate.entered.wait()
    task.cancel()
    await gate.cancelled.wait()
    await asyncio.wait([task])
    gate.opened.set()
    assert await serve() is True


@on_a_loop
async def test_a_failure_to_open_is_raised_by_every_call(tmp_path):
    (tmp_path / "notes.txt").touch()
    engine = AsyncEngine(tmp_path)
    for call in (engine.get("a"), engine.__aenter__(), engine.start(echo())):
        with pytest.raises(JournalError, match="holds other files"):
            await call
    await engine.close()


def test_one_that_is_closed_before_it_is_used_opens_nothing(tmp_path):
    engine = AsyncEngine(tmp_path / "journal")
    asyncio.run(engine.close())
    with pytest.raises(JournalError, match="closed"):
        asyncio.run(engine.get("a"))
    assert not (tmp_path / "journal").exists()


@needs_posix("fork")
def test_one_that_is_made_before_a_fork_opens_in_the_child(journal):
    script = """if True:
        import asyncio, os, sys
        from perdure import AsyncEngine, workflow

        @workflow
        async def where(ctx):
            return await ctx.step(os.getpid)

        async def main():
            assert await engine.run(where(), id="w") == os.getpid()
            assert f":{os.getpid()}#" in (await (await engine.get("w")).history())[-1].writer

        engine = AsyncEngine(sys.argv[1])
        asyncio.run(main()) if os.fork() == 0 else sys.exit(os.wait()[1] != 0)
    """
    done = subprocess.run([sys.executable, "-c", script, journal], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")


def test_async_steps_still_run_when_the_opening_loop_is_gone(journal):
    engine = AsyncEngine(journal)
    assert [asyncio.run(engine.run(twice(n), id=str(n))) for n in (1, 2)] == [2, 3]
    asyncio.run(engine.close())


@on_a_loop
async def test_cancelling_a_close_ends_its_grace(journal):
    gate, engine = Gate(), AsyncEngine(journal)
    await engine.start(gate.flow())
    await gate.entered.wait()
    closing = asyncio.create_task(engine.close(3600))
    await asyncio.sleep(0.01)
    closing.cancel()
    await gate.cancelled.wait()
    await asyncio.wait([closing])


def test_an_engine_whose_close_was_cancelled_is_freed_though_its_resources_refer_to_it(tmp_path):
    async def cancel_a_close():
        gate, app = Gate(), types.SimpleNamespace()
        app.engine = AsyncEngine(tmp_path, resources=[app])
        await app.engine.start(gate.flow())
        await gate.entered.wait()
        closing = asyncio.create_task(app.engine.close(3600))
        await asyncio.sleep(0)
        closing.cancel()
        await asyncio.wait([closing])
        return weakref.ref(app.engine)

    engine = asyncio.run(cancel_a_close())

    def is_freed():
        gc.collect()
        return engine() is None

    eventually(is_freed)
