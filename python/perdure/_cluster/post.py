"""The inbox: letters between runs, and calls of verbs, on their way to and from other cores."""

import contextlib
import itertools
from collections import deque
from functools import partial
from typing import TYPE_CHECKING, Any

from perdure._api.durability import OS
from perdure._api.errors import JournalError, PerdureError
from perdure._storage.postgres import commons
from perdure._storage.postgres.commons import Mail
from perdure._storage.postgres.names import Partition, slot_of, to_column
from perdure._storage.seals import Refused
from perdure._storage.seam import Closed
from perdure._values.codec import decode, decode_error, encode, encode_error
from perdure._worker.answers import Answer
from perdure._worker.runs.letters import hold
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._cluster.member import Member


def packed(*fields: Any) -> bytes:
    return encode(fields, "what is sent to another worker")


class Post:
    def __init__(self, member: "Member") -> None:
        self._member, self._core, self._store = member, member.core, member.store
        self.calls: dict[int, Answer] = {}
        self._numbers = itertools.count()
        self.serving: dict[int, Partition] = {}
        """The calls that it has begun and has yet to answer."""
        self._taken: set[int] = set()
        """Rows that it has seen to, and that the inbox may still show."""
        self._done: list[int] = []
        self._committing: deque[tuple[int, list[int]]] = deque()

    def send_letter(self, run_id: str, group: str | None, action: str, arguments: tuple[Any, ...], held: int) -> None:
        """`held` is the level that standbys have yet to confirm of its sender, or 0."""
        self._send(run_id, group, packed(action, arguments, held), None)

    def call(self, run_id: str, group: str | None, body: bytes, future: Answer) -> None:
        """`body` is a verb, its arguments and the command's id, packed."""
        number = next(self._numbers)
        self._send(run_id, group, body, number)
        self.calls[number] = future

    def _send(self, run_id: str, group: str | None, body: bytes, number: int | None) -> None:
        self._member.stage("mail", (to_column(run_id), slot_of(run_id), group, body, number))

    def flushed(self, position: int) -> None:
        if self._done:
            self._committing.append((position, self._done))
            self._done = []

    def collect(self) -> bool:
        """See to what has come, and say whether there was anything."""
        while self._committing and self._committing[0][0] <= self._store.reached(OS):
            self._taken.difference_update(self._committing.popleft()[1])
        rows, leases = commons.inbox(self._store, self._taken), self._member.leases
        if unleased := {mail.partition for mail in rows if mail.body is None} - leases.owned:
            leases.borrow(unleased)
            if unleased & leases.owned:
                rows = commons.inbox(self._store, self._taken)
        rows, residents = [mail for mail in rows if mail.body is not None], self._core.roster.residents
        # A run that is found missing has to stay so until its letter is dealt with, or it might be another core's.
        with self._store.snapshot():
            self._store.glimpse(mail.run_id for mail in rows if not mail.is_reply and mail.run_id not in residents)
            return sum(map(self._receive, rows)) > 0

    def _receive(self, mail: Mail) -> bool:
        assert mail.body is not None
        core = self._core
        if mail.is_reply:
            failed, answer = decode(mail.body)
            if (future := self.calls.pop(mail.call or 0, None)) is not None:
                core.reply(future, answer, decode_error(answer) if failed else None)
            self._finish(mail.id, "consumed", mail.id)
        elif not self._member.owns(mail.run_id, mail.partition[0]):
            return False  # it has moved since, and the letter follows it
        elif mail.call is None:
            self._finish(mail.id, "consumed", mail.id)
            self._read_letter(mail.run_id, *decode(mail.body))
        else:
            verb, arguments, command = decode(mail.body)
            ticket = Ticket(Answer(), command)
            ticket.future.when_done(partial(core.post, self._reply, mail))
            self._taken.add(mail.id)
            self.serving[mail.id] = mail.partition
            core.handle(verb, arguments, ticket)
        return True

    def _read_letter(self, run_id: str, action: str, arguments: tuple[Any, ...], held: int) -> None:
        self._core.letters.carry_out(None, run_id, action, arguments)
        with contextlib.suppress(Refused):
            if held and (run := self._core.roster.find(run_id)) is not None:
                hold(run, held)  # the sender's records lie earlier in the server's log

    def _reply(self, mail: Mail, future: Answer) -> None:
        """If this core dies or hands over first, the next owner runs the call again, and finds its command's id."""
        del self.serving[mail.id]
        value, error = future.outcome()
        if isinstance(error, Closed) or mail.partition not in self._member.leases.owned:
            return self._taken.discard(mail.id)
        if error is not None and not isinstance(error, PerdureError | ValueError | TypeError):
            error = JournalError(f"the worker that has the run raised {error!r}")
        reply = (False, value) if error is None else (True, encode_error(error.with_traceback(None)))
        self._finish(mail.id, "replies", (mail.id, packed(*reply)))

    def _finish(self, row: int, kind: str, change: Any) -> None:
        self._taken.add(row)
        self._done.append(row)
        self._member.stage(kind, change)
