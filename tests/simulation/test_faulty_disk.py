"""The engine keeps its promises under simulated faults, and the simulation notices when it is made not to."""

import itertools
import re

import pytest

from perdure._native import SimDisk
from perdure._worker.config import CORE_OVERRIDES
from perdure._worker.worker import Worker

from .machine import Simulation
from .world import Violation

pytestmark = [pytest.mark.filterwarnings("ignore:coroutine .* was never awaited"), pytest.mark.usefixtures("quiet")]


def simulate(crashes, first_seed=0, simulation=Simulation):
    survived = 0
    for seed in itertools.count(first_seed):
        survived += simulation(seed).run()
        if survived >= crashes:
            return print(f"{survived} crashes in {seed - first_seed + 1} simulations, and no promise broken")


def test_the_engine_keeps_its_promises():
    simulate(crashes=200)


@pytest.mark.soak
@pytest.mark.parametrize("part", range(1, 81))
def test_the_engine_keeps_its_promises_over_800_000_crashes(part):
    simulate(crashes=10_000, first_seed=part * 1_000_000)


@pytest.mark.parametrize(
    "seed", [4_000_347, 6_000_166, 6_000_260, 7_000_015, 10_000_151, 28_000_022, 34_000_289, 42_000_202, 43_000_287]
)
def test_seeds_that_have_found_a_fault(seed):
    assert Simulation(seed).run() > 0


def test_one_seed_gives_one_history():
    def records():
        (simulation := Simulation(7)).run(events=600)
        return [record for history in simulation.histories() for record in history.entries]

    assert records() == records() != []


def acknowledge_early(monkeypatch):
    def reply(worker, future, value, error=None):
        worker.scheduler.after_reaching(0, 1, worker._answer, (future, value, error))

    monkeypatch.setattr(Worker, "reply", reply)


def never_sync(monkeypatch):
    def disk_that_lies(seed):
        disk = SimDisk(seed)
        disk.skip_syncs(True)
        return disk

    monkeypatch.setattr("perdure.testing._host.SimDisk", disk_that_lies)


def violation_of(seed):
    try:
        Simulation(seed).run()
    except Violation as violation:
        return str(violation)
    return ""


def in_the_core(fault):
    return lambda monkeypatch: monkeypatch.setitem(CORE_OVERRIDES, "fault", fault)


@pytest.mark.parametrize(
    ("sabotage", "finding"),
    [
        (acknowledge_early, "was acknowledged, and record .* was lost"),
        (in_the_core("StartStepsBeforeTheirBarrier"), "an effect began ahead of .* barrier"),
        (
            in_the_core("ReplayTimersByTheClock"),
            r"halted \((drift|diverged|nondeterminism)\)|replays to another result",
        ),
        (never_sync, "was lost|does not open"),
        (in_the_core("ForgetResults"), "the recorded step .* ran again"),
        (in_the_core("CompensateFirstToLast"), "was undone before"),
        (in_the_core("ForgetTimers"), "neither ends nor halts"),
    ],
)
def test_a_broken_engine_is_noticed(sabotage, finding, monkeypatch):
    sabotage(monkeypatch)
    assert any(re.search(finding, violation_of(seed)) for seed in range(60))
