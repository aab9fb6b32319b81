"""Running stretches of simple steps, all runs together: one append for their results, and one for their intents."""

from contextvars import Context
from threading import get_ident
from typing import TYPE_CHECKING, Any

from perdure._replay.stretch import Stretch
from perdure._storage.protocol import Batch
from perdure._worker.performing.dispatch import Dispatcher
from perdure._worker.performing.execution import Execution, Stage
from perdure._worker.performing.trip import Trip
from perdure._worker.roster import Resident

if TYPE_CHECKING:
    from perdure._worker.core import Core

_WAITING, _BEGUN, _OVER = Stage


class Express:
    def __init__(self, core: "Core") -> None:
        self._core, self.post = core, core.post
        self.dispatcher: Dispatcher = core.dispatcher
        self.on_return = self._returned
        """Bound once, since it is posted for every step."""
        self._levels: set[int] = set()
        """Those that stretches have had. Most engines only ever see one."""
        self.arrivals: list[Trip] = []
        """Their functions have returned, and their threads are free again."""

    def board(self, run: Resident, stretch: Stretch) -> None:
        history = run.history
        trip = run.trip = Trip(self, run, stretch)
        self._levels.add(trip.level)
        history.unflushed.append(stretch.intent)
        history.length += 1
        history.level_due = max(history.level_due, trip.level)
        self._core.barriers.after(run.needs, self.dispatcher.take_trips, [trip])

    def _alight(self, trip: Trip) -> None:
        """Tell the run what was appended in its name."""
        run = trip.run
        assert run.history.length == trip.boarded_at, "a record was added to a run whose stretch had not been widened"
        run.trip, trip.stage = None, _OVER
        if appended := trip.stretch.length - trip.boarded_at:
            run.stored += appended
            run.needs[trip.level] = self._core.barriers.needs[trip.level]

    def widen(self, trip: Trip) -> Execution:
        """Turn its step into an ordinary job, at whatever stage it is."""
        stage = trip.stage
        self._alight(trip)
        execution = trip.execution = self.dispatcher.adopt(trip.run, trip.stretch.widen(), begun=stage is not _WAITING)
        if stage is _BEGUN:
            execution.task, execution.has_thread = trip.task, trip.task is None
        elif stage is _OVER:
            self.dispatcher.finished(execution, trip.stretch.data)
        return execution

    def _hand_back(self, trip: Trip) -> None:
        self._alight(trip)
        trip.stretch.hand_back()
        self._core.wake(trip.run)

    # What trips post

    def _returned(self, trip: Trip) -> None:
        if trip.execution is not None:
            return self.dispatcher.finished(trip.execution, trip.stretch.data)
        trip.stage = _OVER
        if trip.task is None:
            self.dispatcher.free_threads += 1
        else:
            del self.dispatcher.tasks[trip.task]
            trip.task = None
        self.arrivals.append(trip)

    def strayed(self, trip: Trip, variables: Context, value: Any, error: BaseException | None) -> None:
        execution = trip.execution or self.widen(trip)
        action, arguments = variables.run(execution.came_back, variables, value, error)
        action(*arguments)

    def gave_way(self, trip: Trip) -> None:
        action, arguments = (trip.execution or self.widen(trip)).gave_way()
        action(*arguments)

    def emitted(self, trip: Trip, intent: bytes, value: bytes) -> None:
        if intent is not trip.stretch.intent:
            return  # the trip has gone on
        if trip.run.trip is trip:
            self.widen(trip)
        if trip.execution is not None:
            self.dispatcher.emitted(trip.execution, value)

    # Going on

    def advance(self) -> None:
        """Record the results, and then run each workflow on to its next step."""
        core = self._core
        # What others have recorded goes first: it must not wait for workflow code, or be parted from its letters.
        core.roster.flush()
        trips, self.arrivals = [trip for trip in self.arrivals if trip.execution is None], []
        now, thread = core.clock(), get_ident()
        # Workflow code may hang, or kill the process, so the results go to the store first.
        self._append([trip.stretch.record_result(now) for trip in trips], trips)
        following: list[Trip] = []
        intents: list[Batch] = []
        for trip in trips:
            if intent := trip.stretch.go_on(thread):
                trip.stage = _WAITING
                following.append(trip)
                intents.append(intent)
            else:
                self._hand_back(trip)
        for level, waiting in self._append(intents, following):
            self._await_barrier(waiting, level)

    def _await_barrier(self, trips: list[Trip], level: int) -> None:
        if level:
            self._core.barriers.after(self._core.barriers.needs, self.dispatcher.take_trips, trips, level)
        else:
            self.dispatcher.take_trips(trips)

    def _append(self, batches: list[Batch], trips: list[Trip]) -> list[tuple[int, list[Trip]]]:
        """Gives the trips by the level that they wait for."""
        if not trips:
            return []
        core = self._core
        by_level = [(trips[0].level, trips)]
        if len(self._levels) > 1:
            grouped = ((level, [trip for trip in trips if trip.level == level]) for level in sorted(self._levels))
            by_level = [(level, group) for level, group in grouped if group]
        position = core.roster.append(batches, [by_level[-1][0]])
        for level, _ in by_level:
            core.barriers.needs[level] = position
        if followed := core.hooks.followed:
            for run_id in [trip.run.id for trip in trips if trip.run.id in followed]:
                core.hooks.run_changed(run_id)
        return by_level

    # A trip that has the core to itself

    def advance_alone(self, trip: Trip, thread: int) -> bool:
        """A whole turn, for a trip that has just returned on this thread. Unless True, an ordinary turn has to follow.

        If True, it has kept its thread, and the host sees to its barrier. The host then begins it, or posts `rejoin`.
        """
        core, stretch, dispatcher, level = self._core, trip.stretch, self.dispatcher, trip.level
        if trip.execution or dispatcher.threadless or core.roster.listeners or core.hooks.followed:
            self._returned(trip)
            return False
        needs, levels = core.barriers.needs, [level]
        needs[level] = core.append([stretch.record_result(core.clock())], levels)
        if (intent := stretch.go_on(thread)) is None:
            dispatcher.free_threads += 1
            self._hand_back(trip)
            return False
        needs[level] = core.append([intent], levels)
        trip.stage = _WAITING
        if stretch.is_async:
            self.rejoin(trip)
            return False
        return True

    def rejoin(self, trip: Trip) -> None:
        self.dispatcher.free_threads += 1
        self._await_barrier([trip], trip.level)
