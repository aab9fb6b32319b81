"""How long `perdure ui` takes to answer over a large journal: `python benches/web_page.py JOURNAL [RUNS]`.

A directory that does not exist is filled first. For PostgreSQL, `perdure copy` that directory there.
"""

import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from urllib.request import HTTPCookieProcessor, build_opener

from perdure import Engine, workflow
from perdure._cli.measure import increment
from perdure._native import Journal
from perdure._storage.places import is_postgres

BATCH = 1000
LONG_RUN_STEPS = 50_000


@workflow
def short(ctx, number):
    if number == 0:
        raise ValueError("the oldest run is the only one that fails")
    return (yield from ctx.step(increment, number))


@workflow
def long(ctx):
    for number in range(LONG_RUN_STEPS):
        yield from ctx.step(increment, number)
    while True:
        yield from ctx.receive("more", timeout=None)


def fill(journal: str, runs: int) -> None:
    """All but three of the runs are copies of one, which takes seconds where running them would take minutes."""
    with Engine(journal) as engine:
        engine.start(short(0), id="failed")
        engine.run(short(1), id="model")
        run = engine.start(long(), id="long", durability="memory")
        while run.info().status != "waiting":
            sleep(0.1)
    with closing(Journal(journal)) as store:
        records, (_, summary) = store.read("model"), store.describe("model")
        copied = [records[at] for at in range(len(records))]
        for first in range(0, runs, BATCH):
            store.append([(f"run-{number}", 0, copied, summary) for number in range(first, first + BATCH)])


def measure(journal: str) -> None:
    command = [sys.executable, "-c", "from perdure._cli import main; main()", "ui", "--journal", journal]
    browser = build_opener(HTTPCookieProcessor)

    def time(label: str, page: str, repeats: int = 5, before=lambda: None) -> str:
        times = []
        for _ in range(repeats):
            before()
            began = perf_counter()
            text = browser.open(root + page).read().decode()
            times.append(perf_counter() - began)
        print(f"{label:<44}{median(times) * 1000:>8.0f} ms", flush=True)
        return text

    with (
        Engine(journal, workflows=[short, long]) as engine,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            root = browser.open(server.stdout.readline().strip()).url
            cursor = int(re.search(r"after=(\d+)", time("The newest runs, with counts", ""))[1])
            time("A page half way back", f"?after={cursor // 2}")
            time("The one failed run, which is the oldest", "?status=failed")
            time("A workflow with one run", "?workflow=long")
            time("A tag that no run has", "?tag=a=b")
            time("A run of 100,000 records, first", "run?id=long", 1)
            time("The same, again", "run?id=long")
            time("The same, after a new record", "run?id=long", before=lambda: engine.get("long").signal("more"))
        finally:
            server.terminate()


if __name__ == "__main__":
    if not is_postgres(sys.argv[1]) and not Path(sys.argv[1]).exists():
        fill(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1_000_000)
    measure(sys.argv[1])
