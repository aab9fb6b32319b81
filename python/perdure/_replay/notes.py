"""The operations that only make a record: an emitted item, a compensation owed, a promise and a barrier."""

from perdure._api import requests
from perdure._api.steps import request_tag
from perdure._policy import misuse_halts
from perdure._policy.entries import key_of
from perdure._replay import identity
from perdure._replay.history import Entry
from perdure._replay.leaf import Leaf
from perdure._replay.outbox import ReachBarrier
from perdure._replay.unwinding import owe, undo_fields
from perdure._values.codec import decode_loosely, fingerprint

_OF_A_KEY = ("request", "branch", "count", "redo", "step_key")


class Note(Leaf):
    """It starts nothing and waits for nobody, so a cancellation waits for it."""

    __slots__ = ()

    def cancel(self) -> None:
        pass


class Emit(Note):
    __slots__ = ()
    request: requests.Emit
    kind = "emitted"

    def start(self) -> None:
        self.ask("", request_tag("emit", ""))

    def perform(self) -> None:
        self.open_answered(self.describe() | {"value": self.request.value, "number": self.driver.history.emitted + 1})


class OweUndo(Note):
    __slots__ = ("_arguments", "_undone")
    request: requests.Undo
    kind = "undo_owed"

    def start(self) -> None:
        self._undone, self.branch.recent = self.branch.recent, []
        # By its arguments and its step, so that an inserted step and undo do not take the record of the next pair.
        step = key_of(self._undone[-1]) if self._undone else None
        self._arguments = fingerprint((decode_loosely(self.request.arguments), step))
        self.ask(self.request.spec.name, request_tag("undo", self.request.spec.name), self._arguments)

    def earlier_slot(self) -> int | None:
        return self.slot_under("undo", self.request.spec.renamed_from, None, self._arguments)

    def perform(self) -> None:
        entry = self.describe() | undo_fields(self.request, self.place)
        if self._undone:
            entry["steps"] = [step["index"] for step in self._undone]
            entry["undoes"] = {field: self._undone[-1].get(field) for field in _OF_A_KEY}
        self.open_answered(entry)

    def opened(self, opening: Entry) -> None:
        super().opened(opening)
        if opening.get("undo"):
            owe(self, self.request)


class MakePromise(Note):
    __slots__ = ()
    request: requests.Promise
    kind = "promise"

    def start(self) -> None:
        self.ask("", request_tag("promise", ""))

    def perform(self) -> None:
        entry = self.describe()
        self.open_answered(
            entry | {"token": identity.token(self.driver.history, entry), "question": self.request.question}
        )

    def deliver(self, answer: Entry) -> None:
        self.settle(answer["token"])


class Barrier(Note):
    __slots__ = ()
    request: requests.Barrier
    kind = "barrier"

    def start(self) -> None:
        self.ask("", request_tag("barrier", ""))

    def perform(self) -> None:
        level = self.request.level
        if level > self.driver.settings.highest_level:
            raise misuse_halts.barrier_needs_replicas(self.branch.line())
        slot = self.open(self.describe(), level) if self.opening is None else self.opening["index"]
        self.driver.outbox.append(ReachBarrier(slot, level))
