"""Real processes that are killed, interrupted, forked, or that exit with their engine open."""

import os
import random
import subprocess
import sys
import textwrap
import time
from collections import Counter

import pytest

import processes
from perdure import Engine, RemoteError, current_step, workflow
from processes import KILLED, ctrl_c, needs_posix
from support import eventually, kinds

PRELUDE = """
import asyncio, os, signal, sys, threading, time
from perdure import *

journal, *arguments = sys.argv[1:]
effects = os.open("effects", os.O_WRONLY | os.O_APPEND | os.O_CREAT)

def note(*words):
    os.write(effects, (" ".join(map(str, words)) + "\\n").encode())

def die():
    os.kill(os.getpid(), 9)
"""


class Program:
    """A script on the test's journal. What it passes to `note` outlives it."""

    def __init__(self, directory, journal):
        self._directory, self._journal, self._processes = directory, journal, []
        (directory / "effects").touch()

    def write(self, source):
        (self._directory / "program.py").write_text(PRELUDE + textwrap.dedent(source))

    def spawn(self, *arguments):
        command = [sys.executable, "program.py", self._journal, *arguments]
        pipe = subprocess.PIPE
        self._processes.append(processes.start(command, cwd=self._directory, stdout=pipe, stderr=pipe, text=True))
        return self._processes[-1]

    def run(self, *arguments):
        """Its exit status, output and errors."""
        process = self.spawn(*arguments)
        output, errors = process.communicate(timeout=60)
        return process.returncode, output.strip(), errors

    def notes(self):
        return (self._directory / "effects").read_text().splitlines()

    def end_all(self):
        for process in self._processes:
            with process:  # reading its pipes to the end could hang: under Wine, its console may outlive it
                process.kill()


@pytest.fixture
def journal(tmp_path):
    """A directory, since these tests rely on a killed process's lock being free at once, and on files."""
    return str(tmp_path / "journal")


@pytest.fixture
def program(tmp_path, journal):
    program = Program(tmp_path, journal)
    yield program
    program.end_all()


def look_at(journal, id):
    with Engine(journal, worker=False) as engine:
        return engine.get(id).info(), engine.get(id).history()


# kill -9

COUNTING = """
def work(n):
    note(current_step().run_id, n, current_step().idempotency_key)
    return n

async def work_later(n):
    return work(n)

@workflow
def counting(ctx):
    total, n = 0, 0
    while (yield from ctx.step(go_on, n)):
        total += yield from ctx.step(work_later if n % 7 == 0 else work, n).options(name="work")
        n += 1
    return total == sum(range(n))

def go_on(n):
    return not os.path.exists("enough")

with Engine(journal, durability=arguments[0], max_interruptions=None) as engine:
    print([run.result() for run in engine.start_many(dict.fromkeys("abc", counting()))])
"""


@pytest.mark.parametrize(
    ("level", "seed", "kills"),
    [("disk", 1, 12), ("os", 2, 6), *(pytest.param("disk", seed, 40, marks=pytest.mark.soak) for seed in range(3, 8))],
)
def test_killed_at_random_moments_no_recorded_step_runs_twice(program, journal, tmp_path, level, seed, kills):
    chance, recorded, seen = random.Random(seed), set(), 0

    def check_new_effects():
        notes = program.notes()
        assert not recorded & {tuple(note.split()[:2]) for note in notes[seen:]}
        return len(notes)

    program.write(COUNTING)
    for kill in range(kills):
        process = program.spawn(level)
        if kill % 4 == 3:
            time.sleep(chance.uniform(0, 0.3))  # it may be opening the journal, or replaying
        else:
            target = seen + chance.randrange(200, 500)
            eventually(lambda target=target: len(program.notes()) >= target)
            time.sleep(chance.uniform(0, 0.003))
        os.kill(process.pid, 9)
        assert process.wait() == KILLED
        seen = check_new_effects()
        if chance.random() < 0.75:  # otherwise the program itself recovers from the crash
            results = (each for id in "abc" for each in look_at(journal, id)[1] if each.kind == "step_completed")
            recorded = {(each.run_id, str(each.value)) for each in results if each.name == "work"}
    (tmp_path / "enough").touch()
    assert program.run(level) == (0, "[True, True, True]", "")
    check_new_effects()
    for id in "abc":
        mine = [note.split()[1:] for note in program.notes() if note.startswith(id)]
        order = [int(n) for n, _ in mine]
        # Only the step that a kill cut off may come again: at once, and under the same idempotency key.
        assert order == sorted(order) and set(order) == set(range(order[-1] + 1)) and order[-1] >= 200
        assert len(order) - len(set(order)) <= kills
        assert len({key for _, key in mine}) == len(set(order))


def test_at_memory_records_are_soon_written_even_while_python_is_stuck(program, journal):
    program.write("""
        import ctypes

        def stall():
            # Neither releases the GIL.
            ctypes.PyDLL("kernel32").Sleep(1000) if os.name == "nt" else ctypes.PyDLL(None).usleep(1_000_000)
            die()

        @workflow(durability="memory")
        def flow(ctx):
            for n in range(10):
                yield from ctx.step(abs, n)
            yield from ctx.step(stall)

        Engine(journal).run(flow(), id="a")
    """)
    assert program.run()[0] == KILLED
    assert Counter(record.kind for record in look_at(journal, "a")[1])["step_completed"] == 10


def test_a_step_that_keeps_killing_the_process_halts_its_own_run_and_not_its_neighbour(program, journal):
    program.write("""
        innocent_is_running = threading.Event()

        def poison():
            note("poison")
            if "fixed" not in arguments:
                innocent_is_running.wait(0.3)
                die()

        def slow():
            innocent_is_running.set()
            time.sleep(0.5)
            return "done"

        @workflow
        def flow(ctx, guilty):
            return (yield from ctx.step(poison if guilty else slow))

        with Engine(journal, max_interruptions=4) as engine:
            guilty, innocent = engine.start_many({"guilty": flow(True), "innocent": flow(False)})
            if "fixed" in arguments:
                guilty.resume()
            print(innocent.result())
            try:
                guilty.result()
            except Halted as halt:
                print(halt.reason)
    """)
    assert [program.run()[0] for _ in range(4)] == [KILLED] * 4
    assert [program.run() for _ in range(2)] == [(0, "done\ncrash_loop", "")] * 2
    assert program.notes() == ["poison"] * 4
    detail = look_at(journal, "guilty")[0].detail
    assert all(text in detail for text in ("died 4 times", "step poison()", "ctx.step(poison", "run.resume()"))
    assert program.run("fixed") == (0, "done", "")
    assert look_at(journal, "guilty")[0].status == "completed"


def test_a_crash_loop_is_noticed_at_memory_too_and_blames_the_right_step(program, journal):
    program.write("""
        @workflow(durability="memory")
        def flow(ctx):
            yield from ctx.step(time.sleep, 0.1)
            yield from ctx.step(die)

        Engine(journal, max_interruptions=3).run(flow(), id="a")
    """)
    assert 1 in (program.run()[0] for _ in range(6))
    assert "times in a row during step die()" in look_at(journal, "a")[0].detail


@needs_posix("limit on the size of a file")
def test_a_disk_that_fills_up_stops_the_engine_and_fails_no_run(program):
    program.write("""
        import resource

        def fetch(n):
            note(n)
            return os.urandom(1 << 20)

        @workflow
        def flow(ctx):
            try:
                for n in range(12):
                    yield from ctx.step(fetch, n)
            except Exception:
                yield from ctx.step(note, "caught")
            return "done"

        if arguments:
            resource.setrlimit(resource.RLIMIT_FSIZE, (6 << 20, 6 << 20))
        try:
            print(Engine(journal).run(flow(), id="a"))
        except JournalError as error:
            print(error)
    """)
    assert "File too large" in program.run("full")[1]
    assert program.run() == (0, "done", "")
    assert list(dict.fromkeys(program.notes())) == [str(n) for n in range(12)]
    assert len(program.notes()) <= 13


def test_a_failure_whose_class_this_process_lacks_is_a_remote_error(program, open_engine):
    program.write("""
        class CardDeclinedElsewhere(Exception):
            pass

        @workflow
        def flow(ctx):
            yield from ctx.step(note, 1)
            raise CardDeclinedElsewhere("no funds")

        Engine(journal).run(flow(), id="a")
    """)
    assert program.run()[0] == 1
    with pytest.raises(RemoteError, match="CardDeclinedElsewhere: no funds"):
        open_engine().get("a").result()


# Ctrl-C and exit

STUCK = """
def stuck():
    note("stuck")
    while "free" not in arguments:
        time.sleep(0.01)

def spinning():
    note("stuck")
    while "free" not in arguments:
        pass

async def stuck_later():
    note("stuck")
    while "free" not in arguments:
        await asyncio.sleep(0.01)

async def using_threads():
    note("stuck")
    while "free" not in arguments:
        await asyncio.to_thread(time.sleep, 0.01)

@workflow
def flow(ctx):
    yield from ctx.step(note, "first")
    try:
        yield from ctx.step(globals()[arguments[0]])
    finally:
        yield from ctx.step(note, "tidied")
    return "done"
"""


@pytest.mark.parametrize(
    "main",
    ["print(Engine(journal).run(flow(), id='a'))", "with Engine(journal) as e: print(e.run(flow(), id='a'))"],
    ids=["unclosed", "with"],
)
@pytest.mark.parametrize("step", ["stuck", "spinning", "stuck_later"])
def test_ctrl_c_ends_the_program_without_waiting_for_the_step_and_the_run_resumes(program, step, main):
    program.write(f"{STUCK}\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n{main}")
    process = program.spawn(step)
    eventually(lambda: "stuck" in program.notes())
    ctrl_c(process)
    errors = process.communicate(timeout=8)[1]  # less than the grace that a close would give
    assert errors.count("Traceback") == 1 and errors.endswith("KeyboardInterrupt\n")
    assert program.run(step, "free") == (0, "done", "")
    assert program.notes() == ["first", "stuck", "stuck", "tidied"]


@needs_posix("alarm signal")
def test_an_engine_stays_usable_wherever_ctrl_c_strikes_its_caller(program):
    program.write("""
        import random

        @workflow
        def flow(ctx):
            return (yield from ctx.step(abs, -1))

        def interrupt(*_):
            if armed:
                raise KeyboardInterrupt

        signal.signal(signal.SIGALRM, interrupt)
        chance, engine = random.Random(0), Engine(journal, durability="os")
        engine.run(flow(), id="warm")
        for n in range(2000):
            try:
                armed = True
                signal.setitimer(signal.ITIMER_REAL, chance.uniform(1e-6, 3e-4))
                engine.run(flow(), id=str(n))
                armed = False
            except KeyboardInterrupt:
                armed = False
            assert engine.run(flow(), id=str(n)) == 1
    """)
    assert program.run()[0] == 0


def test_an_interrupt_raised_in_a_step_reaches_the_caller_and_fails_nothing(engine):
    def ask():
        if not current_step().interrupted:
            raise KeyboardInterrupt
        return "answered"

    @workflow
    def flow(ctx):
        return (yield from ctx.step(ask))

    with pytest.raises(KeyboardInterrupt):
        engine.run(flow(), id="a")
    assert engine.run(flow(), id="a") == "answered"
    assert "step_failed" not in kinds(engine.get("a"))


@pytest.mark.parametrize("step", ["stuck", "spinning", "stuck_later", "using_threads"])
def test_an_unclosed_engine_neither_delays_the_exit_nor_fails_a_run(program, step):
    main = """
        run = Engine(journal).start(flow(), id="a")
        if "free" in arguments:
            print(run.result())
        while "stuck" not in open("effects").read():
            time.sleep(0.01)
        time.sleep(0.05)
        import atexit
        atexit.register(time.sleep, 0.1)  # some other library's
    """
    program.write(STUCK + textwrap.dedent(main))
    assert program.run(step) == (0, "", "")
    assert program.run(step, "free") == (0, "done", "")
    assert program.notes() == ["first", "stuck", "stuck", "tidied"]


@pytest.mark.parametrize("where", ["replay", "encoding"])
def test_exiting_is_quiet_while_native_code_waits_for_python_code(program, where):
    program.write("""
        spinning = threading.Event()

        def spin(*_):
            spinning.set()
            while True:
                pass

        class Slow:
            pass

        register(Slow, encode=spin, decode=spin)

        @workflow
        def flow(ctx):
            yield from ctx.step(abs, 1)
            if "replay" in arguments:
                spin()
            yield from ctx.receive("go", timeout=None)
            yield from ctx.step(Slow)

        def wake():
            try:
                run.signal("go")
            except JournalError:  # the engine was closed before it could answer
                pass

        run = Engine(journal).start(flow(), id="a")
        if arguments:
            threading.Thread(target=wake, daemon=True).start()
            spinning.wait()
        while not arguments and run.info().status != "waiting":
            time.sleep(0.01)
    """)
    assert program.run() == program.run(where) == (0, "", "")


def test_exiting_amid_writes_is_quiet_and_loses_nothing_that_was_acknowledged(program, open_engine):
    program.write("""
        @workflow(durability="memory")
        def endless(ctx):
            while True:
                try:
                    yield from ctx.step(abs, 1)
                except:
                    pass

        engine = Engine(journal)
        engine.start_many({f"{arguments[0]}-{n}": endless() for n in range(20)})
    """)
    assert [program.run(str(n)) for n in range(3)] == [(0, "", "")] * 3
    assert len(list(open_engine().runs())) == 60


# Fork


@needs_posix("fork")
def test_after_a_fork_amid_writes_the_inherited_engine_raises_and_a_new_one_works(program):
    program.write("""
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        @workflow
        def counting(ctx, steps):
            for n in range(steps):
                yield from ctx.step(abs, n)
            return steps

        def in_the_child(n):
            for use in (runs[0].result, lambda: engine.start(counting(1))):
                try:
                    use()
                except JournalError as error:
                    note("fork" in str(error))
            engine.close()
            with Engine(f"elsewhere-{n}") as own:
                note(own.run(counting(3), id="a") == 3)
            sys.exit()

        engine = Engine(journal)
        runs = engine.start_many([counting(1000)] * 8)
        children = [os.fork() or in_the_child(n) for n in range(6)]
        print({os.waitpid(child, 0)[1] for child in children}, {run.result() for run in runs})
    """)
    assert program.run() == (0, "{0} {1000}", "")
    assert program.notes() == ["True"] * 18


@needs_posix("fork")
def test_a_child_forked_while_the_first_step_looks_something_up_can_run_steps(program):
    program.write("""
        import builtins, signal, threading, warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        @workflow
        def one(ctx):
            return (yield from ctx.step(abs, -1))

        def import_slowly(name, *arguments, real=__import__, **keywords):
            is_a_lookup = name == "perdure._api.current" and sys._getframe(1).f_code.co_name != "<module>"
            if is_a_lookup and not looking.is_set():
                looking.set()
                forked.wait()
            return real(name, *arguments, **keywords)

        looking, forked = threading.Event(), threading.Event()
        engine = Engine(journal)
        builtins.__import__ = import_slowly
        run = engine.start(one())
        looking.wait()
        if not (child := os.fork()):
            signal.alarm(30)
            with Engine("elsewhere") as own:
                sys.exit(own.run(one(), id="a") - 1)
        forked.set()
        print(os.waitpid(child, 0)[1], run.result())
    """)
    assert program.run() == (0, "0 1", "")


@needs_posix("fork")
def test_a_forked_child_that_outlives_its_parent_does_not_hold_the_journal(program, open_engine, tmp_path):
    program.write("""
        @workflow
        def flow(ctx):
            return (yield from ctx.step(abs, -1))

        engine = Engine(journal)
        engine.run(flow(), id="a")
        if os.fork() == 0:
            note("forked")
            for _ in range(3000):
                if not os.path.exists("enough"):
                    time.sleep(0.01)
            os._exit(0)
        die()
    """)
    program.spawn().wait()
    eventually(program.notes)
    try:
        assert open_engine().get("a").result(10) == 1
    finally:
        (tmp_path / "enough").touch()


@needs_posix("fork")
def test_a_step_may_use_a_pool_of_forked_processes(program):
    program.write("""
        import multiprocessing, warnings
        warnings.simplefilter("ignore", DeprecationWarning)

        def spread(numbers):
            with multiprocessing.get_context("fork").Pool(2) as pool:
                return pool.map(abs, numbers)

        @workflow
        def flow(ctx):
            return (yield from ctx.step(spread, [-1, -2])) + (yield from ctx.step(spread, [-3]))

        print(Engine(journal).run(flow(), id="a"))
    """)
    assert program.run() == (0, "[1, 2, 3]", "")


# Threads


def test_threads_that_start_read_and_close_with_a_tiny_switch_interval_never_deadlock(program):
    program.write("""
        import random
        from concurrent.futures import ThreadPoolExecutor

        sys.setswitchinterval(1e-6)
        chance, started = random.Random(0), []

        async def later(n):
            return n

        @workflow
        def flow(ctx, n):
            yield from ctx.step(abs, n).options(timeout=60)
            return (yield from ctx.step(later, n))

        def use(engine, level):
            try:
                for n in range(10**6):
                    run = engine.start(flow(n), durability=level)
                    started.append((run.id, n))
                    run.info(), run.history(), next(engine.runs())
                    assert run.result() == n
            except JournalError as error:
                assert "closed" in str(error), error

        with ThreadPoolExecutor(11) as threads:
            for _ in range(12):
                engine = Engine(journal, threads=4, max_interruptions=None)
                work = [threads.submit(use, engine, level) for level in ("memory", "os", "disk") * 3]
                time.sleep(chance.uniform(0, 0.15))
                work += [threads.submit(engine.close, grace) for grace in chance.choices([0, 10], k=2)]
                for each in work:
                    each.result()
        with Engine(journal, workflows=[flow]) as engine:
            print(len(started) > 12, all(engine.get(id).result() == n for id, n in started))
    """)
    assert program.run() == (0, "True True", "")
