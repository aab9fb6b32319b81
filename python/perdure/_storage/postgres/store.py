"""The store in PostgreSQL. Only the holder of a partition's lease may write its streams; anyone may read."""

import contextlib
import threading
import time
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from perdure._api.durability import DISK, MOST_REPLICAS, OS
from perdure._api.errors import JournalCorrupt, NotFound
from perdure._native import Records
from perdure._storage.postgres import inbox_seals, schema
from perdure._storage.postgres.address import Address
from perdure._storage.postgres.connection import Connection, Frequent
from perdure._storage.postgres.expiry import Expiry
from perdure._storage.postgres.names import Partition, from_column, slot_of, to_column
from perdure._storage.postgres.notifications import Notifications
from perdure._storage.postgres.session import Session
from perdure._storage.postgres.standbys import Standbys
from perdure._storage.protocol import PIECE_BYTES, Batch, RawSummary, is_full

_RECENT_STREAMS = 10_000
_SMALL_RECORD_BYTES = 4096
_SPAN_RECORDS = 256
_ALL = 2**62

SUMMARY = "state, wake, grp, created, updated, base, mark"
_LENGTH = "(SELECT max(index) + 1 FROM {s}.records WHERE stream = s.id)"
_GLIMPSE = f"""
SELECT s.id, length, unconfirmed, {SUMMARY}, r.indexes, r.epochs, r.data
FROM unnest($1::text[]) AS wanted (id) JOIN {{s}}.streams s USING (id), LATERAL {_LENGTH} AS l (length),
LATERAL (
    SELECT array_agg(index), array_agg(epoch), array_agg(data) FROM {{s}}.records
    WHERE stream = s.id AND index IN (base, base + mark, length - 1) AND octet_length(data) <= {_SMALL_RECORD_BYTES}
) AS r (indexes, epochs, data)
"""
_DESCRIBE = Frequent("SELECT * FROM {s}.describe($1) WHERE length IS NOT NULL")
_SUMMARIES = f"SELECT id, {SUMMARY} FROM {{s}}.streams WHERE id = ANY($1::text[])"
_READ = "SELECT index, epoch, data FROM {s}.records WHERE stream = $1 AND index >= $2 AND index < $3 ORDER BY index"
# Sizes are added up a span at a time, since with stale statistics the server would sort all the rest of the stream.
# A value's size is known without fetching it.
_READ_BOUNDED = f"""
WITH RECURSIVE spans (next, total) AS (
    SELECT min(index), 0::bigint FROM {{s}}.records WHERE stream = $1 AND index >= $2
    UNION ALL
    SELECT next + {_SPAN_RECORDS}, total + (
        SELECT sum(octet_length(data)) FROM {{s}}.records
        WHERE stream = $1 AND index >= next AND index < least(next + {_SPAN_RECORDS}, $3)
    ) FROM spans WHERE total < $4::bigint
)
SELECT index, epoch, data FROM (
    SELECT *, sum(octet_length(data)) OVER (ORDER BY index ROWS UNBOUNDED PRECEDING) AS total
    FROM {{s}}.records WHERE stream = $1 AND index >= $2 AND index < least((SELECT max(next) FROM spans), $3)
) AS summed WHERE total - octet_length(data) < $4 ORDER BY index
"""
_ANY_BEFORE = "SELECT 1 FROM {s}.records WHERE stream = $1 AND index < $2 LIMIT 1"
_SCAN = f"""
SELECT seq, id, {SUMMARY} FROM {{s}}.streams
WHERE ($1::smallint[] IS NULL OR state = ANY($1)) AND ($2::text[] IS NULL OR grp = ANY($2))
AND (NOT $3 OR wake IS NOT NULL) AND ($4::bigint IS NULL OR created >= $4) AND ($5::bigint IS NULL OR updated < $5)
"""


@dataclass(slots=True)
class _Known:
    length: int
    unconfirmed: int
    summary: RawSummary
    records: dict[int, tuple[int, bytes]]
    """A few of them, by index, with their epochs."""


class PostgresStore:
    """`reach` and `reached` are for any thread, and all else for one at a time."""

    top = DISK + MOST_REPLICAS

    def __init__(
        self, address: Address, name: str, *, create: bool = True, patient: bool = False, writes: bool = False
    ) -> None:
        """Unless `patient`, a server that cannot be reached is an error. If it `writes`, it upgrades old tables."""
        self.address = address
        self.hung_up = threading.Event()
        self.troubled_at = -float("inf")
        """When a connection last failed, by the monotonic clock."""
        self.connection, writing, watching = self._connections = [
            Connection(address, self.hung_up, self._trouble) for _ in range(3)
        ]
        if not patient:
            self.connection.open()
            try:
                schema.prepare(self.connection, address, create=create)
                if writes:
                    schema.upgrade(self.connection)
            except BaseException:
                self.connection.close()
                raise
        writing.on_connect = schema.keep_ids_rising
        self.notifications = Notifications(address, self.hung_up)
        self.session = Session(writing, name, address.lease_seconds, self._committed)
        self.standbys = Standbys(watching, self.session.token, self.hung_up)
        self.expiry = Expiry()
        self.owned: set[Partition] = set()
        self._confirmed = [0] * (self.top + 1)
        self._recent: OrderedDict[str, _Known] = OrderedDict()
        """Streams that it owns, which nobody else can change."""
        self._glimpsed: dict[str, _Known | None] | None = None
        self._aside = watching
        self._ahead: dict[tuple[str, int, int | None, int | None], Records] = {}
        """What `read` gives for those arguments."""
        self.removals = 0
        """Rises whenever what was read of a stream that it owns may no longer be so."""
        self._writers: dict[int, str] = {}
        self._leaving = False

    def _trouble(self) -> None:
        self.troubled_at = time.monotonic()
        if hasattr(self, "session"):
            self.session.doubt()

    def stalled_for(self) -> float:
        """How many seconds its oldest statement has waited for the server."""
        now = time.monotonic()
        return max(
            now - (connection.busy_since or now) for connection in (*self._connections, self.notifications.connection)
        )

    def _committed(self, kinds: set[str]) -> None:
        if kinds & {"groups", "released"}:
            self.notifications.send_now("leases") if self._leaving else self.notifications.send("leases")
        elif kinds & {"mail", "replies"}:
            self.notifications.send("mail")

    # Writing

    @property
    def epoch(self) -> int:
        return self.session.epoch

    def append(self, batches: Sequence[Batch], rest: dict[str, list[Any]] | None = None, *, sync: bool = True) -> int:
        position = self.session.append(batches, rest or {}, sync=sync)
        for stream, first, records, summary in batches:
            if self._glimpsed:
                self._glimpsed.pop(stream, None)
            if summary is not None:
                self._remember(stream, first + len(records), records, summary)
            elif known := self._recent.get(stream):
                known.length = first + len(records)
        return position

    def _remember(self, stream: str, length: int, records: Sequence[bytes], summary: RawSummary) -> None:
        """With its last record, which for a run that has ended is the result."""
        self._recent.pop(stream, None)
        if (summary[2], slot_of(stream)) in self.owned:
            epoch = self.session.epoch
            is_small = records and epoch and len(records[-1]) <= _SMALL_RECORD_BYTES
            self._keep(stream, _Known(length, 0, summary, {length - 1: (epoch, records[-1])} if is_small else {}))

    def _keep(self, stream: str, known: _Known) -> None:
        self._recent[stream] = known
        if len(self._recent) > _RECENT_STREAMS:
            self._recent.popitem(last=False)

    def remove(self, streams: Sequence[str]) -> int:
        names = [to_column(stream) for stream in streams]
        self._forget(streams)
        self.removals += 1
        rest: dict[str, list[Any]] = {
            "trimmed": [[name, _ALL] for name in names],
            "removed": [[name] for name in names],
        }
        return self.session.append((), rest, sync=True, removed=streams)

    def trim(self, stream: str, start: int) -> int:
        self._forget([stream])
        return self.session.append([(stream, start, (), None)], {"trimmed": [(to_column(stream), start)]}, sync=False)

    def _forget(self, streams: Iterable[str]) -> None:
        for stream in streams:
            self._recent.pop(stream, None)
            (self._glimpsed or {}).pop(stream, None)

    def seal_inbox(self, keys: Sequence[bytes]) -> int:
        return inbox_seals.seal_all(self.connection, keys)

    def disown(self, partitions: Iterable[Partition]) -> None:
        self.owned.difference_update(partitions)
        self._recent.clear()
        self.removals += 1

    def own(self, partitions: Iterable[Partition]) -> None:
        self.owned.update(partitions)
        if self._glimpsed:
            self._glimpsed.clear()  # their last owner may have written since

    def reach(self, position: int, level: int) -> None:
        self.session.reach(position, min(level, DISK))
        if level > DISK:
            position = self.session.reached[DISK]
            self.standbys.wait(position, level - DISK)
            self._confirmed[level] = position

    def reached(self, level: int) -> int:
        return self.session.reached[level] if level <= DISK else self._confirmed[level]

    # Reading

    @contextlib.contextmanager
    def snapshot(self) -> Iterator[None]:
        """Within this, what has been read of a stream is not read again."""
        outer, self._glimpsed = self._glimpsed, {} if self._glimpsed is None else self._glimpsed
        try:
            yield
        finally:
            self._glimpsed = outer

    def prefetch(self, streams: Iterable[str]) -> None:
        """Fetch in one statement what is usually asked of these streams. Only within a `snapshot`."""
        assert self._glimpsed is not None
        wanted = [stream for stream in streams if stream not in self._glimpsed]
        if wanted:
            if self.session.is_pending(*wanted):
                self.commit_pending()
            self._glimpsed.update(dict.fromkeys(wanted))
            for name, length, unconfirmed, *summary, indexes, epochs, data in self.connection.run(
                _GLIMPSE, [to_column(stream) for stream in wanted]
            ):
                records = dict(zip(indexes or (), zip(epochs or (), data or (), strict=True), strict=True))
                self._glimpsed[from_column(name)] = _Known(length, unconfirmed, tuple(summary), records)

    def presume_absent(self, stream: str) -> None:
        """Only within a `snapshot`."""
        assert self._glimpsed is not None
        self._glimpsed[stream] = None

    def commit_pending(self) -> None:
        self.session.reach(self.session.appended, OS)

    def _know(self, stream: str) -> _Known | None:
        if self._glimpsed and stream in self._glimpsed:
            return self._glimpsed[stream]
        if known := self._recent.get(stream):
            return known
        if self.session.is_pending(stream):
            self.commit_pending()
        for length, unconfirmed, *summary in self.connection.run(_DESCRIBE, to_column(stream)):
            known = _Known(length, unconfirmed, tuple(summary), {})
            if (known.summary[2], slot_of(stream)) in self.owned and not unconfirmed:
                self._keep(stream, known)
        if self._glimpsed is not None:
            self._glimpsed[stream] = known
        return known

    def describe(self, stream: str) -> tuple[int, RawSummary] | None:
        known = self._know(stream)
        return None if known is None else (known.length, known.summary)

    def summaries(self, streams: Sequence[str]) -> list[RawSummary | None]:
        """As they are now, all at one moment."""
        if self.session.is_pending(*streams):
            self.commit_pending()
        names = [to_column(stream) for stream in streams]
        found = {name: tuple(summary) for name, *summary in self.connection.run(_SUMMARIES, names)}
        return [found.get(name) for name in names]

    def unconfirmed(self, stream: str) -> int:
        """What its row says. For a stream that this session has written since, the writer knows better."""
        known = self._know(stream)
        return known.unconfirmed if known else 0

    def read(self, stream: str, start: int = 0, stop: int | None = None, *, max_bytes: int | None = None) -> Records:
        if self._ahead and (piece := self._ahead.pop((stream, start, stop, max_bytes), None)):
            return piece
        if stop == start + 1:
            known = (self._glimpsed or {}).get(stream) or self._recent.get(stream)
            if known and start in known.records:
                epoch, record = known.records[start]
                return Records([record], [epoch], start)
        if self.session.is_pending(stream):
            self.commit_pending()
        wanted = to_column(stream), start, _ALL if stop is None else stop
        if max_bytes is None or stop == start + 1:
            rows = self.connection.run(_READ, *wanted)
        else:
            rows = self.connection.run(_READ_BOUNDED, *wanted, max(max_bytes, 1))
        has_gap = rows and rows[-1][0] - rows[0][0] != len(rows) - 1
        # A gap between two pieces would otherwise pass for trimming.
        if has_gap or (
            max_bytes is not None and rows and rows[0][0] > start and self.connection.run(_ANY_BEFORE, *wanted[:2])
        ):
            raise JournalCorrupt(f"records of {stream!r} are missing from {self.address}; restore it from a backup")
        records = Records([row[2] for row in rows], [row[1] for row in rows], rows[0][0] if rows else start)
        if stop is not None and records.first + len(records) < stop and not is_full(records, max_bytes):
            self._explain_shortfall(stream)
        return records

    def read_ahead(self, stream: str, wanted: range, most_bytes: int) -> list[Records]:
        """For any thread. The first pieces of that range, as far as they are whole."""
        pieces, start = list[Records](), wanted.start
        while start < wanted.stop and most_bytes > 0:
            rows = self._aside.run(_READ_BOUNDED, to_column(stream), start, wanted.stop, PIECE_BYTES)
            piece = Records([row[2] for row in rows], [row[1] for row in rows], start)
            start, most_bytes = start + len(rows), most_bytes - piece.nbytes
            if not rows or rows[-1][0] != start - 1 or not (start == wanted.stop or is_full(piece, PIECE_BYTES)):
                break
            pieces.append(piece)
        return pieces

    @contextlib.contextmanager
    def using(self, stream: str, stop: int, pieces: Sequence[Records]) -> Iterator[None]:
        """Within this, what `read_ahead` gave is not read again."""
        self._ahead = {(stream, piece.first, stop, PIECE_BYTES): piece for piece in pieces}
        try:
            yield
        finally:
            self._ahead = {}

    def _explain_shortfall(self, stream: str) -> None:
        """Records that were there a moment ago are not. Unless they were trimmed, this raises."""
        if self.session.epoch:
            self.session.confirm()  # a failover may have lost them
        if not self.connection.run(_DESCRIBE, to_column(stream)):
            raise NotFound(f"run {stream!r} has just been purged")

    def scan(
        self,
        *,
        states: Sequence[int] | None = None,
        groups: Sequence[str] | None = None,
        waking: bool = False,
        created_since: int | None = None,
        updated_before: int | None = None,
        after: int = 0,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[tuple[int, str, RawSummary]]:
        self.commit_pending()
        order = "AND seq < $6 ORDER BY seq DESC" if newest_first else "AND seq > $6 ORDER BY seq"
        after = after or (_ALL if newest_first else 0)
        rows = self.connection.run(
            f"{_SCAN} {order} LIMIT $7::bigint", states, groups, waking, created_since, updated_before, after, limit
        )
        found = [(seq, from_column(name), tuple(summary)) for seq, name, *summary in rows]
        if self._glimpsed is not None:
            self.prefetch(stream for _, stream, _ in found)
            found = [row for row in found if self._glimpsed[row[1]]]
        return found

    def counts(self) -> list[tuple[str, int, int]]:
        self.commit_pending()
        return list(self.connection.run("SELECT grp, state, count(*) FROM {s}.streams GROUP BY 1, 2"))

    def name(self, epoch: int) -> str:
        """Of the process that wrote under this epoch."""
        if epoch not in self._writers:
            [(name,)] = self.connection.run("SELECT max(name) FROM {s}.writers WHERE epoch = $1", epoch)
            self._writers[epoch] = f"{name or 'unknown'}#{epoch}"
        return self._writers[epoch]

    # Ending

    def close(self) -> None:
        self._leaving = True
        try:
            self.session.leave()
        finally:
            self.hang_up()

    def hang_up(self) -> None:
        """Stop waiting for the server, on whichever thread."""
        self.hung_up.set()
        self.notifications.close()
        for connection in self._connections:
            connection.close()

    def abandon(self) -> None:
        self.notifications.abandon()
        for connection in self._connections:
            connection.abandon()
