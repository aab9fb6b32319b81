"""The same work on duroxide, with its SQLite provider and its queues polled every millisecond.

The provider has no setting for syncs, and does not sync each step. Other numbers of dispatchers were no faster.
"""

import os
import statistics
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter, sleep

from duroxide import Client, Runtime, RuntimeOptions, SqliteProvider

from perdure._cli.measure import expect, increment


def _count(ctx, steps):
    x = 0
    for _ in range(steps):
        x = yield ctx.schedule_activity("increment", x)
    return x


@contextmanager
def _launched(folder: Path) -> Iterator[Callable[[str, int], Callable[[], object]]]:
    """A function that starts the counting workflow, and gives one that waits for its result."""
    os.environ["RUST_LOG"] = "error"  # it warns each time that its own connections find the database locked
    provider = SqliteProvider.open(f"sqlite:{folder / 'duroxide.sqlite'}?mode=rwc")
    runtime = Runtime(provider, RuntimeOptions(dispatcher_poll_interval_ms=1))
    runtime.register_activity("increment", lambda _, x: increment(x))
    runtime.register_orchestration("count", _count)
    runtime.start()
    client = Client(provider)

    def result(run_id: str) -> object:
        # The client's own wait backs off, which would be most of what is measured.
        while (status := client.get_status(run_id)).status not in ("Completed", "Failed"):
            sleep(0.001)
        return status.output

    def start(run_id: str, steps: int) -> Callable[[], object]:
        client.start_orchestration(run_id, "count", steps)
        return lambda: result(run_id)

    try:
        yield start
    finally:
        runtime.shutdown(100)


def started_in_a_loop_rate(folder: Path, runs: int, steps: int) -> float:
    with _launched(folder) as start:
        started = perf_counter()
        for result in [start(f"run-{number}", steps) for number in range(runs)]:
            expect(result(), steps)
        return runs * steps / (perf_counter() - started)


def one_step_seconds(folder: Path, runs: int) -> float:
    times = []
    with _launched(folder) as start:
        for number in range(runs):
            started = perf_counter()
            expect(start(f"run-{number}", 1)(), 1)
            times.append(perf_counter() - started)
    return statistics.median(times)
