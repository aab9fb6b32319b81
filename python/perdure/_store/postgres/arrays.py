"""Arrays in PostgreSQL's binary format. Adapting a list the general way costs more than the rest of a step."""

import struct
from collections.abc import Sequence

_BYTEA, _BIGINT, _TEXT = 17, 20, 25

_header = struct.Struct("!5i").pack
"""Dimensions, whether there are NULLs, the elements' type, how many there are, and the first one's index."""
_bigint = struct.Struct("!iq").pack


def _of_bytes(kind: int, items: Sequence[bytes]) -> bytes:
    parts = [_header(1, 0, kind, len(items), 1)]
    for item in items:
        parts += len(item).to_bytes(4), item
    return b"".join(parts)


def of_bytea(items: Sequence[bytes]) -> bytes:
    return _of_bytes(_BYTEA, items)


def of_text(items: Sequence[bytes]) -> bytes:
    return _of_bytes(_TEXT, items)


def of_bigint(items: Sequence[int]) -> bytes:
    return _header(1, 0, _BIGINT, len(items), 1) + b"".join([_bigint(8, item) for item in items])
