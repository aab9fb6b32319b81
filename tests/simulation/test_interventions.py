"""Interventions that land on one another, which the other simulations come to only once in thousands of seeds."""

import pytest

from perdure import Run

from .machine import Simulation
from .test_faulty_disk import simulate

pytestmark = [pytest.mark.filterwarnings("ignore:coroutine .* was never awaited"), pytest.mark.usefixtures("quiet")]


class OverlappingSimulation(Simulation):
    def __init__(self, seed):
        super().__init__(seed)
        self.meddles = True
        self.weights |= {self.stop_a_busy_run: 6, self.supply_to_a_stopped_run: self.random.choice([2, 10])}

    def some_run_with_its_own_results(self, *statuses):
        """The model asks less of a run once it has a supplied result."""
        history = self.some_run(*statuses)
        return None if history is None or history.may_differ else history

    def stop_a_busy_run(self):
        if (history := self.some_run_with_its_own_results("running", "waiting")) is None:
            return
        answered = {entry.get("answers") for entry in history.entries}
        if sum("request" in entry and entry["index"] not in answered for entry in history.standing) > 1:
            run, step = Run(self.engine, history.id), self.random.choice(history.of("step_started") or [history.start])
            ways = [
                run._terminate(undo=True),
                run._rewind(history.stored.base + step["index"], undo=True),
                run._cancel(),
            ]
            self.send(self.random.choice(ways), run.id)

    def supply_to_a_stopped_run(self):
        history = self.some_run_with_its_own_results()
        if history is None or any(command.run_id == history.id for command in self.unanswered.values()):
            return
        was_stopped = any(map(history.of, ("unwinding", "cancel_requested", "voided", "step_cancelled")))
        if was_stopped and (steps := history.of("step_started")):
            step = history.stored.base + self.random.choice(steps[-3:])["index"]
            self.send(Run(self.engine, history.id)._set_result(step, "supplied"), history.id)


def test_no_run_is_left_at_odds_with_its_code():
    simulate(crashes=200, simulation=OverlappingSimulation)


@pytest.mark.parametrize("seed", [1223, 500_440, 501_153, 1_000_576, 2_001_010, 5_000_029, 7_000_272, 9_000_311])
def test_seeds_that_have_found_a_fault(seed):
    assert OverlappingSimulation(seed).run() > 0


@pytest.mark.soak
@pytest.mark.parametrize("part", range(1, 11))
def test_no_run_is_left_at_odds_with_its_code_over_100_000_crashes(part):
    simulate(crashes=10_000, first_seed=part * 1_000_000, simulation=OverlappingSimulation)
