"""`ctx.collect`, built from a map whose items are sagas: one that is no longer wanted raises, and so is compensated."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from perdure._api.workflow import Flow, Work
from perdure._native import Op

T = TypeVar("T")


@dataclass(frozen=True)
class Outcomes(Generic[T]):
    """What `ctx.collect` gives. Each is by position in the input, and in that order."""

    results: Mapping[int, T]
    errors: Mapping[int, Exception]
    cancelled: Sequence[int]
    """Begun, and no longer wanted. A position in none of the three never began."""

    def check(self) -> None:
        """Raise an ExceptionGroup of the errors, if there are any. It fails the run as they would have."""
        if self.errors:
            total = len(self.results) + len(self.errors)
            raise ExceptionGroup(f"{len(self.errors)} of {total} failed", list(self.errors.values()))


class _Context(Protocol):
    def all(self, work: Iterable[Work[Any]], /) -> Op[list[Any]]: ...
    def saga(self, work: Work[Any], /) -> Op[Any]: ...
    def map(self, fn: Callable[[Any], Work[Any]], items: Iterable[Any], /, *, concurrency: int) -> Op[list[Any]]: ...


class _Enough(Exception):
    """Stops the map, which cancels what is running."""


class Collector:
    def __init__(self, ctx: _Context, enough: int | None, tolerate: int | None) -> None:
        self._ctx, self._enough, self._tolerate = ctx, enough, tolerate
        self._results: dict[int, Any] = {}
        self._errors: dict[int, Exception] = {}
        self._begun: list[int] = []

    def flow(self, work: Iterable[Work[Any]], concurrency: int) -> Flow[Outcomes[Any]]:
        try:
            yield self._ctx.map(self._member, self._until_done(work), concurrency=concurrency)
        except _Enough:
            for never_begun in work[len(self._begun) :] if isinstance(work, list) else ():
                if not isinstance(never_begun, Op):
                    never_begun.close()  # or Python would warn that it was not awaited
        cancelled = [at for at in sorted(self._begun) if at not in self._results and at not in self._errors]
        return Outcomes(dict(sorted(self._results.items())), dict(sorted(self._errors.items())), cancelled)

    def _until_done(self, work: Iterable[Work[Any]]) -> Iterator[tuple[int, Work[Any]]]:
        for item in enumerate(work):
            yield item
            if self._is_done():
                return

    def _is_done(self) -> bool:
        has_enough = self._enough is not None and len(self._results) >= self._enough
        return has_enough or (self._tolerate is not None and len(self._errors) > self._tolerate)

    def _member(self, item: tuple[int, Work[Any]]) -> Flow[None]:
        self._begun.append(item[0])
        yield self._ctx.saga(self._attempt(*item))
        if self._is_done():
            raise _Enough

    def _attempt(self, position: int, work: Work[Any]) -> Flow[None]:
        outcomes: dict[int, Any] = self._results
        try:
            # A helper gets a branch of its own, so that a bug in it still halts the run.
            outcome = (yield work) if isinstance(work, Op) else (yield self._ctx.all([work]))[0]
        except Exception as error:
            outcomes, outcome = self._errors, error
        if self._is_done():
            raise _Enough
        outcomes[position] = outcome
