"""The route of an engine that can only read: nothing moves, and it sees the journal as it was at one moment.

The route soon ends, so that the engine goes back to writing or forwarding if it has become able to.
"""

import threading
from dataclasses import replace
from functools import partial

from perdure._api.errors import JournalError, StillRunning
from perdure._ipc.messages import Offer
from perdure._ipc.route import Command
from perdure._native import Journal
from perdure._worker.answers import Answer
from perdure._worker.core import Closed, Config
from perdure._worker.pool import Pool
from perdure._worker.verbs import READING_VERBS

_LIFETIME_SECONDS = 5.0
_WAITS = ("outcome", "follow")
"""Their last arguments are a timeout, and whether the caller has been warned that the run's code is lacking."""


class Snapshot:
    def __init__(self, journal: Journal, config: Config, why: JournalError) -> None:
        self._pool = Pool(journal, replace(config, worker=False, retention=None))
        self._why = why
        self._closed = threading.Event()

    def send(self, command: Command) -> None:
        if command.verb not in READING_VERBS:
            raise JournalError(f"the journal is open for reading only ({self._why}); change a copy that can be written")
        arguments = (*command.arguments[:-2], 0, True) if command.verb in _WAITS else command.arguments
        self._pool.ask(command.verb, arguments).when_done(partial(_answered, command))

    def cancel(self, command: Command) -> None:
        pass

    def offer(self, offer: Offer) -> None:
        pass

    def serve(self) -> bool:
        self._closed.wait(_LIFETIME_SECONDS)
        self._pool.close(0)
        return False

    def close(self, grace: float) -> None:
        self._closed.set()
        self._pool.close(0)


def _answered(command: Command, future: Answer) -> None:
    value, error = future.outcome()
    if isinstance(error, Closed):
        return
    if command.verb in _WAITS and error is None and value is None:
        error = StillRunning(f"run {command.arguments[0]!r} has not ended, and the journal is open for reading only")
    command.future.settle(value, error)
