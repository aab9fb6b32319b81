"""The names of a step's positional parameters, by which a preview knows a secret."""

import inspect
from functools import lru_cache
from types import FunctionType
from typing import Any

from perdure._native import Parameters

_parameters = lru_cache(maxsize=1024)(Parameters)
UNKNOWN = Parameters((), 0, False)


def parameters_of(function: Any, *, method: bool) -> Parameters:
    is_decorated = hasattr(function, "__wrapped__")
    if type(function) is FunctionType and not is_decorated:
        # A closure is a new function for each step, and `inspect.signature` would take longer than the step.
        code = function.__code__
        names, required = code.co_varnames[: code.co_argcount], 0
    else:
        try:
            parameters = inspect.signature(function).parameters.values()
        except Exception:  # many built-in functions have none
            return _parameters((), 0, method)
        positional = [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
        names = tuple(each.name for each in positional)
        required = sum(each.default is each.empty for each in positional) if is_decorated else 0
    return _parameters(names, required, method or names[:1] == ("self",))
