"""What a run assumes of the world, checked before its next effect each time that it resumes or wakes."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._api.errors import EncodeError
from perdure._api.steps import unwrap
from perdure._policy import misuse_halts, voiding, world_halts
from perdure._policy.halts import Line
from perdure._replay.history import Entry
from perdure._replay.step_leaf import StepLeaf
from perdure._values.codec import decode, encode, fingerprint

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


class _Assumption(NamedTuple):
    step: StepLeaf
    opening: Entry
    answer: Entry
    line: Line | None


class World:
    """Assumptions are kept by request, so only the newest for each function and arguments counts."""

    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._standing: dict[bytes, _Assumption] = {}
        self._woken: dict[bytes, _Assumption] = {}
        """Those that stood at the last wake. Forgetting one now does not spare it that check."""
        self._resumed: dict[bytes, _Assumption] = {}
        """Those that an earlier process, or an earlier replay, made."""
        self._checked_until = max(driver.verified, default=-1)
        """This driver goes on from a check that failed, which has covered all before that record."""
        self._failed: list[_Assumption] = []
        self._held_back: list[StepLeaf] = []
        self._left = 0

    def assume(self, step: StepLeaf, answer: Entry) -> None:
        assert step.opening is not None
        assumption = self._standing[step.hash] = _Assumption(step, step.opening, answer, step.branch.line())
        self._spare(step.hash)
        if self._checked_until < answer["index"] < len(self._driver.ledger):
            self._resumed[step.hash] = assumption

    def _spare(self, request: bytes) -> None:
        self._woken.pop(request, None)
        self._resumed.pop(request, None)

    def forget(self, function: Callable[..., Any]) -> None:
        code = _code_of(function)
        for request, (step, *_) in list(self._standing.items()):
            if any(_code_of(each) is code for each in (step.request._function, step.spec.verify)):
                del self._standing[request]
                self._resumed.pop(request, None)

    def woke(self, answer: Entry) -> None:
        if answer["index"] > self._checked_until:
            self._woken.update(self._standing)

    def effect_replayed(self) -> None:
        """An effect is recorded after the wake, so that wake had its check."""
        self._woken.clear()

    @property
    def due(self) -> bool:
        return bool(self._woken or self._resumed)

    def check(self) -> None:
        driver, due = self._driver, self._woken | self._resumed
        self._woken, self._resumed = {}, {}
        effects = [leaf for leaf in driver.held if leaf.is_effect]
        if all(isinstance(leaf, StepLeaf) and leaf.spec.observes for leaf in effects):
            for leaf in effects:
                due.pop(leaf.hash, None)  # the workflow is about to look again for itself
        undone = self._undone()
        self._read([each for each in due.values() if each.step.spec.observes or each.opening["index"] not in undone])

    def holds_back(self, step: StepLeaf) -> bool:
        """A step that is performed among recorded ones waits, like any other, until the observations are checked.

        Results are not verified for it: code that is still to be replayed may have removed them on purpose.
        """
        due = {request: each for request, each in (self._woken | self._resumed).items() if each.step.spec.observes}
        if due:
            ledger = self._driver.ledger
            newer = {ledger.entry(slot)["request"] for slot in ledger.unclaimed(excused=True)}
            for request in due:
                self._spare(request)
            self._read([each for each in due.values() if each.opening["request"] not in newer])
        if self._left:
            self._held_back.append(step)
        return self._left > 0

    def _undone(self) -> set[int]:
        """The steps that a saga or a race has compensated, or is about to. Their results are meant to be gone."""
        driver = self._driver
        openings = (driver.history.compensations[slot].opening for slot in driver.handed_over)
        return {step for opening in openings for step in opening.get("steps") or [opening["index"]]}

    def _read(self, assumptions: list[_Assumption]) -> None:
        if self._driver.history.accepting:
            self._driver.reconciler.commit()  # what a person has decided about the code stands, even if this halts
        for assumption in assumptions:
            step = assumption.step
            if step.spec.observes:
                step.reading(step.request._function, step.arguments, partial(self._observed, assumption))
            else:
                arguments = ((step.result(assumption.answer),), {})  # type: ignore[var-annotated]
                step.reading(step.spec.verify, partial(tuple, arguments), partial(self._verified, assumption))
            self._left += 1

    def _is_accepted(self) -> bool:
        """`keep` is about steps, so it does not cover a change that the person was never shown."""
        history = self._driver.history
        was_shown = (history.halt or {}).get("reason") == "world_changed"
        return history.accepting == "accept" or (history.accepting == "keep" and was_shown)

    def _observed(self, assumption: _Assumption, value: Any, error: BaseException | None) -> None:
        history, step, slot = self._driver.history, assumption.step, assumption.opening["index"]
        before = step.decoded(history.observed[slot]) if slot in history.observed else step.result(assumption.answer)
        try:
            data = encode(value, f"what {step.name} returned") if error is None else None
        except EncodeError as problem:
            raise misuse_halts.misuse(problem, assumption.line) from None
        now = None if data is None else decode(data)
        if data is None or not (fingerprint(now) == fingerprint(before) or (now == before) is True):
            if not self._is_accepted():
                raise world_halts.changed(history.base, assumption.opening, before, now, error, assumption.line)
            if data is not None:
                history.add({"kind": "observed", "slot": slot, "name": step.name, "value": data})
        self._one_checked()

    def _verified(self, assumption: _Assumption, holds: Any, error: BaseException | None) -> None:
        name = assumption.step.name
        if error is not None and not self._is_accepted():
            base = self._driver.history.base
            raise world_halts.verify_raised(base, assumption.opening, name, error, assumption.line)
        if error is None and holds is None:
            # A forgotten `return` must not repeat an effect.
            raise misuse_halts.verify_returned_none(name, assumption.line)
        if error is None and not holds:
            self._failed.append(assumption)
        self._one_checked()

    def _one_checked(self) -> None:
        self._left -= 1
        if self._left:
            return
        driver = self._driver
        while self._held_back:
            driver.hold(self._held_back.pop(0))
        if self._failed:
            steps = [(each.step.key, each.opening, each.answer) for each in self._failed]
            undos = [each.opening for each in driver.history.compensations.values()]
            driver.verified.add(driver.history.add(voiding.redo_unverified(undos, steps))["index"])
            driver.stale = True


def _code_of(function: Any) -> Any:
    """A closure is another object each time it is made, and all that one decorator wraps share the wrapper's code."""
    function = inspect.unwrap(unwrap(function)[0])
    return getattr(function, "__code__", function)
