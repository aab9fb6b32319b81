"""A trip is to a stretch what an execution is to a job. It keeps the same barriers, and queues for the same threads."""

from collections.abc import Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.current import running_step
from perdure._api.values import decode, encode
from perdure._native import unpack_entry
from perdure._replay import identity
from perdure._replay.stretch import Stretch
from perdure._runtime.performing.execution import Execution, Stage
from perdure._runtime.performing.step_task import Message, StepTask

if TYPE_CHECKING:
    from perdure._runtime.performing.express import Express
    from perdure._runtime.roster import Resident

_WAITING = Stage.WAITING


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
        "task",
        "value",
    )
    attempt, interrupted, undoing = 1, False, None

    def __init__(self, express: "Express", run: "Resident", stretch: Stretch) -> None:
        self.express = express
        self.run = run
        self.stretch = stretch
        self.step = step = stretch.step
        self.function = step._function
        self.slot = stretch.history.length - 1
        self.intent = stretch.intent
        self.stage = _WAITING
        self.task: StepTask | None = None
        self.execution: Execution | None = None
        """Set once it has been widened, after which this only passes on what its function does."""

    # As StepInfo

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
        self.post(self.express.emitted, self, encode(value, "the emitted value"))

    def __repr__(self) -> str:
        return f"<step {self.name} of run {self.run_id!r}, attempt 1>"

    # Running

    def post(self, action: Callable[..., None], *arguments: Any) -> None:
        self.express.post(action, *arguments)

    def call(self) -> Message:
        """Run it on this thread, and give the message that tells the core what came of it."""
        variables = self.stretch.variables.copy()
        return variables.run(self._call, variables)

    def _call(self, variables: Context) -> Message:
        running_step.set(self)
        try:
            args, kwargs = self.step._arguments()
            value = self.function(*args, **kwargs)
        except BaseException as error:
            return self.came_back(variables, None, error)
        return self.came_back(variables, value, None)

    def came_back(self, variables: Context, value: Any, error: BaseException | None) -> Message:
        if error is None:
            try:
                self.data = data = encode(value)
                self.value = decode(data)
                return self.express.returned, (self,)
            except BaseException:
                pass  # the long way knows what to say about it
        return self.express.strayed, (self, variables, value, error)

    def gave_way(self) -> Message:
        return self.express.gave_way, (self,)
