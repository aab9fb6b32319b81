"""What strict type checkers make of a program: each result has its own type, and a wrong argument is an error."""

import json
import re
import subprocess
import sys
from pathlib import Path

import perdure

USAGE = Path(__file__).parent / "typing_cases" / "usage.py"
WRONG = {number for number, line in enumerate(USAGE.read_text().splitlines(), 1) if line.endswith("  # wrong")}


def check(checker, folder, *arguments):
    (folder / USAGE.name).write_text(USAGE.read_text())
    command = [sys.executable, "-m", checker, *arguments, USAGE.name]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout


def test_mypy(tmp_path):
    output = check("mypy", tmp_path, "--strict")
    assert set(map(int, re.findall(r"^usage\.py:(\d+): error", output, re.MULTILINE))) == WRONG, output


def test_pyright(tmp_path):
    settings = {"typeCheckingMode": "strict", "extraPaths": [str(Path(perdure.__file__).parent.parent)]}
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(settings))
    output = check("basedpyright", tmp_path, "--outputjson", "--pythonpath", sys.executable)
    found = {each["range"]["start"]["line"] + 1: each["message"] for each in json.loads(output)["generalDiagnostics"]}
    assert {line: message for line, message in found.items() if line not in WRONG} == {}
    assert set(found) == WRONG
