"""One worker's writes: gathered into groups, each committed by one statement that also fences it and renews its lease.

A session has a random token and a position that every commit moves on. A commit that finds neither changes nothing, and
the session is then `Lost` for good. Leases belong to the token, so a session had the right to all that it committed.
"""

import json
import math
import struct
import sys
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from perdure._api.durability import DISK, OS
from perdure._api.errors import JournalError
from perdure._storage.postgres import arrays, schema
from perdure._storage.postgres.connection import LOCALLY, Connection, Frequent, Lost
from perdure._storage.postgres.names import slot_of, to_column
from perdure._storage.protocol import Batch

_GROUP_BYTES = 32 << 20
_LINGER_SECONDS = 0.02
"""How long a change that nobody waits for may stay uncommitted."""
_RENEWALS_A_LEASE = 5
_TRUSTED_PART_OF_A_LEASE = 0.8

_JOIN = f"""
WITH writer AS (
    INSERT INTO {{s}}.writers (token, name) VALUES ($1, $2)
    ON CONFLICT (token) DO UPDATE SET name = excluded.name RETURNING epoch
), worker AS (
    INSERT INTO {{s}}.workers (token, epoch, shift, position, expires, format)
    SELECT $1, epoch, shift, 0, clock_timestamp() + $3 * interval '1 second', {schema.VERSION} FROM writer, {{s}}.format
    ON CONFLICT DO NOTHING
)
SELECT epoch, {LOCALLY} FROM writer
"""
_COMMIT = Frequent("SELECT {s}.commit_group($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)")
_LEAVE = f"""
WITH gone AS (DELETE FROM {{s}}.workers WHERE token = $1),
unwanted AS (DELETE FROM {{s}}.inbox WHERE sender = $1 AND reply IS NOT NULL)
SELECT {LOCALLY}
"""


def steady_seconds() -> float:
    """A clock that cannot be set. Unlike `time.monotonic`, it goes on while the machine is suspended."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


class _Group:
    __slots__ = ("data", "indexes", "position", "removed", "rest", "size", "streams", "summaries", "sync", "touched")

    def __init__(self) -> None:
        self.streams: list[str] = []
        self.indexes: list[int] = []
        self.data: list[bytes] = []
        self.summaries: dict[str, tuple[bool, list[Any]]] = {}
        self.rest: dict[str, list[Any]] = {}
        self.touched: set[str] = set()
        self.removed: set[str] = set()
        self.size = self.position = 0
        self.sync = False

    def takes(self, batches: Sequence[Batch]) -> bool:
        """A statement adds before it removes, so a name that is used afresh needs the next one."""
        return self.size < _GROUP_BYTES and not (self.removed and any(batch[0] in self.removed for batch in batches))

    def add(self, batches: Sequence[Batch]) -> None:
        streams, indexes, data, summaries = self.streams, self.indexes, self.data, self.summaries
        for stream, first, records, summary in batches:
            self.touched.add(stream)
            for index, record in enumerate(records, first):
                streams.append(stream)
                indexes.append(index)
                data.append(record)
                self.size += len(record)
            if summary is not None:
                is_new = summaries[stream][0] if stream in summaries else first == 0
                summaries[stream] = (is_new, [to_column(stream), slot_of(stream), *summary])

    def add_rest(self, kind: str, rows: list[Any]) -> None:
        self.rest.setdefault(kind, []).extend(rows)
        if kind == "mail":
            self.size += sum(len(body) for _, _, _, body, _ in rows)

    def parameters(self) -> tuple[bytes | None, ...]:
        """The last five of `commit_group`."""
        records = arrays.of_streams(self.streams), arrays.of_bigint(self.indexes), arrays.of_bytea(self.data)
        if not (self.rest or self.summaries):
            return *records, None, None
        rest, blobs = dict(self.rest), []
        for is_new, row in self.summaries.values():
            rest.setdefault("created" if is_new else "updated", []).append(row)

        def place_of(blob: bytes) -> int:
            blobs.append(blob)
            return len(blobs)

        text = json.dumps(rest, default=place_of)
        return *records, text.encode(), arrays.of_bytea(blobs)


class Session:
    def __init__(
        self, connection: Connection, name: str, lease_seconds: float, committed: Callable[[set[str]], None]
    ) -> None:
        """`committed` hears, on the committing thread, which kinds of change a commit held besides records."""
        self._connection, self._name, self._lease_seconds, self._committed = connection, name, lease_seconds, committed
        self.token = uuid.uuid4()
        self._token_bytes, self._lease_bytes = self.token.bytes, struct.pack("!d", lease_seconds)
        self.epoch = 0
        """0 until it has joined, which it does when it first writes."""
        self.appended = 0
        self.reached = [0, 0, 0]
        self.failure: JournalError | None = None
        self.on_failure: Callable[[JournalError], None] = lambda error: None
        self._groups: deque[_Group] = deque()
        self._open: _Group | None = None
        self._gathering, self._committing = threading.Lock(), threading.Lock()
        self._renewed = -math.inf
        self._changed, self._ended = threading.Event(), threading.Event()
        threading.Thread(target=self._keep_alive, name="perdure-lease", daemon=True).start()

    def append(
        self, batches: Sequence[Batch], rest: dict[str, list[Any]], *, sync: bool, removed: Sequence[str] = ()
    ) -> int:
        """All of it is committed together. `rest` is what `commit_rest` in schema.sql takes."""
        if self.failure is not None:
            raise self.failure
        with self._gathering:
            group = self._open
            if group is None or not group.takes(batches):
                group = self._open = _Group()
                self._groups.append(group)
            group.add(batches)
            for kind, rows in rest.items():
                group.add_rest(kind, rows)
            if removed:
                group.removed.update(removed)
                group.touched.update(removed)
            group.sync |= sync
            position = group.position = self.appended = self.appended + 1
        if not self._changed.is_set():
            self._changed.set()
        return position

    def apply(self, rest: dict[str, list[Any]]) -> int:
        """Commit this now, in a statement apart from all before it and after it."""
        self.reach(self.appended, OS)
        position = self.append((), rest, sync=True)
        self.reach(position, DISK)
        return position

    def confirm(self) -> None:
        """Raises Lost if it is. A commit is also what makes all earlier ones durable, whoever made them."""
        self.reach(self.append((), {}, sync=True), DISK)

    def is_pending(self, *streams: str) -> bool:
        with self._gathering:
            return any(not group.touched.isdisjoint(streams) for group in self._groups)

    def reach(self, position: int, level: int) -> None:
        while self.reached[level] < position:
            with self._committing:
                if self.failure is not None:
                    raise self.failure
                if self.reached[level] < position:
                    if not self._groups:
                        self.append((), {}, sync=True)
                    self._commit_next(sync=level == DISK)

    def _commit_next(self, *, sync: bool) -> None:
        with self._gathering:
            group = self._groups[0]
            if group is self._open:
                self._open = None
        sync |= group.sync
        sent = steady_seconds()
        try:
            if not self.epoch:
                schema.upgrade(self._connection)
                self.epoch = self._connection.run(_JOIN, self.token, self._name, self._lease_seconds)[0][0]
            old, new = self.reached[OS].to_bytes(8), group.position.to_bytes(8)
            position = self._connection.call(
                _COMMIT, self._token_bytes, old, new, sync.to_bytes(), self._lease_bytes, *group.parameters()
            )
            if position != new:
                raise Lost("its lease ran out" if position is None else "the server lost its latest commits")
        except JournalError as error:
            self.failure = error
            self.on_failure(error)
            raise
        with self._gathering:
            self._groups.popleft()
        self._renewed = sent
        self.reached[OS] = group.position
        if sync:
            self.reached[DISK] = group.position
        if group.rest:
            self._committed(set(group.rest))

    def holds_leases(self) -> bool:
        """False if they may have run out."""
        return steady_seconds() - self._renewed < _TRUSTED_PART_OF_A_LEASE * self._lease_seconds

    def doubt(self) -> None:
        """A connection was lost, and commits may have been too. The next one will tell."""
        self._renewed = -math.inf
        self._changed.set()

    def _keep_alive(self) -> None:
        interval = self._lease_seconds / _RENEWALS_A_LEASE
        try:
            while True:
                self._changed.wait(interval / 2 if self.epoch else None)
                self._changed.clear()
                due = self.appended
                if self._ended.wait(_LINGER_SECONDS):
                    return
                self.reach(due, OS)
                if self.epoch and steady_seconds() - self._renewed > interval:
                    self.confirm()  # synchronous, or a crash of the server would look like lost work
        except JournalError:
            pass  # `on_failure` has heard

    def leave(self) -> None:
        """Commit the rest, and give up all leases at once."""
        self._ended.set()
        self._changed.set()
        try:
            if self.failure is None:
                self.reach(self.appended, DISK)
        finally:
            if self.epoch:
                self._connection.run(_LEAVE, self.token)
                self._committed({"released"})
