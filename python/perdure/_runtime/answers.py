"""A future that Ctrl-C cannot leave locked.

A `Condition` takes and frees its lock in Python code, so an interrupt can fall in between. The engine's thread would
then wait for ever to set that future's result, and no run would move again.
"""

import threading
from _thread import RLock
from concurrent.futures import Future
from typing import Any


class _Condition(RLock):  # type: ignore[misc]
    """As much of a condition as a future uses. Its `with` is native, and so cannot be interrupted."""

    _bells: tuple[threading.Lock, ...] = ()

    def wait(self, timeout: float | None = None) -> None:
        bell = threading.Lock()
        bell.acquire()
        self._bells += (bell,)
        try:
            self.release()
            bell.acquire(timeout=-1 if timeout is None else min(max(timeout, 0), threading.TIMEOUT_MAX))
        finally:
            self.acquire()

    def notify_all(self) -> None:
        bells, self._bells = self._bells, ()
        for bell in bells:
            bell.release()


def new_answer() -> Future[Any]:
    """For any future that a caller's thread touches after the engine has it."""
    future: Future[Any] = Future()
    future._condition = _Condition()  # type: ignore[assignment]
    return future
