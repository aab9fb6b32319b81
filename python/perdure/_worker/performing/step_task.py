"""An async step as a task on an event loop. Whatever becomes of it, exactly one message tells the core."""

import threading
from collections import deque
from collections.abc import Awaitable, Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any, TypeAlias

from perdure._api.current import running_step
from perdure._replay.jobs import Arguments
from perdure._worker.performing.loop_thread import LoopThread

if TYPE_CHECKING:
    import asyncio

    from perdure._worker.performing.execution import Execution
    from perdure._worker.performing.trip import Trip

Message: TypeAlias = tuple[Callable[..., None], tuple[Any, ...]]
"""For the core's inbox."""

_TASKS_A_PASS = 32
"""Made in one pass of the loop. Thousands at once would hold up its other work, and set off the collector."""


class StepTask:
    __slots__ = ("_arguments", "_begun", "_function", "_is_unwanted", "_loop", "_task", "_variables", "name", "step")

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
        self._task: asyncio.Task[None] | None = None
        self._is_unwanted = False

    def cancel(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._cancel)

    # On the loop

    def _create(self) -> None:
        if self._is_unwanted:
            return self.give_way()
        running_step.set(self.step.announcement)
        task = self._loop.create_task(self._await(), name=f"perdure step {self.name}")
        if not task.done():  # an eager task factory may have run it to its end
            self._task = task
            task.add_done_callback(self._cut_short)

    def _cancel(self) -> None:
        self._is_unwanted = True
        if self._task is not None:
            self._task.cancel()

    async def _await(self) -> None:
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
            return self._end(self.step.came_back(self._variables, None, error))
        self._end(self.step.came_back(self._variables, value, None))

    def _ends_the_task(self, error: BaseException) -> bool:
        """Whether it is aimed at the task, and so is no failure of the step."""
        import asyncio

        if isinstance(error, GeneratorExit):
            return asyncio.current_task(self._loop) is not self._task  # the task is being collected
        if not (isinstance(error, asyncio.CancelledError) and self._task and self._task.cancelling()):
            return False
        # Only a loop that is not the engine's own can be shutting down, and cancelling every task for that.
        return self.step.cancelled or not isinstance(threading.current_thread(), LoopThread)

    def _cut_short(self, _: object) -> None:
        if self._task is not None:
            self.give_way()

    def give_way(self) -> None:
        self._end(self.step.gave_way())

    def _end(self, message: Message) -> None:
        step, task, self._task = self.step, self._task, None
        del self.step  # or each step would leave a cycle for the collector
        if task is not None:
            task.remove_done_callback(self._cut_short)
        step.post(message[0], *message[1])


class Launcher:
    """Makes tasks on one loop, in order."""

    def __init__(self, loop: "asyncio.AbstractEventLoop") -> None:
        self.loop = loop
        self._unmade: deque[StepTask] = deque()

    def launch(self, tasks: list[StepTask]) -> None:
        """From any thread. Waking a loop takes a system call, so they all share one."""
        try:
            self.loop.call_soon_threadsafe(self._take, tasks)
        except RuntimeError:  # the loop is closed
            for task in tasks:
                task.give_way()

    def _take(self, tasks: list[StepTask]) -> None:
        is_idle = not self._unmade
        self._unmade += tasks
        if not is_idle:
            return
        try:
            self._make_some()
        finally:
            if self._unmade:
                # A task, since a loop that is ending tells only its tasks.
                self.loop.create_task(self._make_the_rest(), name="perdure launcher").add_done_callback(self._ended)

    def _make_some(self) -> None:
        unmade = self._unmade
        for _ in range(min(len(unmade), _TASKS_A_PASS)):
            task = unmade.popleft()
            task._variables.run(task._create)

    async def _make_the_rest(self) -> None:
        import asyncio

        while self._unmade:
            await asyncio.sleep(0)
            self._make_some()

    def _ended(self, maker: "asyncio.Task[None]") -> None:
        if maker.cancelled() or maker.exception() is not None:
            while self._unmade:
                self._unmade.popleft().give_way()
