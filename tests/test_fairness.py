"""No kind of work keeps another waiting, and a deadline is judged by the time that really passed."""

import asyncio
import threading
import time

import pytest

from perdure import Engine, Queue, Retry, Timeout, workflow
from support import eventually

ONE_AT_A_TIME = Queue("one", concurrency=1)


@pytest.fixture
def engine(tmp_path):
    engine = Engine(tmp_path)
    yield engine
    engine.close(grace=0)


async def promptly():
    await asyncio.sleep(0)
    return "done"


@workflow
def sleeps(ctx):
    yield ctx.sleep(0.01)
    return "done"


@workflow
def awaits(ctx, queued=False):
    return (yield ctx.step(promptly).options(queue=ONE_AT_A_TIME if queued else None))


@workflow
def loops(ctx):
    while True:
        yield ctx.step(abs, 1)


@workflow
def maps(ctx):
    while True:
        yield ctx.map(lambda number: ctx.step(abs, number), range(2000), concurrency=1000)


@pytest.mark.parametrize(("busy", "runs"), [(loops, 2000), (maps, 20)])
def test_timers_queues_and_schedules_move_beside_runs_that_never_wait(engine, busy, runs):
    engine.start_many(busy() for _ in range(runs))
    engine.schedule("often", sleeps(), cron="* * * * * *")
    others = [engine.start(sleeps()), *engine.start_many([awaits(True)] * 3), engine.start(awaits(), queue=Queue("q"))]
    assert [run.result(30) for run in others] == ["done"] * 5
    eventually(lambda: list(engine.runs(tags={"schedule": "often"}, status="completed")))


def test_what_needs_no_thread_goes_on_while_thousands_of_steps_wait_for_one(engine):
    release, begun = threading.Event(), threading.Semaphore(0)

    def block():
        begun.release()
        release.wait()

    @workflow
    def blocked(ctx):
        yield ctx.step(block)

    try:
        engine.start_many([blocked()] * 7000)
        assert all(begun.acquire(timeout=30) for _ in range(32))
        for call in sleeps(), awaits(), awaits(True):
            assert [run.result(20) for run in engine.start_many([call] * 200)] == ["done"] * 200
    finally:
        release.set()


def test_a_step_that_returned_in_time_does_not_time_out_while_the_engine_is_busy(engine):
    begun, release, took, timeout = threading.Event(), threading.Event(), [], 1

    def quick():
        began = time.monotonic()
        begun.set()
        release.wait()
        took.append(time.monotonic() - began)
        return len(took)

    @workflow
    def timed(ctx):
        return (yield ctx.step(quick).options(timeout=timeout, retry=Retry(2, delay=0)))

    @workflow
    def holds_up_the_engine(ctx):
        """As a large `start_many` does, but for a known time."""
        if not release.is_set():
            release.set()
            threading.Event().wait(1.5 * timeout)
        yield ctx.barrier()

    run = engine.start(timed())
    assert begun.wait(30)
    engine.start(holds_up_the_engine())
    attempts = run.result(30)
    assert attempts == 1 or took[0] > timeout / 2


@pytest.fixture
def set_clock(monkeypatch):
    def shift(seconds):
        real, real_ns = time.time, time.time_ns
        monkeypatch.setattr(time, "time", lambda: real() + seconds)
        monkeypatch.setattr(time, "time_ns", lambda: real_ns() + seconds * 10**9)

    return shift


@pytest.fixture
def running_step(engine):
    """Starts a run whose step has a timeout, and returns when the event is set."""
    begun, release = threading.Event(), threading.Event()

    def wait():
        begun.set()
        return release.wait()

    @workflow
    def timed(ctx, timeout):
        return (yield ctx.step(wait).options(timeout=timeout))

    def start(timeout):
        run = engine.start(timed(timeout))
        assert begun.wait(30)
        return run, release

    yield start
    release.set()


def test_setting_the_clock_forward_does_not_time_a_step_out(engine, running_step, set_clock):
    run, release = running_step(600)
    set_clock(3600)
    assert engine.run(sleeps(), id="fires the timers that are due") == "done"
    release.set()
    assert run.result(30) is True


def test_setting_the_clock_back_does_not_put_a_timeout_off(running_step, set_clock):
    run, _ = running_step(0.5)
    set_clock(-3600)
    with pytest.raises(Timeout):
        run.result(10)
