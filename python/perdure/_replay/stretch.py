"""A stretch: a branch going from one simple step to the next, while nothing else goes on in its run.

That is most of what most workflows do, and none of the driver's care is needed for it: there is nothing to replay, no
order to keep and nobody to cancel. So it writes the same records with no leaf and no job. As soon as anything else
happens to the run, `widen` makes those two for the step that is under way, and the driver goes on as if it always had.
"""

from threading import get_ident
from typing import TYPE_CHECKING, Any

from perdure._native import Step, unpack_entry
from perdure._replay import halts
from perdure._replay.branch import Branch
from perdure._replay.history import MAX_RECORDS
from perdure._replay.jobs import StepJob
from perdure._replay.step_leaf import StepLeaf

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


class Stretch:
    __slots__ = (
        "_branch",
        "_deferred",
        "_driver",
        "_first",
        "_send",
        "history",
        "intent",
        "level",
        "step",
        "variables",
    )

    def __init__(self, driver: "Driver", branch: Branch, step: Step[Any], intent: bytes) -> None:
        self._driver, self._branch, self._send = driver, branch, branch.stack[-1].send
        self._deferred = driver.reconciler._deferred
        self.history, self.variables = driver.history, driver.variables
        self.level = driver.history.level
        self._first = step
        self.step, self.intent = step, intent
        """The step that is under way. Its intent is the history's last record, or is about to be."""

    def go_on(self, value: Any) -> bytes | None:
        """The step's result is recorded. Gives the next intent, or None if the driver has to take over.

        Call it within `variables`.
        """
        driver, history = self._driver, self.history
        context, inside = driver.context, driver.inside
        asked: Any = None
        intent = raised = None
        if slip := context._slip_in_a_step:
            self._hand_back(None, halts.misuse(*slip))
            return None
        context._clock = now = history.now
        inside.thread = get_ident()
        try:
            asked = self._send(value)
        except BaseException as error:
            raised = error
        inside.thread = None
        if not (self._deferred or inside._let_go or history.length >= MAX_RECORDS):
            intent = driver.ledger.open_step(context, self._branch.path, asked, now)
        if intent is None:
            self._hand_back(asked, raised)
        else:
            self.step, self.intent = asked, intent
        return intent

    def _hand_back(self, asked: Any, raised: BaseException | None) -> None:
        driver, branch, history = self._driver, self._branch, self.history
        driver.stretch, driver.position = None, history.length - 1
        branch.clock, branch.recent = history.now, [unpack_entry(self.intent, history.length - 2)]
        branch.take_back(asked, raised)

    def widen(self) -> StepJob:
        """End it, and give the job that the step under way would have had."""
        driver, branch, history = self._driver, self._branch, self.history
        opening = unpack_entry(self.intent, history.length - 1)
        driver.stretch = None
        if self.step is not self._first:
            driver.position, branch.clock = history.length - 2, opening["time"]
        history.fold(opening)
        leaf = branch.child = StepLeaf(driver, branch, branch, branch.place, branch.clock)
        leaf.request = self.step
        return leaf.adopt(opening, self.variables.copy())
