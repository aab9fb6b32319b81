"""Running compensations: last first, and those of concurrent branches concurrently. It takes only the history."""

import heapq
import itertools
from collections.abc import Callable, Mapping
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any

from perdure._api import requests
from perdure._api.durability import DISK
from perdure._api.errors import DecodeError
from perdure._api.steps import known_step, request_tag, spec_of, unwrap
from perdure._policy import code_halts, step_halts
from perdure._policy.voiding import place_of
from perdure._replay.history import Compensation, Entry, History, Tries
from perdure._replay.jobs import Job, UndoJob
from perdure._replay.leaf import Leaf
from perdure._replay.nodes import Place, WaitTree
from perdure._replay.outbox import Request
from perdure._values.codec import decode


def undo_fields(undo: requests.Undo, place: Place) -> Entry:
    module = getattr(undo.function, "__module__", None)
    return {"undo": {"name": undo.spec.name, "module": module, "value": undo.arguments}, "lane": place.lane or None}


def owe(leaf: Leaf, undo: requests.Undo | None) -> None:
    """Tell the scopes around a leaf of the compensation in its record, and the history of the function for it."""
    assert leaf.opening is not None
    slot = leaf.opening["index"]
    if undo is not None and leaf.opening["undo"]["name"] in (undo.spec.name, *undo.spec.renamed_from):
        leaf.driver.history.compensations[slot].request = undo
    for scope in leaf.place.scopes:
        scope.slots.append(slot)


def find_function(compensation: Compensation) -> Callable[..., Any] | None:
    if compensation.request is not None:
        return compensation.request.function
    undo = compensation.opening["undo"]
    return known_step(undo["name"], undo.get("module"))


def keeps_crashing(tries: Tries, limit: int | None) -> bool:
    return limit is not None and tries.unfinished >= limit


@dataclass(slots=True)
class _Turn:
    """A compensation, or with no slot a point where several meet. It is due when nothing is before it."""

    slot: int | None = None
    before: int = 0
    after: list["_Turn"] = field(default_factory=list)

    def follow(self, *earlier: "_Turn") -> "_Turn":
        self.before = len(earlier)
        for turn in earlier:
            turn.after.append(self)
        return self


def _plan(openings: list[Entry], depth: int, first: _Turn) -> _Turn:
    """Chain these compensations, given last first, behind `first`. Gives the turn that comes once all are done."""

    def lane(opening: Entry) -> Any:
        lanes = opening.get("lane") or ()
        return lanes[depth] if depth < len(lanes) else (None, None)

    last = first
    for group, stretch in itertools.groupby(openings, lambda opening: lane(opening)[0]):
        if group is None:
            for opening in stretch:
                last = _Turn(opening["index"]).follow(last)
            continue
        members: dict[int, list[Entry]] = {}
        for opening in stretch:
            members.setdefault(lane(opening)[1], []).append(opening)
        last = _Turn().follow(*(_plan(member, depth + 1, last) for member in members.values()))
    return last


class Unwinder:
    def __init__(
        self,
        history: History,
        slots: list[int],
        outbox: list[Request],
        in_flight: Mapping[int, Job],
        variables: Context,
        max_interruptions: int | None,
    ) -> None:
        self._history, self.outbox, self._in_flight, self._variables = history, outbox, in_flight, variables
        self._max_interruptions = max_interruptions
        first = _Turn()
        openings = sorted((history.compensations[slot].opening for slot in slots), key=place_of, reverse=True)
        self._last = _Turn().follow(_plan(openings, 0, first))
        self._due = [first]
        self._begun: dict[int, _Turn] = {}
        self._backoffs: list[tuple[int, int]] = []
        self.done = False

    @property
    def wake(self) -> int | None:
        return self._backoffs[0][0] if self._backoffs else None

    def hear(self, slot: int) -> None:
        """A record about this slot has been added."""
        if turn := self._begun.pop(slot, None):
            self._due.append(turn)

    def advance(self) -> None:
        while self._backoffs and self._backoffs[0][0] <= self._history.now:
            self.hear(heapq.heappop(self._backoffs)[1])
        while self._due:
            turn = self._due.pop()
            if turn.slot is not None and not self._history.compensations[turn.slot].done:
                self._begun[turn.slot] = turn
                self._attempt(turn.slot)
                continue
            self.done |= turn is self._last
            for later in reversed(turn.after):
                later.before -= 1
                if not later.before:
                    self._due.append(later)

    def _attempt(self, slot: int) -> None:
        history = self._history
        compensation = history.compensations[slot]
        opening, tries = compensation.opening, compensation.tries
        if slot in self._in_flight:
            return
        if tries.stuck:
            raise step_halts.undo_failed(history.base, opening, tries.stuck, tries.attempt)
        if tries.retry_at is not None and tries.retry_at > history.now:
            return heapq.heappush(self._backoffs, (tries.retry_at, slot))
        if keeps_crashing(tries, self._max_interruptions):
            raise step_halts.undo_crash_loop(history.base, opening, tries.unfinished)
        if (function := find_function(compensation)) is None:
            raise step_halts.undo_is_unknown(history.base, opening)
        try:
            arguments = decode(opening["undo"]["value"])
        except DecodeError as error:
            raise code_halts.undecodable_undo_arguments(history.base, opening, error) from None
        spec = spec_of(unwrap(function)[0])
        job = UndoJob(history, spec, function, lambda: arguments, self._variables)
        job.level = history.level if spec.level is None or max(spec.level, history.level) > DISK else spec.level
        job.prepare(opening, opening.get("undoes") or opening, tries, self._max_interruptions)
        self.outbox.append(job)

    def waits(self, room: list[int]) -> WaitTree | None:
        if not self._backoffs:
            return None
        room[0] -= 1
        deadline, slot = self._backoffs[0]
        return ["retry", self._history.compensations[slot].opening["undo"]["name"], deadline, None, []]


class Compensate(Leaf):
    """The unwinding of a saga, or of a race's losers. It is recorded so that it ends at the same point on replay."""

    __slots__ = ("_unwinder",)
    request: list[int]
    kind = "compensating"

    def start(self) -> None:
        self._unwinder: Unwinder | None = None
        self.ask("", request_tag("compensate", ""))

    def cancel(self) -> None:
        pass

    def perform(self) -> None:
        driver = self.driver
        slot = self.open(self.describe()) if self.opening is None else self.opening["index"]
        if self._unwinder is None:
            variables, limit = driver.variables.copy(), driver.settings.max_interruptions
            self._unwinder = Unwinder(driver.history, self.request, [], driver.in_flight, variables, limit)
            driver.outstanding.update(dict.fromkeys(self.request, self))
        if self._unwinder.done:
            return
        self._unwinder.advance()
        driver.outbox += self._unwinder.outbox
        self._unwinder.outbox.clear()
        if self._unwinder.done:
            driver.history.report({"kind": "compensated", "answers": slot})
        elif self._unwinder.wake is not None:
            driver.back_off(self, self._unwinder.wake)

    def hear(self, entry: Entry) -> None:
        assert self._unwinder is not None
        self._unwinder.hear(entry["about"])
        self.driver.hold(self)

    def deliver(self, answer: Entry) -> None:
        for slot in self.request:
            self.driver.outstanding.pop(slot, None)
        self.settle()

    def waits(self, room: list[int]) -> WaitTree | None:
        return self._unwinder.waits(room) if self._unwinder else None
