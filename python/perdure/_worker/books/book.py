"""The engine's own streams that have a life of their own: queues and schedules.

A book is written in the same batch as the runs that it affects. Its records are changes, and now and then a snapshot
that replaces all before it. Like a run it has one owner, gets letters, and is moved when its time comes.
"""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, TypeVar

from perdure._api.durability import MEMORY
from perdure._native import pack_entry, unpack_entry
from perdure._replay.history import Entry
from perdure._storage.protocol import Batch, Summary, length_of

if TYPE_CHECKING:
    from perdure._worker.core import Core

B = TypeVar("B", bound="Book")

_SPARE_RECORDS = 200
_IDLE_BOOKS = 1000


class Book(ABC):
    prefix: ClassVar[str]
    state: ClassVar[int]
    """A state of its own lets a scan find each kind."""
    kinds: ClassVar[dict[str, type["Book"]]] = {}

    def __init_subclass__(cls) -> None:
        Book.kinds[cls.prefix] = cls

    @classmethod
    def stream_of(cls, name: str) -> str:
        return f"\0{cls.prefix} {name}"

    def __init__(self, core: "Core", stream: str) -> None:
        self.core, self.stream = core, stream
        self.name = stream.partition(" ")[2]
        self.level_due = MEMORY
        self._unflushed: list[bytes] = []
        self.stored, described = core.store.describe(stream) or (0, None)
        summary = described and Summary(*described)
        self._base, self.wake = (summary.base, summary.wake) if summary else (0, None)
        self.clear()
        if summary:
            records = core.store.read(stream, self._base, self.stored)
            for at in range(len(records)):
                self.apply(unpack_entry(records[at], at))

    @abstractmethod
    def clear(self) -> None: ...
    @abstractmethod
    def apply(self, entry: Entry) -> None: ...
    @abstractmethod
    def snapshot(self) -> list[Entry]:
        """Records, at least one, that lead from nothing to what it is now."""

    @abstractmethod
    def size(self) -> int:
        """About how many records a snapshot would take."""

    @property
    @abstractmethod
    def is_idle(self) -> bool:
        """Whether it is cheap to read again, and may be dropped from memory."""

    @abstractmethod
    def move(self) -> None: ...

    def write(self, entry: Entry, level: int = MEMORY) -> None:
        entry["time"] = self.core.clock()
        self._unflushed.append(pack_entry(entry))
        self.apply(entry)
        self.level_due = max(self.level_due, level)
        self.core.roster.books[self] = None

    def wake_at(self, wake: int | None) -> None:
        if wake != self.wake:
            self.wake = wake
            self.core.roster.books[self] = None
        self.core.arm(self.stream, wake)

    def take_batch(self) -> Batch:
        core, records, first = self.core, self._unflushed, self.stored
        now = core.clock()
        if first + len(records) - self._base > 4 * self.size() + _SPARE_RECORDS:
            head, *rest = self.snapshot()
            records = [pack_entry({"time": now} | entry) for entry in (head | {"snapshot_at": first}, *rest)]
            self._base = first
            core.roster.listeners[lambda: core.hooks.trim(self.stream, first)] = None
        self._unflushed, self.stored, self.level_due = [], first + len(records), MEMORY
        return self.stream, first, records, (self.state, self.wake, "", now, now, self._base, 0)


class Books:
    def __init__(self, core: "Core") -> None:
        self._core = core
        self._open: dict[str, Book] = {}
        self._most_open = _IDLE_BOOKS

    def get(self, stream: str) -> Book:
        """It must be this core's. Another may have had it since it was last used, and then it is read again."""
        core, book = self._core, self._open.get(stream)
        if book is None or (book not in core.roster.books and length_of(core.store, stream) != book.stored):
            if len(self._open) >= self._most_open:
                self._drop_idle()
            book = self._open[stream] = Book.kinds[stream[1:].partition(" ")[0]](core, stream)
        return book

    def _drop_idle(self) -> None:
        unflushed = self._core.roster.books
        self._open = {stream: book for stream, book in self._open.items() if book in unflushed or not book.is_idle}
        self._most_open = 2 * len(self._open) + _IDLE_BOOKS

    def of_kind(self, kind: type[B], stream: str) -> B:
        book = self.get(stream)
        assert isinstance(book, kind)
        return book

    def move(self, stream: str) -> None:
        """Only a worker does. A slot or a tick that was given with none about would be used late, and in a burst."""
        core = self._core
        if core.moves_runs and not core.closing and core.hooks.owns(stream, None) and core.store.describe(stream):
            if stream[1:].partition(" ")[0] in Book.kinds:
                self.get(stream).move()
            else:
                core.hooks.move_stream(stream)
