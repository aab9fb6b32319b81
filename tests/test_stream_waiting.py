"""`Run.stream` from its end, and with a timeout."""

import asyncio

import pytest

from perdure import AsyncEngine, StillRunning, workflow
from perdure.testing import SimEngine


@workflow
def echo(ctx):
    yield ctx.emit("old")
    while (word := (yield ctx.receive("say", timeout=None))) is not None:
        yield ctx.emit(word)


def test_the_end_is_where_the_stream_was_when_it_was_asked_for(engine):
    run = engine.start(echo())
    assert next(run.stream()).execution is None
    items = run.stream(after="end")
    run.signal("say", "new")
    run.signal("say", None)
    run.result(30)
    assert [(item.index, item.value) for item in items] == [(2, "new")]
    assert list(run.stream(after="end", timeout=0)) == []


@pytest.mark.parametrize("timeout", [0, 0.02])
def test_a_quiet_stream_times_out_after_its_items(engine, timeout):
    run = engine.start(echo())
    next(run.stream())
    items = run.stream(timeout=timeout)
    assert next(items).value == "old"
    with pytest.raises(StillRunning, match="emitted nothing"):
        next(items)


def test_only_an_item_restarts_the_timeout():
    @workflow
    def busy(ctx):
        for seconds in 8, 8, 8, 12:
            for _ in range(seconds):
                yield ctx.sleep(1)
            yield ctx.emit(seconds)

    got = []
    with pytest.raises(StillRunning, match="emitted nothing"):
        got.extend(item.value for item in SimEngine().start(busy()).stream(timeout=10))
    assert got == [8, 8, 8]


def test_an_async_run_has_both(journal):
    async def main():
        async with AsyncEngine(journal) as engine:
            run = await engine.start(echo())
            await anext(run.stream())
            items = run.stream("end", timeout=30)
            await run.signal("say", "new")
            assert (await anext(items)).value == "new"
            with pytest.raises(StillRunning):
                await anext(run.stream("end", timeout=0.01))

    asyncio.run(main())


def test_bad_arguments_are_refused_at_once():
    run = SimEngine().start(echo())
    with pytest.raises(ValueError, match='"end"'):
        run.stream("start")
    with pytest.raises(ValueError, match="timeout"):
        run.stream(timeout=-1)
