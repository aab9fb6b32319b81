"""docs/examples/import_files.py and accounts.py."""

import importlib
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from perdure import Engine
from perdure.testing import crash_everywhere
from support import kinds

EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"


@pytest.fixture
def example(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(EXAMPLES)
    monkeypatch.chdir(tmp_path)
    return importlib.import_module


@pytest.mark.parametrize("files", [200, pytest.param(5000, marks=pytest.mark.soak)])
def test_a_second_import_retries_only_the_failures(tmp_path, files):
    def run():
        command = [sys.executable, EXAMPLES / "import_files.py", "."]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    for number in range(files):
        (tmp_path / f"{number}.json").write_text("{" if number in (7, 70) else str(number))
    assert f"{files - 2} imported, 2 failed" in run()
    for number in (7, 70):
        (tmp_path / f"{number}.json").write_text(str(number))
    assert f"{files} imported, 0 failed" in run()

    with closing(sqlite3.connect(tmp_path / "documents.db")) as database:
        assert database.execute("SELECT count(*), sum(body) FROM documents").fetchone() == (files, sum(range(files)))
    with Engine(tmp_path / "journal", worker=False) as engine:
        retried = [info.id for info in engine.runs() if "operator" in kinds(engine.get(info.id))]
    assert sorted(Path(run_id).name for run_id in retried) == ["7.json", "70.json"]


def test_an_import_survives_a_crash_anywhere(example, tmp_path):
    (tmp_path / "a.json").write_text("1")
    assert crash_everywhere(example("import_files").import_file(tmp_path / "a.json")).points


def test_accounts_take_each_entry_once_and_never_overdraw(example, engine):
    accounts = example("accounts")
    accounts.post(engine, "A", "opening", 200)
    with ThreadPoolExecutor(8) as senders:
        runs = list(senders.map(lambda number: accounts.post(engine, "A", f"n{number // 2}", -1), range(500)))
    accounts.post(engine, "A", "closing", 0)
    assert accounts.receipt(runs[0], "closing")["balance"] == 0
    stream = runs[0].stream()
    assert sum(next(stream).value["accepted"] for _ in range(252)) == 202
    assert runs[0].info().generation == 2


def test_an_account_survives_a_crash_anywhere(example, monkeypatch):
    accounts = example("accounts")
    monkeypatch.setattr(accounts, "ENTRIES_A_GENERATION", 2)

    def drive(run):
        for number in range(3):
            run.signal("entry", {"reference": number, "amount": 5}, id=str(number))
        if accounts.receipt(run, 2):
            run.terminate()

    def check(run):
        assert [item.value["balance"] for item in run.stream()] == [5, 10, 15]

    crash_everywhere(accounts.account(), drive=drive, check=check)
