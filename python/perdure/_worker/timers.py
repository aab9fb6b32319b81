"""What a worker's services have to do at a certain time. The timers of runs are the core's."""

import heapq
import itertools
from collections.abc import Callable, Hashable
from typing import Any, TypeAlias, TypeVar

from perdure._native import Core

K = TypeVar("K", bound=Hashable)
_Timer: TypeAlias = tuple[int, int, Any, Callable[[Any], None]]


class Timers:
    """At most one timer for each key. One that is replaced stays in the heap until it surfaces or is swept out."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._heap: list[_Timer] = []
        self._live: dict[Hashable, _Timer] = {}
        self._sequence = itertools.count()

    def set(self, key: K, when: int, action: Callable[[K], None]) -> None:
        """`when` is by the wall clock as it stands now. Setting that clock afterwards has no effect."""
        wall, monotonic = self._core.now()
        timer = self._live[key] = (monotonic + when - wall, next(self._sequence), key, action)
        heapq.heappush(self._heap, timer)
        if len(self._heap) > 2 * len(self._live) + 64:
            self._heap = list(self._live.values())
            heapq.heapify(self._heap)
        self._core.set_alarm(self._earliest())

    def clear(self, key: Hashable) -> None:
        if self._live.pop(key, None) is not None:
            self._core.set_alarm(self._earliest())

    def fire(self) -> None:
        _, now = self._core.now()
        while (when := self._earliest()) is not None and when <= now:
            _, _, key, action = heapq.heappop(self._heap)
            del self._live[key]
            action(key)
        self._core.set_alarm(when)

    def _earliest(self) -> int | None:
        heap = self._heap
        while heap and self._live.get(heap[0][2]) is not heap[0]:
            heapq.heappop(heap)
        return heap[0][0] if heap else None
