"""Emitting, and following what a run emits."""

import asyncio
import threading

import pytest

from effects import Refused, broken, do, simulate, survives_crashes
from perdure import AsyncEngine, Emitted, Halted, Retry, current_step, workflow
from support import kinds


@workflow
def echo(ctx):
    while (word := (yield from ctx.receive("word", timeout=None))) is not None:
        yield from ctx.emit(word)


def test_a_stream_follows_the_run_until_it_ends(engine):
    run = engine.start(echo())
    stream = run.stream()
    for index, word in enumerate(["a", {"b": (1,)}], 1):
        run.signal("word", word)
        assert next(stream) == Emitted(index, word, None, None)
    run.signal("word", None)
    assert list(stream) == []
    assert [item.index for item in run.stream(after=1)] == [2]
    assert list(run.stream(after=9)) == []
    with pytest.raises(ValueError, match="after"):
        run.stream(after=-1)


def test_an_async_engine_streams_too(journal):
    async def follow():
        async with AsyncEngine(journal) as engine:
            run = await engine.start(echo(), signal=("word", 3))
            seen = []
            async for item in run.stream():
                seen.append(item.value)
                await run.signal("word", item.value - 1 or None)
            return seen

    assert asyncio.run(follow()) == [3, 2, 1]


def test_a_workflow_emits_exactly_once_across_branches_and_generations():
    def part(ctx, name):
        yield from ctx.emit((yield from ctx.step(do, name)))

    @workflow
    def counting(ctx, generation):
        yield from ctx.emit("same")
        yield from ctx.all([part(ctx, "a"), part(ctx, "b")])
        if generation == 0:
            yield from ctx.continue_as_new(counting(1))

    def check(run):
        assert [item.index for item in run.stream()] == [1, 2, 3, 4, 5, 6]
        assert sorted(item.value for item in run.stream()) == ["a", "a", "b", "b", "same", "same"]

    survives_crashes(counting(0), None, check=check)


def test_a_step_is_heard_while_it_runs_and_each_attempt_is_marked(engine):
    heard = threading.Event()

    def talk():
        current_step().emit("token")
        assert heard.wait(10)
        if current_step().attempt == 1:
            raise Refused

    @workflow
    def chat(ctx):
        yield from ctx.step(talk).options(retry=Retry(2, delay=0))

    stream = engine.start(chat()).stream()
    assert next(stream) == Emitted(1, "token", "talk", 1)
    heard.set()
    assert list(stream) == [Emitted(2, "token", "talk", 2)]


def test_a_stream_ends_with_a_failed_run_and_goes_on_after_a_retry():
    @workflow
    def shaky(ctx):
        yield from ctx.emit("before")
        try:
            yield from ctx.step(do, "a")
        except Refused:
            yield from ctx.emit("failing")
            raise
        yield from ctx.emit("after")

    with simulate("a") as sim:
        run = sim.start(shaky())
        assert [item.value for item in run.stream()] == ["before", "failing"]
        broken.clear()
        run.retry()
        assert [(item.index, item.value) for item in run.stream(after=2)] == [(3, "after")]


def test_a_value_that_cannot_be_emitted_halts_the_run_and_its_stream(engine):
    @workflow
    def careless(ctx):
        yield from ctx.emit("fine")
        yield from ctx.emit(object())

    run = engine.start(careless())
    stream = run.stream()
    assert next(stream).value == "fine"
    with pytest.raises(Halted, match="the emitted value"):
        next(stream)
    assert kinds(run).count("emitted") == 1


def test_a_long_stream_is_whole(engine):
    @workflow
    def chatty(ctx):
        for number in range(5000):
            yield from ctx.emit(number)

    assert [item.value for item in engine.start(chatty()).stream()] == [*range(5000)]
