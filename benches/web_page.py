"""How long `perdure ui` takes to answer over a large journal: `python benches/web_page.py JOURNAL [RUNS]`.

An empty journal is filled first.
"""

import re
import subprocess
import sys
from statistics import median
from time import perf_counter, sleep
from urllib.request import HTTPCookieProcessor, build_opener

from perdure import Engine, workflow
from perdure._cli.measure import increment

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
    with Engine(journal, durability="memory") as engine:
        if next(engine.runs(), None):
            return
        for first in range(0, runs, BATCH):
            engine.start_many({f"run-{number}": short(number) for number in range(first, first + BATCH)})[-1].result()
        run = engine.start(long(), id="long")
        while run.info().status != "waiting":
            sleep(0.1)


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
    fill(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1_000_000)
    measure(sys.argv[1])
