"""The order of all records in a directory."""

from collections.abc import Sequence

from perdure._native import Journal
from perdure._storage.log import Logged


class JournalLog:
    """Its offsets are the journal's positions."""

    poll: int | None = None

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def beginning(self) -> int:
        return 0

    def end(self) -> int:
        return self._journal.append([])

    def has_passed(self, offset: int, other: int) -> bool:
        return offset >= other

    def follow(self, offset: int, limit: int, *, max_bytes: int | None = None) -> tuple[Sequence[Logged], int]:
        return self._journal.follow(offset, limit, max_bytes=max_bytes)

    def removals(self) -> int:
        return 0

    def cursor(self, stream: str) -> int | None:
        return self._journal.cursor(stream)

    def floor(self, stream: str) -> int:
        return self._journal.read(stream, 0, 0).first

    def trim(self, stream: str, start: int) -> None:
        self._journal.trim(stream, start)

    def compact(self, holds: Sequence[int], force: bool) -> int:
        self._journal.hold(min(holds, default=None))
        return self._journal.compact(force)

    def space(self, holds: Sequence[int]) -> dict[str, int]:
        stats = self._journal.stats()
        return {
            "disk_bytes": stats["disk_bytes"],
            "live_bytes": stats["live_bytes"],
            "segments": stats["segments"],
            "held_bytes": self._journal.held_by(min(holds)) if holds else 0,
        }

    def backlog(self, offset: int) -> dict[str, int]:
        return {"unread_bytes": max(self._journal.reached(1) - offset, 0), "held_bytes": self._journal.held_by(offset)}
