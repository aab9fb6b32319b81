"""The streams in which services keep their state: one for each schedule, and one for undelivered messages.

Such a stream is written in the same batch as the runs that it affects. Its records are changes, and now and then a
snapshot that replaces all before it. Like a run it has one owner, gets messages, and is moved when its time comes.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from perdure._api.durability import MEMORY
from perdure._native import pack_entry
from perdure._storage.protocol import Batch, Entry, Store, Summary, entries_in, length_of
from perdure._worker.scheduler import Scheduler

S = TypeVar("S", bound="StreamState")

_SPARE_RECORDS = 200
_IDLE_STREAMS = 1000


class StreamState(ABC):
    state: ClassVar[int]
    """A state of its own in the summary lets a scan find each kind."""

    def __init__(
        self,
        stream: str,
        store: Store,
        scheduler: Scheduler,
        clock: Callable[[], int],
        trim: Callable[[str, int], None],
    ) -> None:
        self.stream, self._scheduler, self._clock, self._trim = stream, scheduler, clock, trim
        self.level_due = MEMORY
        self.is_flushed = True
        self._unflushed: list[bytes] = []
        self.stored, described = store.describe(stream) or (0, None)
        summary = described and Summary(*described)
        self._base, self.wake = (summary.base, summary.wake) if summary else (0, None)
        self.clear()
        if summary:
            for entry in entries_in(store.read(stream, self._base, self.stored)):
                self.apply(entry)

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

    def write(self, entry: Entry, level: int = MEMORY) -> None:
        entry["time"] = self._clock()
        self._unflushed.append(pack_entry(entry))
        self.apply(entry)
        self.level_due = max(self.level_due, level)
        self._changed()

    def wake_at(self, wake: int | None) -> None:
        if wake != self.wake:
            self.wake = wake
            self._changed()
        self._scheduler.wake_at(self.stream, wake)

    def _changed(self) -> None:
        self.is_flushed = False
        self._scheduler.add_to_flush(self)

    def take_batch(self) -> Batch:
        records, first, now = self._unflushed, self.stored, self._clock()
        if first + len(records) - self._base > 4 * self.size() + _SPARE_RECORDS:
            head, *rest = self.snapshot()
            records = [pack_entry({"time": now} | entry) for entry in (head | {"snapshot_at": first}, *rest)]
            self._base = first
            self._scheduler.on_next_flush(lambda: self._trim(self.stream, first))
        self._unflushed, self.stored, self.level_due, self.is_flushed = [], first + len(records), MEMORY, True
        return self.stream, first, records, (self.state, self.wake, "", now, now, self._base, 0)


class Streams(Generic[S]):
    """Those of one kind that are in memory."""

    def __init__(
        self,
        kind: type[S],
        store: Store,
        scheduler: Scheduler,
        clock: Callable[[], int],
        trim: Callable[[str, int], None],
    ) -> None:
        self._store = store
        self.read: Callable[[str], S] = lambda stream: kind(stream, store, scheduler, clock, trim)
        """As it is stored, whoever owns it. The result is not to be written to."""
        self._open: dict[str, S] = {}
        self._most_open = _IDLE_STREAMS

    def get(self, stream: str) -> S:
        """It must be this worker's. Another may have had it since it was last used, and then it is read again."""
        state = self._open.get(stream)
        if state is None or (state.is_flushed and length_of(self._store, stream) != state.stored):
            if len(self._open) >= self._most_open:
                self._open = {name: each for name, each in self._open.items() if not each.is_flushed}
                self._most_open = 2 * len(self._open) + _IDLE_STREAMS
            state = self._open[stream] = self.read(stream)
        return state
