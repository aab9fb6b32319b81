"""Holding a queue's rate at the place where functions are called.

A queue gives slots at its rate, but what has one may still wait for a sync, a thread or a restart, and so begin in a
burst. Here each start counts from when it is let through until a period after it really began. Nothing is recorded.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._worker.performing.execution import Execution, Stage

if TYPE_CHECKING:
    from perdure._worker.core import Core


class Rate(NamedTuple):
    queue: str
    starts: int
    period: int


@dataclass(slots=True)
class Onset:
    """What counts as one start: an attempt at a queued step, or the first steps of a queued run."""

    rate: Rate
    executions: list[Execution] = field(default_factory=list)
    is_let_through: bool = False
    has_begun: bool = False


@dataclass(slots=True)
class _Pace:
    rate: Rate
    waiting: deque[Onset] = field(default_factory=deque)
    on_their_way: int = 0
    began: deque[int] = field(default_factory=deque)


class Pacer:
    def __init__(self, core: "Core", let_through: Callable[[Execution], None]) -> None:
        self._core, self._let_through = core, let_through
        self._paces: dict[str, _Pace] = {}
        self.onsets: dict[Execution, Onset] = {}

    def hold(self, execution: Execution, onset: Onset) -> None:
        arguments = execution.job.arguments

        def just_before_the_call() -> tuple[tuple[Any, ...], dict[str, Any]]:
            found = arguments()
            self._core.post(self.count, execution)
            return found

        execution.job.arguments = just_before_the_call
        self.onsets[execution] = onset
        onset.executions.append(execution)
        if onset.is_let_through:
            self._let_through(execution)
        elif len(onset.executions) == 1:
            pace = self._paces.setdefault(onset.rate.queue, _Pace(onset.rate))
            pace.rate = onset.rate
            pace.waiting.append(onset)
            self._look(onset.rate.queue)

    def count(self, execution: Execution) -> None:
        """Its function is being called, or never will be."""
        onset = self.onsets.pop(execution, None)
        if onset is not None and onset.is_let_through and not onset.has_begun:
            onset.has_begun, pace = True, self._paces[onset.rate.queue]
            pace.on_their_way -= 1
            pace.began.append(self._core.clock())
            self._look_when_one_expires(pace)

    def _look(self, queue: str) -> None:
        if (pace := self._paces.get(queue)) is None:
            return
        now = self._core.clock()
        while pace.began and pace.began[0] + pace.rate.period <= now:
            pace.began.popleft()
        while pace.waiting and pace.on_their_way + len(pace.began) < pace.rate.starts:
            onset = pace.waiting.popleft()
            if executions := [each for each in onset.executions if each.stage is Stage.WAITING]:
                onset.is_let_through = True
                pace.on_their_way += 1
                for execution in executions:
                    execution.run.history.tick(now)
                    self._let_through(execution)
        if pace.began:
            self._look_when_one_expires(pace)
        elif not pace.on_their_way:
            del self._paces[queue]

    def _look_when_one_expires(self, pace: _Pace) -> None:
        queue, _, period = pace.rate
        self._core.timers.set((Pacer, queue), pace.began[0] + period, lambda key: self._look(key[1]))
