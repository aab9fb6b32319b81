"""The `where` of `ctx.receive`. The core matches signals with waits by the numbers given out here."""

import dataclasses
from collections.abc import Mapping
from functools import partial
from typing import Any

from perdure._api.errors import DecodeError
from perdure._values.codec import decode, fingerprint

_ABSENT = object()
_DEEPEST_HASHED = 4


class _Values(tuple[Any, ...]):
    """The values of some fields, as a key. Those that cannot be hashed are still compared."""

    __slots__ = ()

    def __eq__(self, other: Any) -> bool:
        try:
            return tuple.__eq__(self, other)
        except (ValueError, TypeError):  # arrays and frames compare item by item
            return fingerprint(tuple(self)) == fingerprint(tuple(other))

    def __hash__(self) -> int:
        return hash(tuple(map(_hash, self)))


def _hash(value: Any, depth: int = 0) -> int:
    """The same for equal values."""
    if depth == _DEEPEST_HASHED:
        return 0
    if isinstance(value, list | tuple):
        return hash(tuple(_hash(item, depth + 1) for item in value))
    if isinstance(value, dict):
        return hash(frozenset((key, _hash(item, depth + 1)) for key, item in value.items()))
    if dataclasses.is_dataclass(value) and type(value).__hash__ is None:
        return _hash([getattr(value, field.name) for field in dataclasses.fields(value) if field.compare], depth)
    try:
        return hash(frozenset(value) if isinstance(value, set) else value)
    except TypeError:
        return 0


class Filters:
    def __init__(self) -> None:
        self._fields: list[tuple[str, ...]] = [()]
        self._values: dict[_Values, int] = {}

    def of_wait(self, where: Mapping[str, Any]) -> tuple[int, int]:
        """The numbers of its fields, and of their values."""
        if (fields := tuple(sorted(where))) not in self._fields:
            self._fields.append(fields)
        return self._fields.index(fields), self._number(_Values(where[field] for field in fields))

    def of_signal(self, fields: int, data: bytes) -> int | None:
        """The number of its values of those fields. None if it cannot be rebuilt."""
        try:
            value = decode(data)
        except DecodeError:
            return None
        get: Any = value.get if isinstance(value, Mapping) else partial(getattr, value)
        return self._number(_Values(get(field, _ABSENT) for field in self._fields[fields]))

    def _number(self, values: _Values) -> int:
        return self._values.setdefault(values, len(self._values))
