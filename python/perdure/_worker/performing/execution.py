"""Calling a job's function, on a thread or on an event loop. It touches no history: outcomes are posted to the core."""

import enum
import re
import threading
from collections.abc import Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.current import running_step
from perdure._api.mistakes import NO_CTX_IN_A_STEP
from perdure._api.options import StepOptions
from perdure._native import Op
from perdure._replay.jobs import Job
from perdure._values.codec import encode
from perdure._worker.performing.step_task import Message, StepTask

if TYPE_CHECKING:
    from perdure._worker.performing.dispatch import Dispatcher
    from perdure._worker.roster import Resident

_UNEXPECTED_KEYWORD = re.compile(r"unexpected keyword argument '(\w+)'")


class Stage(enum.Enum):
    WAITING = "for a barrier or a thread"
    BEGUN = "its function has been handed over"
    OVER = "its outcome is recorded, or no longer wanted"


class Execution:
    """One job on its way. It is also what `current_step()` gives."""

    __slots__ = ("_dispatcher", "has_thread", "job", "run", "stage", "task")

    def __init__(self, dispatcher: "Dispatcher", run: "Resident", job: Job) -> None:
        self._dispatcher, self.run, self.job = dispatcher, run, job
        self.stage = Stage.WAITING
        self.has_thread = False
        self.task: StepTask | None = None

    # As StepInfo

    @property
    def run_id(self) -> str:
        return self.run.id

    @property
    def name(self) -> str:
        return self.job.spec.name

    @property
    def attempt(self) -> int:
        return self.job.attempt

    @property
    def interrupted(self) -> bool:
        return self.job.interrupted

    @property
    def idempotency_key(self) -> str:
        return self.job.idempotency_key

    @property
    def undoing(self) -> str | None:
        return self.job.undoing

    @property
    def cancelled(self) -> bool:
        return self.job.cancelled

    def emit(self, value: Any) -> None:
        self.post(self._dispatcher.emitted, self, encode(value, "the emitted value"))

    def __repr__(self) -> str:
        return f"<step {self.name} of run {self.run_id!r}, attempt {self.attempt}>"

    # Running

    @property
    def announcement(self) -> "Execution":
        return self

    def post(self, action: Callable[..., None], *arguments: Any) -> None:
        self._dispatcher.post(action, *arguments)

    def call(self) -> Message:
        """Run it on this thread, and give the message that tells the core what came of it."""
        variables = self.job.variables.copy()
        return variables.run(self._call, variables)

    def _call(self, variables: Context) -> Message:
        running_step.set(self)
        try:
            args, kwargs = self.job.arguments()
            value = self.job.function(*args, **kwargs)
        except BaseException as error:
            return self.came_back(variables, None, error)
        return self.came_back(variables, value, None)

    def came_back(self, variables: Context, value: Any, error: BaseException | None) -> Message:
        """The message for a function that has returned this, or raised that."""
        if error is None:
            try:
                if self.task is not None or not hasattr(type(value), "__await__"):
                    return self._dispatcher.finished, (self, self.job.finish(value))
                if isinstance(value, Op):
                    raise TypeError(NO_CTX_IN_A_STEP)
                return self._dispatcher.hand_to_loop, (self, variables, value)
            except BaseException as raised:
                error = raised
        if isinstance(error, KeyboardInterrupt) or _comes_of_exiting(error):
            return self._dispatcher.interrupted, (self, error)
        return self._dispatcher.finished, (self, self.job.fail(_explained(error)))

    def gave_way(self) -> Message:
        """The message for a cancelled task. Unless the engine did that, its loop is ending, which fails no run."""
        return self._dispatcher.finished if self.job.cancelled else self._dispatcher.interrupted, (self, None)

    def stop(self) -> None:
        """A sync function is only told; an async one is cancelled."""
        if not self.job.cancelled:
            self.job.cancelled = True
            if self.task is not None:
                self.task.cancel()


def _comes_of_exiting(error: BaseException) -> bool:
    """Python refuses new threads and executor jobs as it exits, which is before an unclosed engine hears of that."""
    return type(error) is RuntimeError and getattr(threading, "_SHUTTING_DOWN", False) and "shutdown" in str(error)


def _explained(error: BaseException) -> BaseException:
    """Without the engine's own frame in its traceback, and with the remedy for a known slip."""
    trace = error.__traceback__
    if type(error) is RuntimeError and str(error).startswith("Task got bad yield: <perdure operation"):
        error = TypeError(NO_CTX_IN_A_STEP)
    if trace and trace.tb_next:
        return error.with_traceback(trace.tb_next)
    keyword = _UNEXPECTED_KEYWORD.search(str(error)) if type(error) is TypeError else None
    if keyword and keyword[1] in StepOptions.__annotations__:
        error.add_note(f"ctx.step passes keywords to the function; write ctx.step(...).options({keyword[1]}=...)")
    return error
