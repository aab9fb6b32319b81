"""How a stream is named, and where it belongs, in PostgreSQL."""

import zlib
from typing import TypeAlias

SLOTS = 16
"""How many partitions each group has, and so how many workers can share one version of one workflow."""

Partition: TypeAlias = tuple[str, int]

_ESCAPE = "\x01"


def slot_of(stream: str) -> int:
    return zlib.crc32(stream.encode()) % SLOTS


def to_column(stream: str) -> str:
    """The engine's own streams have NUL in their names, which a text column cannot hold."""
    if stream[:1] > _ESCAPE:
        return stream
    return _ESCAPE + stream.encode().hex()


def from_column(text: str) -> str:
    return bytes.fromhex(text[1:]).decode() if text[0] == _ESCAPE else text
