"""A workflow is mocked as a step is, and a simulation works from an `async def` test."""

import asyncio
import sys
from unittest.mock import AsyncMock, Mock

import pytest

from perdure import workflow
from perdure.testing import SimEngine, crash_everywhere


def charge(order):
    raise AssertionError("a real card was charged")


@workflow
def pay(ctx, order, *, cents):
    return (yield ctx.step(charge, order))


@workflow
async def checkout(ctx):
    try:
        receipt = await ctx.child(pay("A-1", cents=5), id="payment")
    except KeyError as error:
        return f"declined: {error}"
    await ctx.sleep(60)
    return receipt


@pytest.mark.parametrize("kind", [Mock, AsyncMock])
@pytest.mark.parametrize("listed", [[], [pay]])
def test_a_mock_gets_the_childs_arguments_once_and_gives_its_result(kind, listed):
    mock = kind(return_value="free")
    sim = SimEngine(mocks={pay: mock}, workflows=listed)
    run = sim.start(checkout())
    sim.settle()
    sim.restart()
    assert run.result() == sim.get("payment").result() == "free"
    assert sim.get("payment").info().workflow == "pay"
    mock.assert_called_once_with("A-1", cents=5)


def test_what_a_mock_raises_is_the_childs_failure():
    assert SimEngine(mocks={pay: Mock(side_effect=KeyError("card"))}).run(checkout(), id="run") == "declined: 'card'"


def test_a_mock_may_be_a_workflow():
    @workflow
    async def by_hand(ctx, order, *, cents):
        return order, await ctx.receive("paid", timeout=None)

    sim = SimEngine(mocks={pay: by_hand})
    run = sim.start(checkout())
    sim.settle()
    sim.get("payment").signal("paid", "cash")
    assert run.result() == ("A-1", "cash")


@pytest.mark.parametrize("workflows", [None, []])
def test_a_mock_holds_after_every_crash(workflows):
    results = set()
    mocks = {pay: lambda order, cents: cents}
    options = {} if workflows is None else {"workflows": workflows}
    crash_everywhere(checkout(), mocks=mocks, check=lambda run: results.add(run.result()), **options)
    assert results == {5}


async def fetch(number):
    async with asyncio.timeout(60), asyncio.TaskGroup() as group:
        task = group.create_task(asyncio.sleep(30, number))
    return await asyncio.to_thread(task.result)


def fetch_with_a_loop_of_its_own(number):
    return asyncio.run(asyncio.sleep(0, number))


@workflow
async def fetch_both(ctx):
    return await asyncio.gather(ctx.step(fetch, 1), ctx.step(fetch_with_a_loop_of_its_own, 2))


def test_an_async_test_runs_steps_of_both_kinds_and_keeps_its_own_loop():
    def surroundings():
        return asyncio.get_running_loop(), asyncio.current_task(), sys.get_asyncgen_hooks()

    async def test():
        before = surroundings()
        with SimEngine() as sim:
            run = sim.start(fetch_both())
            sim.settle()
            await asyncio.sleep(0)
            sim.restart()
            assert run.result() == [1, 2]
        crash_everywhere(fetch_both())
        assert surroundings() == before

    asyncio.run(test())
