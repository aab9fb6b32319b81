"""Running stretches of simple steps, all runs together: one append for their results, and one for their intents."""

from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.durability import DISK, MEMORY
from perdure._native import pack_result
from perdure._replay.stretch import Stretch
from perdure._runtime.performing.execution import Execution, Stage
from perdure._runtime.performing.trip import Trip
from perdure._runtime.roster import Resident
from perdure._store.seam import Batch

if TYPE_CHECKING:
    from perdure._runtime.core import Core

_WAITING, _BEGUN, _OVER = Stage
_INTRUDED = "a record was added to a run whose stretch had not been widened"
_IN_MEMORY = [MEMORY]


class Express:
    def __init__(self, core: "Core") -> None:
        self._core, self._dispatcher, self.post = core, core.dispatcher, core.post
        self._levels: set[int] = set()
        """Those that stretches have had. Most engines only ever see one."""
        self.arrivals: list[Trip] = []
        """Their functions have returned, and their threads are free again."""

    def board(self, run: Resident, stretch: Stretch) -> None:
        history = run.history
        self._levels.add(stretch.level)
        history.unflushed.append(stretch.intent)
        history.length += 1
        history.level_due = max(history.level_due, history.level)
        trip = run.trip = Trip(self, run, stretch)
        self._core.barriers.after(run.needs, self._dispatcher.take_trips, [trip])

    def widen(self, run: Resident) -> Execution:
        """Turn its trip into an ordinary job, at whatever stage it is."""
        trip, run.trip = run.trip, None
        assert trip is not None and trip.slot == run.history.length - 1, _INTRUDED
        stage, trip.stage = trip.stage, _OVER
        execution = trip.execution = self._dispatcher.adopt(run, trip.stretch.widen(), begun=stage is not _WAITING)
        if stage is _BEGUN:
            execution.task, execution.has_thread = trip.task, trip.task is None
        elif stage is _OVER:
            self._dispatcher.finished(execution, trip.data)
        return execution

    # What trips post

    def returned(self, trip: Trip) -> None:
        if trip.execution is not None:
            return self._dispatcher.finished(trip.execution, trip.data)
        trip.stage = _OVER
        if trip.task is None:
            self._dispatcher.free_threads += 1
        else:
            del self._dispatcher.tasks[trip.task]
        self.arrivals.append(trip)

    def strayed(self, trip: Trip, variables: Context, value: Any, error: BaseException | None) -> None:
        execution = trip.execution or self.widen(trip.run)
        action, arguments = variables.run(execution.came_back, variables, value, error)
        action(*arguments)

    def gave_way(self, trip: Trip) -> None:
        action, arguments = (trip.execution or self.widen(trip.run)).gave_way()
        action(*arguments)

    def emitted(self, trip: Trip, value: bytes) -> None:
        if trip.run.trip is trip:
            self.widen(trip.run)
        if trip.execution is not None:
            self._dispatcher.emitted(trip.execution, value)

    # Going on

    def advance(self) -> None:
        """Record the results, and then run each workflow on to its next step."""
        core = self._core
        # What others have recorded goes first: it must not wait for workflow code, or be parted from its letters.
        core.roster.flush()
        trips, self.arrivals = [trip for trip in self.arrivals if trip.execution is None], []
        now = core.clock()
        # Workflow code may hang, or kill the process, so the results go to the store first.
        self._append([self._result(trip, now) for trip in trips], trips)
        following = [after for trip in trips if (after := self._go_on(trip)) is not None]
        intents: list[Batch] = [(trip.run.id, trip.run.stored - 1, (trip.intent,), None) for trip in following]
        for level, waiting in self._append(intents, following):
            if level:
                core.barriers.after(core.barriers.needs, self._dispatcher.take_trips, waiting, level)
            else:
                self._dispatcher.take_trips(waiting)

    def advance_alone(self, trip: Trip) -> Trip | None:
        """A whole turn, for a core with nothing to see to but this trip, which has just returned on its thread.

        Gives the next trip if it can begin at once on the same thread. Otherwise an ordinary turn has to follow.
        """
        core, run, dispatcher = self._core, trip.run, self._dispatcher
        roster = core.roster
        if trip.stretch.level or trip.execution or dispatcher.threadless or roster.listeners or core.waiters.followed:
            self.returned(trip)
            return None
        roster.commit([self._result(trip, core.clock())], _IN_MEMORY)
        if (following := self._go_on(trip)) is not None:
            roster.commit([(run.id, run.stored - 1, (following.intent,), None)], _IN_MEMORY)
            if not (following.step._is_async or dispatcher.substitute) and core.territory.may_start_steps():
                following.stage = _BEGUN
                return following
            dispatcher.take_trips([following])
        dispatcher.free_threads += 1
        return None

    @staticmethod
    def _result(trip: Trip, now: int) -> Batch:
        run, history = trip.run, trip.stretch.history
        assert trip.slot == history.length - 1, _INTRUDED
        if now > history.now:
            history.now = now
        history.length += 1
        run.stored += 1
        return run.id, run.stored - 1, (pack_result(history.now, trip.slot, trip.data),), None

    def _go_on(self, trip: Trip) -> Trip | None:
        """The run's next trip, whose intent the caller has to append. If there is none, the driver takes over."""
        run, stretch = trip.run, trip.stretch
        if stretch.variables.run(stretch.go_on, trip.value) is None:
            run.trip = None
            self._core.wake(run)
            return None
        run.stored += 1
        stretch.history.length += 1
        run.trip = trip = Trip(self, run, stretch)
        return trip

    def _append(self, batches: list[Batch], trips: list[Trip]) -> list[tuple[int, list[Trip]]]:
        """Gives the trips by the level that they wait for."""
        if not trips:
            return []
        core = self._core
        level = trips[0].stretch.level
        by_level = [(level, trips)]
        if len(self._levels) > 1:
            grouped = ((each, [trip for trip in trips if trip.stretch.level == each]) for each in range(DISK + 1))
            by_level = [(level, group) for level, group in grouped if group]
        position = core.roster.append(batches, [by_level[-1][0]])
        for level, group in by_level:
            core.barriers.needs[level] = position
            for trip in group:
                trip.run.needs[level] = position
        if followed := core.waiters.followed:
            for run_id in [trip.run.id for trip in trips if trip.run.id in followed]:
                core.waiters.check(run_id)
        return by_level
