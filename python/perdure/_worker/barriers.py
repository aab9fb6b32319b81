"""Holding things back until the records that they follow from have arrived where they must."""

import heapq
import itertools
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from perdure._api.durability import DISK
from perdure._storage.protocol import Store

T = TypeVar("T")

Needs: TypeAlias = list[int]
"""For each level, the position in the log that must reach it. Nothing is ever needed of level 0, memory."""


class Barriers:
    def __init__(self, store: Store, top: int = DISK) -> None:
        self._store = store
        self.top = top
        """The highest level that the store tells apart."""
        self.levels = range(top, 0, -1)
        self.needs: Needs = [0] * (top + 1)
        """Of all runs together. These are reached whether or not anything waits."""
        self.reached: Needs = [0] * (top + 1)
        self.unmet: list[int] = []
        """The levels that had yet to be reached when the last turn ended, highest first."""
        self.unplaced: list[tuple[Needs, Callable[[Any], None], Any, int]] = []
        self._waiting: list[list[Any]] = [[] for _ in self.needs]
        self._sequence = itertools.count()

    def after(self, needs: Needs, action: Callable[[T], None], argument: T, top: int | None = None) -> None:
        """Call `action(argument)` once `needs`, as they will be after this turn's last flush, are met.

        Those above `top` are left out.
        """
        self.unplaced.append((needs, action, argument, top or self.top))

    def reach(self, level: int) -> None:
        """Wait for the store. This is the one method that is called outside a turn, by one thread for each level."""
        self._store.reach(self.needs[level], level)
        position, reached = self._store.reached(level), self.reached
        for lower in range(1, level + 1):
            if reached[lower] < position:
                reached[lower] = position

    def release(self) -> None:
        """Act on all that has been reached. Call it only when nothing is unflushed."""
        needs, reached, unmet = self.needs, self.reached, []
        for level in self.levels:
            heap = self._waiting[level]
            while heap and heap[0][0] <= reached[level]:
                _, _, snapshot, action, argument = heapq.heappop(heap)
                self._place(snapshot, action, argument, level - 1)
            if needs[level] > reached[level]:
                unmet.append(level)
        self.unmet = unmet
        if self.unplaced:
            unplaced, self.unplaced = self.unplaced, []
            for waiting in unplaced:
                self._place(*waiting)

    def _place(self, needs: Needs, action: Callable[[Any], None], argument: Any, top: int) -> None:
        level, reached = top, self.reached
        while level:
            if needs[level] > reached[level]:
                waiting = (needs[level], next(self._sequence), needs[:], action, argument)
                return heapq.heappush(self._waiting[level], waiting)
            level -= 1
        action(argument)
