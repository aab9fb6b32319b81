"""What a run costs in memory and in replays stays bounded, and one run's trouble does not spread to others."""

import re
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path

import pytest

from perdure import Engine, workflow
from perdure.testing import SimEngine
from support import until


@pytest.fixture
def python(tmp_path):
    """Runs a program in a process of its own, with the journal as its first argument."""

    def run(program, *arguments, code=0):
        (tmp_path / "program.py").write_text(textwrap.dedent(program))
        command = [sys.executable, "program.py", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=100)
        assert done.returncode == code, done.stderr
        return done.stdout

    return run


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="it reads a process's peak memory from /proc")
@pytest.mark.parametrize(("runs", "results"), [(1, 200), (50, 4)], ids=["one run", "the cache of runs"])
def test_results_that_workflows_do_not_keep_are_replayed_in_bounded_memory(journal, python, runs, results):
    program = f"""
        import sys, time
        from perdure import Engine, workflow

        @workflow(durability="os")
        def crawl(ctx):
            for _ in range({results}):
                yield ctx.step(bytes, 1 << 20)
            for _ in range(2):
                yield ctx.receive("go", timeout=None)

        with Engine(sys.argv[1], workflows=[crawl]) as engine:
            for number in range({runs}):
                run = engine.start(crawl(), id=str(number), signal=("go", None) if sys.argv[2] == "resume" else None)
                while run.info().status != "waiting":
                    time.sleep(0.01)
            if sys.argv[2] == "resume":
                for number in range({runs}):
                    engine.get(str(number)).signal("go")
                    engine.get(str(number)).result(60)
        print(open("/proc/self/status").read())
    """
    python(program, journal, "record")
    assert int(re.search(r"VmHWM:\s*(\d+)", python(program, journal, "resume"))[1]) >> 10 < 170


def test_signalling_a_few_more_runs_in_turn_does_not_replay_them_all_each_time(tmp_path):
    replays = Counter()

    @workflow(durability="memory")
    def listens(ctx):
        replays[ctx.run_id] += 1
        for number in range(50):
            yield ctx.step(abs, number)
        while (yield ctx.receive("next", timeout=None)):
            pass

    with Engine(tmp_path) as engine:
        runs = engine.start_many([listens()] * 1100)
        for goes_on in True, True, True, False:
            for run in runs:
                until(run, "waiting")
                run.signal("next", goes_on)
        for run in runs:
            run.result(30)
    assert replays.total() < 2 * len(runs)


def test_steps_that_never_began_are_not_run_one_at_a_time_after_crashes(python):
    """Eight threads are busy when the process dies, and the other steps only wait for one."""
    program = """
        import os, sys, threading, time
        from perdure import Engine, workflow

        crashes, running, most = sys.argv[1] == "crash", set(), 0

        def kill():
            if crashes:
                time.sleep(0.2)
                os._exit(9)

        def bystander(number):
            global most
            running.add(number)
            most = max(most, len(running))
            time.sleep(0.3 if crashes else 0.02)
            running.remove(number)

        @workflow
        def killer(ctx):
            yield ctx.step(kill)

        @workflow
        def other(ctx, number):
            yield ctx.step(bystander, number)

        with Engine("journal", workflows=[killer, other], threads=8) as engine:
            for run in engine.start_many({"killer": killer()} | {str(number): other(number) for number in range(60)}):
                run.result(60)
        print(most)
    """
    for _ in range(5):
        python(program, "crash", code=9)
    assert int(python(program, "finish")) > 2


def test_a_map_takes_the_items_of_an_iterator_as_slots_free_up(engine):
    taken = []

    def nearly_endless():
        for number in range(100_000):
            taken.append(number)
            yield number

    def check(number):
        if number >= 100:
            raise ValueError("enough")

    @workflow
    def consumes(ctx):
        yield ctx.map(lambda number: ctx.step(check, number), nearly_endless(), concurrency=8)

    with pytest.raises(ValueError, match="enough"):
        engine.run(consumes(), id="run")
    assert max(taken) < 200


SHARED = ValueError("one object for all")


def test_one_exception_object_raised_in_two_runs_carries_nothing_between_them(engine):
    def fail():
        raise SHARED

    def first_helper(ctx):
        yield ctx.step(abs, 1)
        raise SHARED

    @workflow
    def by_a_step(ctx):
        yield ctx.step(fail)

    @workflow
    def by_a_helper(ctx):
        yield ctx.all([first_helper(ctx)])

    @workflow
    def by_itself(ctx):
        yield ctx.step(abs, 2)
        raise SHARED

    def ending(call, run_id):
        until(run := engine.start(call, id=run_id), "failed")
        fields = run.history()[-1].fields
        return fields.get("cause"), fields.get("reacted"), fields["traceback"]

    calls = [by_itself(), by_a_step(), by_a_helper()]
    first = [ending(call, f"first {number}") for number, call in enumerate(calls)]
    assert [ending(call, f"again {number}") for number, call in enumerate(calls)] == first
    assert "by_itself" not in first[1][2] + first[2][2]


def test_a_starter_waits_while_the_backlog_is_long(tmp_path, monkeypatch):
    monkeypatch.setattr("perdure._worker.backpressure.LONG_BACKLOG", 500)
    begun = []

    @workflow(durability="memory")
    def slow_to_begin(ctx):
        begun.append(sum(range(5000)))
        yield ctx.receive("never", timeout=None)

    with Engine(tmp_path) as engine:
        for started in range(1000, 9000, 1000):
            engine.start_many([slow_to_begin()] * 1000)
            assert started - len(begun) <= 1500


def test_a_loop_of_verified_steps_and_short_sleeps_checks_each_only_a_few_times():
    checks = []

    @workflow
    def flow(ctx):
        for number in range(1000):
            yield ctx.step(abs, number).options(verify=lambda result: checks.append(result) or True)
            yield ctx.sleep(0.0001)
        checks.append("long")
        yield ctx.sleep(5)

    SimEngine().run(flow(), id="run")
    assert checks.index("long") < 2000
    assert sorted(checks[checks.index("long") + 1 :]) == list(range(1000))
