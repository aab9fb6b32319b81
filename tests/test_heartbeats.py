"""Heartbeats and progress, `execution`, and `Retry(after=)`."""

import asyncio
import subprocess
import sys
import threading
from datetime import timedelta

import pytest

from perdure import EncodeError, Retry, Timeout, current_step, step, workflow
from perdure.testing import SimEngine, crash_everywhere
from support import eventually, kinds


def calling(function, **options):
    @workflow(name="calling")
    def flow(ctx):
        return (yield ctx.step(function).options(**options))

    return flow()


def test_a_silent_attempt_fails_and_the_next_has_its_progress(engine):
    def copy():
        me = current_step()
        if me.attempt == 1:
            for page in range(1000):
                me.heartbeat({"page": page})
            me.heartbeat()
            eventually(lambda: me.cancelled)
            me.heartbeat("too late")
        return me.progress

    run = engine.start(calling(copy, heartbeat=0.3, retry=Retry(None, delay=0)))
    assert run.result(30) == {"page": 999}
    error = next(record.value for record in run.history() if record.kind == "step_failed")
    assert isinstance(error, Timeout) and "heartbeat() for 0.3 s" in str(error)


@pytest.mark.parametrize(
    ("pause", "timeout", "problem"), [(9, None, None), (11, None, "heartbeat"), (9, 50, "timeout of 50 s")]
)
def test_heartbeats_keep_an_attempt_alive_until_its_timeout(pause, timeout, problem):
    async def work():
        for _ in range(10):
            await asyncio.sleep(pause)
            current_step().heartbeat()
        return "done"

    run = SimEngine().start(calling(work, heartbeat=10, timeout=timeout))
    if problem is None:
        assert run.result() == "done"
    else:
        with pytest.raises(Timeout, match=problem):
            run.result()
    assert "progress" not in kinds(run)


def test_a_simulated_sync_step_that_hangs_is_found_out():
    def hang():
        eventually(lambda: current_step().cancelled)

    with pytest.raises(Timeout, match="heartbeat"):
        SimEngine().run(calling(hang, heartbeat=0.02), id="hang")


def test_a_simulated_sync_step_that_sends_heartbeats_meets_its_timeout():
    def go_on():
        eventually(lambda: current_step().heartbeat() or current_step().cancelled)

    with pytest.raises(Timeout, match="its timeout"):
        SimEngine().run(calling(go_on, heartbeat=0.5, timeout=0.6), id="on")


def test_a_fast_stream_of_heartbeats_makes_few_records_and_loses_nothing_at_a_failure(engine):
    async def count():
        me = current_step()
        if me.attempt == 1:
            for number in range(20_000):
                me.heartbeat(number)
                await asyncio.sleep(0)
            raise ConnectionError
        return me.progress

    run = engine.start(calling(count, retry=Retry(delay=0)))
    assert run.result(30) == 19_999
    assert kinds(run).count("progress") < 60


KILLED = """
import sys, time
from perdure import Engine, current_step, workflow

def copy():
    me = current_step()
    me.emit("begun")
    if me.execution == 1:
        for page in range(50):
            me.heartbeat(page)
        time.sleep(60)
    return me.progress, me.attempt, me.execution

@workflow
def copying(ctx):
    return (yield ctx.step(copy))

with Engine(sys.argv[1]) as engine:
    run = engine.start(copying(), id="copy")
    if sys.argv[2] == "first":
        while not any(record.value == 49 for record in run.history()):
            time.sleep(0.01)
        print("recorded", flush=True)
    print(run.result(), [(item.attempt, item.execution) for item in run.stream()])
"""


def test_progress_survives_a_kill_and_execution_counts_it(tmp_path):
    (script := tmp_path / "app.py").write_text(KILLED)
    journal = str(tmp_path / "journal")
    with subprocess.Popen([sys.executable, script, journal, "first"], stdout=subprocess.PIPE, text=True) as first:
        try:
            assert first.stdout.readline() == "recorded\n"
        finally:
            first.kill()
    shown = subprocess.check_output(
        [sys.executable, "-c", "from perdure._cli import main; main()", "show", "copy", "--journal", journal], text=True
    )
    assert "progress 49" in shown
    printed = subprocess.check_output([sys.executable, script, journal, "second"], text=True, timeout=30)
    assert printed == "(49, 1, 2) [(1, 1), (1, 2)]\n"


def test_closing_records_the_latest_progress(open_engine):
    beaten, may_end = threading.Event(), threading.Event()

    def copy():
        me = current_step()
        if me.execution == 1:
            for page in range(50_000):
                me.heartbeat(page)
            beaten.set()
            may_end.wait(30)
        return me.progress

    call, first = calling(copy), open_engine()
    first.start(call, id="copy")
    assert beaten.wait(30)
    first.close(0)
    may_end.set()
    assert open_engine().run(call, id="copy") == 49_999


def test_a_compensation_has_its_own_progress_and_executions():
    seen = []

    def book():
        current_step().heartbeat("of the step")
        if current_step().attempt == 1:
            raise ConnectionError

    def unbook():
        me = current_step()
        seen.append((me.execution, me.progress))
        me.heartbeat("of the compensation")
        if me.attempt == 1:
            raise ConnectionError

    @workflow
    def trip(ctx):
        yield ctx.step(book).options(retry=Retry()).undo(unbook)
        raise ValueError("no")

    with pytest.raises(ValueError, match="no"):
        SimEngine().run(trip(), id="trip")
    assert seen == [(1, None), (2, "of the compensation")]


def test_progress_is_never_ahead_of_the_work_after_any_crash():
    async def add_up():
        me = current_step()
        number, total = me.progress or (0, 0)
        while number < 4:
            number, total = number + 1, total + number
            me.heartbeat((number, total))
            await asyncio.sleep(5)
            if number == 2 and me.attempt == 1:
                raise ConnectionError
        return total

    call = calling(add_up, heartbeat=10, retry=Retry())
    assert SimEngine().run(call, id="sum") == 6
    crash_everywhere(call)


def test_bad_heartbeats_are_refused():
    with pytest.raises(ValueError, match="more than 0"):
        step(heartbeat=0)
    with pytest.raises(TypeError, match="heartbeat must be a number"):
        step(heartbeat=True)

    def beat():
        current_step().heartbeat(object())

    with pytest.raises(EncodeError, match="the progress"):
        SimEngine().run(calling(beat), id="beat")


@pytest.mark.parametrize(
    ("header", "seconds"), [(300, 300), (timedelta(hours=1), 3600), (0, 0), (-5, 0), (None, 2), ("soon", 2)]
)
def test_the_error_can_say_how_long_the_pause_is(header, seconds):
    def limited():
        if current_step().attempt == 1:
            raise ConnectionError(header)

    retry = Retry(delay=2, max_delay=10, jitter=False, after=lambda error: error.args[0])
    run = SimEngine().start(calling(limited, retry=retry))
    run.result()
    first, second = (record.time for record in run.history() if record.kind == "step_started")
    assert second - first == timedelta(seconds=seconds)
    (failure,) = (record.value for record in run.history() if record.kind == "step_failed")
    assert ("`after` function" in "".join(getattr(failure, "__notes__", ()))) == (header == "soon")


def test_after_must_be_a_function():
    with pytest.raises(TypeError, match="a fixed one is `delay`"):
        Retry(after=5)
