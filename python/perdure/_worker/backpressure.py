"""Making a program wait that starts runs faster than they are served."""

from perdure._api.times import SECOND
from perdure._worker.answers import Answer, Request
from perdure._worker.commands import AwaitRoom
from perdure._worker.worker import Worker

LONG_BACKLOG = 100_000

_BETWEEN_LOOKS = SECOND // 50
_LONGEST_STANDSTILL = SECOND
"""The runs ahead may be waiting for the starter itself, so it is slowed and never stopped."""


class Backpressure:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    def is_due(self) -> bool:
        return self._worker.scheduler.backlog > LONG_BACKLOG

    def await_room(self, command: AwaitRoom, request: Request) -> None:
        request.deferred = True
        self._look(request.future, self._worker.scheduler.backlog, 0)

    def _look(self, future: Answer, shortest: int, standstill: int) -> None:
        worker, backlog = self._worker, self._worker.scheduler.backlog
        if not self.is_due() or standstill >= _LONGEST_STANDSTILL or future.done():
            return worker.reply(future, None)
        after = min(shortest, backlog), 0 if backlog < shortest else standstill + _BETWEEN_LOOKS
        worker.timers.set(future, worker.clock() + _BETWEEN_LOOKS, lambda _: self._look(future, *after))
