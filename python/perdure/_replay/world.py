"""What a run assumes of the world, checked before its next effect each time that it resumes or wakes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._api.errors import EncodeError
from perdure._api.values import decode, encode, fingerprint, preview
from perdure._replay import halts, voiding
from perdure._replay.halts import Halt, Line
from perdure._replay.history import Entry
from perdure._replay.step_leaf import StepLeaf

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


class _Assumption(NamedTuple):
    step: StepLeaf
    answer: Entry
    line: Line | None


class World:
    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._standing: dict[Any, _Assumption] = {}
        self._woken: dict[Any, _Assumption] = {}
        """Those that stood at the last wake. Forgetting one now does not spare it that check."""
        self._resumed: set[Any] = set()
        """Those that an earlier process, or an earlier replay, made."""
        self._failed: list[_Assumption] = []
        self._left = 0

    def assume(self, step: StepLeaf, answer: Entry) -> None:
        # Only the newest for each function and arguments counts.
        key = (step.name, step.request._fingerprint)
        self._standing[key] = _Assumption(step, answer, step.branch.line())
        self._woken.pop(key, None)
        self._resumed.discard(key)
        if answer["index"] < len(self._driver.ledger) and answer["answers"] not in self._driver.verified:
            self._resumed.add(key)

    def forget(self, function: Callable[..., Any]) -> None:
        code = getattr(function, "__code__", function)  # a closure is another object each time it is made
        for key, assumption in list(self._standing.items()):
            checked = (assumption.step.request._function, assumption.step.spec.verify)
            if any(getattr(each, "__code__", each) is code for each in checked):
                del self._standing[key]
                self._resumed.discard(key)

    def woke(self) -> None:
        self._woken.update(self._standing)

    def effect_replayed(self) -> None:
        """An effect is recorded after the wake, so that wake had its check."""
        self._woken.clear()

    @property
    def due(self) -> bool:
        return bool(self._woken or self._resumed)

    def check(self) -> None:
        due = self._woken | {key: each for key, each in self._standing.items() if key in self._resumed}
        self._woken, self._resumed = {}, set()
        for assumption in due.values():
            step = assumption.step
            if step.spec.observes:
                step.reading(step.request._function, step.request._arguments, partial(self._observed, assumption))
            else:
                arguments = ((step.result(assumption.answer),), {})  # type: ignore[var-annotated]
                step.reading(step.spec.verify, partial(tuple, arguments), partial(self._verified, assumption))
            self._left += 1

    def _observed(self, assumption: _Assumption, value: Any, error: BaseException | None) -> None:
        history, step, slot = self._driver.history, assumption.step, assumption.answer["answers"]
        before = decode(history.observed[slot]) if slot in history.observed else step.result(assumption.answer)
        try:
            data = None if error else encode(value, f"what {step.name} returned")
        except EncodeError as problem:
            raise halts.misuse(str(problem), assumption.line) from None
        now = None if data is None else decode(data)
        if data is None or not (fingerprint(now) == fingerprint(before) or (now == before) is True):
            if history.accepting is None:
                raise self._changed(assumption, preview(before), f"it raises {error!r}" if error else preview(now))
            if data is not None:
                history.add({"kind": "observed", "slot": slot, "name": step.name, "value": data})
        self._one_checked()

    def _changed(self, assumption: _Assumption, before: str, now: str) -> Halt:
        assert assumption.step.opening is not None
        index = self._driver.history.base + assumption.answer["answers"]
        ways = [
            f"put it back as it was, then {halts.RESUME}",
            "go on regardless, with run.resume(accept=True) or `perdure resume RUN --accept`",
            f"start over from the observation, with run.rewind({index}) or `perdure rewind RUN {index}`",
        ]
        what = halts.request_text(assumption.step.opening).removeprefix("step ")
        problem = f"the run relies on what {what} returned, and that has changed"
        return Halt("world_changed", problem, assumption.line, facts=[("recorded", before), ("now", now)], ways=ways)

    def _verified(self, assumption: _Assumption, holds: Any, error: BaseException | None) -> None:
        if error is not None and self._driver.history.accepting is None:
            problem = f"the `verify` function of {assumption.step.name} raised {error!r}"
            ways = [f"have it return False to run the step again, or remove the cause; then {halts.RESUME}"]
            raise Halt("error", problem, assumption.line, ways=ways)
        if error is None and not holds:
            self._failed.append(assumption)
        self._one_checked()

    def _one_checked(self) -> None:
        self._left -= 1
        if self._left or not self._failed:
            return
        driver = self._driver
        steps = [(each.step.opening or {}, each.answer) for each in self._failed]
        driver.history.add(voiding.redo_unverified(steps))
        # The next driver goes on with this same resumption, so what held is not checked twice.
        driver.verified.update(each.answer["answers"] for each in self._standing.values())
        driver.stale = True
