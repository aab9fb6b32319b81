"""A core's place in the cluster. All of it runs in the core's turns, on timers and on hints."""

from typing import TYPE_CHECKING, Any

from perdure._api.durability import DISK, OS
from perdure._api.errors import JournalError
from perdure._api.times import SECOND
from perdure._cluster.leases import Leases, partition_of
from perdure._cluster.post import Post
from perdure._cluster.replicas import Replication
from perdure._cluster.router import Router
from perdure._storage.postgres import commons
from perdure._storage.postgres.log import PostgresBookmarks, PostgresLog, PostgresPurges, PostgresRemnants
from perdure._storage.postgres.names import slot_of
from perdure._storage.postgres.store import PostgresStore
from perdure._storage.seals import is_signed
from perdure._storage.seam import Batch
from perdure._values.codec import decode
from perdure._worker.roster import Resident
from perdure._worker.territory import Territory
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._worker.core import Core

_POLL = SECOND // 2
"""With no hint, a change is noticed within this long."""
_EAGER_POLL = SECOND // 250
"""While an answer is expected, polls start this far apart and slow down."""
_WATCH = SECOND // 5


class Member(Territory):
    top = PostgresStore.top

    def __init__(self, core: "Core") -> None:
        super().__init__(core)
        assert isinstance(core.store, PostgresStore)
        self.core, self.store = core, core.store
        self.writers = self.store
        self.leases, self.post = Leases(core, self.store), Post(self)
        self.replication, self._router = Replication(self), Router(self)
        self._staged: dict[str, list[Any]] = {}
        self._hinted: set[str] = set()
        self._is_active = False
        self._poll_gap, self._watch_gap = _POLL, _WATCH

    # What the core asks

    def open(self) -> None:
        self.store.session.on_failure = self._lost
        self.learned()

    def _lost(self, error: JournalError) -> None:
        self.core.post(self.core.fail, error)

    def learned(self) -> None:
        self.leases.learn()
        if self.leases.owned or self.store.epoch:
            self._activate()

    def commit(self, batches: list[Batch], levels: list[int]) -> int:
        level = max(levels, default=-1)
        self.replication.highest_written = max(self.replication.highest_written, level)
        flagged = self.replication.flag(batches, levels) if level > DISK else []
        staged, self._staged, self.has_mail = self._staged, {}, False
        position = self.store.append(batches, staged, sync=level >= DISK or not batches)
        if flagged:
            self.replication.await_standbys(flagged, position)
        if staged.keys() - {"unconfirmed"}:
            self.core.barriers.needs[OS] = position
            self.post.flushed(position)
        if "mail" in staged:
            self._activate()
            self._poll_in(_EAGER_POLL)
        return position

    def stage(self, kind: str, change: Any) -> None:
        """Have this committed with the next flush."""
        self._staged.setdefault(kind, []).append(change)
        self.has_mail = True

    def owns(self, run_id: str, group: str | None = None) -> bool:
        if (found := self.core.roster.group(run_id)) is not None:
            group = found
        return (group, slot_of(run_id)) in self.leases.owned

    def claim(self, run_id: str) -> bool:
        if (group := self.core.roster.group(run_id)) is None:
            return False
        self.leases.borrow([(group, slot_of(run_id))])
        if self.leases.owned:
            self._activate()
        return self.owns(run_id)

    def keepers(self) -> tuple[PostgresLog, PostgresBookmarks, PostgresRemnants, PostgresPurges]:
        store, remnants = self.store, PostgresRemnants(self.store, self.core.signing.trusts)
        return PostgresLog(store), PostgresBookmarks(store), remnants, PostgresPurges(store)

    def mail(
        self, run_id: str, group: str | None, action: str, arguments: tuple[Any, ...], sender: Resident | None = None
    ) -> None:
        self.post.send_letter(run_id, group, action, arguments, 0 if sender is None else self.held(sender.id))

    def takes(self, verb: str, arguments: tuple[Any, ...], ticket: Ticket) -> bool:
        with self.store.snapshot():
            self._router.route(verb, arguments, ticket)
            if ticket.deferred and verb in ("outcome", "follow"):
                self._watch_in(self._watch_gap if self.owns(arguments[0]) else _EAGER_POLL)
        if self.leases.owned:
            self._activate()
        return True

    def may_move(self, run: Resident) -> bool:
        return not self.leases.leaving or partition_of(run) not in self.leases.leaving

    def may_start_steps(self) -> bool:
        return self.store.session.holds_leases()

    def held(self, run_id: str) -> int:
        return self.replication.held(run_id)

    def why_held(self, level: int) -> str:
        return self.replication.explain(level)

    def lacks(self, run_id: str, group: str, *, is_waiting: bool) -> bool:
        return not self.leases.is_staffed(group) and (not is_waiting or self.core.mover.code.lacks(run_id, group))

    def is_unknown(self, group: str) -> bool:
        return self.leases.is_staffed(None) and not self.leases.is_staffed(group)

    def outlines(self) -> list[tuple[Any, ...]]:
        by_name_and_version = {
            (each[0][0], each[1]): each for data in commons.outlines(self.store) for each in decode(data)
        }
        return list(by_name_and_version.values())

    # Its rounds. An engine that only reads has none.

    def attend(self) -> None:
        """Join, and see to the inbox, though it has nothing of its own to record."""
        self.store.session.confirm()
        self._activate()

    def _activate(self) -> None:
        if not self._is_active:
            self._is_active = True
            self.store.hints.listen(self._hear)
            self.core.post(self._balance, None)
            self.core.post(self._poll, None)

    def _hear(self, topic: str) -> None:
        if topic not in self._hinted:
            self._hinted.add(topic)
            self.core.post(self._follow_hint, topic)

    def _follow_hint(self, topic: str) -> None:
        self._hinted.discard(topic)
        if topic == "leases":
            self._balance(None)
        self._poll(None)

    def _balance(self, _: object) -> None:
        self.leases.borrow(self.leases.owned.intersection(self.post.serving.values()))  # so they are not given back
        self.leases.balance()
        self.core.timers.set("\0balance", self.core.clock() + _POLL, self._balance)
        self._drain(None)

    def _drain(self, _: object) -> None:
        if self.leases.leaving:
            self.leases.release_drained()
            self.core.timers.set("\0drain", self.core.clock() + 5 * _EAGER_POLL, self._drain)

    def _poll(self, _: object) -> None:
        if self.post.collect():
            self._poll_in(_EAGER_POLL)
        else:
            self._poll_in(min(2 * self._poll_gap, _POLL))

    def _poll_in(self, gap: int) -> None:
        self._poll_gap = gap
        self.core.timers.set_by("\0poll", self.core.clock() + gap, self._poll)

    def _watch_in(self, gap: int) -> None:
        self._watch_gap = gap
        self.core.timers.set_by("\0watch", self.core.clock() + gap, self._watch)

    def _watch(self, _: object) -> None:
        """Look at the runs that someone here waits for and that other cores record."""
        waiters, residents = self.core.waiters, self.core.roster.residents
        with self.store.snapshot():
            self.core.roster.flush()
            remote = [run_id for run_id in waiters.by_run if run_id not in residents]
            self.store.glimpse(remote)
            held = [run_id for run_id in remote if self.store.unconfirmed(run_id)]
            # With a lease it would be given letters, which it may record only if it can sign them.
            if held and (self.core.config.signing_keys or not is_signed(self.store)):
                self.leases.borrow((self.core.roster.group(run_id) or "", slot_of(run_id)) for run_id in held)
            for run_id in remote:
                waiters.check(run_id)
            self.replication.time_out_waiters(list(waiters.by_run))
        if self.leases.owned:
            self._activate()
        if waiters.by_run:
            self._watch_in(min(self._watch_gap * 3 // 2, _WATCH))
