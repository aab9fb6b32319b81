"""What all recorded operations share: finding their slot, or opening one, and being answered."""

from collections.abc import Sequence
from typing import Any, ClassVar

from perdure._api.errors import CancelRequested, DecodeError
from perdure._api.steps import request_tag
from perdure._native import request_hash, step_key
from perdure._policy import code_halts
from perdure._replay.history import Entry, Ghost
from perdure._replay.nodes import Node, Origin, mark_origin
from perdure._values.codec import decode, decode_error

NO_ARGUMENTS = bytes(16)


class Leaf(Node):
    """It is *held* from when it needs doing until the driver calls `perform`, which is never during replay."""

    __slots__ = (
        "answer",
        "cancelling",
        "count",
        "ghost",
        "hash",
        "key",
        "locals",
        "name",
        "opening",
        "order",
        "settled",
    )
    kind: ClassVar[str]
    is_effect: ClassVar[bool] = False
    """It acts on the world or on another run. It is keyed by its arguments, and its record counts."""

    def ask(self, name: str, tag: bytes, fingerprint: bytes = NO_ARGUMENTS) -> None:
        driver, request = self.driver, request_hash(tag, fingerprint)
        self.identify(name, request, driver.ledger.ask(self.branch.path, request))
        driver.look_up(self)

    def identify(self, name: str, request: bytes, count: int) -> None:
        self.name, self.hash, self.count = name, request, count
        self.key = step_key(self.branch.path, request, count)
        self.opening: Entry | None = None
        self.answer: Entry | None = None
        self.ghost: Ghost | None = None
        self.order: int | None = None
        """Set when it is answered in the turn of an earlier record, and not in that of its own."""
        self.cancelling = self.settled = False
        self.locals = self.driver.nets.snapshot(self)

    def earlier_slot(self) -> int | None:
        """Its slot under a name that it had before."""
        return None

    def slot_under(
        self, kind: str, names: Sequence[str], key: str | None = None, fingerprint: bytes = NO_ARGUMENTS
    ) -> int | None:
        """Each name is counted whether it is needed or not, so that the counts stay in step."""
        ledger, path = self.driver.ledger, self.branch.path
        requests = [request_hash(request_tag(kind, name, key), fingerprint) for name in names]
        slots = [ledger.find(step_key(path, request, ledger.ask(path, request))) for request in requests]
        return next((slot for slot in slots if slot is not None), None)

    def names(self) -> tuple[str, ...]:
        return (self.name,)

    def describe(self) -> Entry:
        """The record that would open its slot."""
        entry: Entry = {"kind": self.kind, "request": self.hash, "name": self.name or None}
        if self.count:
            entry["count"] = self.count
        if self.branch.path:
            entry["branch"] = self.branch.path
        if self.order is not None:
            entry["order"] = self.order
        if ghost := self.ghost:
            entry.update(redo=ghost.redo, cut_off=ghost.cut_off or None, clock=ghost.clock)
        if self.locals:
            entry.update(self.locals)
        if not self.is_effect and self.branch.thrown_at >= 0:
            entry["thrown_at"] = self.branch.thrown_at
        return entry

    def open(self, entry: Entry, level: int | None = None) -> int:
        self.opened(self.driver.history.add(entry, level))
        slot: int = entry["index"]
        return slot

    def open_answered(self, entry: Entry) -> None:
        """Write one record that is both the request and its answer."""
        entry["answers"] = self.driver.history.length
        self.open(entry)
        self.driver.answered(self, entry)

    def opened(self, opening: Entry) -> None:
        """It has a slot: a new one, or one that it claimed."""
        self.opening = opening
        self.driver.outstanding[opening["index"]] = self

    @property
    def in_doubt(self) -> bool:
        """It was interrupted, which has to be settled before the world is checked."""
        return False

    def perform(self) -> None:
        raise NotImplementedError

    def hear(self, entry: Entry) -> None:
        """A record about its slot, other than the answer, has been added."""
        self.driver.hold(self)

    def deliver(self, answer: Entry) -> None:
        self.settle()

    def cancel(self) -> None:
        if self.cancelling or self.settled:
            return
        self.cancelling = True
        if self.answer is not None:
            return  # on replay it is known already, and may well be that it was cancelled
        if self.opening is None and self.order is None:
            self.give_way()
        else:
            self.driver.hold(self)

    def give_way(self) -> None:
        """End at once, as cancelled. Only what is certain to happen alike on every replay may lead here."""
        self.driver.retire(self)
        self.settle(None, CancelRequested())

    def decoded(self, data: bytes, *, error: bool = False) -> Any:
        try:
            return decode_error(data) if error else decode(data)
        except DecodeError as problem:
            assert self.opening is not None
            base, line = self.driver.history.base, self.branch.line()
            raise code_halts.undecodable_answer(base, self.opening, problem, line, failed=error) from None

    def fail(self, error: BaseException, answer: Entry) -> None:
        self.settle(None, mark_origin(error, Origin(answer["index"], answer["index"])))
