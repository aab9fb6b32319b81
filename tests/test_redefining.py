"""New code under a running engine: a notebook's cell that is run again, and a development server's reloader."""

import os
import subprocess
import sys

from support import until

CELL = """
from perdure import workflow

@workflow
def greet(ctx, waits):
    if waits:
        yield from ctx.receive("go", timeout=None)
    return {}
"""


def test_a_cell_that_is_run_again_redefines_its_workflow(engine):
    notebook = {"__name__": "__main__"}
    exec(CELL.format("typo"), notebook)
    old = notebook["greet"]
    halted, waiting = engine.start(old(False)), engine.start(old(True))
    until(halted, "halted"), until(waiting, "waiting")
    exec(CELL.format("'new'"), notebook)
    assert engine.run(notebook["greet"](False), id="fresh") == "new"
    waiting.signal("go")
    until(halted, "completed")
    assert waiting.result(10) == halted.result(10) == engine.run(old(False), id="stale") == "new"


APP = """
import subprocess, sys
from perdure import Engine, workflow
import texts

@workflow
def greet(ctx):
    return (yield from ctx.step(texts.text))

engine = Engine("journal", workflows=[greet])
if sys.argv[1:]:
    print(engine.run(greet(), id=sys.argv[1]), flush=True)
else:  # as a reloader does, it imports the app, and then starts a process for each version of it
    print("ready", flush=True)
    for line in sys.stdin:
        subprocess.run([sys.executable, "-B", "app.py", line.strip()], check=True)
"""


def test_the_child_of_a_reloader_runs_the_new_code(tmp_path):
    def edit(version):
        (tmp_path / "texts.py").write_text(f"def text(): return 'version {version}'")
        os.utime(tmp_path / "texts.py", (version, version))

    (tmp_path / "app.py").write_text(APP)
    edit(1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-B", "app.py"], cwd=tmp_path, **pipes) as reloader:
        assert reloader.stdout.readline() == "ready\n"
        for version in 1, 2, 3:
            edit(version)
            print(version, file=reloader.stdin, flush=True)
            assert reloader.stdout.readline() == f"version {version}\n"
