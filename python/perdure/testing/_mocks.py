"""Calling one function in another's place. A mock that silently failed to apply would let a test charge a real card."""

import functools
import types
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from perdure._api.steps import spec_of, unwrap

Function: TypeAlias = Callable[..., Any]


class Mocks:
    def __init__(self, mocks: Mapping[Function, Function]) -> None:
        self._mocks: list[tuple[Function, tuple[Any, ...], Function]] = []
        """A function, the object that it is bound to if any, and its mock. Bound ones come first."""
        for real, mock in dict(mocks).items():
            if not callable(real):
                raise TypeError(f"mocks maps the function of a step to another, and the key {real!r} is no function")
            if not callable(mock):
                raise TypeError(f"the mock of {real!r} must be a function, not {mock!r}; write `lambda *args: value`")
            function, bound, keywords, _ = unwrap(real)
            spec_of(function)  # refuses a workflow or a helper
            if (bound or keywords) and not isinstance(real, types.MethodType):
                raise TypeError(f"a partial cannot be mocked; mock the function in it, {function!r}")
            self._mocks.insert(0 if bound else len(self._mocks), (function, bound, mock))

    def substitute(self, called: Function) -> Function:
        """A step's function comes unwrapped, with its object among the arguments; a compensation's, as it was given."""
        if not self._mocks:
            return called
        function, args, kwargs, _ = unwrap(called)
        if not any(real == function for real, _, _ in self._mocks):
            return called
        return functools.partial(self._call, function, *args, **kwargs)

    def _call(self, function: Function, /, *args: Any, **kwargs: Any) -> Any:
        for real, bound, mock in self._mocks:
            # An object that is data reaches the step as a copy.
            if real == function and args[: len(bound)] == bound:
                return mock(*args[len(bound) :], **kwargs)
        return function(*args, **kwargs)
