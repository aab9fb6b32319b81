"""An event loop on a virtual clock, for the async steps of a simulation."""

import asyncio
import selectors
from collections.abc import Callable
from typing import Any


class _Selector(selectors.DefaultSelector):
    """Where the loop would sleep, this stops it, and notes for how long it meant to."""

    def __init__(self, loop: "VirtualLoop") -> None:
        super().__init__()
        self._loop = loop

    def select(self, timeout: float | None = None) -> Any:
        loop = self._loop
        events = super().select(0)
        if not events and timeout != 0:
            events = super().select(loop.real_patience) if loop.real_patience else []
            if not events:
                loop.idle_for = timeout
                loop.stop()
        loop.real_patience = 0
        return events


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self.skipped = 0.0
        """How far its clock has been let run ahead of the engine's."""
        self.idle_for: float | None = None
        """How long it is until its next timer."""
        self.real_patience = 0.0
        super().__init__(_Selector(self))

    def time(self) -> float:
        return self._seconds() + self.skipped

    def run_until_idle(self, real_patience: float = 0) -> None:
        """`real_patience` is how many real seconds to wait for a socket or a thread."""
        self.real_patience = real_patience
        outer = asyncio._get_running_loop()  # a test may itself be async
        asyncio._set_running_loop(None)
        try:
            self.run_forever()
        finally:
            asyncio._set_running_loop(outer)

    def cancel_all(self) -> None:
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.run_until_idle()
