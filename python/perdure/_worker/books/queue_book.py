"""One queue: who waits, who holds a slot, and who is next. Every operation takes logarithmic time.

Whoever holds a slot lends it to its own children and steps in the same queue, one at a time, when there is no other.
So a parent that waits for them cannot deadlock. A borrower's key counts like any other, except against its ancestors.
"""

import heapq
import itertools
from collections import Counter, OrderedDict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from perdure._api.queues import Limits
from perdure._replay.history import THE_RUN, Entry
from perdure._worker.books.book import Book
from perdure._worker.runs.letters import letter

if TYPE_CHECKING:
    from perdure._worker.core import Core

Item: TypeAlias = tuple[str, int]
"""A run's id, and the index of its "queued" record."""

_GRANTS_A_MOVE = 64


@dataclass(slots=True, eq=False, repr=False)
class _Member:
    item: Item
    holder: bytes
    key: str | None
    rank: int
    number: int
    lender: str | None
    """The run that it may borrow from, in whichever slot that has by then."""
    holds: bool = False
    is_gone: bool = False
    borrowed_from: "_Member | None" = None
    lent_to: "_Member | None" = None


class _Waiting:
    """Members in the order in which they go: by rank, and those with one key as they came."""

    __slots__ = ("_heap", "_lines", "lender", "size")

    def __init__(self, lender: str | None) -> None:
        self.lender, self.size = lender, 0
        self._heap: list[tuple[int, int, _Member]] = []
        """Those that may be next. Each is checked when it comes up, so it may hold others too."""
        self._lines: dict[str, OrderedDict[_Member, None]] = {}

    def add(self, member: _Member) -> None:
        self.size += 1
        if member.key is not None:
            line = self._lines.setdefault(member.key, OrderedDict())
            line[member] = None
            if len(line) > 1:
                return
        heapq.heappush(self._heap, (member.rank, member.number, member))

    def remove(self, member: _Member) -> None:
        self.size -= 1
        if member.key is not None:
            line = self._lines[member.key]
            was_first = next(iter(line)) is member
            del line[member]
            if not line:
                del self._lines[member.key]
            elif was_first:
                self.offer(member.key)
        if len(self._heap) > 2 * self.size + 64:
            self._heap = sorted({place for place in self._heap if not (place[2].holds or place[2].is_gone)})

    def offer(self, key: str) -> None:
        if line := self._lines.get(key):
            first = next(iter(line))
            heapq.heappush(self._heap, (first.rank, first.number, first))

    def candidates(self) -> Iterator[_Member]:
        """One that is passed over comes up again only when its key is offered."""
        heap = self._heap
        while heap:
            if not ((member := heap[0][2]).holds or member.is_gone):
                yield member
            heapq.heappop(heap)


class QueueBook(Book):
    prefix, state = "queue", 253

    def clear(self) -> None:
        self.limits = Limits(None, None, None, None)
        self.members: dict[Item, _Member] = {}
        self._numbers = itertools.count()
        self._waiting = _Waiting(None)
        self._dependants: dict[str, _Waiting] = {}
        """Those that wait, by lender."""
        self._holding_runs: dict[str, _Member] = {}
        self._lenders: OrderedDict[str, None] = OrderedDict()
        """The runs that may have a slot to lend, and someone to lend it to."""
        self._slots_taken = 0
        self._holding_by_key: Counter[str] = Counter()
        self._passed_over: dict[str, dict[_Waiting, None]] = {}
        """By key, where someone waits for it to have room."""
        self._starts: deque[int] = deque()

    @property
    def is_idle(self) -> bool:
        return not self.members

    def size(self) -> int:
        return len(self.members) + len(self._starts) // 50

    def snapshot(self) -> list[Entry]:
        entries: list[Entry] = [{"kind": "limits", "limits": self.limits}]
        for each in self.members.values():
            fields = {"holder": each.holder, "key": each.key, "rank": each.rank, "lender": each.lender}
            entries.append({"kind": "joined", "item": each.item, **fields})
        entries += [_granted(each, each.borrowed_from) for each in self.members.values() if each.holds]
        return [*entries, {"kind": "starts", "times": list(self._starts)}]

    # Its records

    def apply(self, entry: Entry) -> None:
        kind = entry["kind"]
        if kind == "limits":
            before, self.limits = self.limits, Limits(*entry["limits"])
            for key in list(self._passed_over) if before.per_key != self.limits.per_key else ():
                self._offer_again(key)
        elif kind == "starts":
            self._starts = deque(entry["times"])
        elif kind == "joined":
            self._join(entry)
        elif kind == "granted":
            owner = self.members[tuple(entry["from"])] if entry.get("from") else None
            self._grant(self.members[tuple(entry["item"])], owner, entry["time"])
        elif kind == "left":
            self._leave(self.members.pop(tuple(entry["item"])))

    def _join(self, entry: Entry) -> None:
        item, lender = tuple(entry["item"]), entry.get("lender")
        member = _Member(item, entry["holder"], entry.get("key"), entry["rank"], next(self._numbers), lender)
        self.members[item] = member
        self._waiting.add(member)
        if lender is not None:
            self._dependants.setdefault(lender, _Waiting(lender)).add(member)
            self._may_lend(lender)

    def _grant(self, member: _Member, owner: _Member | None, time: int) -> None:
        member.holds = True
        self._stop_waiting(member)
        if owner is None:
            self._slots_taken += 1
        else:
            member.borrowed_from, owner.lent_to = owner, member
        if member.key is not None:
            self._holding_by_key[member.key] += 1
        if member.holder == THE_RUN:
            self._holding_runs[member.item[0]] = member
            self._may_lend(member.item[0])
        if self.limits.starts is not None:
            self._starts.append(time)
            while len(self._starts) > self.limits.starts:
                self._starts.popleft()

    def _leave(self, member: _Member) -> None:
        member.is_gone = True
        if not member.holds:
            return self._stop_waiting(member)
        if self._holding_runs.get(member.item[0]) is member:
            del self._holding_runs[member.item[0]]
        owner, borrower = member.borrowed_from, member.lent_to
        if borrower is not None:
            borrower.borrowed_from = owner  # it keeps the slot, whoever's that is
        if owner is not None:
            owner.lent_to = borrower
            self._may_lend(owner.item[0])
        elif borrower is None:
            self._slots_taken -= 1
        if (key := member.key) is not None:
            self._holding_by_key[key] -= 1
            if not self._holding_by_key[key]:
                del self._holding_by_key[key]
            self._offer_again(key)

    def _stop_waiting(self, member: _Member) -> None:
        self._waiting.remove(member)
        if member.lender is not None:
            dependants = self._dependants[member.lender]
            dependants.remove(member)
            if dependants.size:
                self._may_lend(member.lender)
            else:
                del self._dependants[member.lender]
                self._lenders.pop(member.lender, None)

    def _offer_again(self, key: str) -> None:
        for waiting in self._passed_over.pop(key, ()):
            waiting.offer(key)
            self._may_lend(waiting.lender)

    def _may_lend(self, run_id: str | None) -> None:
        if run_id is not None and run_id in self._dependants:
            self._lenders[run_id] = None

    # Letting them in

    def _next(self) -> tuple[_Member, _Member | None] | None:
        """Who may go, were it not for the rate; and whose slot it would borrow."""
        has_room = self.limits.concurrency is None or self._slots_taken < self.limits.concurrency
        if has_room and (member := self._first_of(self._waiting)):
            return member, None
        while self._lenders:
            run_id = next(iter(self._lenders))
            owner = self._holding_runs.get(run_id)
            if owner and owner.lent_to is None and (member := self._first_of(self._dependants[run_id])):
                return member, owner
            del self._lenders[run_id]
        return None

    def _first_of(self, waiting: _Waiting) -> _Member | None:
        per_key = self.limits.per_key
        for member in waiting.candidates():
            if (key := member.key) is None or per_key is None:
                return member
            if self._holding_by_key[key] - self._holders_from(waiting.lender, key) < per_key:
                return member
            self._passed_over.setdefault(key, {})[waiting] = None
        return None

    def _holders_from(self, run_id: str | None, key: str) -> int:
        """How many hold this key, of that run and its ancestors."""
        line: set[_Member] = set()
        while run_id is not None and (holder := self._holding_runs.get(run_id)) and holder not in line:
            line.add(holder)
            run_id = holder.lender
        return sum(holder.key == key for holder in line)

    def move(self) -> None:
        for _ in range(_GRANTS_A_MOVE):
            if (chosen := self._next()) is None:
                return self.wake_at(None)
            starts, period = self.limits.starts, self.limits.period
            if starts and period and len(self._starts) >= starts and self._starts[-starts] + period > self.core.clock():
                return self.wake_at(self._starts[-starts] + period)
            self.write(_granted(*chosen))
            (run_id, index), holder = chosen[0].item, chosen[0].holder
            self.core.letters.carry_to(None, run_id, "admit", (self.name, holder, index, starts, period))
        self.move_soon()

    def move_soon(self) -> None:
        """Not at once, so that all who join in one turn are ranked together."""
        self.wake = self.core.clock()
        self.core.roster.books[self] = None
        self.core.wake_later(self.stream)


def _granted(member: _Member, owner: _Member | None) -> Entry:
    return {"kind": "granted", "item": member.item, "from": owner and owner.item}


@letter
def limit_queue(core: "Core", stream: str, limits: Limits) -> None:
    book = core.books.of_kind(QueueBook, stream)
    if limits != book.limits:
        book.write({"kind": "limits", "limits": limits})
        book.move_soon()


@letter
def join_queue(core: "Core", stream: str, member: Entry, limits: Limits | None) -> None:
    if limits is not None:
        limit_queue(core, stream, limits)
    book = core.books.of_kind(QueueBook, stream)
    book.write({"kind": "joined", **member})
    book.move_soon()


@letter
def leave_queue(core: "Core", stream: str, item: Item) -> None:
    book = core.books.of_kind(QueueBook, stream)
    if item in book.members:
        book.write({"kind": "left", "item": item})
        book.move_soon()


@letter
def expel(core: "Core", stream: str, run_id: str) -> None:
    for item in [item for item in core.books.of_kind(QueueBook, stream).members if item[0] == run_id]:
        leave_queue(core, stream, item)
