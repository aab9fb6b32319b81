"""An async step as a task on an event loop. Whatever becomes of it, exactly one message tells the core."""

import threading
from collections.abc import Awaitable, Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any, TypeAlias

from perdure._api.current import running_step
from perdure._replay.jobs import Arguments
from perdure._runtime.performing.loop_thread import LoopThread

if TYPE_CHECKING:
    import asyncio

    from perdure._runtime.performing.execution import Execution
    from perdure._runtime.performing.trip import Trip

Message: TypeAlias = tuple[Callable[..., None], tuple[Any, ...]]
"""For the core's inbox."""


class StepTask:
    __slots__ = ("_arguments", "_begun", "_function", "_loop", "_task", "_variables", "name", "step")

    def __init__(
        self,
        loop: "asyncio.AbstractEventLoop",
        step: "Execution | Trip",
        variables: Context,
        function: Callable[..., Any],
        arguments: Arguments,
        begun: Awaitable[Any] | None = None,
    ) -> None:
        """`begun` is what the function has returned already, to be awaited."""
        self._loop, self.step, self.name, self._variables = loop, step, step.name, variables
        self._function, self._arguments, self._begun = function, arguments, begun
        self._task: asyncio.Task[Message] | None = None

    def cancel(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._cancel)

    # On the loop

    def _create(self) -> None:
        running_step.set(self.step.announcement)
        self._task = self._loop.create_task(self._await(), name=f"perdure step {self.name}")
        self._task.add_done_callback(self._ended)

    def _cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()

    async def _await(self) -> Message:
        value: Any = self._begun
        try:
            if value is None:
                args, kwargs = self._arguments()
                value = self._function(*args, **kwargs)
            if hasattr(type(value), "__await__"):
                value = await value
        except BaseException as error:
            if self._ends_the_task(error):
                raise
            return self.step.came_back(self._variables, None, error)
        return self.step.came_back(self._variables, value, None)

    def _ends_the_task(self, error: BaseException) -> bool:
        """Whether it is aimed at the task, and so is no failure of the step."""
        import asyncio

        if isinstance(error, GeneratorExit):
            return asyncio.current_task(self._loop) is not self._task  # the task is being collected
        if not (isinstance(error, asyncio.CancelledError) and self._task and self._task.cancelling()):
            return False
        # Only a loop that is not the engine's own can be shutting down, and cancelling every task for that.
        return self.step.cancelled or not isinstance(threading.current_thread(), LoopThread)

    def _ended(self, task: "asyncio.Task[Message]") -> None:
        step, self._task = self.step, None
        del self.step  # or each step would leave a cycle for the collector
        action, arguments = step.gave_way() if task.cancelled() else task.result()
        step.post(action, *arguments)


def launch(loop: "asyncio.AbstractEventLoop", tasks: list[StepTask]) -> None:
    """From any thread. Waking a loop takes a system call, so they all share one."""
    try:
        loop.call_soon_threadsafe(_create_all, tasks)
    except RuntimeError:  # the loop is closed
        for task in tasks:
            action, arguments = task.step.gave_way()
            task.step.post(action, *arguments)


def _create_all(tasks: list[StepTask]) -> None:
    for task in tasks:
        task._variables.run(task._create)
