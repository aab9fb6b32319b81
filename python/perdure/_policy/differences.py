"""Saying where two calls or two values differ, when their previews leave that out."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from perdure._native import EncodeError, Parameters, parts

Parts: TypeAlias = tuple[bytes, Sequence[tuple[str, str | None]]]
"""Two bytes of digest for each part; and for each its path, with its preview unless it is hidden."""

_SHOWN = 4
_UNKNOWN = bytes(2)
"""The digest of the contents of an array or a frame, which would take too long to read again."""


class Difference(NamedTuple):
    path: str
    now: str | None
    is_certain: bool = True

    def __str__(self) -> str:
        if self.now is None or self.now.endswith("..."):
            return f"{self.path} differs in a part that is not shown here"
        return f"{self.path} is now {self.now}"


def differences(recorded: bytes, asked: Parts) -> list[Difference]:
    """`recorded` has the digests of the other side's parts."""
    known = {recorded[at : at + 2] for at in range(0, len(recorded), 2)}
    digests, described = asked
    each_part = [(digests[2 * at : 2 * at + 2], Difference(*part)) for at, part in enumerate(described)]
    if known and (changed := [part for digest, part in each_part if digest not in known and digest != _UNKNOWN]):
        return changed[:_SHOWN]
    unknown = [part.path for digest, part in each_part if digest == _UNKNOWN]
    return [Difference(" or ".join(unknown[:_SHOWN]), None, is_certain=False)] if unknown else []


def between(before: Any, now: Any) -> list[Difference]:
    parameters = Parameters(["the value"], 0, False)
    try:
        return differences(parts(before, parameters)[0], parts(now, parameters))
    except EncodeError:
        return []


def told_apart(text: str, found: Sequence[Difference]) -> str:
    """For a preview that reads the same as the one that it differs from."""
    paths = ", ".join(each.path for each in found)
    return f"{text}, with a change in {paths or 'a part or a type that is not shown here'}"
