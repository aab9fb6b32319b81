"""A worker's place in the cluster. It is kept up by tasks that run on timers and on notifications."""

from collections.abc import Callable
from functools import partial
from typing import Any

from perdure._api.durability import DISK, OS
from perdure._api.errors import JournalError
from perdure._api.times import SECOND
from perdure._cluster import reports
from perdure._cluster.code_reads import CodeReads
from perdure._cluster.command_reads import CommandReads
from perdure._cluster.delivery import Delivery
from perdure._cluster.dispatcher import ClusterDispatcher
from perdure._cluster.history_reads import HistoryReads
from perdure._cluster.intervals import Intervals
from perdure._cluster.leases import Leases, partition_of
from perdure._cluster.pending_messages import PendingMessages
from perdure._cluster.reads import ClusterReads
from perdure._cluster.receiver_reads import ReceiverReads
from perdure._cluster.replicas import Replication
from perdure._cluster.router import Router
from perdure._cluster.staging import Staging
from perdure._cluster.watcher import Watcher
from perdure._native import unpack_entry
from perdure._storage.postgres import overview, shared_tables
from perdure._storage.postgres.log import PostgresLog
from perdure._storage.postgres.log_tables import PostgresBookmarks, PostgresPurges, PostgresRemnants
from perdure._storage.postgres.names import slot_of
from perdure._storage.postgres.renewer import Renewer
from perdure._storage.postgres.step_locks import AdvisoryStepLocks
from perdure._storage.postgres.store import PostgresStore
from perdure._storage.protocol import Batch, Entry, Labelling, Store
from perdure._values.codec import decode
from perdure._worker.answers import Request
from perdure._worker.commands import Ask, AwaitOutcome, AwaitRecords, AwaitReply, Command
from perdure._worker.messages import Message, Receiver
from perdure._worker.ownership import Ownership, Storage
from perdure._worker.presence import Presence
from perdure._worker.waiters import Waiters
from perdure._worker.worker import Worker

_POLL = SECOND // 2
"""With no notification, a change is noticed within this long."""
_EAGER_POLL = SECOND // 250
"""While an answer is expected, polls start this far apart and slow down."""
_WATCH = SECOND // 5


class ClusterOwnership(Ownership):
    def __init__(self, worker: Worker, waiters: Waiters, store: Store) -> None:
        super().__init__(worker, waiters, store)
        assert isinstance(store, PostgresStore)
        scheduler = self._scheduler
        self._waiters, self._postgres, self.writers = waiters, store, store
        scheduler.reads = self._reads = reads = ClusterReads(worker, store)
        if worker.config.worker or worker.config.steps:
            store.session.renewer = Renewer(store.address, store.session.token, worker.stalls.seconds_left)
        self._staging = staging = Staging(scheduler.request_flush)
        self._pending = PendingMessages(scheduler)
        self._leases = leases = Leases(worker, store, reads, self._pending, self.unconfirmed_level)
        self._histories = HistoryReads(worker, store, reads, leases.owns)
        self._receiver_reads = ReceiverReads(scheduler, store, reads, self._histories)
        self._delivery = Delivery(worker, store, reads, self._histories, leases, staging, self._pending)
        self._replication = Replication(worker, scheduler, store, waiters, leases, staging)
        self._watcher = Watcher(worker, store, reads, waiters, leases, self._histories, self._replication)
        self._router = Router(worker, scheduler, store, leases, self._delivery, self._replication, self.claim)
        self._code_reads = CodeReads(worker, reads, self._histories, leases.owns)
        self._command_reads = CommandReads(
            worker, store, reads, leases, self._histories, self._code_reads, self._carry_out
        )
        self.dispatcher = self.steps = ClusterDispatcher(worker, store, reads, self._delivery, self._poll_now)
        self._post_round = partial(worker.post, reads.run_once)
        self._intervals = Intervals(self._post_round)
        worker.drained.when_done(lambda _: self._intervals.stop())
        self._notified: set[str] = set()
        self._own_topic = f"direct {store.session.token}"
        self._is_active = False
        self._poll_gap, self._watch_gap = _POLL, _WATCH

    # What the worker asks

    def open(self) -> None:
        self._postgres.session.on_failure = self._lost
        if self._scheduler.moves_runs or self._config.steps:
            self._postgres.session.report = partial(reports.report_of, self._worker, self._postgres)
        self.catalog_grew()
        self.steps.open()
        if self._config.steps and (renewer := self._postgres.session.renewer) is not None:
            renewer.start()  # its claims are leases too

    def _lost(self, error: JournalError) -> None:
        self._worker.post(self._worker.fail, error)

    def catalog_grew(self) -> None:
        if self._leases.learn():
            self._post_round(self._balance)
        if self._leases.owned or self._postgres.epoch:
            self._activate()

    def commit(self, batches: list[Batch], levels: list[int], labellings: list[Labelling]) -> int:
        level = max(levels, default=-1)
        self._replication.highest_written = max(self._replication.highest_written, level)
        flagged = self._replication.flag(batches, levels) if level > DISK else []
        staged = self._staging.take()
        position = self._postgres.append(batches, labellings, staged, sync=level >= DISK or not batches)
        if flagged:
            self._replication.await_standbys(flagged, position)
        if staged and staged.keys() - {"unconfirmed"}:
            self._scheduler.require(position, OS)
            self._delivery.flushed(position)
        if "mail" in staged:
            self._activate()
            if any(slot_of(receiver) in self._postgres.owned_slots for receiver in self._pending.flushed(position)):
                self._scheduler.after_reaching(position, OS, self._post_round, self._poll)  # it may be for this worker
            if self._expects_inbox_rows():
                self._poll_in(_EAGER_POLL)
        return position

    def owns(self, run_id: str, group: str | None = None) -> bool:
        return self._leases.owns(run_id, group)

    def would_own(self, run_id: str, group: str) -> bool:
        return partition_of(run_id, group) in self._leases.owned

    def claim(self, run_id: str) -> bool:
        if (group := self._scheduler.group_of(run_id)) is None:
            return False
        self._leases.borrow([partition_of(run_id, group)])
        if self._leases.owned:
            self._activate()
        return self.owns(run_id)

    def claim_all(self, run_ids: list[str]) -> None:
        groups = [(run_id, self._scheduler.group_of(run_id)) for run_id in run_ids]
        self._leases.borrow(partition_of(run_id, group) for run_id, group in groups if group is not None)
        self._postgres.prefetch(run_ids)  # a new lease empties the snapshot

    def storage(self, open_record: Callable[[str, int, bytes], bytes | None]) -> Storage:
        store = self._postgres
        return Storage(
            PostgresLog(store), PostgresBookmarks(store), PostgresRemnants(store, open_record), PostgresPurges(store)
        )

    def forward(self, to: str, group: str | None, message: Message, sender: str | None) -> None:
        self._delivery.send_message(to, group, message, 0 if sender is None else self.unconfirmed_level(sender))

    def reads_receivers_later(self, run_id: str, receivers: list[Receiver]) -> bool:
        return self._receiver_reads.reads_later(run_id, receivers)

    def takes(self, command: Command, request: Request) -> bool:
        run_id = getattr(command, "run_id", None)
        if run_id is not None and self._pending.has(run_id) and not self._reads.is_in_task:
            self._deliver_first(run_id)
        self._command_reads.take(command, request)
        return True

    def _deliver_first(self, run_id: str) -> None:
        """Deliver the run's messages before the command: who has seen a parent end must find its child told."""

        def deliver() -> None:
            if self._pending.has(run_id):
                self._scheduler.flush()
                with self._reads.leaving_turn():
                    self._postgres.commit_pending()
                self._poll()

        if slot_of(run_id) in self._postgres.owned_slots:
            self._reads.run(deliver, (self._poll, run_id))

    def _carry_out(self, command: Command, request: Request) -> None:
        try:
            self._router.route(command, request)
        finally:
            if self._leases.owned:
                self._activate()
        if request.deferred and isinstance(command, AwaitOutcome | AwaitRecords):
            self._watch_in(self._watch_gap if self.owns(command.run_id) else _EAGER_POLL)
        elif request.deferred and isinstance(command, Ask | AwaitReply):
            self._watch_in(self._watch_gap if isinstance(command, Ask) else _EAGER_POLL)

    def may_move(self, run_id: str, group: str) -> bool:
        return not self._leases.leaving or partition_of(run_id, group) not in self._leases.leaving

    def reads_later(self, run_id: str) -> bool:
        return self._histories.reads_later(run_id)

    def reads_values_later(self, run_id: str, read: Callable[[], object]) -> bool:
        return self._histories.reads_values_later(run_id, read)

    def reads_for_code_later(self, run_id: str, read: Callable[[], object]) -> bool:
        return self._code_reads.reads_later(run_id, read)

    def read_ahead(self, stream: str) -> None:
        self._reads.ahead(partial(self._histories.fetch, stream))

    def may_start_steps(self) -> bool:
        return self._postgres.session.holds_leases()

    def unconfirmed_level(self, run_id: str) -> int:
        return self._replication.unconfirmed_level(run_id)

    def durable_result(self, run_id: str) -> Entry | None:
        """Any thread may ask. None unless that can be told at once."""
        if (records := self._postgres.known_result(run_id)) is None or not self._scheduler.is_all_durable():
            return None
        return unpack_entry(records[0], records.first)  # type: ignore[no-any-return]

    def why_unconfirmed(self, level: int) -> str:
        return self._replication.explain(level)

    def lacks(self, run_id: str, group: str, *, is_waiting: bool) -> bool:
        return not self._leases.has_worker_for(group) and (not is_waiting or self._lacks_here(run_id, group))

    def is_unknown(self, group: str) -> bool:
        return self._leases.has_worker_for(None) and not self._leases.has_worker_for(group)

    def known_groups(self) -> set[str]:
        return super().known_groups() | self._leases.served_groups()

    def step_locks(self) -> AdvisoryStepLocks:
        return AdvisoryStepLocks(self._postgres)

    def outlines(self) -> list[tuple[Any, ...]]:
        self._leases.commit_offer()
        by_name_and_version = {
            (each[0][0], each[1]): each for data in shared_tables.outlines(self._postgres) for each in decode(data)
        }
        return list(by_name_and_version.values())

    def workers(self) -> list[Presence]:
        self._leases.commit_offer()
        return reports.live_workers(self._worker, self._postgres)

    def counts(self, states: list[int]) -> list[tuple[str, int, int]]:
        return overview.counts(self._postgres, states)

    # Periodic tasks. An engine that only reads has none.

    def join(self) -> None:
        """Join the cluster and poll the inbox, even with nothing of its own to record."""
        self._postgres.session.confirm()
        self._activate()

    def _activate(self) -> None:
        if not self._is_active:
            self._is_active = True
            self._postgres.notifications.listen(self._on_listener_thread)
            self._post_round(self._balance)
            self._post_round(self._poll)

    def _expects_inbox_rows(self) -> bool:
        """A client has none but the replies to its calls, unless it stands in for workers that are missing."""
        is_busy = not self._config.is_client or self._leases.owned or self._delivery.calls
        return bool(is_busy) or not self._leases.has_seen_workers()

    def _on_listener_thread(self, topic: str) -> None:
        if topic.startswith("direct "):
            if topic == self._own_topic:
                self._post_round(self._delivery.collect_direct)
            return
        if topic not in self._notified and (topic != "mail" or self._expects_inbox_rows()):
            self._notified.add(topic)
            self._worker.post(self._on_notification, topic)

    def _on_notification(self, topic: str) -> None:
        self._notified.discard(topic)
        if topic != "mail":
            self.steps.on_notification()
        if topic == "leases":
            self._post_round(self._balance)
        self._reads.run_once(self._poll)

    def _balance(self) -> None:
        self._leases.borrow(
            self._leases.owned.intersection(self._delivery.serving.values())
        )  # so they are not given back
        with self._postgres.changes() as changes:
            self._leases.balance()
        if changes.affects_all:
            self._post_round(self._poll)  # a partition comes with its rows in the inbox
        self._intervals.call_within(_POLL, self._balance)
        self._drain()

    def _drain(self) -> None:
        if self._leases.leaving:
            self._leases.release_drained()
            self._intervals.call_within(5 * _EAGER_POLL, self._drain)

    def _poll_now(self) -> None:
        self._activate()
        self._post_round(self._poll)

    def _poll(self) -> None:
        if self._delivery.collect():
            self._poll_in(_EAGER_POLL)
        else:
            self._poll_in(min(2 * self._poll_gap, _POLL))

    def _poll_in(self, gap: int) -> None:
        self._poll_gap = gap
        self._intervals.call_within(gap, self._poll)

    def _watch_in(self, gap: int) -> None:
        self._watch_gap = gap
        self._intervals.call_within(gap, self._watch)

    def _watch(self) -> None:
        self._watcher.look()
        if self._leases.owned:
            self._activate()
        if self._waiters.by_run or self._waiters.askers.by_run:
            self._watch_in(min(self._watch_gap * 3 // 2, _WATCH))
