"""Arrays in PostgreSQL's binary format. Adapting a list the general way costs more than the rest of a step."""

import struct
from collections.abc import Sequence
from functools import lru_cache

from perdure._storage.postgres.names import to_column

_BYTEA, _BIGINT, _TEXT = 17, 20, 25

_header = struct.Struct("!5i").pack
"""Dimensions, whether there are NULLs, the elements' type, how many there are, and the first one's index."""
_bigint = struct.Struct("!iq").pack


def of_bytea(items: Sequence[bytes]) -> bytes:
    return _header(1, 0, _BYTEA, len(items), 1) + b"".join([len(item).to_bytes(4) + item for item in items])


def of_bigint(items: Sequence[int]) -> bytes:
    return _header(1, 0, _BIGINT, len(items), 1) + b"".join([_bigint(8, item) for item in items])


def of_streams(streams: Sequence[str]) -> bytes:
    """Their names, as text."""
    return _header(1, 0, _TEXT, len(streams), 1) + b"".join(map(_name, streams))


@lru_cache(4096)
def _name(stream: str) -> bytes:
    name = to_column(stream).encode()
    return len(name).to_bytes(4) + name
