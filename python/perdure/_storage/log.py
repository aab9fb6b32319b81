"""What feeds and maintenance need of a store beyond streams: the order of all records, and the space that they take."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

Offset: TypeAlias = Any
"""A place in the order of all records. It is plain data, and only the log that made it knows what it means."""

Logged: TypeAlias = tuple[str, int, int, bytes, int]
"""A stream's name, the record's index, its writer's epoch, the record, and the stream's cursor."""


class FeedPosition(NamedTuple):
    """Which feed a reader has, and how far it has read."""

    name: str
    """Empty for a reader that only looks on: it has no bookmark, and holds nothing back."""
    opened: Offset
    offset: Offset


class Log(Protocol):
    poll: int | None
    """How often a reader that waits has to look, if records can come from other engines."""

    def beginning(self) -> Offset: ...
    def end(self) -> Offset:
        """Past all that is appended, durable or not."""

    def has_passed(self, offset: Offset, other: Offset) -> bool:
        """Whether a reader at `offset` has had every record that lies before `other`."""

    def follow(self, offset: Offset, limit: int, *, max_bytes: int | None = None) -> tuple[Sequence[Logged], Offset]:
        """Durable records, each stream's in order, and where to go on.

        It stops at `limit`, or after the record with which they reach `max_bytes`. Short of both, it has no more yet.
        Removed and trimmed records are among them until a compaction drops them.
        """

    def removals(self) -> int:
        """It changes when another engine removes records."""

    def cursor(self, stream: str) -> int | None:
        """Tells this stream from any other that has had its name, or will."""

    def floor(self, stream: str) -> int:
        """The index of its first record that is not trimmed."""

    def trim(self, stream: str, start: int) -> None: ...
    def compact(self, holds: Sequence[Offset], force: bool) -> int:
        """Drop the removed and trimmed records that lie before all of `holds`, and say how many bytes that freed.

        It is called outside the turns, by one thread at a time. Without `force`, it does only what is worth the work.
        """

    def space(self, holds: Sequence[Offset]) -> dict[str, int]: ...
    def backlog(self, offset: Offset) -> dict[str, int]:
        """What a reader at this offset has yet to read, and what it keeps from compaction."""
