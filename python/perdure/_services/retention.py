"""Expiring runs that ended, and generations that were left, longer ago than the retention.

Each turn does a bounded part of the work. A timer is set only while something is left that will expire.
"""

import logging
from collections import OrderedDict
from collections.abc import Callable
from functools import partial

from perdure._api.errors import JournalCorrupt
from perdure._api.times import SECOND
from perdure._native import Records
from perdure._services.compactor import Compactor
from perdure._services.feed_rows import starts_in
from perdure._services.removal import Removal
from perdure._storage.log import Log
from perdure._storage.protocol import ENDINGS, PIECE_BYTES, STATUSES, RawSummary, Store, Summary, is_full, states
from perdure._worker import reading
from perdure._worker.ownership import Ownership
from perdure._worker.scheduler import Scheduler
from perdure._worker.worker import Worker

_logger = logging.getLogger("perdure")

_RUNS_A_TURN = 500
_RECORDS_A_TURN = 5000
_SHORTEST_PAUSE, _LONGEST_PAUSE = SECOND // 10, 60 * SECOND


class Retention:
    """Until `begin` it reads nothing and sets no timer."""

    def __init__(
        self,
        worker: Worker,
        scheduler: Scheduler,
        store: Store,
        log: Log,
        ownership: Ownership,
        compactor: Compactor,
        removal: Removal,
    ) -> None:
        self._worker, self._scheduler, self._store, self._log = worker, scheduler, store, log
        self._ownership, self._compactor, self._removal = ownership, compactor, removal
        self._reads = scheduler.reads
        self.period: int | None = None
        self.on_expiry: Callable[[int], None] = lambda before: None
        """Called within a task, once the runs that ended before that time are gone."""
        self._unread: dict[str, int] = {}
        """The runs with earlier generations, each with where to look for the beginning of the next one."""
        self._due: OrderedDict[str, None] = OrderedDict()
        self._is_trimming = False
        self._damaged: set[str] = set()

    def begin(self, period: int) -> None:
        self.period = self._keep = period
        self._pause = min(max(period // 10, _SHORTEST_PAUSE), _LONGEST_PAUSE)
        """Between two looks, so that what expires close together goes together."""
        self._compactor.soon()  # the last engine may have stopped before it could
        self._run(self._expire, 0)
        self._run(self._find_generations, 0)

    def _run(self, task: Callable[..., None], *arguments: int) -> None:
        self._reads.run(partial(task, *arguments))

    # Runs

    def _expire(self, after: int) -> None:
        worker = self._worker
        if worker.closing:
            return
        self._scheduler.flush()
        before = worker.clock() - self._keep + 1
        with self._reads.snapshot():
            with self._reads.leaving_turn():
                rows = self._store.scan(states=states(*ENDINGS), updated_before=before, after=after, limit=_RUNS_A_TURN)
            self._reads.ahead(partial(self._ownership.claim_all, [run_id for _, run_id, _ in rows]))
            records = 0
            for cursor, run_id, summary in rows:
                self._remove(run_id, summary)
                records += Summary(*summary).mark  # near enough to its length
                if records > _RECORDS_A_TURN or (len(rows) == _RUNS_A_TURN and cursor == rows[-1][0]):
                    return worker.post(self._run, self._expire, cursor)
        self.on_expiry(before)
        self._plan()

    def _remove(self, run_id: str, summary: RawSummary) -> None:
        try:
            self._reads.ahead(partial(self._claim_and_read, run_id))
            if self._ownership.owns(run_id) and self._is_still(run_id, summary):
                self._removal.remove(run_id)
                self.forget(run_id)
        except JournalCorrupt as error:
            self._pass_over(run_id, error)

    def _claim_and_read(self, run_id: str) -> None:
        if self._ownership.claim(run_id):
            self._removal.read_ahead(run_id)

    def _is_still(self, run_id: str, summary: RawSummary) -> bool:
        """Whoever had it a moment ago may have retried it, and so may this worker since the scan."""
        self._scheduler.flush()
        return reading.describe(self._store, run_id)[1] == summary

    def _plan(self) -> None:
        worker = self._worker
        # Runs are scanned in order of creation, so no finished run ended before the first of them began.
        with self._reads.leaving_turn():
            first = self._store.scan(states=states(*ENDINGS), limit=1)
        if first:
            self._expire_after(Summary(*first[0][2]).created)
        elif self._log.poll is not None:
            self._expire_after(worker.clock())
        else:
            self._scheduler.on_next_flush(lambda: self._expire_after(worker.clock()))

    def _expire_after(self, ended: int) -> None:
        self._worker.timers.set(self, self._time_for(ended), lambda _: self._run(self._expire, 0))

    def _time_for(self, ended: int) -> int:
        return max(ended + self._keep, self._worker.clock() + self._pause)

    def _pass_over(self, run_id: str, error: JournalCorrupt) -> None:
        if run_id not in self._damaged:
            self._damaged.add(run_id)
            _logger.error("run %r cannot be read, so it does not expire: %s", run_id, error)

    # Generations

    def continued(self, run_id: str) -> None:
        """The run has just left a generation."""
        if self.period is not None and run_id not in self._unread:
            self._unread[run_id] = 0
            self._trim_after(run_id, self._worker.clock())

    def forget(self, run_id: str) -> None:
        if self._unread.pop(run_id, None) is not None:
            self._due.pop(run_id, None)
            self._worker.timers.clear((self, run_id))

    def _find_generations(self, after: int) -> None:
        with self._reads.leaving_turn():
            rows = self._store.scan(states=states(*STATUSES), after=after, limit=_RECORDS_A_TURN)
        for _, run_id, summary in rows:
            if Summary(*summary).base:
                self._unread.setdefault(run_id, 0)
                self._trim_soon(run_id)
        if len(rows) == _RECORDS_A_TURN and not self._worker.closing:
            self._worker.post(self._run, self._find_generations, rows[-1][0])

    def _trim_after(self, run_id: str, left: int) -> None:
        self._worker.timers.set((self, run_id), self._time_for(left), lambda key: self._trim_soon(key[1]))

    def _trim_soon(self, run_id: str) -> None:
        self._worker.timers.clear((self, run_id))
        self._due[run_id] = None
        if not self._is_trimming:
            self._is_trimming = True
            self._worker.post(self._run, self._trim_some)

    def _trim_some(self) -> None:
        self._scheduler.flush()
        records = 0
        while self._due and records < _RECORDS_A_TURN:
            run_id, _ = self._due.popitem(last=False)
            try:
                with self._reads.snapshot():
                    records += max(self._trim(run_id), _RECORDS_A_TURN // _RUNS_A_TURN)
            except JournalCorrupt as error:
                self._pass_over(run_id, error)
        self._is_trimming = bool(self._due) and not self._worker.closing
        if self._is_trimming:
            self._worker.post(self._run, self._trim_some)

    def _trim(self, run_id: str) -> int:
        """Read on towards the current generation, and trim those that have expired. Says how much of a turn it took."""
        with self._reads.leaving_turn():
            is_claimed = self._ownership.claim(run_id)
            start = max(self._unread.get(run_id, 0), self._log.floor(run_id) + 1) if is_claimed else None
        if start is None:
            self._unread.pop(run_id, None)
            return 0
        if not self._read_ahead_to_trim(run_id, partial(self._read_from, run_id, start)):
            return 0
        records, stop, base = self._read_from(run_id, start)
        floor, left = None, None
        for started in starts_in(records):
            if started["time"] + self._keep > self._worker.clock():
                stop, left = started["index"], started["time"]
                break
            floor = started["index"], started["time"]
        if floor is not None:
            if not self._read_ahead_to_trim(run_id, partial(self._removal.read_for_trim, run_id, *floor)):
                return 0
            self._removal.trim(run_id, *floor)
        self._unread[run_id] = stop
        if left is not None:
            self._trim_after(run_id, left)
        elif stop <= base:
            self._due[run_id] = None
        else:
            del self._unread[run_id]
        return max(len(records), records.nbytes * _RECORDS_A_TURN // PIECE_BYTES)

    def _read_ahead_to_trim(self, run_id: str, read: Callable[[], object]) -> bool:
        """False if the run was removed or changed hands meanwhile, and is no longer this worker's to trim."""
        self._reads.ahead(read)
        if not self._ownership.owns(run_id):
            self._unread.pop(run_id, None)
        return run_id in self._unread

    def _read_from(self, run_id: str, start: int) -> tuple[Records, int, int]:
        """Some records of earlier generations, where they stop, and where those that must stay begin."""
        base = reading.describe(self._store, run_id)[1].base
        if backlog := reading.entry_at(self._store, run_id, base).get("backlog"):
            base = backlog[0]  # unconsumed signals lie there
        stop = min(base + 1, start + _RECORDS_A_TURN)
        records = self._store.read(run_id, start, stop, max_bytes=PIECE_BYTES)
        return records, records.first + len(records) if is_full(records, PIECE_BYTES) else stop, base
