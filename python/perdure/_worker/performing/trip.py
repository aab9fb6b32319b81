"""A trip is to a stretch what an execution is to a job. It keeps the same barriers, and queues for the same threads."""

from collections.abc import Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.current import running_step
from perdure._native import unpack_entry
from perdure._replay import identity
from perdure._replay.stretch import Stretch
from perdure._values.codec import encode
from perdure._worker.performing.execution import Execution, Stage
from perdure._worker.performing.step_task import Message, StepTask

if TYPE_CHECKING:
    from perdure._worker.performing.express import Express
    from perdure._worker.roster import Resident

_announce = running_step.set


class Trip:
    """It goes through the stages once for each step of its stretch."""

    __slots__ = ("boarded_at", "execution", "express", "level", "run", "stage", "stretch", "substitute", "task")

    def __init__(self, express: "Express", run: "Resident", stretch: Stretch) -> None:
        self.express, self.run, self.stretch, self.substitute = express, run, stretch, express.dispatcher.substitute
        self.level, self.boarded_at = stretch.history.level, stretch.length
        self.stage = Stage.WAITING
        self.task: StepTask | None = None
        self.execution: Execution | None = None
        """Set once it has been widened, after which this only passes on what its function does."""

    @property
    def name(self) -> str:
        return self.stretch.step._label

    @property
    def cancelled(self) -> bool:
        return self.execution is not None and self.execution.cancelled

    @property
    def announcement(self) -> tuple["Trip", bytes]:
        return self, self.stretch.intent

    def step_with(self, intent: bytes) -> "TripStep":
        return TripStep(self, intent)

    def post(self, action: Callable[..., None], *arguments: Any) -> None:
        self.express.post(action, *arguments)

    def call(self) -> Message:
        """Run its step on this thread, and give the message that tells the core what came of it."""
        stretch = self.stretch
        variables = stretch.variables.copy()
        try:
            unkept = variables.run(stretch.perform, _announce, self, self.substitute)
        except BaseException as error:
            return self.express.strayed, (self, variables, None, error)
        if unkept is None:
            return self.express.on_return, (self,)
        return self.express.strayed, (self, variables, *unkept, None)

    def came_back(self, variables: Context, value: Any, error: BaseException | None) -> Message:
        if error is None and self.stretch.keep(value):
            return self.express.on_return, (self,)
        # A copy, since under an eager task factory the loop's thread may still be inside these when the turn comes.
        return self.express.strayed, (self, variables.copy(), value, error)

    def gave_way(self) -> Message:
        return self.express.gave_way, (self,)


class TripStep:
    """What `current_step()` gives on a trip. It stays that step's when the trip has gone on."""

    __slots__ = ("_intent", "run", "trip")
    attempt, interrupted, undoing = 1, False, None

    def __init__(self, trip: Trip, intent: bytes) -> None:
        self.trip, self.run, self._intent = trip, trip.run, intent

    @property
    def run_id(self) -> str:
        return self.run.id

    @property
    def name(self) -> str:
        return str(unpack_entry(self._intent, 0)["name"])

    @property
    def idempotency_key(self) -> str:
        return identity.idempotency_key(self.trip.stretch.history, unpack_entry(self._intent, 0))

    @property
    def cancelled(self) -> bool:
        return self.trip.cancelled and self.trip.stretch.intent is self._intent

    def emit(self, value: Any) -> None:
        self.trip.post(self.trip.express.emitted, self.trip, self._intent, encode(value, "the emitted value"))

    def __repr__(self) -> str:
        return f"<step {self.name} of run {self.run_id!r}, attempt 1>"
