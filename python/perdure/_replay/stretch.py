"""A stretch: a branch going from one simple step to the next, while nothing else goes on in its run.

That is most of what most workflows do, and none of the driver's care is needed for it: there is nothing to replay, no
order to keep and nobody to cancel. So native code writes the same records with no leaf and no job, and the history is
not even told of them. As soon as anything else happens to the run, `widen` makes those two for the step that is under
way, and the driver goes on as if it always had.
"""

from typing import TYPE_CHECKING, Any, Self

from perdure._native import BaseStretch, Step, unpack_entry
from perdure._policy import misuse_halts
from perdure._replay.branch import Branch
from perdure._replay.history import MAX_RECORDS
from perdure._replay.jobs import StepJob
from perdure._replay.step_leaf import StepLeaf

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


class Stretch(BaseStretch):
    __slots__ = ("_branch", "_driver", "_first", "history", "variables")

    def __new__(cls, driver: "Driver", branch: Branch, step: Step[Any], intent: bytes) -> Self:
        """Whoever runs it adds this first intent to the history."""
        history = driver.history
        code = (driver.ledger, driver.context, branch.path, driver.variables.run, branch.stack[-1].send)
        stream = (history.run_id, history.base, history.length + 1, MAX_RECORDS, history.now)
        return super().__new__(cls, *code, *stream, step, intent)

    def __init__(self, driver: "Driver", branch: Branch, step: Step[Any], intent: bytes) -> None:
        self._driver, self._branch, self._first = driver, branch, intent
        self.history, self.variables = driver.history, driver.variables

    def hand_back(self) -> None:
        """End it, once `go_on` has met something that takes the driver."""
        self._end()
        driver, branch, history = self._driver, self._branch, self.history
        driver.position = history.length - 1
        branch.clock, branch.recent = history.now, [unpack_entry(self.intent, history.length - 2)]
        asked, raised = self.met
        slip = driver.context._slip_in_a_step
        if asked is None and raised is None and driver.context._attention and not slip:
            driver.stale = True  # the workflow may not have been given the result, which a replay finds on record
        else:
            branch.take_back(asked, misuse_halts.misuse(*slip) if slip else raised)

    def widen(self) -> StepJob:
        """End it, and give the job that the step under way would have had."""
        self._end()
        driver, branch, history = self._driver, self._branch, self.history
        opening = unpack_entry(self.intent, history.length - 1)
        if self.intent is not self._first:
            driver.position, branch.clock = history.length - 2, opening["time"]
        history.fold(opening)
        leaf = branch.child = StepLeaf(driver, branch, branch, branch.place, branch.clock)
        leaf.request = self.step
        return leaf.adopt(opening, self.variables.copy())

    def _end(self) -> None:
        self._driver.stretch, self.history.length = None, self.length
        self.history.tick(self.now)
