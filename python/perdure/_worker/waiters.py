"""Those who wait for a run to end, or to record more."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._api.errors import NotFound
from perdure._storage.seals import Refused
from perdure._worker.answers import Answer

if TYPE_CHECKING:
    from perdure._worker.core import Core


@dataclass(slots=True)
class Ticket:
    """What comes with a command besides its arguments."""

    future: Answer
    command: bytes | None
    deferred: bool = False
    """Its verb has arranged for the answer, and what the verb returns does not count."""


class _Waiter(NamedTuple):
    run_id: str
    future: Answer
    check: Callable[[], Any]


class Waiters:
    def __init__(self, core: "Core") -> None:
        self._core = core
        self.by_run: dict[str, dict[_Waiter, None]] = {}
        self.followed: set[str] = set()
        """The runs of which someone wants to hear at every record."""

    def add(self, run_id: str, ticket: Ticket, check: Callable[[], Any], timeout: int | None) -> None:
        """The answer is the first thing but None that `check` gives when the run changes; at the timeout it is None."""
        ticket.deferred = True
        waiter = _Waiter(run_id, ticket.future, check)
        self.by_run.setdefault(run_id, {})[waiter] = None
        if timeout is not None:
            self._core.timers.set(waiter, self._core.clock() + timeout, self._end)
        ticket.future.when_done(partial(self._left, waiter))

    def _left(self, waiter: _Waiter, future: Answer) -> None:
        if future.cancelled():
            self._core.post(self._end, waiter)

    def check(self, run_id: str) -> None:
        """The run may have changed."""
        for waiter in list(self.by_run.get(run_id, ())):
            try:
                if (answer := waiter.check()) is not None:
                    self._end(waiter, answer)
            except (NotFound, Refused) as error:
                self._end(waiter, None, error)

    def fail(self, run_id: str, error: BaseException) -> None:
        for waiter in list(self.by_run.get(run_id, ())):
            self._end(waiter, None, error)

    def _end(self, waiter: _Waiter, answer: Any = None, error: BaseException | None = None) -> None:
        if waiter not in (others := self.by_run.get(waiter.run_id, {})):
            return
        del others[waiter]
        if not others:
            del self.by_run[waiter.run_id]
            self.followed.discard(waiter.run_id)
        self._core.timers.clear(waiter)
        self._core.reply(waiter.future, answer, error)
