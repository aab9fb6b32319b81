"""One queue: who waits, who holds a slot, and who is next. Every operation takes logarithmic time.

Whoever holds a slot lends it to its own children and steps in the same queue, one at a time, when there is no other.
So a parent that waits for them cannot deadlock.
"""

import heapq
import itertools
from collections import Counter, OrderedDict, deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from perdure._api.queues import Limits, Placement
from perdure._replay.history import Entry
from perdure._runtime.books import Book
from perdure._runtime.letters import letter

if TYPE_CHECKING:
    from perdure._runtime.core import Core

Item: TypeAlias = tuple[str, int]
"""A run's id, and the index of its "queued" record."""

_GRANTS_A_MOVE = 64


@dataclass(slots=True, eq=False)
class _Member:
    item: Item
    holder: bytes
    key: str | None
    rank: int
    number: int
    lender: Item | None
    holds: bool = False
    borrows: bool = False
    lent_to: "_Member | None" = None
    dependants: "OrderedDict[_Member, None] | None" = field(default=None, repr=False)


class QueueBook(Book):
    prefix, state = "queue", 253

    def clear(self) -> None:
        self.limits = Limits(None, None, None, None)
        self._members: dict[Item, _Member] = {}
        self._numbers = itertools.count()
        self._heap: list[tuple[int, int, _Member]] = []
        """Those that wait and may be next. Each is checked when it comes up, so it may hold others too."""
        self._lines: dict[str, OrderedDict[_Member, None]] = {}
        self._holding = 0
        self._holding_by_key: Counter[str] = Counter()
        self._lenders: OrderedDict[_Member, None] = OrderedDict()
        self._starts: deque[int] = deque()

    def size(self) -> int:
        return len(self._members) + len(self._starts) // 50

    def snapshot(self) -> list[Entry]:
        entries: list[Entry] = [{"kind": "limits", "limits": self.limits}]
        for each in self._members.values():
            fields = {"holder": each.holder, "key": each.key, "rank": each.rank, "lender": each.lender}
            entries.append({"kind": "joined", "item": each.item, **fields})
        for each in self._members.values():
            if each.holds:
                entries.append({"kind": "granted", "item": each.item, "borrows": each.borrows or None})
        return [*entries, {"kind": "starts", "times": list(self._starts)}]

    # Its records

    def apply(self, entry: Entry) -> None:
        kind = entry["kind"]
        if kind == "limits":
            self.limits = Limits(*entry["limits"])
            for key in self._lines:
                self._offer_head(key)
        elif kind == "starts":
            self._starts = deque(entry["times"])
        elif kind == "joined":
            self._join(entry)
        elif kind == "granted":
            self._grant(self._members[tuple(entry["item"])], bool(entry.get("borrows")), entry["time"])
        elif kind == "left":
            self._leave(self._members.pop(tuple(entry["item"])))

    def _join(self, entry: Entry) -> None:
        item, key, lender = tuple(entry["item"]), entry.get("key"), entry.get("lender") and tuple(entry["lender"])
        member = self._members[item] = _Member(item, entry["holder"], key, entry["rank"], next(self._numbers), lender)
        if key is None:
            self._offer(member)
        else:
            self._lines.setdefault(key, OrderedDict())[member] = None
            if len(self._lines[key]) == 1:
                self._offer(member)
        if owner := self._lender_of(member):
            if owner.dependants is None:
                owner.dependants = OrderedDict()
            owner.dependants[member] = self._lenders[owner] = None

    def _grant(self, member: _Member, borrows: bool, time: int) -> None:
        self._stop_waiting(member)
        member.holds = True
        if borrows and (owner := self._lender_of(member)):
            member.borrows, owner.lent_to = True, member
        else:
            self._count(member, 1)
        if self.limits.starts is not None:
            self._starts.append(time)
            while len(self._starts) > self.limits.starts:
                self._starts.popleft()

    def _leave(self, member: _Member) -> None:
        owner = self._lender_of(member) if member.borrows else None
        if not member.holds:
            self._stop_waiting(member)
        elif owner is not None:
            owner.lent_to = None
            self._lenders[owner] = None
        else:
            self._count(member, -1)
        if (borrower := member.lent_to) is not None:
            borrower.borrows = False  # it has the slot to itself now
            self._count(borrower, 1)
        self._lenders.pop(member, None)

    def _stop_waiting(self, member: _Member) -> None:
        if (owner := self._lender_of(member)) and owner.dependants:
            owner.dependants.pop(member, None)
        if member.key is not None:
            line = self._lines[member.key]
            was_first = next(iter(line)) is member
            del line[member]
            if not line:
                del self._lines[member.key]
            elif was_first:
                self._offer_head(member.key)

    def _count(self, member: _Member, change: int) -> None:
        self._holding += change
        if (key := member.key) is not None:
            self._holding_by_key[key] += change
            if not self._holding_by_key[key]:
                del self._holding_by_key[key]
            if change < 0:
                self._offer_head(key)

    def _lender_of(self, member: _Member) -> _Member | None:
        return None if member.lender is None else self._members.get(member.lender)

    def _offer(self, member: _Member) -> None:
        heapq.heappush(self._heap, (member.rank, member.number, member))

    def _offer_head(self, key: str) -> None:
        if line := self._lines.get(key):
            self._offer(next(iter(line)))

    # Letting them in

    def _key_has_room(self, key: str | None) -> bool:
        return key is None or self.limits.per_key is None or self._holding_by_key[key] < self.limits.per_key

    def _next(self) -> tuple[_Member, bool] | None:
        """Who may go, were it not for the rate; and whether on a borrowed slot."""
        heap = self._heap
        while heap and (self.limits.concurrency is None or self._holding < self.limits.concurrency):
            member = heap[0][2]
            if self._members.get(member.item) is member and not member.holds and self._key_has_room(member.key):
                return member, False
            heapq.heappop(heap)
        while self._lenders:
            owner = next(iter(self._lenders))
            if owner.holds and owner.dependants and owner.lent_to is None:
                return next(iter(owner.dependants)), True
            del self._lenders[owner]
        return None

    def move(self) -> None:
        for _ in range(_GRANTS_A_MOVE):
            if (chosen := self._next()) is None:
                return self.wake_at(None)
            starts, period = self.limits.starts, self.limits.period
            if starts and period and len(self._starts) >= starts and self._starts[-starts] + period > self.core.clock():
                return self.wake_at(self._starts[-starts] + period)
            member, borrows = chosen
            self.write({"kind": "granted", "item": member.item, "borrows": borrows or None})
            self.core.letters.carry_to(None, member.item[0], "admit", (self.name, member.holder, member.item[1]))
        self.move_soon()

    def move_soon(self) -> None:
        """Not at once, so that all who join in one turn are ranked together."""
        self.wake = self.core.clock()
        self.core.roster.books[self] = None
        self.core.wake_later(self.stream)


@letter
def join_queue(core: "Core", stream: str, item: Item, holder: bytes, place: Placement, lender: Item | None) -> None:
    book = core.books.of_kind(QueueBook, stream)
    if place.limits != book.limits or not book.stored:
        book.write({"kind": "limits", "limits": place.limits})
    book.write(
        {"kind": "joined", "item": item, "holder": holder, "key": place.key, "rank": place.rank, "lender": lender}
    )
    book.move_soon()


@letter
def leave_queue(core: "Core", stream: str, item: Item) -> None:
    book = core.books.of_kind(QueueBook, stream)
    if item in book._members:
        book.write({"kind": "left", "item": item})
        book.move_soon()
