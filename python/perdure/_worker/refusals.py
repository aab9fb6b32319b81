"""Keeping a refused run from harming others, and from losing anything should its key turn up after all."""

import logging
from typing import TYPE_CHECKING, Any

from perdure._api.times import SECOND
from perdure._replay.history import Entry
from perdure._storage.seals import Refused
from perdure._values.codec import decode, encode
from perdure._worker.books.book import Book
from perdure._worker.books.queue_book import QueueBook, leave_queue
from perdure._worker.runs import lifecycle
from perdure._worker.runs.letters import letter, look
from perdure._worker.verbs import reading_verb
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._worker.core import Core

_logger = logging.getLogger("perdure")

_BETWEEN_TRIES = 60 * SECOND


class Undelivered(Book):
    """The letters to refused streams. Each goes on its way when its stream can be read again, or is gone."""

    prefix, state = "letters", 250

    def clear(self) -> None:
        self._letters: dict[str, list[bytes]] = {}

    def apply(self, entry: Entry) -> None:
        if entry["kind"] == "kept":
            self._letters.setdefault(entry["to"], []).append(entry["value"])
        else:
            self._letters.pop(entry.get("to", ""), None)

    def snapshot(self) -> list[Entry]:
        kept = [{"kind": "kept", "to": to, "value": each} for to, letters in self._letters.items() for each in letters]
        return kept or [{"kind": "sent"}]

    def size(self) -> int:
        return sum(map(len, self._letters.values()))

    @property
    def is_idle(self) -> bool:
        return not self._letters

    def move(self) -> None:
        for to, letters in list(self._letters.items()):
            if self.core.signing.refusal_of(to) is None:
                self.write({"kind": "sent", "to": to})
                for each in letters:
                    self.core.letters.carry_to(None, to, *decode(each))
        self.try_later()

    def try_later(self) -> None:
        """Its summary says that it is due, so that an engine with other keys tries at once."""
        self.wake_at((self.wake or self.core.clock()) if self._letters else None)
        self.core.arm(self.stream, self.wake and self.core.clock() + _BETWEEN_TRIES)


_UNDELIVERED = Undelivered.stream_of("undelivered")


def put_aside(core: "Core", to: str, action: str, arguments: tuple[Any, ...], error: Refused) -> None:
    _logger.error("a message to %r is undelivered: %s", to.lstrip("\0"), error, extra={"run_id": to})
    if to != _UNDELIVERED:
        core.letters.send(None, _UNDELIVERED, keep_letter, to, encode((action, arguments)), group="")


@letter
def keep_letter(core: "Core", stream: str, to: str, value: bytes) -> None:
    book = core.books.of_kind(Undelivered, stream)
    book.write({"kind": "kept", "to": to, "value": value})
    book.try_later()


def write_off(core: "Core", run_id: str) -> None:
    """Before a refused run is purged. Its records cannot say which queues it is in, so all are asked."""
    if (run := core.roster.residents.get(run_id)) is not None:
        lifecycle.let_go(core, run)
        core.roster.flush()
    core.waiters.fail(run_id, Refused(f"run {run_id!r} was refused, and has been purged"))
    for _, stream, _ in core.store.scan(states=[QueueBook.state]):
        core.letters.send(None, stream, expel, run_id, group="")
    if core.store.describe(_UNDELIVERED):
        core.letters.send(None, _UNDELIVERED, look, group="")


@letter
def expel(core: "Core", stream: str, run_id: str) -> None:
    for item in [item for item in core.books.of_kind(QueueBook, stream).members if item[0] == run_id]:
        leave_queue(core, stream, item)


@reading_verb
def is_refused(core: "Core", ticket: Ticket, run_id: str) -> bool:
    core.roster.flush()
    return core.signing.refusal_of(run_id, earlier_generations=True) is not None
