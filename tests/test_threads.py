"""Many runs at once, from many threads."""

import asyncio
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from perdure import JournalError, current_step, workflow
from support import eventually, until


def test_many_threads_run_many_runs_and_each_gets_its_own_results(engine):
    def double(n):
        return current_step().run_id, 2 * n

    @workflow
    def flow(ctx, n):
        for _ in range(3):
            id, n = yield from ctx.step(double, n)
        return id, n

    with ThreadPoolExecutor(16) as callers:
        results = list(callers.map(lambda n: engine.run(flow(n), id=str(n)), range(400)))
    assert results == [(str(n), 8 * n) for n in range(400)]


def test_an_id_started_from_twenty_threads_during_recovery_executes_once(open_engine):
    effects, together = [], threading.Barrier(20)

    def act():
        effects.append(current_step().run_id)

    @workflow
    def flow(ctx):
        yield from ctx.step(act)
        return ctx.uuid()

    backlog = {str(n): flow() for n in range(500)}
    with open_engine(worker=False) as engine:
        engine.start_many(backlog)

    def start(_):
        together.wait()
        return engine.run(flow(), id="499"), engine.run(flow(), id="new")

    engine = open_engine(workflows=[flow])
    with ThreadPoolExecutor(20) as callers:
        assert len(set(callers.map(start, range(20)))) == 1
    eventually(lambda: len(list(engine.runs(status="completed"))) == 501)
    assert Counter(effects) == Counter([*backlog, "new"])


def test_as_many_sync_steps_run_at_once_as_there_are_threads_and_no_more(open_engine):
    together, lock, running = threading.Barrier(4, timeout=30), threading.Lock(), Counter()

    def meet():
        with lock:
            running["now"] += 1
            running["most"] = max(running["most"], running["now"])
        together.wait()
        with lock:
            running["now"] -= 1

    @workflow
    def flow(ctx):
        yield from ctx.step(meet)

    for run in open_engine(threads=4).start_many([flow()] * 40):
        run.result()
    assert running["most"] == 4


def test_async_steps_need_no_thread(open_engine):
    together = asyncio.Barrier(200)

    async def meet():
        await together.wait()

    @workflow
    def flow(ctx):
        yield from ctx.step(meet)
        return "met"

    assert {run.result(30) for run in open_engine(threads=1).start_many([flow()] * 200)} == {"met"}


def test_a_step_that_blocks_the_only_thread_delays_no_timer_or_signal(open_engine):
    entered, release = threading.Event(), threading.Event()

    def block():
        entered.set()
        return release.wait(60)

    @workflow
    def blocking(ctx):
        return (yield from ctx.step(block))

    @workflow
    def waiting(ctx):
        yield from ctx.sleep(0.01)
        return (yield from ctx.receive("go", timeout=None))

    engine = open_engine(threads=1)
    blocked = engine.start(blocking())
    entered.wait(60)
    run = engine.start(waiting())
    run.signal("go", 7)
    assert run.result(30) == 7
    release.set()
    assert blocked.result()


def test_a_step_may_start_and_wait_for_another_run(engine):
    @workflow
    def inner(ctx):
        return (yield from ctx.step(abs, -1))

    def run_inner():
        return engine.run(inner(), id=current_step().idempotency_key)

    @workflow
    def outer(ctx):
        return (yield from ctx.step(run_inner))

    assert engine.run(outer(), id="a") == 1


def test_closing_with_commits_in_flight_answers_every_waiter_and_fails_no_run(open_engine):
    effects, enough = [], threading.Event()

    def act(n):
        effects.append((current_step().run_id, n))
        return enough.is_set()

    @workflow
    def busy(ctx):
        n = 0
        while not (yield from ctx.step(act, n)):
            n += 1

    engine = open_engine()
    with ThreadPoolExecutor(12) as callers:
        waiters = [callers.submit(engine.run, busy(), id=str(n)) for n in range(12)]
        eventually(lambda: len({id for id, n in list(effects) if n > 10}) == 12)
        engine.close()
        assert all(isinstance(waiter.exception(30), JournalError) for waiter in waiters)
    enough.set()
    engine = open_engine(workflows=[busy])
    for n in range(12):
        until(engine.get(str(n)), "completed")
    assert len(effects) == len(set(effects))


def test_a_closed_engine_leaves_no_thread_behind(open_engine):
    @workflow
    def flow(ctx):
        yield from ctx.step(asyncio.sleep, 0).options(timeout=60)
        yield from ctx.step(abs, 1)

    before = set(threading.enumerate())
    with open_engine() as engine:
        for run in engine.start_many([flow()] * 50):
            run.result()
    eventually(lambda: not [each for each in set(threading.enumerate()) - before if each.name.startswith("perdure")])
