"""The loop itself. It has no selector and no thread: the core asks it to run its callbacks, one pass at a time."""

import asyncio
import contextlib
import itertools
import logging
import sys
from collections import deque
from collections.abc import AsyncGenerator, Callable, Generator
from contextvars import Context as Variables
from contextvars import copy_context
from functools import partial
from typing import Any, NoReturn, TypeVarTuple

from perdure._api import requests
from perdure._api.context import Context
from perdure._api.mistakes import Misuse
from perdure._api.times import SECOND
from perdure._native import Op, TaskState
from perdure._policy import misuse_halts
from perdure._policy.halts import Halt
from perdure._program import stacks
from perdure._program.event_loop import refusals
from perdure._program.event_loop.futures import Future, OperationFuture, Task
from perdure._program.event_loop.start_order import Start, StartOrder, frame_of_as_completed
from perdure._program.inline_calls import InlineCalls

Ts = TypeVarTuple("Ts")

_logger = logging.getLogger("perdure.workflow")

_PASS_BUDGET = 1_000_000
"""Keeps code that polls from spinning while operations are outstanding. A pass that asks for no operation and ends no
task costs one of the amounts below, and the loop is idle once they add up to this."""
_COST_OF_RESOLVING = 1
"""Tasks that hand each other work, as through a queue, resolve a future in every pass or two."""
_COST_OF_POLLING = 100
_COST_OF_CANCELLING = 10_000
"""A cancelled anyio scope cancels again at every pass, for as long as a sync step runs. This allows it 100 passes."""
_LONGEST_TIMER = 2**62


class EventLoop(refusals.RefusingLoop):
    def __init__(self, program: InlineCalls) -> None:
        self.program = program
        self.main: Any = None
        """What stands for the workflow's own branch."""
        self.is_used = self._is_closed = self._is_in_a_pass = self.has_unparked = self._has_cancelled = False
        self.tasks: dict[asyncio.Task[Any], None] = {}
        """Those that have not ended. They are held here, or the collector would end them at a time of its own. One
        that was not made by `create_task`, such as an eager one, is added when it first uses the loop."""
        self.generators: dict[AsyncGenerator[Any, Any], None] = {}
        self._generators_kept = 0
        self._ready: deque[asyncio.Handle] = deque()
        self._numbers = itertools.count(1)
        self._budget, self._polls = _PASS_BUDGET, 0
        self._starting: StartOrder | None = None

    # For the program

    def run_callbacks(self) -> None:
        """One pass; or less, since a branch that has been woken goes on in its callback's place."""
        ready, context = self._ready, self.program.context
        self._put_starts_in_order()
        self.has_unparked, self._is_in_a_pass = False, True
        for _ in range(len(ready)):
            if not (handle := ready.popleft()).cancelled():
                with contextlib.suppress(SystemExit):  # the task has it, and so will whoever awaits that
                    handle._run()
                self._put_starts_in_order()
            if self.has_unparked or context._attention:
                break
        self._is_in_a_pass = False
        self._polls += 1
        self._budget -= _COST_OF_CANCELLING if self._has_cancelled else _COST_OF_POLLING
        self._has_cancelled = False
        if ready:
            self._ask_for_a_pass()

    def _ask_for_a_pass(self) -> None:
        if self._budget > 0 or not self.program.has_operations:
            self.program.request_callbacks()

    def note_result(self) -> None:
        """A future has its result, so the passes since the last result were not polling, and cost less."""
        self._budget += self._polls * (_COST_OF_POLLING - _COST_OF_RESOLVING)
        self._polls = 0

    def note_progress(self) -> None:
        self._budget, self._polls = _PASS_BUDGET, 0
        if self._ready:
            self.program.request_callbacks()

    def note_cancel(self) -> None:
        self._use()
        self._has_cancelled = True

    def owner(self) -> Any:
        """The `BranchTask` of the running code. A plain callback counts as the workflow's own."""
        task = asyncio.current_task(self)
        if type(task) is asyncio.Task and task not in self.tasks and not self._is_closed:
            self._hold(task)
        return self.owner_of(task)

    def owner_of(self, task: asyncio.Task[Any] | None) -> Any:
        return getattr(task, "owner", self.main)

    def wait_for(self, operation: Op[Any]) -> Generator[Any, None, Any] | None:
        """None in a branch's own code, which yields its operations to the core."""
        task = asyncio.current_task(self)
        if not isinstance(task, asyncio.Task) or asyncio._get_running_loop() is not self:
            return None
        future = OperationFuture(self, next(self._numbers))
        state = self._submit(operation, future.settle, is_scoped=True)
        future.waits = stacks.waits_of_tasks(self.owner().branch)
        future.waits[future] = operation, task.get_coro()
        future.task, future.cancel_operation = task, partial(self.program.cancel_task, state)
        return future.__await__()

    def _submit(
        self, operation: Op[Any], callback: Callable[[Any, BaseException | None], None], *, is_scoped: bool
    ) -> TaskState:
        def settle(value: Any, error: BaseException | None) -> None:
            callback(value, error)
            self.note_progress()

        self._use()
        self.note_progress()
        try:
            return self.program.submit(operation, self.owner().branch, settle, copy_context(), is_scoped)
        except Halt as halt:
            halt.line = refusals.line_to_blame(self.program.workflow.__module__) or halt.line
            self.program._halt_soon(halt)
            raise GeneratorExit from None

    def asyncgen_hooks(self) -> tuple[Callable[[Any], None], Callable[[Any], None]]:
        """Async generators are held until the run ends. The second hook keeps the collector from running them."""
        return self._hold_generator, id  # type: ignore[return-value]

    def _hold_generator(self, generator: AsyncGenerator[Any, Any]) -> None:
        if len(self.generators) > 2 * self._generators_kept + 64:
            self.generators = {each: None for each in self.generators if each.ag_frame}  # type: ignore[attr-defined]
            self._generators_kept = len(self.generators)
        self.generators[generator] = None

    def mark_closed(self) -> None:
        self._is_closed = True
        self._ready.clear()

    def _use(self) -> None:
        if self._is_closed:
            return
        if not self.program._is_running():
            raise RuntimeError("a workflow's event loop can be used only by that workflow's code, on its thread")
        if not self.is_used:
            self.is_used, self.program.context._uses_event_loop = True, True
            sys.set_asyncgen_hooks(*self.asyncgen_hooks())

    # Callbacks and timers

    def call_soon(
        self, callback: Callable[[*Ts], object], *args: *Ts, context: Variables | None = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        self._schedule(handle)
        return handle

    call_soon_threadsafe = call_soon

    def _schedule(self, handle: asyncio.Handle) -> None:
        self._use()
        if not self._is_closed:
            if not (self._ready or self._is_in_a_pass):
                self._ask_for_a_pass()
            self._ready.append(handle)

    def time(self) -> float:
        return 0.0 if self._is_closed else self.program.clock / SECOND

    def call_later(
        self, delay: float, callback: Callable[[*Ts], object], *args: *Ts, context: Variables | None = None
    ) -> asyncio.TimerHandle:
        """The delay counts from when the timer is recorded, which is later than `time()` in a run that began late."""
        timer = _Timer(self.time() + delay, callback, args, self, context)
        if delay <= 0:
            self._schedule(timer)
        elif not self._is_closed:
            sleep = requests.Sleep("asyncio", round(min(delay * SECOND, _LONGEST_TIMER)), None)
            operation: Op[None] = Op(self.program.context, "asyncio.sleep", sleep)
            timer.state = self._submit(operation, partial(self._fire, timer), is_scoped=False)
        return timer

    def call_at(
        self, when: float, callback: Callable[[*Ts], object], *args: *Ts, context: Variables | None = None
    ) -> asyncio.TimerHandle:
        return self.call_later(when - self.time(), callback, *args, context=context)

    def _fire(self, timer: "_Timer", _: None, error: BaseException | None) -> None:
        timer.state = None
        if error is None:
            self._schedule(timer)

    def _timer_handle_cancelled(self, timer: "_Timer") -> None:
        if timer.state is not None and not self._is_closed:
            self.program.cancel_task(timer.state)

    # Futures and tasks

    def create_future(self) -> Future:
        return Future(self, next(self._numbers))

    def create_task(self, coro: Any, *, name: str | None = None, context: Variables | None = None, **_: Any) -> Task:
        coroutine = _awaiting(coro) if isinstance(coro, Op) else coro
        variables = copy_context() if context is None else context
        number, key = next(self._numbers), None
        if not self._is_closed and (frame := frame_of_as_completed()) is not None:
            if self._starting is None or self._starting.frame is not frame:
                self._put_starts_in_order()
                self._starting = StartOrder(frame, number)
            number = self._starting.number_for(key := self._starting.key(coroutine))
        task = Task(coroutine, self, number, self.owner(), variables, self.note_cancel)
        if name is not None:
            task.set_name(name)
        self._hold(task)
        if self._starting is not None and key is not None:
            self._starting.starts.append(Start(key, task, self._ready[-1]))
        return task

    def _put_starts_in_order(self) -> None:
        if self._starting is not None:
            starts, self._starting = sorted(self._starting.starts, key=lambda start: start.key), None
            in_order, places = iter(starts), {id(start.handle) for start in starts}
            handles = [next(in_order).handle if id(handle) in places else handle for handle in self._ready]
            self._ready.clear()
            self._ready += handles
            for start in starts:  # those that are left over are cancelled in this order
                self.tasks[start.task] = self.tasks.pop(start.task, None)

    def _hold(self, task: asyncio.Task[Any]) -> None:
        self.tasks[task] = None
        task.add_done_callback(self._task_ended)

    def _task_ended(self, task: Any) -> None:
        self.tasks.pop(task, None)
        self.note_progress()

    async def shutdown_asyncgens(self) -> None:
        while self.generators:
            del self.generators[generator := next(iter(self.generators))]
            with contextlib.suppress(Exception, asyncio.CancelledError):
                await generator.aclose()

    # Threads

    def run_in_executor(self, executor: Any, func: Callable[[*Ts], Any], *args: *Ts) -> Future:
        """Libraries send any plain function to a thread, and here it is workflow code like the rest."""
        if executor is not None or not refusals.is_called_by_a_library(self.program.workflow.__module__):
            self.refuse("run a function on another thread")
        future = self.create_future()
        try:
            future.set_result(func(*args))
        except Exception as error:
            future.set_exception(error)
        return future

    def refuse(self, what: str) -> NoReturn:
        problem = f"workflow code cannot {what}, since replay could not repeat that; {refusals.IN_A_STEP}"
        self.program._halt_soon(misuse_halts.misuse(problem, refusals.line_to_blame(self.program.workflow.__module__)))
        raise Misuse(problem)

    # The rest of what asyncio and libraries ask

    def is_running(self) -> bool:
        if self.program._is_running():
            self._use()  # a task that starts eagerly asks this first
        return not self._is_closed

    def is_closed(self) -> bool:
        return self._is_closed

    def get_debug(self) -> bool:
        return False

    def set_debug(self, enabled: bool) -> None:
        pass

    def get_task_factory(self) -> None:
        return None

    def get_exception_handler(self) -> None:
        return None

    def remove_reader(self, fd: Any) -> bool:
        return False

    remove_writer = remove_reader

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        if not self._is_closed and isinstance(workflow := self.program.context, Context) and not workflow.replaying:
            _logger.error(
                "%s", context["message"], exc_info=context.get("exception"), extra={"run_id": workflow.run_id}
            )

    default_exception_handler = call_exception_handler


class _Timer(asyncio.TimerHandle):
    state: TaskState | None = None


async def _awaiting(operation: Op[Any]) -> Any:
    return await operation
