"""The edges of a workflow's event loop: busy tasks, scopes around tasks, the lines that tools name, and memory."""

import asyncio
import contextlib
import gc
import sys
import weakref

import pytest

from perdure import Cancelled, Halted, current_context, workflow
from perdure._determinism.static import check
from perdure.testing import SimEngine, crash_everywhere, verify
from perdure.testing._travel import travel
from support import eventually, until


def same(what):
    return what


def refuse(what):
    raise ValueError(what)


@pytest.mark.parametrize("in_a_task", [False, True])
def test_code_that_polls_lets_the_result_through(in_a_task):
    @workflow
    async def flow(ctx):
        async def poll():
            task = asyncio.ensure_future(ctx.step(same, "done"))
            while not task.done():
                await asyncio.sleep(0)
            return task.result()

        return await (asyncio.create_task(poll()) if in_a_task else poll())

    assert SimEngine(strict=False).run(flow(), id="run") == "done"


def test_a_run_that_polls_can_be_cancelled():
    @workflow
    async def flow(ctx):
        task = asyncio.ensure_future(ctx.receive("never", timeout=None))
        while not task.done():
            await asyncio.sleep(0)

    run = SimEngine(strict=False).start(flow())
    assert run.info().status == "waiting"
    run.cancel()
    with pytest.raises(Cancelled):
        run.result()


def test_tasks_that_hand_each_other_work_are_not_set_aside_until_a_timeout():
    @workflow
    async def flow(ctx, items):
        queue = asyncio.Queue(1)

        async def produce():
            for number in range(items):
                await queue.put(number)

        async with asyncio.timeout(3600), asyncio.TaskGroup() as group:
            group.create_task(produce())
            return sum([await queue.get() for _ in range(items)])

    assert SimEngine(strict=False).run(flow(12_000), id="run") == sum(range(12_000))


@pytest.mark.parametrize("scope", ["saga", "race"])
def test_a_scope_compensates_what_its_tasks_did_and_no_more(scope):
    undone = []

    def undo(name):
        undone.append(name)

    @workflow
    async def flow(ctx):
        async def book(name, seconds):
            await asyncio.sleep(seconds)
            await ctx.undo(undo, await ctx.step(same, name))

        async def both():
            await asyncio.gather(book("late", 2), book("early", 1))
            await asyncio.sleep(100)
            await ctx.step(refuse, "full")

        await asyncio.create_task(book("outside", 0))
        with contextlib.suppress(ValueError):
            await (ctx.saga(both()) if scope == "saga" else ctx.race([both(), ctx.sleep(10)]))

    def each_was_undone(run):
        run.result()
        assert list(dict.fromkeys(undone)) == ["late", "early"]

    crash_everywhere(flow(), setup=undone.clear, check=each_was_undone)


def asking(number, shape="step"):
    @workflow
    def child(ctx, number):
        return (yield ctx.step(same, number))

    @workflow
    async def flow(ctx):
        async def bystander():
            await ctx.step(same, "other")

        async def ask(word):
            if shape == "step":
                await ctx.step(same, number)  # step
            elif shape == "all":
                await ctx.all([ctx.step(same, number)])  # all
            elif shape == "child":
                await ctx.child(child(number))  # child
            else:
                await ctx.step(lambda: number)  # lambda
            await ctx.receive("go", timeout=None)  # waiting

        await asyncio.gather(bystander(), asyncio.create_task(ask("hello"), name="asker"))

    return flow


@pytest.mark.parametrize("shape", ["step", "all", "child", "lambda"])
def test_a_halt_in_a_task_names_that_tasks_line(shape):
    sim = SimEngine()
    run = sim.start(asking(1, shape)())
    sim.settle()
    sim.restart(workflows=[asking(2, shape)])
    run.signal("go")
    with pytest.raises(Halted, match=f"  # {shape}\n"):
        run.result()


def test_verify_and_time_travel_look_into_tasks(journal, engine):
    until(run := engine.start((flow := asking(1))()), "waiting")
    _, task = travel(run, list(run.history())[-1].index, [flow]).branches
    [frame] = task.frames
    assert (task.task, task.waits_for, frame.variables["word"]) == ("asker", "ctx.receive('go')", "'hello'")
    assert frame.source.endswith("# waiting")
    engine.close()
    assert [verdict.ok for verdict in verify(journal, workflows=[flow])] == [True]
    assert "# step" in verify(journal, workflows=[asking(2)])[0].detail


def test_a_task_is_no_member_of_a_group_of_operations():
    @workflow
    async def flow(ctx):
        await ctx.all([asyncio.create_task(asyncio.sleep(1))])

    with pytest.raises(Halted, match=r"an asyncio task.*asyncio\.gather"):
        SimEngine().run(flow(), id="run")


@workflow
async def refused(ctx):
    await asyncio.gather(asyncio.sleep(1), ctx.step(asyncio.to_thread, print))
    await asyncio.to_thread(print)
    await asyncio.create_subprocess_exec("true")


def test_check_finds_what_the_loop_would_refuse():
    found = [finding.message.partition("(")[0] for finding in check(sys.modules[__name__])]
    assert found == ["asyncio.to_thread", "asyncio.create_subprocess_exec"]


@pytest.mark.skipif(sys.version_info[:2] == (3, 12), reason="there, the traceback of a cancelled task makes a cycle")
def test_a_finished_run_is_freed_without_the_collector(engine):
    loops = []

    @workflow
    async def flow(ctx):
        loops.append(weakref.ref(asyncio.get_running_loop()))
        left_over = asyncio.create_task(asyncio.sleep(1000))
        async with asyncio.timeout(1000), asyncio.TaskGroup() as group:
            group.create_task(ctx.step(same, 1))
        await ctx.map(lambda number: asyncio.wait_for(ctx.step(same, number), 1000), range(2))
        return left_over.done()

    gc.disable()
    try:
        assert engine.run(flow(), id="run") is False
        eventually(lambda: not any(loop() for loop in loops))
    finally:
        gc.enable()


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_branch_can_be_cancelled_as_a_task_before_anything_else_has_used_the_loop(by_itself):
    @workflow
    async def flow(ctx):
        tasks = []

        async def wait():
            tasks.append(asyncio.current_task())
            if by_itself:
                tasks[0].cancel()
            try:
                await ctx.step(asyncio.sleep, 100)
            except asyncio.CancelledError:
                return "cancelled"

        async def cancel():
            await ctx.sleep(1)
            tasks[0].cancel()

        return (await ctx.all([wait(), cancel()]))[0]

    assert SimEngine().run(flow(), id="run") == "cancelled"


def test_a_task_that_the_loop_did_not_make_is_closed_with_its_run(caplog):
    closed = []

    @workflow
    async def makes_its_own(ctx):
        async def waits():
            try:
                await ctx.receive("go", timeout=None)
            finally:
                closed.append(current_context())

        await asyncio.Task(waits())

    engine = SimEngine(strict=False)
    run = engine.start(makes_its_own())
    engine.settle()
    engine.restart()
    assert len(closed) == 1
    run.signal("go")
    assert run.result() is None
    gc.collect()
    assert len(closed) == 2 and not caplog.records


def test_a_task_made_without_create_task_is_cancelled_like_any_that_is_left_over():
    done = []

    @workflow
    async def leaves_one(ctx):
        async def waits():
            try:
                await ctx.receive("go", timeout=None)
            except asyncio.CancelledError:
                await ctx.step(done.append, "cleaned up")
                raise

        task = asyncio.Task(waits())
        await ctx.sleep(1)
        return task.done()

    assert SimEngine(strict=False).start(leaves_one()).result() is False
    assert done == ["cleaned up"]
