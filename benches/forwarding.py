"""What sharing a directory costs: a command through another process, and the gap when the owner is killed."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from perdure import Engine, workflow


@workflow
def listen(ctx):
    while True:
        yield from ctx.receive("item", timeout=None)


@workflow
def nothing(ctx):
    yield from ()


@workflow
def one_step(ctx):
    return (yield from ctx.step(abs, -1))


WORKFLOWS = [listen, nothing, one_step]


@contextmanager
def worker(folder: Path) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([sys.executable, __file__, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        if not process.stdout.readline():
            raise RuntimeError("the worker did not start")
        yield process


def seconds_of(call: Callable[[], object]) -> float:
    started = perf_counter()
    call()
    return perf_counter() - started


def latency(engine: Engine, verb: str, calls: int) -> float:
    run = engine.start(listen())
    call = {"start": lambda: engine.start(nothing()), "signal": lambda: run.signal("item", 1)}[verb]
    return median(seconds_of(call) for _ in range(calls))


def own_seconds(folder: Path, verb: str, calls: int) -> float:
    """The median time of a "start" or a "signal" in the engine that owns the directory."""
    with Engine(folder, workflows=WORKFLOWS) as engine:
        return latency(engine, verb, calls)


def forwarded_seconds(folder: Path, verb: str, calls: int) -> float:
    with worker(folder), Engine(folder, worker=False) as engine:
        return latency(engine, verb, calls)


def takeover_seconds(folder: Path, runs: int) -> float:
    """From the kill of an owner with this many waiting runs until a client has the result of a new run."""
    with worker(folder) as owner, worker(folder), Engine(folder, worker=False) as engine:
        engine.start_many([listen()] * runs)
        engine.run(one_step(), id="before")
        while any(next(engine.runs(status=status), None) for status in ("pending", "running")):
            pass
        owner.kill()
        return seconds_of(lambda: engine.run(one_step(), id="after"))


def measured(function: Callable[..., float], *arguments: object) -> float:
    with TemporaryDirectory(prefix=".perdure-bench-", dir=".") as folder:
        return function(Path(folder), *arguments) * 1000


def main() -> None:
    for verb in ("start", "signal"):
        rounds = [(measured(own_seconds, verb, 1000), measured(forwarded_seconds, verb, 1000)) for _ in range(5)]
        own, forwarded = map(median, zip(*rounds, strict=True))
        print(f"{verb}: {own:.2f} ms in the owner, {forwarded:.2f} ms forwarded, {forwarded - own:.2f} ms more")
    for runs in (1, 10_000):
        gap = median(measured(takeover_seconds, runs) for _ in range(3))
        print(f"takeover with {runs:,} waiting: {gap:.0f} ms")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        main()
    else:
        with Engine(sys.argv[1], workflows=WORKFLOWS):
            print("ready", flush=True)
            sys.stdin.read()
