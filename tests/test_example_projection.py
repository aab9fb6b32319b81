"""The projection in the manual counts each payment once, wherever it is killed."""

import signal
import subprocess
import sys
from pathlib import Path

from perdure import Engine, workflow

EXAMPLE = Path(__file__).parent.parent / "docs" / "examples" / "projection.py"

# Runs the example, and kills it at its second use of the method that is named first.
KILLER = """
import os, runpy, sys
from perdure import Feed

name, calls = sys.argv.pop(1), []
method = getattr(Feed, name)

def fatal(*args, **kwargs):
    calls.append(args)
    if len(calls) == 2:
        os.kill(os.getpid(), 9)
    return method(*args, **kwargs)

setattr(Feed, name, fatal)
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


def charge(customer, cents):
    return {"customer": customer, "cents": cents}


@workflow
def pay(ctx, customer, cents):
    yield from ctx.step(charge, customer, cents)


def test_each_payment_counts_once_across_kills_purges_and_compactions(tmp_path):
    places = tmp_path / "journal", tmp_path / "revenue.sqlite"
    for method in ("commit", "read", "commit"):
        with Engine(places[0]) as engine:
            engine.feed("revenue")
            for run in engine.start_many({f"pay-{cents}": pay("ab"[cents % 2], cents) for cents in range(100)}):
                run.result()
                engine.purge(run.id)
            engine.compact()
        assert subprocess.run([sys.executable, "-c", KILLER, method, EXAMPLE, *places]).returncode == -signal.SIGKILL
    done = subprocess.run([sys.executable, EXAMPLE, *places], capture_output=True, text=True, check=True)
    assert done.stdout == f"a {3 * sum(range(0, 100, 2))}\nb {3 * sum(range(1, 100, 2))}\n"
