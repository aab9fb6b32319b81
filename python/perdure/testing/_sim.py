"""`SimEngine`."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Unpack

from perdure._api.times import Duration, micros
from perdure._api.workflow import Workflow
from perdure._runtime.engine import Engine
from perdure._runtime.engine_client import EngineOptions
from perdure.testing._host import SimHost


class SimEngine(Engine):
    """The real engine on a disk in memory and a virtual clock. It is strict by default, and takes any durability.

    The clock starts at 2026-01-01T00:00:00Z. Nothing moves between calls, and looking at a run settles first. Waiting
    for a result skips ahead to the next timer when nothing else can move, and raises StillRunning when there is none.
    `mocks` maps a step's function to the one that is called in its place. `seed` decides ids, tokens and chance.
    """

    _host_class = SimHost

    def __init__(
        self,
        *,
        mocks: Mapping[Callable[..., Any], Callable[..., Any]] | None = None,
        seed: int = 0,
        **options: Unpack[EngineOptions],
    ) -> None:
        options.setdefault("strict", True)
        self._options = options
        self._link = self._host = self._host_class(self._configure(options, sys.maxsize), seed, dict(mocks or {}))

    def settle(self) -> None:
        """Return once every run has ended or waits. No time passes."""
        self._host.settle()

    def advance(self, by: Duration) -> None:
        """Settle, move the clock, firing timers in order, and settle."""
        self._host.advance(micros(by, "the time to advance by"))

    def restart(self, *, workflows: Sequence[Workflow[..., Any]] | None = None) -> None:
        """Lose power and come back, with the same workflows or only those given. Run handles stay valid."""
        self._options["workflows"] = list(self._catalog) if workflows is None else workflows
        self._host.restart(self._configure(self._options, sys.maxsize))
