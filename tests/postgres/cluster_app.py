"""Workflows for the tests of several workers. Run as a script, it is a worker until its standard input closes."""

import os
import sys
import time
from pathlib import Path

from perdure import Engine, current_step, workflow


def note(folder, word):
    """The effect: one line, which says who did it."""
    with open(Path(folder, "effects"), "a") as file:
        file.write(f"{current_step().run_id} {word} {os.getpid()} {time.time()}\n")
    return word


def effects(folder):
    path = Path(folder, "effects")
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return [(run_id, word, int(pid), float(when)) for run_id, word, pid, when in map(str.split, lines)]


def pass_gate(folder):
    note(folder, "gate")
    polls = not Path(folder, "ignore closing").exists()
    while not Path(folder, "open").exists() and not (polls and current_step().cancelled):
        time.sleep(0.01)
    return os.getpid()


@workflow
def count(ctx, folder, steps):
    for number in range(steps):
        yield from ctx.step(note, folder, number)
    return steps


@workflow
def gated(ctx, folder):
    yield from ctx.step(note, folder, "before")
    pid = yield from ctx.step(pass_gate, folder)
    yield from ctx.step(note, folder, "after")
    return pid


@workflow
def listen(ctx):
    heard = []
    while (item := (yield from ctx.receive("item", timeout=None))) is not None:
        heard.append(item)
    return heard


@workflow
def relative(ctx, parent_id, token, number):
    yield from ctx.signal(parent_id, "item", number)
    yield from ctx.sleep(0.02)
    return token and (yield from ctx.step(abs, -number))


@workflow
def family(ctx, folder, run_id, size):
    """Half of its children have ids of their own, and so are begun by a message."""
    token = yield from ctx.promise()
    yield from ctx.step(note, folder, token)
    children = [ctx.child(relative(run_id, token, n), id=f"{run_id}-{n}" if n % 2 else None) for n in range(size)]
    results = yield from ctx.all(children)
    heard = []
    for _ in range(size):
        heard.append((yield from ctx.receive("item", timeout=None)))
    return results, sorted(heard), (yield from ctx.wait(token, timeout=None))


WORKFLOWS = [count, gated, listen, family]

if __name__ == "__main__":
    with Engine(sys.argv[1], workflows=WORKFLOWS) as engine:
        list(engine.runs(status="paused"))
        print("ready", flush=True)
        sys.stdin.read()
