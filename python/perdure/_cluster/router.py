"""Where a command is carried out: here, if it only reads or its run is this core's, and else at the run's owner."""

from typing import TYPE_CHECKING, Any

from perdure._api.durability import DISK
from perdure._api.errors import JournalError
from perdure._api.starts import Start
from perdure._cluster.leases import BOOKS
from perdure._cluster.post import packed
from perdure._replay import identity
from perdure._storage.postgres.names import Partition, slot_of
from perdure._storage.postgres.standbys import NO_GRANT
from perdure._storage.seam import Summary, group_of
from perdure._worker.answers import Answer
from perdure._worker.runs import lifecycle, reading
from perdure._worker.verbs import BOOK_VERBS, RUN_VERBS, VERBS
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._cluster.member import Member


def _run_changed_by(verb: str, arguments: tuple[Any, ...]) -> str | None:
    if verb != "settle":
        return arguments[0] if verb in RUN_VERBS else None
    run_id = identity.run_of_token(arguments[0])
    return None if run_id is None or "\0" in run_id else run_id


class Router:
    def __init__(self, member: "Member") -> None:
        self._member, self._core, self._store = member, member.core, member.store

    def route(self, verb: str, arguments: tuple[Any, ...], ticket: Ticket) -> None:
        if verb == "run":
            return self._run(ticket, *arguments)
        if verb == "start":
            return self._start(ticket, *arguments)
        if verb in BOOK_VERBS:
            return self._at_book(BOOK_VERBS[verb].stream_of(arguments[0]), verb, arguments, ticket)
        if verb == "signal":
            self._check_level(arguments[2])
        run_id = _run_changed_by(verb, arguments)
        if run_id is None or self._core.roster.group(run_id) is None:
            self._here(verb, arguments, ticket, [])
        elif self._member.claim(run_id):
            self._here(verb, arguments, ticket, [run_id])
        else:
            self._member.post.call(run_id, None, packed(verb, arguments, ticket.command), ticket.future)

    def _at_book(self, stream: str, verb: str, arguments: tuple[Any, ...], ticket: Ticket) -> None:
        self._member.leases.borrow([(BOOKS, slot_of(stream))])
        if self._member.owns(stream, BOOKS):
            self._here(verb, arguments, ticket, [])
        else:
            self._member.post.call(stream, BOOKS, packed(verb, arguments, ticket.command), ticket.future)

    def _here(self, verb: str, arguments: tuple[Any, ...], ticket: Ticket, run_ids: list[str]) -> None:
        """`run_ids` are those that it may change."""
        value = self._carry_out(verb, arguments, ticket, run_ids)
        if not ticket.deferred:
            self._acknowledge(ticket, value, run_ids)

    def _carry_out(self, verb: str, arguments: tuple[Any, ...], ticket: Ticket, run_ids: list[str]) -> Any:
        if run_ids:
            self._core.roster.flush()
        self._member.replication.highest_written = -1
        return VERBS[verb](self._core, ticket, *arguments)

    def _acknowledge(self, ticket: Ticket, value: Any, run_ids: list[str]) -> None:
        core, replication = self._core, self._member.replication
        level = 0
        if run_ids:
            core.roster.flush()
            # A command that recorded nothing may be the repeat of one that is still unconfirmed.
            level = replication.highest_written
            level = max(map(replication.held, run_ids)) if level < 0 else level
        if level > DISK:
            replication.reply(ticket.future, value, level)
        else:
            core.reply(ticket.future, value)

    def _check_level(self, level: int | None) -> None:
        if (level or 0) > DISK and not self._store.standbys.are_visible():
            raise JournalError(f"Replicas cannot be honoured: {NO_GRANT}")

    def _run(self, ticket: Ticket, run_id: str, request: Start, by: str) -> None:
        def started(future: Answer) -> None:
            if (error := future.outcome()[1]) is not None:
                self._core.post(self._core.reply, ticket.future, None, error)
            else:
                self._core.post(self._core.handle, "outcome", (run_id, None, False), ticket)

        first = Ticket(Answer(), ticket.command)
        self._start(first, [(run_id, request)], by)
        first.future.when_done(started)

    def _start(self, ticket: Ticket, starts: list[tuple[str, Start]], by: str, is_new: bool = False) -> None:
        """Each partition's share is one command."""
        member = self._member
        self._check_level(max((request.level or 0 for _, request in starts), default=0))
        if is_new:
            [(run_id, request)] = starts
            self._store.presume_absent(run_id)
            # Nobody else knows its id, so it needs no lease. But only an owner takes back the flag for standbys.
            if (request.level or 0) <= DISK:
                return self._here("start", (starts, by), ticket, [run_id])
        shares = self._shares(starts)
        if not shares.keys() <= member.leases.owned:
            member.leases.borrow(shares)
            shares = self._shares(starts)
        elsewhere = {partition: share for partition, share in shares.items() if partition not in member.leases.owned}
        if not elsewhere:
            member.leases.borrow(shares)
            return self._here("start", (starts, by), ticket, [run_id for run_id, _ in starts])
        for run_id, request in starts:
            if described := self._store.describe(run_id):
                started = reading.entry_at(self._store, run_id, Summary(*described[1]).base)
                lifecycle.check_same_call(run_id, started, request)
        calls = [
            (share[0][0], group, packed("start", (share, by), ticket.command))
            for (group, _), share in elsewhere.items()
        ]
        # One commit holds this core's share and the calls, so that all are started or none.
        mine = [start for partition, share in shares.items() if partition not in elsewhere for start in share]
        my_part, my_ids = Ticket(Answer(), ticket.command), [run_id for run_id, _ in mine]
        self._carry_out("start", (mine, by), my_part, my_ids)
        parts = [my_part.future]
        for call in calls:
            parts.append(Answer())
            member.post.call(*call, parts[-1])
        self._acknowledge(my_part, None, my_ids)
        self._when_all(parts, ticket)

    def _shares(self, starts: list[tuple[str, Start]]) -> dict[Partition, list[tuple[str, Start]]]:
        if len(starts) > 1:
            self._store.glimpse(run_id for run_id, _ in starts)
        shares: dict[Partition, list[tuple[str, Start]]] = {}
        for run_id, request in starts:
            group = self._core.roster.group(run_id) or group_of(request.names[0], request.version)
            shares.setdefault((group, slot_of(run_id)), []).append((run_id, request))
        return shares

    def _when_all(self, parts: list[Answer], ticket: Ticket) -> None:
        left = set(parts)

        def ended(part: Answer) -> None:
            left.discard(part)
            if not left:
                error = next(filter(None, (each.outcome()[1] for each in parts)), None)
                self._core.post(self._core.reply, ticket.future, None, error)

        for part in parts:
            part.when_done(ended)
