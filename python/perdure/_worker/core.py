"""The engine proper. It has no thread, lock or clock of its own: a host calls `turn`, one thread at a time.

Everything reaches it as a message in the inbox. A turn handles the messages, fires the timers, moves the runs that are
due, flushes what they recorded, and lets go of whatever the last sync has cleared.
"""

import contextlib
import logging
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Protocol

from perdure._api.durability import DISK, OS
from perdure._api.errors import JournalError
from perdure._api.workflow import Workflow
from perdure._replay.driver import Settings
from perdure._services import schedules  # noqa: F401  (its verbs and letters)
from perdure._services.upkeep import Upkeep
from perdure._storage.seam import Batch, Store
from perdure._storage.seam import Closed as Closed
from perdure._worker.answers import Answer
from perdure._worker.barriers import Barriers
from perdure._worker.books.book import Books
from perdure._worker.catalog import Catalog
from perdure._worker.observing import telemetry_for
from perdure._worker.performing.dispatch import Dispatcher
from perdure._worker.performing.execution import Stage
from perdure._worker.performing.express import Express
from perdure._worker.roster import Resident, Roster
from perdure._worker.runs.letters import Letters
from perdure._worker.runs.mover import Mover
from perdure._worker.signing import Signing
from perdure._worker.territory import Territory
from perdure._worker.timers import Timers
from perdure._worker.verbs import VERBS
from perdure._worker.waiters import Ticket, Waiters

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

_logger = logging.getLogger("perdure")

_MOVES_A_TURN = 64
_JOBS_AHEAD = 4096
"""With this many jobs waiting for a thread, no more runs are brought into memory from the backlog."""


class Host(Protocol):
    def clock(self) -> int: ...
    def entropy(self, size: int) -> bytes: ...
    def event_loop(self) -> "AbstractEventLoop": ...
    def notice(self) -> None:
        """A message has been posted, from any thread."""

    def offload(self, work: Callable[[], None]) -> None:
        """Do slow work that is no step outside the turns. It posts whatever comes of it."""


@dataclass(frozen=True)
class Config:
    catalog: Catalog
    settings: Settings
    writer: str
    worker: bool = True
    threads: int = 32
    territory: Callable[["Core"], Territory] = Territory
    retention: int | None = None
    signing_keys: tuple[bytes, ...] = field(default=(), repr=False)
    journal: str = ""
    """Its name in metrics. A simulated one has none."""


class Core:
    def __init__(self, store: Store, host: Host, config: Config) -> None:
        self.store, self.host, self.config, self.clock = store, host, config, host.clock
        self.settings = replace(config.settings, learn=self._learn)
        self.inbox: deque[tuple[Callable[..., None], tuple[Any, ...]]] = deque()
        self.timers = Timers()
        self.territory = config.territory(self)
        self.telemetry = telemetry_for(self)
        self.settings.stretches &= self.telemetry is None
        self.barriers = Barriers(store, self.territory.top)
        self.signing = Signing(self)
        self.store = self.signing.store
        self.roster = Roster(self.store, self.territory, self.barriers, self.clock, self.append)
        self.letters = Letters(self)
        self.books = Books(self)
        self.dispatcher = Dispatcher(self, config.threads)
        self.express = Express(self)
        self.waiters = Waiters(self)
        self.mover = Mover(self)
        self.failure: JournalError | None = None
        """Once it is set, nothing moves, and it is the answer to everything."""
        self.closing = self._appends_plainly = False
        self.has_answered = False
        """A caller has been answered since the last command, and may be about to send another."""
        self.backlog: OrderedDict[str, None] = OrderedDict()
        """Runs that are due, and are read when there is room."""
        self._ready: OrderedDict[str, None] = OrderedDict()
        self._unanswered: dict[Answer, None] = {}
        self.drained = Answer()
        """Set when it is closing and no step is running, or when it has failed."""
        self.inbox.append((self._open, ()))
        self.upkeep = Upkeep(self)

    def _open(self) -> None:
        self.signing.open()
        self.territory.open()

    # From any thread

    def post(self, action: Callable[..., None], *arguments: Any) -> None:
        self.inbox.append((action, arguments))
        self.host.notice()

    def ask(self, verb: str, arguments: tuple[Any, ...], command: bytes | None = None) -> Answer:
        """`command` is an id of the sender's making. A command that is sent again under its id has no second effect."""
        future = Answer()
        self._unanswered[future] = None
        if self.failure is None:
            self.post(self.handle, verb, arguments, Ticket(future, command))
        else:
            self._answer((future, None, self.failure))
        return future

    # For the host

    def turn(self) -> bool:
        """Whether there is more to do right away."""
        if self.failure is not None:
            self.inbox.clear()
            return False
        try:
            return self._turn()
        except Exception as error:
            self.stop_on(error)
        return False

    def stop_on(self, error: Exception) -> None:
        """A turn has raised this."""
        if not isinstance(error, JournalError):
            _logger.error("the engine has stopped on an error of its own", exc_info=error)
            error = JournalError(f"the engine has stopped on an error of its own: {error!r}; open it again")
        self.fail(error)

    def _turn(self) -> bool:
        inbox, ready, roster, dispatcher = self.inbox, self._ready, self.roster, self.dispatcher
        for _ in range(len(inbox)):
            action, arguments = inbox.popleft()
            action(*arguments)
            if self.failure is not None:
                return False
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
        if self.closing and not (dispatcher.executing or ready):
            self.drained.settle()
        left = ready or roster.changed or self.barriers.unplaced or self.territory.has_mail
        return bool(left or (self.backlog and self._has_room()))

    def _has_room(self) -> bool:
        return not self.closing and len(self.dispatcher.threadless) < _JOBS_AHEAD

    def fail(self, error: JournalError) -> None:
        """Stop for good. No run is failed by it, and nothing more is written."""
        if self.failure is not None:
            return
        self.refuse(error)
        if not isinstance(error, Closed):
            _logger.error("the engine has stopped, and its runs go on when the journal is opened again: %s", error)
        for run in list(self.roster.residents.values()):
            if run.trip is not None and run.trip.stage is Stage.BEGUN:
                run.leave_stretch()  # so that its step can be told
        for execution in self.dispatcher.executing:
            execution.stop()
        for run in list(self.roster.residents.values()):
            self.roster.forget(run)
        self.drained.settle()

    def refuse(self, error: JournalError) -> None:
        """Answer every command with this error, from now on too. Any thread may call it."""
        self.failure = error
        for future in list(self._unanswered):
            self._answer((future, None, error))

    def begin_closing(self) -> None:
        """Start no more steps."""
        self.closing, self.settings.stretches = True, False
        self.dispatcher.close()

    def close(self) -> None:
        """Call it in place of a turn. Whoever waits only for a sync is answered, and the others are told."""
        try:
            if self.failure is None:
                self.roster.flush()
                for level in (DISK, OS):
                    self.barriers.reach(level)
                self.barriers.release()
        finally:
            with contextlib.closing(self.store):
                self.fail(Closed("the engine is closed; its unfinished runs go on when the journal is opened again"))

    # Commands

    def handle(self, verb: str, arguments: tuple[Any, ...], ticket: Ticket) -> None:
        self.has_answered = False
        try:
            self.signing.check(verb)
            if self.territory.takes(verb, arguments, ticket):
                return
            value = VERBS[verb](self, ticket, *arguments)
        except Closed:
            raise
        except Exception as error:
            self.reply(ticket.future, None, error)
        else:
            if not ticket.deferred:
                self.reply(ticket.future, value)

    def reply(self, future: Answer, value: Any, error: BaseException | None = None) -> None:
        """Nobody hears of anything before all that it may follow from has reached its level."""
        self.barriers.after(self.barriers.needs, self._answer, (future, value, error), DISK)

    def _answer(self, answer: tuple[Answer, Any, BaseException | None]) -> None:
        future, value, error = answer
        self._unanswered.pop(future, None)
        self.has_answered = True
        future.settle(value, error)

    # Runs

    def changed(self, run: Resident) -> None:
        self.roster.changed[run] = None
        if self.waiters.by_run:
            self.waiters.check(run.id)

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
            self.waiters.fail(run.id, interrupt)

    def append(self, batches: list[Batch], levels: list[int]) -> int:
        if self._appends_plainly:
            return self.store.append(batches)
        self._appends_plainly = self.telemetry is None and self.signing.is_off and self.territory.is_plain
        if self.telemetry is not None:
            self.telemetry.appended(batches)
        return self.territory.commit(self.signing.seal(batches), levels)

    def _learn(self, workflow: Workflow[..., Any]) -> None:
        if self.config.catalog.add(workflow):
            self.mover.code.refresh()
