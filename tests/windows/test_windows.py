"""What Windows does in a way of its own."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from travelling import begin, finish

import processes
from perdure import Engine, workflow
from support import IS_WINDOWS, eventually, until

pytestmark = pytest.mark.skipif(not IS_WINDOWS, reason="it is about Windows")


@workflow
def echo(ctx, text):
    return (yield from ctx.step(str, text))


@workflow
def waiting(ctx):
    return (yield from ctx.receive("go", timeout=None))


def perdure(*arguments, **variables):
    done = subprocess.run(
        [Path(sys.executable).with_name("perdure"), *arguments], env=os.environ | variables, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("folder", ["with space", "Ünï 日本", "\\".join(["long" * 20] * 4)], ids=["space", "é", "long"])
def test_any_path_holds_a_journal_that_is_shared_and_copied(tmp_path, folder):
    path = f"{tmp_path}\\{folder}\\journal"
    spelled_otherwise = path[0].swapcase() + path[1:].replace("\\", "/")
    with Engine(path, workflows=[echo]), Engine(spelled_otherwise, worker=False) as client:
        assert client.run(echo("x"), id="a") == "x"
        assert perdure("list", "--ids", "-j", path).split() == [b"a"]
    perdure("copy", path, f"{path} 2")
    with Engine(f"{path} 2") as engine:
        assert engine.get("a").result() == "x"


def test_the_lock_cannot_be_deleted_while_it_is_held(tmp_path):
    with Engine(tmp_path), pytest.raises(PermissionError):
        (tmp_path / "owner.lock").unlink()


def test_the_lock_keeps_nobody_from_copying_the_directory(tmp_path):
    with Engine(tmp_path / "journal") as engine:
        engine.run(echo("x"), id="a")
        shutil.copytree(tmp_path / "journal", tmp_path / "copy", ignore=shutil.ignore_patterns("owner.pipe"))
    with Engine(tmp_path / "copy") as engine:
        assert engine.get("a").result() == "x"


def test_guests_reach_an_owner_that_was_opened_by_a_thread_that_has_ended(tmp_path):
    with ThreadPoolExecutor() as pool:
        owner = pool.submit(Engine, tmp_path, workflows=[echo]).result()
    with owner, Engine(tmp_path, worker=False) as client:
        assert client.run(echo("x"), id="a") == "x"


@contextlib.contextmanager
def scanned(folder, sharing):
    """Again and again, each file is held open for a moment, with only that shared."""
    import _winapi

    def scan():
        while not is_done.is_set():
            with contextlib.ExitStack() as handles:
                for name in os.listdir(folder):
                    with contextlib.suppress(OSError):
                        handle = _winapi.CreateFile(str(folder / name), _winapi.GENERIC_READ, sharing, 0, 3, 0, 0)
                        handles.callback(_winapi.CloseHandle, handle)
                        held.add(name)
                time.sleep(0.1)
            time.sleep(0.06)

    is_done, held = threading.Event(), set()
    (scanner := threading.Thread(target=scan)).start()
    try:
        eventually(lambda: "perdure.manifest" in held)
        yield
    finally:
        is_done.set()
        scanner.join()


@pytest.mark.parametrize("sharing", [0, 3], ids=["nothing", "all but deleting"])
def test_a_virus_scanner_only_delays_it(tmp_path, sharing):
    Engine(tmp_path).close()
    with scanned(tmp_path, sharing):
        for number in range(4):
            with Engine(tmp_path, workflows=[echo]) as owner, Engine(tmp_path, worker=False) as client:
                assert client.run(echo("kept"), id=f"kept-{number}") == owner.run(echo("kept"), id="purged")
                owner.purge("purged")
                owner.compact()
    with Engine(tmp_path) as engine:
        assert sorted(run.id for run in engine.runs()) == [f"kept-{number}" for number in range(4)]


@pytest.mark.parametrize("encoding", ["cp1252", "cp437"])
def test_output_that_is_not_utf_8_spells_out_what_it_cannot_show(tmp_path, encoding):
    with Engine(tmp_path) as engine:
        engine.run(echo("日本"), id="café 日本")
    for command in ["list"], ["show", "café 日本"]:
        assert "café \\u65e5\\u672c" in perdure(*command, "-j", tmp_path, PYTHONIOENCODING=encoding).decode(encoding)
    assert b"from the journal" in perdure("demo", PYTHONIOENCODING=encoding)
    assert b"Exit codes" in perdure("--help", PYTHONIOENCODING=encoding)


def test_arguments_are_not_taken_for_patterns_or_variables(tmp_path):
    with Engine(tmp_path) as engine:
        for run_id in "*", "~", "%PATH%":
            until(engine.start(waiting(), id=run_id), "waiting")
            perdure("signal", run_id, "go", "1", "-j", tmp_path)
            assert engine.get(run_id).result() == 1


CONVERTING = """
import signal, subprocess, sys, time, perdure

def convert():
    subprocess.run([sys.executable, "-c", "import time; open('began', 'x'); time.sleep(60)"], check=True)

@perdure.workflow
def order(ctx):
    yield from ctx.step(convert)

stopping = []  # a handler that sets an Event can meet its own thread holding that lock
signal.signal(signal.SIGINT, lambda *_: stopping.append(True))
with perdure.Engine("journal") as engine:
    engine.start(order(), id="order")
    while not stopping:
        time.sleep(0.01)
"""


def test_ctrl_c_that_kills_a_steps_subprocess_fails_no_step(tmp_path):
    with processes.start([sys.executable, "-c", CONVERTING], cwd=tmp_path) as process:
        eventually((tmp_path / "began").exists)
        processes.ctrl_c(process)
        assert process.wait(30) == 0
    with Engine(tmp_path / "journal", worker=False) as engine:
        assert engine.get("order").info().status == "running"
        assert "step_failed" not in [record.kind for record in engine.get("order").history()]


@pytest.mark.skipif("TEST_FROM_LINUX" not in os.environ, reason="it needs a journal that Linux wrote")
def test_runs_that_linux_began_go_on_here_and_others_are_begun_for_linux():
    folder = Path(os.environ["TEST_FROM_LINUX"])
    finish(folder, "linux")
    begin(folder, "windows")
