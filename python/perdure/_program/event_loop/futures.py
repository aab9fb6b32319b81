"""Futures and tasks that hash by creation number, since the order of asyncio's sets must repeat on replay."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any


class Future(asyncio.Future[Any]):
    def __init__(self, loop: asyncio.AbstractEventLoop, number: int) -> None:
        self._number = number
        super().__init__(loop=loop)

    def __hash__(self) -> int:
        return self._number

    def set_result(self, result: Any) -> None:
        super().set_result(result)
        self.get_loop().note_result()  # type: ignore[attr-defined]


class Task(asyncio.Task[Any]):
    def __init__(
        self,
        coroutine: Coroutine[Any, Any, Any],
        loop: asyncio.AbstractEventLoop,
        number: int,
        owner: Any,
        variables: Context,
        on_cancel: Callable[[], None],
    ) -> None:
        """`owner` stands for the branch whose code made it, or made the task that did."""
        self._number, self.owner, self.variables, self._on_cancel = number, owner, variables, on_cancel
        super().__init__(coroutine, loop=loop, name=f"Task-{number}", context=variables)

    def __hash__(self) -> int:
        return self._number

    def cancel(self, msg: Any = None) -> bool:
        self._on_cancel()
        return super().cancel(msg)


class PendingCancel:
    """A task's cancellation, passed on to the operation that it awaits.

    An operation may end with a result all the same, as a sync step does. The task gets that, since the effect has
    happened, and is cancelled at its next wait instead, unless whoever asked has taken that back by then.
    """

    def __init__(self, task: "asyncio.Task[Any]", message: Any) -> None:
        self._task, self.message, self._requests_before = task, message, task.cancelling() - 1

    def repeat(self, _: object = None) -> None:
        if self._task.cancelling() > self._requests_before:
            self._task.uncancel()
            self._task.cancel(self.message)


class OperationFuture(Future):
    """What a task waits on while it awaits an operation."""

    task: "asyncio.Task[Any]"
    cancel_operation: Callable[[], None]
    waits: dict[object, Any]
    """Those of its branch's tasks, where halts look for a line."""
    _pending: PendingCancel | None = None

    def cancel(self, msg: Any = None) -> bool:
        if not self.done() and self._pending is None:
            self._pending = PendingCancel(self.task, msg)
            self.cancel_operation()
        return not self.done()

    def settle(self, value: Any, error: BaseException | None) -> None:
        pending = self._pending
        del self.task, self.cancel_operation, self.waits[self]
        if isinstance(error, asyncio.CancelledError):
            super().cancel(pending and pending.message)
            return
        if pending is not None:
            self.add_done_callback(pending.repeat)
        if error is None:
            self.set_result(value)
        else:
            self.set_exception(error)
