"""Expiring runs that ended, and generations that were left, longer ago than the retention.

Each turn does a bounded part of the work. A timer is set only while something is left that will expire.
"""

import logging
from collections import OrderedDict
from typing import TYPE_CHECKING

from perdure._api.errors import JournalCorrupt
from perdure._api.times import SECOND
from perdure._replay.history import ENDINGS
from perdure._services.feed_rows import starts_in
from perdure._storage.seam import STATUSES, RawSummary, Summary, states
from perdure._worker.runs import reading

if TYPE_CHECKING:
    from perdure._services.upkeep import Upkeep
    from perdure._worker.core import Core

_logger = logging.getLogger("perdure")

_RUNS_A_TURN = 500
_RECORDS_A_TURN = 5000
_SHORTEST_PAUSE, _LONGEST_PAUSE = SECOND // 10, 60 * SECOND


class Retention:
    def __init__(self, core: "Core", upkeep: "Upkeep", keep: int) -> None:
        self._core, self._upkeep, self._keep = core, upkeep, keep
        self._pause = min(max(keep // 10, _SHORTEST_PAUSE), _LONGEST_PAUSE)
        """Between two looks, so that what expires close together goes together."""
        self._unread: dict[str, int] = {}
        """The runs with earlier generations, each with where to look for the beginning of the next one."""
        self._due: OrderedDict[str, None] = OrderedDict()
        self._is_trimming = False
        self._damaged: set[str] = set()
        core.inbox.append((self._begin, ()))

    def _begin(self) -> None:
        if self._core.config.retention is None:
            return  # the journal has turned out to be signed, and this engine has no keys
        self._upkeep.compactor.soon()  # the last engine may have stopped before it could
        self._expire(0)
        self._find_generations(0)

    # Runs

    def _expire(self, after: int) -> None:
        core = self._core
        if core.closing:
            return
        core.roster.flush()
        before = core.clock() - self._keep + 1
        rows = core.store.scan(states=states(*ENDINGS), updated_before=before, after=after, limit=_RUNS_A_TURN)
        records = 0
        for cursor, run_id, summary in rows:
            try:
                if core.territory.claim(run_id) and self._is_still(run_id, summary):
                    self._upkeep.remove(run_id)
            except JournalCorrupt as error:
                self._pass_over(run_id, error)
            records += Summary(*summary).mark  # near enough to its length
            if records > _RECORDS_A_TURN or (len(rows) == _RUNS_A_TURN and cursor == rows[-1][0]):
                return core.post(self._expire, cursor)
        self._plan()

    def _is_still(self, run_id: str, summary: RawSummary) -> bool:
        """Whoever had it a moment ago may have retried it."""
        return reading.describe(self._core.store, run_id)[1] == summary

    def _plan(self) -> None:
        core = self._core
        # Runs are scanned in order of creation, so no finished run ended before the first of them began.
        if first := core.store.scan(states=states(*ENDINGS), limit=1):
            self._expire_after(Summary(*first[0][2]).created)
        elif self._upkeep.log.poll is not None:
            self._expire_after(core.clock())
        else:
            core.roster.listeners[lambda: self._expire_after(core.clock())] = None

    def _expire_after(self, ended: int) -> None:
        self._core.timers.set(self, self._time_for(ended), lambda _: self._expire(0))

    def _time_for(self, ended: int) -> int:
        return max(ended + self._keep, self._core.clock() + self._pause)

    def _pass_over(self, run_id: str, error: JournalCorrupt) -> None:
        if run_id not in self._damaged:
            self._damaged.add(run_id)
            _logger.error("run %r cannot be read, so it does not expire: %s", run_id, error)

    # Generations

    def continued(self, run_id: str) -> None:
        """The run has just left a generation."""
        if run_id not in self._unread:
            self._unread[run_id] = 0
            self._trim_after(run_id, self._core.clock())

    def forget(self, run_id: str) -> None:
        if self._unread.pop(run_id, None) is not None:
            self._due.pop(run_id, None)
            self._core.timers.clear((self, run_id))

    def _find_generations(self, after: int) -> None:
        rows = self._core.store.scan(states=states(*STATUSES), after=after, limit=_RECORDS_A_TURN)
        for _, run_id, summary in rows:
            if Summary(*summary).base:
                self._unread.setdefault(run_id, 0)
                self._trim_soon(run_id)
        if len(rows) == _RECORDS_A_TURN and not self._core.closing:
            self._core.post(self._find_generations, rows[-1][0])

    def _trim_after(self, run_id: str, left: int) -> None:
        self._core.timers.set((self, run_id), self._time_for(left), lambda key: self._trim_soon(key[1]))

    def _trim_soon(self, run_id: str) -> None:
        self._core.timers.clear((self, run_id))
        self._due[run_id] = None
        if not self._is_trimming:
            self._is_trimming = True
            self._core.post(self._trim_some)

    def _trim_some(self) -> None:
        self._core.roster.flush()
        records = 0
        while self._due and records < _RECORDS_A_TURN:
            run_id, _ = self._due.popitem(last=False)
            try:
                records += max(self._trim(run_id), _RECORDS_A_TURN // _RUNS_A_TURN)
            except JournalCorrupt as error:
                self._pass_over(run_id, error)
        self._is_trimming = bool(self._due) and not self._core.closing
        if self._is_trimming:
            self._core.post(self._trim_some)

    def _trim(self, run_id: str) -> int:
        """Read on towards the current generation, and trim those that have expired. Says how many records it read."""
        core = self._core
        if not core.territory.claim(run_id):
            del self._unread[run_id]
            return 0
        base = reading.describe(core.store, run_id)[1].base
        start = max(self._unread[run_id], self._upkeep.log.floor(run_id) + 1)
        stop = min(base + 1, start + _RECORDS_A_TURN)
        floor, left = None, None
        records = core.store.read(run_id, start, stop)
        for started in starts_in(records):
            if started["time"] + self._keep > core.clock():
                stop, left = started["index"], started["time"]
                break
            floor = started["index"]
        if floor is not None:
            self._upkeep.trim(run_id, floor)
        self._unread[run_id] = stop
        if left is not None:
            self._trim_after(run_id, left)
        elif stop <= base:
            self._due[run_id] = None
        else:
            del self._unread[run_id]
        return len(records)
