"""Asyncio, labels, isolation, keyed queues, `hurry`, encryption and the database keep their promises."""

import os

import pytest

from perdure import Queue
from perdure._database import outbox, tables
from perdure._worker.isolation.isolator import Isolator

from . import machine, work_programs
from .test_faulty_disk import simulate
from .work_machine import WorkSimulation
from .work_programs import LABEL
from .world import Violation

pytestmark = [pytest.mark.filterwarnings("ignore:coroutine .* was never awaited"), pytest.mark.usefixtures("quiet")]


def test_each_keeps_its_promises():
    simulate(crashes=100, simulation=WorkSimulation)


def test_a_seed_that_has_found_a_fault():
    assert WorkSimulation(1_000_105).run() > 0


@pytest.mark.soak
@pytest.mark.parametrize("part", range(1, 11))
def test_each_keeps_its_promises_over_100_000_crashes(part):
    simulate(crashes=10_000, first_seed=part * 1_000_000, simulation=WorkSimulation)


def serve_any_label(patch):
    next_config = WorkSimulation.next_config
    patch.setattr(WorkSimulation, "next_config", lambda self: next_config(self)._replace(labels=(LABEL,)))


def isolate_nothing(patch):
    patch.setattr(Isolator, "wrap", lambda _, substitute, function: substitute(function))


def take_no_turns(patch):
    patch.setitem(work_programs.QUEUES, "fair", Queue("fair", concurrency=1))


def keep_no_rate(patch):
    patch.setitem(work_programs.QUEUES, "metered", Queue("metered", concurrency=100))


def start_without_delay(patch):
    patch.setattr("simulation.work_machine.HOUR", 1)


def encrypt_nothing(patch):
    patch.setattr(machine, "unlock", lambda journal, _: journal)


def forget_receipts(patch):
    patch.setattr(outbox, "digest", lambda *_: os.urandom(16))


def forget_transactions(patch):
    patch.setitem(tables.CLAIM, "sqlite", tables.CLAIM["sqlite"].replace("DO NOTHING", "DO UPDATE SET due = :due"))


@pytest.mark.soak
@pytest.mark.parametrize(
    ("sabotage", "finding"),
    [
        (serve_any_label, "without its label"),
        (isolate_nothing, "wrong side of its isolation"),
        (take_no_turns, "which have one key"),
        (keep_no_rate, "went over its rate"),
        (start_without_delay, "cut its pause short"),
        (encrypt_nothing, "can be read without a key"),
        (forget_receipts, "was sent the rows"),
        (forget_transactions, "wrote twice"),
    ],
)
def test_a_broken_engine_is_noticed(sabotage, finding, monkeypatch):
    sabotage(monkeypatch)
    with pytest.raises(Violation, match=finding):
        simulate(crashes=2000, simulation=WorkSimulation)
