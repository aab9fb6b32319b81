"""What `asyncio.current_task()` gives in a branch's own code.

The core resumes that code as it does any other, so it yields its operations directly. Only to wait for a future is the
branch *parked*, until that future's callback has its turn.
"""

import asyncio
import contextlib
from collections.abc import Coroutine
from contextvars import Context as Variables
from types import CoroutineType
from typing import Any, cast

from perdure._api import requests
from perdure._native import Branch, Op
from perdure._program.event_loop.futures import PendingCancel
from perdure._program.event_loop.loop import EventLoop

_PARK = requests.Park()


class BranchTask(asyncio.Future[Any]):
    # anyio reads these two of a task.
    _fut_waiter: "asyncio.Future[Any] | None" = None
    _must_cancel = False

    is_parked = _knows_of_cancel = False
    _cancels = 0
    _message: Any = None
    _pending: PendingCancel | None = None
    _finishing: Coroutine[Any, Any, Any] | None = None
    _name = "workflow"

    def __init__(self, loop: EventLoop, branch: Branch, number: int) -> None:
        self.loop, self.branch, self._number = loop, branch, number
        super().__init__(loop=loop)

    def __hash__(self) -> int:
        return self._number

    # As a task

    @property
    def owner(self) -> "BranchTask":
        return self

    def get_coro(self) -> Any:
        return self._finishing or next(iter(self.branch.stack), None)

    def get_context(self) -> Variables:
        return self.loop.program.variables.copy()

    def get_name(self) -> str:
        return self._name

    def set_name(self, value: object) -> None:
        self._name = str(value)

    def cancelling(self) -> int:
        return self._cancels

    def uncancel(self) -> int:
        self._cancels = max(self._cancels - 1, 0)
        self._must_cancel &= self._cancels > 0
        return self._cancels

    def cancel(self, msg: Any = None) -> bool:
        if self.done() or self.loop.is_closed():
            return False
        self._cancels += 1
        self.loop.note_cancel()
        if self.is_parked or cast(object, asyncio.current_task(self.loop)) is self:
            if self._fut_waiter is None or not self._fut_waiter.cancel(msg):
                self._must_cancel, self._message = True, msg
        elif self._pending is None:
            self._pending = PendingCancel(self, msg)  # type: ignore[arg-type]
            self.loop.program.interrupt(self.branch)
        return True

    # For the core

    def resume(self, code: Any, value: Any, error: BaseException | None) -> Any:
        """Gives what the core is to wait for."""
        if isinstance(error, asyncio.CancelledError) and self.branch.is_cancelled and not self._knows_of_cancel:
            self._knows_of_cancel = True
            if self.is_parked:  # what it waits for hears first, as under a task
                self.cancel()
                return self._park()
            self._cancels += 1  # or a timeout around it would take the cancellation for its own
        if self.is_parked:
            self.is_parked, self._fut_waiter = False, None
            if self._must_cancel:
                self._must_cancel, error = False, _cancelled(self._message)
        elif (pending := self._pending) is not None:
            self._pending = None
            if isinstance(error, asyncio.CancelledError):
                error = _cancelled(pending.message)
            else:
                self.loop.call_soon(pending.repeat)
        code = self._finishing or code
        yielded = code.send(value) if error is None else code.throw(error)
        return yielded if isinstance(yielded, Op) and not self._must_cancel else self.wait_for(yielded, code)

    def wait_for(self, yielded: Any, code: Any) -> Any:
        if yielded is None and isinstance(code, CoroutineType):  # asyncio.sleep(0)
            self.loop.call_soon(self._wake)
        elif getattr(type(yielded), "_asyncio_future_blocking", None) is not None and yielded.get_loop() is self.loop:
            yielded._asyncio_future_blocking, self._fut_waiter = False, yielded
            yielded.add_done_callback(self._wake)
            self._must_cancel = self._must_cancel and not yielded.cancel(self._message)
        else:
            if self._must_cancel and isinstance(yielded, Op):
                self._must_cancel = False
                self.loop.call_soon(PendingCancel(self, self._message).repeat)  # type: ignore[arg-type]
            return yielded
        return self._park()

    def _park(self) -> Op[None]:
        self.is_parked = True
        return Op(self.loop.program.context, "asyncio", _PARK)

    def _wake(self, _: object = None) -> None:
        self.loop.has_unparked = True
        self.loop.program.unpark(self.branch)

    # Ending

    def has_leftovers(self, *, has_failed: bool) -> bool:
        """The workflow's end stops all tasks, as that of `asyncio.run` does. A branch's failure stops its own."""
        if self._finishing is not None:
            return False
        if self is self.loop.main:
            return bool(self.loop.tasks or self.loop.generators)
        return has_failed and bool(self._tasks())

    def _tasks(self) -> list[asyncio.Task[Any]]:
        loop = self.loop
        return [task for task in loop.tasks if self in (loop.owner_of(task), loop.main) and not task.done()]

    def stop_leftovers(self, ending: BaseException) -> Any:
        self._finishing = self._finish(ending)
        return self.resume(None, None, None)

    async def _finish(self, ending: BaseException) -> Any:
        while tasks := self._tasks():
            for task in tasks:
                task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.wait(tasks)
        if self is self.loop.main:
            await self.loop.shutdown_asyncgens()
        if isinstance(ending, StopIteration):
            return ending.value
        raise ending


def _cancelled(message: Any) -> asyncio.CancelledError:
    return asyncio.CancelledError() if message is None else asyncio.CancelledError(message)
