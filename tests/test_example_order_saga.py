"""docs/examples/order_saga.py."""

import importlib
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from effects import Refused, do, log, survives_crashes
from perdure import Cancelled, Timeout

EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    module = importlib.import_module("order_saga")
    monkeypatch.setattr(module, "call", lambda _, request: do(request.split()[2 if request.startswith("ask") else 0]))
    return module


@pytest.mark.parametrize(
    ("answer", "outcome", "effects"),
    [
        (True, "parcel-A", "reserve charge manager ship"),
        ("late", "parcel-A", "reserve charge manager director ship"),
        (False, "refused", "reserve charge manager refund release"),
        ("none", Timeout, "reserve charge manager director refund release"),
        ("cancel", Cancelled, "reserve charge manager refund release"),
    ],
)
def test_a_large_order_ships_or_is_undone_wherever_it_crashes(example, answer, outcome, effects):
    def drive(run):
        token = run.info().waiting_on.token
        if answer == "late":
            run.engine.advance(timedelta(days=2))
        if answer == "cancel":
            run.cancel()
        elif answer != "none":
            run.engine.decide(token, bool(answer))

    outcome = example.OrderRefused if outcome == "refused" else outcome
    survives_crashes(example.place_order("A", 2500), outcome, effects.split(), drive=drive)


def test_a_small_order_that_cannot_ship_is_undone(example):
    survives_crashes(example.place_order("A", 5), Refused, refused=["ship"])
    assert log == ["reserve", "charge", "refund", "release"]


def test_its_commands_do_what_its_docstring_says(tmp_path):
    def command(*arguments):
        program = [sys.executable, EXAMPLES / "order_saga.py", *arguments]
        return subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, check=True).stdout.splitlines()

    token = command("place", "A-1", "2500")[-1].split()[-1]
    assert command("approve", token) == ["recorded"]
    shipping, shipped = command("place", "A-1", "2500")
    assert (shipping.split(" (")[0], shipped) == ("carrier: ship A-1", "shipped as parcel-A-1")
    assert command("refuse", token) == ["too late"]
