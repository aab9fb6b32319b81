"""The shape of a class from Python's own library or a well-known one, stored under a name that perdure fixes."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Any

from perdure._native import Held
from perdure._values.shapes import FunctionShape, Shape

PREFIX = "perdure:"
"""So that a library may move its classes, and so that no name is one that `register` has stored."""

Convert = Callable[[Any], Any]

HELD = "__held__"


class LibraryShape(FunctionShape):
    unlimited = True

    def __init__(
        self,
        cls: type,
        name: str,
        flatten: Convert,
        build: Convert,
        *,
        essence: Convert | None = None,
        hidden: Iterable[str] = (),
        as_argument: tuple[Convert, Convert] | None = None,
    ) -> None:
        """`as_argument` replaces `flatten` and `build` for a step's copy. Its state may hold any object in a `Held`."""
        super().__init__(cls, flatten, build)
        self.stored_as = self.identity = PREFIX + name
        self.hidden = frozenset({*hidden, HELD})
        self._essence = essence or flatten
        self._as_argument = as_argument or (flatten, build)

    def essence(self, value: Any) -> Any:
        return self._essence(value)

    def for_arguments(self) -> Shape:
        shape = copy(self)
        shape._flatten, shape._build = self._as_argument
        return shape

    def in_format_1(self) -> None:
        return None


def uncopied(describe: Callable[[Any], dict[Any, Any]]) -> tuple[Convert, Convert]:
    """An `as_argument` for what cannot be changed, so that the step may have the object itself."""
    return lambda value: describe(value) | {HELD: Held(value)}, lambda state: state[HELD]
