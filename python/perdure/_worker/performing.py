"""Getting an attempt to its function: the event loop, the lease, mocks and spans."""

from collections.abc import Awaitable, Callable
from contextvars import Context
from typing import Any

from perdure._api.times import SECOND
from perdure._native import Attempt, Core, LoadedRun
from perdure._worker.config import Host
from perdure._worker.hooks import Hooks, Wrapper
from perdure._worker.step_task import Launcher
from perdure._worker.timers import Timers

_LEASE_CHECK = SECOND // 20


class Performer:
    def __init__(self, core: Core, host: Host, hooks: Hooks, timers: Timers) -> None:
        self._core, self._host, self._hooks, self._timers = core, host, hooks, timers
        self.substitute: Wrapper | None = None
        self._launcher: Launcher | None = None

    def wrap(self, run: LoadedRun, name: str, attempt: int, is_undo: bool, is_reading: bool) -> Wrapper:
        substitute, telemetry = self.substitute or _unchanged, self._hooks.telemetry
        if telemetry is None or is_reading:
            return substitute
        in_span = telemetry.span_for_attempt(run, name, attempt, is_undo)
        return lambda function: in_span(substitute(function))

    def launch(self, attempt: Attempt, begun: Awaitable[Any] | None = None, variables: Context | None = None) -> None:
        """`begun` is what its function has returned on a thread, within those variables."""
        if begun is None and not self._hooks.may_start_steps():
            return self._timers.set(attempt, self._host.clock() + _LEASE_CHECK, self.launch)
        loop = self._host.event_loop()
        if self._launcher is None or self._launcher.loop is not loop:
            if self._launcher is not None:
                self._launcher.give_up()
            self._launcher = Launcher(loop)
        self._launcher.launch(attempt, attempt._copy_variables() if variables is None else variables, begun)

    def put_off(self, attempt: Attempt) -> None:
        """A thread has not called it, since the lease may have run out."""
        self._timers.set(attempt, self._host.clock() + _LEASE_CHECK, self._core.put_back)

    def on_the_loop(self) -> list[Attempt]:
        return [] if self._launcher is None else list(self._launcher.attempts)


def _unchanged(function: Callable[..., Any]) -> Callable[..., Any]:
    return function
