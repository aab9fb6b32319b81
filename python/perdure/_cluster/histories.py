"""Reading the long history of a run that is due on another thread, so that the turn goes on meanwhile."""

import contextlib
import math
import time
from collections.abc import Callable
from functools import partial

from perdure._api.errors import JournalError
from perdure._native import Records
from perdure._storage.postgres.store import PostgresStore
from perdure._storage.protocol import Summary, states
from perdure._worker.scheduler import Scheduler
from perdure._worker.worker import Worker

_LONG_RECORDS = 1000
"""Fewer take about as long to read as to hand over."""
_MOST_BYTES = 64 << 20
"""What lies beyond is read in the turn."""
_REMEMBERED_RUNS = 10_000
_JUST_SECONDS = 10
_DUE = states("running", "waiting")
"""Whoever asks about a halted run must first see whether it goes on."""


class Histories:
    """One is read at a time."""

    def __init__(self, worker: Worker, scheduler: Scheduler, store: PostgresStore, owns: Callable[[str], bool]) -> None:
        self._worker, self._scheduler, self._store, self._owns = worker, scheduler, store, owns
        self._wanted: dict[str, None] = {}
        self._just_read: dict[str, float] = {}
        """When, by the monotonic clock. One that is asked for again at once, as after an eviction, is not put off."""

    def reads_later(self, run_id: str) -> bool:
        """If so, the run is woken again once it is in memory."""
        if run_id in self._wanted:
            return True
        is_just_read = time.monotonic() - self._just_read.pop(run_id, -math.inf) < _JUST_SECONDS
        if is_just_read or self._range_of(run_id) is None:
            return False
        self._wanted[run_id] = None
        if len(self._wanted) == 1:
            self._worker.post(self._begin)
        return True

    def _range_of(self, run_id: str) -> range | None:
        if self._scheduler.is_in_memory(run_id) or (described := self._store.describe(run_id)) is None:
            return None
        length, summary = described[0], Summary(*described[1])
        return range(summary.base, length) if summary.state in _DUE and length - summary.base >= _LONG_RECORDS else None

    def _begin(self) -> None:
        run_id = next(iter(self._wanted))
        if self._worker.closing or not self._owns(run_id) or (wanted := self._range_of(run_id)) is None:
            return self._end(run_id, 0, [], 0)
        self._store.commit_pending()
        try:
            self._worker.offload(partial(self._fetch, run_id, wanted, self._store.removals))
        except RuntimeError:  # the process may have no more threads
            self._end(run_id, 0, [], 0)

    def _fetch(self, run_id: str, wanted: range, removals: int) -> None:
        pieces: list[Records] = []
        try:
            with contextlib.suppress(JournalError):  # the turn meets it again, and knows what to do
                pieces = self._store.read_ahead(run_id, wanted, _MOST_BYTES)
        finally:
            self._worker.post(self._end, run_id, wanted.stop, pieces, removals)

    def _end(self, run_id: str, stop: int, pieces: list[Records], removals: int) -> None:
        del self._wanted[run_id]
        if self._wanted:
            self._worker.post(self._begin)
        # After a removal or a hand-over, the id might be another run's.
        if pieces and removals == self._store.removals:
            with self._store.using(run_id, stop, pieces), contextlib.suppress(JournalError):
                self._scheduler.load(run_id)
        if len(self._just_read) > _REMEMBERED_RUNS:
            self._just_read.clear()
        self._just_read[run_id] = time.monotonic()
        self._scheduler.wake_later(run_id)
