"""Calling a job's function, on a thread or on an event loop. It touches no history: outcomes are posted to the core."""

import enum
import re
import threading
from collections.abc import Awaitable, Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.current import running_step
from perdure._api.options import StepOptions
from perdure._api.slips import NO_CTX_IN_A_STEP
from perdure._api.values import encode
from perdure._native import Op
from perdure._replay.jobs import Job
from perdure._runtime.performing.loop_thread import LoopThread

if TYPE_CHECKING:
    import asyncio

    from perdure._runtime.performing.dispatch import Dispatcher
    from perdure._runtime.roster import Resident

_UNEXPECTED_KEYWORD = re.compile(r"unexpected keyword argument '(\w+)'")


class Stage(enum.Enum):
    WAITING = "for a barrier or a thread"
    BEGUN = "its function has been handed over"
    OVER = "its outcome is recorded, or no longer wanted"


class Execution:
    """One job on its way. It is also what `current_step()` gives."""

    __slots__ = ("_dispatcher", "_task", "has_thread", "job", "loop", "run", "stage")

    def __init__(self, dispatcher: "Dispatcher", run: "Resident", job: Job) -> None:
        self._dispatcher, self.run, self.job = dispatcher, run, job
        self.stage = Stage.WAITING
        self.has_thread = False
        self.loop: asyncio.AbstractEventLoop | None = None
        self._task: asyncio.Task[Any] | None = None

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
        self._dispatcher.post(self._dispatcher.emitted, self, encode(value, "the emitted value"))

    def __repr__(self) -> str:
        return f"<step {self.name} of run {self.run_id!r}, attempt {self.attempt}>"

    # Running

    def call(self) -> tuple[Callable[..., None], tuple[Any, ...]]:
        """Run it on this thread, and give the message that tells the core what came of it."""
        variables = self.job.variables.copy()
        return variables.run(self._call, variables)

    def _call(self, variables: Context) -> tuple[Callable[..., None], tuple[Any, ...]]:
        running_step.set(self)
        try:
            args, kwargs = self.job.arguments()
            value = self.job.function(*args, **kwargs)
        except BaseException as error:
            return self.came_back(variables, None, error)
        return self.came_back(variables, value, None)

    def came_back(
        self, variables: Context, value: Any, error: BaseException | None
    ) -> tuple[Callable[..., None], tuple[Any, ...]]:
        """The message for a function that has returned this, or raised that."""
        if error is None:
            try:
                if not hasattr(type(value), "__await__"):
                    return self._dispatcher.finished, (self, self.job.finish(value))
                if isinstance(value, Op):
                    raise TypeError(NO_CTX_IN_A_STEP)
                return self._dispatcher.hand_to_loop, (self, variables, value)
            except BaseException as raised:
                error = raised
        action, outcome = self._raised(error)
        return action, (self, outcome)

    def _raised(self, error: BaseException) -> tuple[Callable[..., None], Any]:
        if isinstance(error, KeyboardInterrupt) or _comes_of_exiting(error):
            return self._dispatcher.interrupted, error
        return self._dispatcher.finished, self.job.fail(_explained(error))

    def launch(self, loop: "asyncio.AbstractEventLoop", variables: Context, begun: Awaitable[Any] | None) -> None:
        """Run it on the loop. `begun` is what a plain function has returned, to be awaited."""
        self.loop = loop
        loop.call_soon_threadsafe(self._create_task, begun, context=variables)

    def _create_task(self, begun: Awaitable[Any] | None) -> None:
        assert self.loop is not None
        running_step.set(self)
        self._task = self.loop.create_task(self._await(begun), name=f"perdure step {self.name}")
        self._task.add_done_callback(self._task_ended)

    async def _await(self, awaitable: Any) -> tuple[Callable[..., None], Any]:
        import asyncio

        job = self.job
        try:
            if awaitable is None:
                args, kwargs = job.arguments()
                awaitable = job.function(*args, **kwargs)
            value = await awaitable if hasattr(type(awaitable), "__await__") else awaitable
            return self._dispatcher.finished, job.finish(value)
        except asyncio.CancelledError as error:
            assert self._task is not None
            # Only a loop that is not the engine's own can be shutting down, and cancelling every task for that.
            if self._task.cancelling() and (job.cancelled or not isinstance(threading.current_thread(), LoopThread)):
                raise
            return self._raised(error)
        except BaseException as error:
            if isinstance(error, GeneratorExit) and asyncio.current_task(self.loop) is not self._task:
                raise  # the task is being collected
            return self._raised(error)

    def _task_ended(self, task: "asyncio.Task[Any]") -> None:
        dispatcher = self._dispatcher
        if not task.cancelled():
            action, outcome = task.result()
            dispatcher.post(action, self, outcome)
        elif self.job.cancelled:
            dispatcher.post(dispatcher.finished, self, None)
        else:
            dispatcher.post(dispatcher.interrupted, self, None)  # its loop is shutting down, which fails no run

    def stop(self) -> None:
        """A sync function is only told; an async one is cancelled."""
        if not self.job.cancelled:
            self.job.cancelled = True
            if self.loop is not None and not self.loop.is_closed():
                self.loop.call_soon_threadsafe(self._cancel_task)

    def _cancel_task(self) -> None:
        assert self._task is not None
        self._task.cancel()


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
