"""The same work on DBOS, with SQLite in WAL mode and a pool of two connections.

DBOS keeps global state, so each of these wants a process of its own.
"""

import sqlite3
import statistics
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import perf_counter
from typing import Any

from perdure._cli.measure import expect, increment

FIRST_RESULT = """
import sqlite3, sys
from dbos import DBOS

sqlite3.connect(f"{sys.argv[1]}/dbos.sqlite").execute("PRAGMA journal_mode = WAL").connection.close()
url = f"sqlite:///{sys.argv[1]}/dbos.sqlite"
DBOS(config={"name": "bench", "system_database_url": url, "sys_db_pool_size": 2, "log_level": "ERROR"})

@DBOS.step()
def increment(x):
    return x + 1

@DBOS.workflow()
def once():
    return increment(0)

DBOS.launch()
print(once(), flush=True)
DBOS.destroy()
"""


@contextmanager
def _launched(folder: Path, loop_seconds: list[float] | None = None) -> Iterator[tuple[Any, Callable[[int], int]]]:
    """DBOS, and the counting workflow, which notes in `loop_seconds` how long each of its executions took."""
    from dbos import DBOS

    path = folder / "dbos.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode = WAL")
    url = f"sqlite:///{path}"
    DBOS(config={"name": "bench", "system_database_url": url, "sys_db_pool_size": 2, "log_level": "ERROR"})
    step = DBOS.step()(increment)

    @DBOS.workflow()
    def count(steps: int) -> int:
        x, started = 0, perf_counter()
        for _ in range(steps):
            x = step(x)
        if loop_seconds is not None:
            loop_seconds.append(perf_counter() - started)
        return x

    DBOS.launch()
    try:
        yield DBOS, count
    finally:
        DBOS.destroy()


def sequential_rate(folder: Path, steps: int) -> float:
    with _launched(folder) as (_, count):
        started = perf_counter()
        expect(count(steps), steps)
        return steps / (perf_counter() - started)


def started_in_a_loop_rate(folder: Path, runs: int, steps: int) -> float:
    with _launched(folder) as (dbos, count):
        started = perf_counter()
        for handle in [dbos.start_workflow(count, steps) for _ in range(runs)]:
            expect(handle.get_result(), steps)
        return runs * steps / (perf_counter() - started)


def replay_rate(folder: Path, steps: int) -> float:
    """A fork from past the last step replays them all. Only its loop is timed, which leaves out DBOS's polling."""
    loop_seconds: list[float] = []
    with _launched(folder, loop_seconds) as (dbos, count):
        original = dbos.start_workflow(count, steps)
        expect(original.get_result(), steps)
        expect(dbos.fork_workflow(original.workflow_id, steps + 1).get_result(), steps)
    _, replay = loop_seconds
    return steps / replay


def one_step_seconds(folder: Path, runs: int) -> float:
    times = []
    with _launched(folder) as (_, count):
        for _ in range(runs):
            started = perf_counter()
            expect(count(1), 1)
            times.append(perf_counter() - started)
    return statistics.median(times)
