"""Which classes are data. The native codec calls `shape_of` and `rebuild` for every type that is not built in."""

from typing import Any

from perdure._native import DecodeError


def shape_of(cls: type) -> None:
    return None


def rebuild(name: str, state: Any) -> Any:
    raise DecodeError(f"the class {name} is not loaded")
