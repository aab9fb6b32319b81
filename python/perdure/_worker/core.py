"""The scheduler's insides. A turn fires the timers, moves the runs that are due, flushes what they recorded, and lets
go of whatever the last sync has cleared.
"""

from collections import OrderedDict
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from perdure._api.workflow import Workflow
from perdure._replay.driver import Settings
from perdure._storage.protocol import Batch, Store
from perdure._worker.barriers import Barriers
from perdure._worker.books.book import Books
from perdure._worker.config import Config, Host
from perdure._worker.hooks import Hooks
from perdure._worker.performing.dispatch import Dispatcher
from perdure._worker.performing.execution import Stage
from perdure._worker.performing.express import Express
from perdure._worker.roster import Resident, Roster
from perdure._worker.runs.letters import Letters
from perdure._worker.runs.mover import Mover
from perdure._worker.timers import Timers

if TYPE_CHECKING:
    from perdure._services.telemetry import Telemetry

_MOVES_A_TURN = 64
_JOBS_AHEAD = 4096
"""With this many jobs waiting for a thread, no more runs are brought into memory from the backlog."""


class Core:
    def __init__(
        self, store: Store, host: Host, config: Config, timers: Timers, post: Callable[..., None], top: int
    ) -> None:
        self.store, self.host, self.config, self.clock = store, host, config, host.clock
        self.timers, self.post = timers, post
        self.settings = Settings(config.strict, config.max_interruptions, config.highest_level, learn=self._learn)
        self.moves_runs = config.worker
        self.barriers = Barriers(store, top)
        self.roster = Roster(store, self.barriers, self.clock, self.append)
        self.letters = Letters(self)
        self.books = Books(self)
        self.dispatcher = Dispatcher(self, config.threads)
        self.express = Express(self)
        self.mover = Mover(self)
        self.closing = self._appends_plainly = False
        self.backlog: OrderedDict[str, None] = OrderedDict()
        """Runs that are due, and are read when there is room."""
        self._ready: OrderedDict[str, None] = OrderedDict()

    def connect(self, hooks: Hooks, telemetry: "Telemetry | None") -> None:
        self.hooks = self.roster.hooks = hooks
        self.telemetry = telemetry
        self.settings.stretches = telemetry is None

    def turn(self) -> bool:
        """Whether there is more to do right away."""
        ready, roster, dispatcher = self._ready, self.roster, self.dispatcher
        if self.express.arrivals:
            self.express.advance()
        # Most turns have one step to see to and nothing else, so each of these asks before it calls.
        if self.timers.heap:
            self.timers.fire(self.clock())
        while self.backlog and len(ready) < _MOVES_A_TURN and self._has_room():
            ready[self.backlog.popitem(last=False)[0]] = None
        if ready:
            for _ in range(min(len(ready), _MOVES_A_TURN)):
                self.mover.move(ready.popitem(last=False)[0])
        roster.flush()
        self.barriers.release()
        dispatcher.grant_threads()
        if roster.has_rested and not roster.changed:
            roster.evict(ready.__contains__)
        left = ready or roster.changed or self.barriers.unplaced or roster.has_mail
        return bool(left or (self.backlog and self._has_room()))

    def _has_room(self) -> bool:
        return not self.closing and len(self.dispatcher.threadless) < _JOBS_AHEAD

    def is_drained(self) -> bool:
        return not (self.dispatcher.executing or self._ready)

    def abort(self) -> None:
        for run in list(self.roster.residents.values()):
            if run.trip is not None and run.trip.stage is Stage.BEGUN:
                run.leave_stretch()  # so that its step can be told
        for execution in self.dispatcher.executing:
            execution.stop()
        for run in list(self.roster.residents.values()):
            self.roster.forget(run)

    def begin_closing(self) -> None:
        """Start no more steps."""
        self.closing, self.settings.stretches = True, False
        self.dispatcher.close()

    # Runs

    def changed(self, run: Resident) -> None:
        self.roster.changed[run] = None
        if self.hooks.awaited:
            self.hooks.run_changed(run.id)

    def wake(self, run: Resident) -> None:
        """It has to move. Its summary says so too, in case the process dies first."""
        run.wake = run.history.now
        self._ready[run.id] = None
        self.changed(run)

    def wake_later(self, run_id: str) -> None:
        self.backlog[run_id] = None

    def arm(self, run_id: str, wake: int | None) -> None:
        if wake is None:
            self.timers.clear(run_id)
        else:
            self.timers.set(run_id, wake, self._time_has_come)

    def _time_has_come(self, run_id: str) -> None:
        (self._ready if len(self._ready) < _MOVES_A_TURN else self.backlog)[run_id] = None

    def catch_up(self, run_id: str) -> None:
        """Move the run now if it is due, so that what is reported of it is not out of date."""
        self.mover.code.refresh()
        if run_id in self._ready or run_id in self.backlog:
            self._ready.pop(run_id, None)
            self.backlog.pop(run_id, None)
            self.mover.move(run_id)

    def release(self, run: Resident) -> None:
        """Let go of its generators, and of the jobs that have not begun. Those that have go on."""
        run.leave_stretch()
        if run.driver is not None:
            run.driver.drop()
        run.driver = run.unwinder = None
        run.barriers = 0
        if run.jobs:
            self.dispatcher.withdraw_unbegun(run)

    def set_aside(self, run: Resident, interrupt: BaseException | None) -> None:
        """Leave the run as a crash would. It goes on when it is started or woken again, or in the next engine."""
        self.release(run)
        run.history.status = "running"
        self.roster.changed[run] = None
        self.roster.rest(run)
        if interrupt is not None:
            self.hooks.run_interrupted(run.id, interrupt)

    def append(self, batches: list[Batch], levels: list[int]) -> int:
        if self._appends_plainly:
            return self.store.append(batches)
        self._appends_plainly = self.telemetry is None and self.hooks.appends_plainly()
        if self.telemetry is not None:
            self.telemetry.appended(batches)
        position = self.hooks.commit(batches, levels)
        self.roster.has_mail = False
        return position

    def _learn(self, workflow: Workflow[..., Any]) -> None:
        if self.config.catalog.add(workflow):
            self.mover.code.refresh()
