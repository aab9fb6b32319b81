"""`@workflow`. It is apart from `Workflow`, which the context uses, because its signature names the context."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Concatenate, Literal, ParamSpec, Protocol, TypeVar, overload

from perdure._api.context import Context
from perdure._api.durability import Durability
from perdure._api.workflow import Flow, Workflow

T = TypeVar("T")
P = ParamSpec("P")


class _Decorator(Protocol):
    def __call__(
        self, fn: Callable[Concatenate[Context, P], Flow[T] | Coroutine[Any, Any, T]], /
    ) -> Workflow[P, T]: ...


@overload
def workflow(fn: Callable[Concatenate[Context, P], Flow[T] | Coroutine[Any, Any, T]], /) -> Workflow[P, T]: ...
@overload
def workflow(
    *,
    name: str | None = None,
    version: int = 1,
    durability: Durability | None = None,
    on_error: Literal["fail", "halt"] = "fail",
    retired: Sequence[str] = (),
    was: Sequence[str] = (),
) -> _Decorator: ...
def workflow(
    fn: Any = None,
    /,
    *,
    name: str | None = None,
    version: int = 1,
    durability: Durability | None = None,
    on_error: Literal["fail", "halt"] = "fail",
    retired: Sequence[str] = (),
    was: Sequence[str] = (),
) -> Any:
    """Make a generator function (or an `async def`) a workflow, known by its function name and version.

    A run stays on the version that started it. `retired` names recorded steps that the code no longer asks for, and
    `was` the workflow's earlier names. With on_error="halt", any uncaught exception waits for a person instead of
    failing the run and compensating.
    """

    def make(function: Any) -> Workflow[..., Any]:
        return Workflow(
            function, name=name, version=version, durability=durability, on_error=on_error, retired=retired, was=was
        )

    return make if fn is None else make(fn)
