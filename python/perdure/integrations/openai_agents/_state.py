"""What a tool changes in the `context` object of a run.

A replay does not call the tool. So the tool gets a copy, and the fields that it changed are recorded with its result.
"""

import copy
import dataclasses
import datetime
import decimal
import enum
import uuid
from typing import Any

from pydantic import BaseModel

_SCALARS = str, bytes, int, float, type(None), enum.Enum, decimal.Decimal, uuid.UUID, datetime.date, datetime.timedelta
_DEEPEST = 30

Changes = tuple[dict[Any, Any], list[Any]]
"""The fields that were set, and the keys that were removed."""


class State:
    """The fields of a context that hold data, as they were when a tool was called."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self._before = copy.deepcopy(_data_in(context))

    def copy(self) -> Any:
        """It shares the fields that are not data, such as clients."""
        if _fields(self._context) is None:
            return self._context
        copied = copy.copy(self._context)
        for name, value in copy.deepcopy(self._before).items():
            _set(copied, name, value)
        return copied

    def changes_in(self, copied: Any) -> Changes | None:
        changed = {name: value for name, value in _data_in(copied).items() if self._differs(name, value)}
        removed = [name for name in self._before if isinstance(copied, dict) and name not in copied]
        return (changed, removed) if changed or removed else None

    def conflicts(self, changes: Changes) -> list[Any]:
        """The fields among them that other code has changed meanwhile."""
        changed, removed = changes
        now = _data_in(self._context)
        return [name for name in (*changed, *removed) if name in now and self._differs(name, now[name])]

    def apply(self, changes: Changes) -> None:
        changed, removed = changes
        for name, value in changed.items():
            _set(self._context, name, value)
        for name in removed:
            self._context.pop(name, None)

    def _differs(self, name: Any, value: Any) -> bool:
        return name not in self._before or (value is not self._before[name] and value != self._before[name])


def _fields(value: Any) -> dict[Any, Any] | None:
    if isinstance(value, dict):
        return value
    if isinstance(value, BaseModel):
        return dict(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    return None


def _data_in(context: Any) -> dict[Any, Any]:
    return {name: value for name, value in (_fields(context) or {}).items() if _is_data(value)}


def _is_data(value: Any, depth: int = 0) -> bool:
    if isinstance(value, _SCALARS):
        return True
    if isinstance(value, list | tuple | set | frozenset):
        parts: Any = value
    elif (fields := _fields(value)) is not None:
        parts = fields.values()
    else:
        return False
    return depth < _DEEPEST and all(_is_data(part, depth + 1) for part in parts)


def _set(context: Any, name: Any, value: Any) -> None:
    if isinstance(context, dict):
        context[name] = value
    else:
        object.__setattr__(context, name, value)  # a frozen class may still hold a list that changes
