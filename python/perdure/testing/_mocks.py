"""Calling one function in another's place. A mock that silently failed to apply would let a test charge a real card."""

import copy
import functools
import inspect
import types
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from perdure._api.context import Context
from perdure._api.steps import spec_of, unwrap
from perdure._api.workflow import Flow, Workflow

Function: TypeAlias = Callable[..., Any]


def _mock_of_workflow(number: int, /, *args: Any, **kwargs: Any) -> Any:
    """Only a key. The mock itself is kept out of the step, whose fingerprint must not follow a Mock's state."""
    raise LookupError(f"this engine has no mock of a workflow with the number {number}")


class Mocks:
    def __init__(self, mocks: Mapping[Function, Function]) -> None:
        self._mocks: list[tuple[Function, tuple[Any, ...], Function]] = []
        """A function, the object that it is bound to if any, and its mock. Bound ones come first."""
        self.workflows: dict[Workflow[..., Any] | None, Workflow[..., Any]] = {}
        for real, mock in dict(mocks).items():
            if not callable(real):
                raise TypeError(f"mocks maps a step's function or a workflow to a function, and {real!r} is neither")
            if not callable(mock):
                raise TypeError(f"the mock of {real!r} must be a function, not {mock!r}; write `lambda *args: value`")
            if isinstance(real, Workflow):
                self.workflows[real] = self._stand_in(real, mock)
                continue
            function, bound, keywords, _ = unwrap(real)
            spec_of(function)  # refuses a helper
            if (bound or keywords) and not isinstance(real, types.MethodType):
                raise TypeError(f"a partial cannot be mocked; mock the function in it, {function!r}")
            self._mocks.insert(0 if bound else len(self._mocks), (function, bound, mock))

    def _stand_in(self, real: Workflow[..., Any], mock: Function) -> Workflow[..., Any]:
        """It has the real one's name and options. A mock that is no workflow is its only step."""
        if inspect.isgeneratorfunction(mock):
            raise TypeError(f"the mock of {real.name} is a generator; if it takes ctx, put @workflow on it")
        number = len(self.workflows)

        def call_mock(ctx: Context, /, *args: Any, **kwargs: Any) -> Flow[Any]:
            return (yield ctx.step(_mock_of_workflow, number, *args, **kwargs).options(name=f"mock of {real.name}"))

        self._mocks.insert(0, (_mock_of_workflow, (number,), mock))
        stand_in = copy.copy(real)
        stand_in.function, stand_in._dropped_calls = mock.function if isinstance(mock, Workflow) else call_mock, {}
        return stand_in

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
