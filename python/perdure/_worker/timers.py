"""What has to happen at a certain time."""

import heapq
import itertools
from collections.abc import Callable, Hashable
from typing import Any, TypeAlias, TypeVar

K = TypeVar("K", bound=Hashable)
_Timer: TypeAlias = tuple[int, int, Any, Callable[[Any], None]]


class Timers:
    """At most one timer for each key. One that is replaced stays in the heap until it surfaces or is swept out."""

    def __init__(self) -> None:
        self.heap: list[_Timer] = []
        self._live: dict[Hashable, _Timer] = {}
        self._sequence = itertools.count()

    def set(self, key: K, when: int, action: Callable[[K], None]) -> None:
        if (timer := self._live.get(key)) is not None and timer[0] == when:
            return
        timer = self._live[key] = (when, next(self._sequence), key, action)
        heapq.heappush(self.heap, timer)
        if len(self.heap) > 2 * len(self._live) + 64:
            self.heap = list(self._live.values())
            heapq.heapify(self.heap)

    def set_by(self, key: K, when: int, action: Callable[[K], None]) -> None:
        """Like `set`, unless it is set for an earlier time already."""
        if (timer := self._live.get(key)) is None or timer[0] > when:
            self.set(key, when, action)

    def clear(self, key: Hashable) -> None:
        self._live.pop(key, None)

    def earliest(self) -> int | None:
        heap = self.heap
        while heap and self._live.get(heap[0][2]) is not heap[0]:
            heapq.heappop(heap)
        return heap[0][0] if heap else None

    def fire(self, now: int) -> None:
        while (when := self.earliest()) is not None and when <= now:
            _, _, key, action = heapq.heappop(self.heap)
            del self._live[key]
            action(key)
