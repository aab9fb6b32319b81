"""The engine keeps its promises under simulated faults, and the simulation notices when it is made not to."""

import itertools
import logging

import pytest

from perdure._native import SimDisk
from perdure._replay import unwinding
from perdure._replay.driver import Driver
from perdure._replay.waits import Timer
from perdure._worker.core import Core
from perdure._worker.performing.dispatch import Dispatcher
from perdure._worker.worker import Worker

from .machine import Simulation
from .world import Violation

pytestmark = pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")


@pytest.fixture(autouse=True)
def quiet(caplog):
    caplog.set_level(logging.CRITICAL, "perdure")


def simulate(crashes, first_seed=0):
    for seed in itertools.count(first_seed):
        crashes -= Simulation(seed).run()
        if crashes <= 0:
            return


def test_the_engine_keeps_its_promises():
    simulate(crashes=200)


@pytest.mark.soak
@pytest.mark.parametrize("part", range(1, 11))
def test_the_engine_keeps_its_promises_over_100_000_crashes(part):
    simulate(crashes=10_000, first_seed=part * 1_000_000)


@pytest.mark.parametrize("seed", [6_000_166, 7_000_015, 10_000_151])
def test_seeds_that_have_found_a_fault(seed):
    assert Simulation(seed).run() > 0


def test_one_seed_gives_one_history():
    def records():
        (simulation := Simulation(7)).run(events=600)
        return [record for story in simulation.stories() for record in story.entries]

    assert records() == records() != []


def acknowledge_early(monkeypatch):
    def reply(worker, future, value, error=None):
        worker.scheduler.after_reaching(0, 1, worker._answer, (future, value, error))

    monkeypatch.setattr(Worker, "reply", reply)


def start_steps_ahead_of_their_barrier(monkeypatch):
    announce = Dispatcher._announce

    def announce_and_begin(dispatcher, execution):
        announce(dispatcher, execution)
        dispatcher._cleared(execution)

    monkeypatch.setattr(Dispatcher, "_announce", announce_and_begin)


def replay_races_by_the_clock(monkeypatch):
    claim = Driver.claim

    def claim_by_the_clock(driver, leaf, slot):
        opening = driver.ledger.entry(slot)
        if not (isinstance(leaf, Timer) and driver.ledger.answer(slot) is None):
            return claim(driver, leaf, slot)
        claim(driver, leaf, slot)
        if opening["deadline"] <= driver.history.now:
            driver.answered(leaf, {"index": slot, "time": opening["deadline"]})

    monkeypatch.setattr(Driver, "claim", claim_by_the_clock)


def never_sync(monkeypatch):
    def disk_that_lies(seed):
        disk = SimDisk(seed)
        disk.skip_syncs(True)
        return disk

    monkeypatch.setattr("perdure.testing._host.SimDisk", disk_that_lies)


def forget_results(monkeypatch):
    def look_up_nothing(driver, leaf):
        if (slot := driver.ledger.find(leaf.key)) is not None and leaf.name == "act":
            driver.ledger.excuse(slot, True)
            driver.ledger.void(slot)
        look_up(driver, leaf)

    look_up = Driver.look_up
    monkeypatch.setattr(Driver, "look_up", look_up_nothing)


def compensate_first_to_last(monkeypatch):
    plan = unwinding._plan
    monkeypatch.setattr(unwinding, "_plan", lambda openings, depth, first: plan(openings[::-1], depth, first))


def forget_timers(monkeypatch):
    monkeypatch.setattr(Core, "arm", lambda core, run_id, wake: None)


@pytest.mark.parametrize(
    ("sabotage", "finding"),
    [
        (acknowledge_early, "was acknowledged, and record .* was lost"),
        (start_steps_ahead_of_their_barrier, "an effect began ahead of .* barrier"),
        (replay_races_by_the_clock, r"halted \((drift|diverged|nondeterminism)\)|replays to another result"),
        (never_sync, "was lost|does not open"),
        (forget_results, "the recorded step .* ran again"),
        (compensate_first_to_last, "was undone before"),
        (forget_timers, "neither ends nor halts"),
    ],
)
def test_a_broken_engine_is_noticed(sabotage, finding, monkeypatch):
    sabotage(monkeypatch)
    with pytest.raises(Violation, match=finding):
        simulate(crashes=2000)
