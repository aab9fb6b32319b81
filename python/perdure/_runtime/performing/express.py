"""Running stretches of simple steps, those of all runs together: one append for their results, one for their intents.

A trip is to a stretch what an execution is to a job. It keeps the same barriers, and queues for the same threads.
"""

from collections.abc import Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.current import running_step
from perdure._api.durability import DISK
from perdure._api.values import decode, encode
from perdure._native import pack_result, unpack_entry
from perdure._replay import identity
from perdure._replay.stretch import Stretch
from perdure._runtime.performing.execution import Execution, Stage
from perdure._runtime.roster import Resident
from perdure._store.seam import Batch

if TYPE_CHECKING:
    from perdure._runtime.core import Core

_WAITING, _BEGUN, _OVER = Stage
_INTRUDED = "a record was added to a run whose stretch had not been widened"


class Trip:
    """One step of a stretch. It is also what `current_step()` gives."""

    __slots__ = (
        "data",
        "execution",
        "express",
        "function",
        "intent",
        "run",
        "slot",
        "stage",
        "step",
        "stretch",
        "value",
    )
    attempt, interrupted, undoing = 1, False, None

    def __init__(self, express: "Express", run: Resident, stretch: Stretch) -> None:
        self.express, self.run, self.stretch = express, run, stretch
        self.step, self.intent = stretch.step, stretch.intent
        self.slot = stretch.history.length - 1
        self.function = stretch.step._function
        self.stage = _WAITING
        self.execution: Execution | None = None
        """Set once it has been widened, after which this only passes on what its function does."""

    def call(self) -> tuple[Callable[..., None], tuple[Any, ...]]:
        variables = self.stretch.variables.copy()
        return variables.run(self._call, variables)

    def _call(self, variables: Context) -> tuple[Callable[..., None], tuple[Any, ...]]:
        running_step.set(self)
        try:
            value = self.step._call(self.function)
        except BaseException as error:
            return self.express.strayed, (self, variables, None, error)
        try:
            self.data = data = encode(value)
            self.value = decode(data)
        except BaseException:
            return self.express.strayed, (self, variables, value, None)  # the long way knows what to say about it
        return self.express.returned, (self,)

    @property
    def run_id(self) -> str:
        return self.run.id

    @property
    def name(self) -> str:
        return self.step._label

    @property
    def idempotency_key(self) -> str:
        return identity.idempotency_key(self.stretch.history, unpack_entry(self.intent, 0))

    @property
    def cancelled(self) -> bool:
        return self.execution is not None and self.execution.cancelled

    def emit(self, value: Any) -> None:
        self.express.post(self.express.emitted, self, encode(value, "the emitted value"))

    def __repr__(self) -> str:
        return f"<step {self.name} of run {self.run_id!r}, attempt 1>"


class Express:
    def __init__(self, core: "Core") -> None:
        self._core, self.post = core, core.post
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
        self._core.barriers.after(run.needs, self._core.dispatcher.threadless.append, trip)

    def widen(self, run: Resident) -> Execution:
        """Turn its trip into an ordinary job, at whatever stage it is."""
        trip, run.trip = run.trip, None
        assert trip is not None and trip.slot == run.history.length - 1, _INTRUDED
        stage, trip.stage = trip.stage, _OVER
        dispatcher = self._core.dispatcher
        execution = trip.execution = dispatcher.adopt(run, trip.stretch.widen(), begun=stage is not _WAITING)
        execution.has_thread = stage is _BEGUN
        if stage is _OVER:
            dispatcher.finished(execution, trip.data)
        return execution

    # What trips post

    def returned(self, trip: Trip) -> None:
        if trip.execution is not None:
            return self._core.dispatcher.finished(trip.execution, trip.data)
        trip.stage = _OVER
        self._core.dispatcher.free_threads += 1
        self.arrivals.append(trip)

    def strayed(self, trip: Trip, variables: Context, value: Any, error: BaseException | None) -> None:
        execution = trip.execution or self.widen(trip.run)
        action, arguments = variables.run(execution.came_back, variables, value, error)
        action(*arguments)

    def emitted(self, trip: Trip, value: bytes) -> None:
        if trip.run.trip is trip:
            self.widen(trip.run)
        if trip.execution is not None:
            self._core.dispatcher.emitted(trip.execution, value)

    # Going on

    def advance(self) -> None:
        """Record the results, and then run each workflow on to its next step."""
        core = self._core
        # What others have recorded goes first: it must not wait for workflow code, or be parted from its letters.
        core.roster.flush()
        trips, self.arrivals = [trip for trip in self.arrivals if trip.execution is None], []
        now = core.clock()
        batches: list[Batch] = []
        for trip in trips:
            run, history = trip.run, trip.stretch.history
            assert trip.slot == history.length - 1, _INTRUDED
            if now > history.now:
                history.now = now
            batches.append((run.id, run.stored, (pack_result(history.now, trip.slot, trip.data),), None))
            run.stored += 1
            history.length += 1
        # Workflow code may hang, or kill the process, so the results go to the store first.
        self._append(batches, trips)
        batches, following = [], []
        for trip in trips:
            run, stretch = trip.run, trip.stretch
            if (intent := stretch.variables.run(stretch.go_on, trip.value)) is None:
                run.trip = None
                core.wake(run)
                continue
            batches.append((run.id, run.stored, (intent,), None))
            run.stored += 1
            stretch.history.length += 1
            run.trip = trip = Trip(self, run, stretch)
            following.append(trip)
        for level, waiting in self._append(batches, following):
            if level:
                core.barriers.after(core.barriers.needs, core.dispatcher.threadless.extend, waiting, level)
            else:
                core.dispatcher.threadless.extend(waiting)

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
