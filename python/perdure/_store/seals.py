"""Tamper evidence: with signing keys, each record ends in a seal that ties it to its place and to the one before it.

A seal holds which key made it, the previous record's MAC, and its own. So one record can be checked alone, and a range
as a chain. Checking takes the seals off, and nothing above the store sees them. docs/signing.md has the bytes.
"""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Any

from perdure._api.errors import JournalCorrupt
from perdure._native import Records
from perdure._store.seam import OWN_STATE, Batch, Store

_SHORTEST_KEY_BYTES = 16
_ID_BYTES, _MAC_BYTES = 4, 16
_SEAL_BYTES = _ID_BYTES + 2 * _MAC_BYTES
_FIELD = b"\xa4seal\xc4" + bytes([_SEAL_BYTES])
_NO_MAC = bytes(_MAC_BYTES)
_FIXMAP, _MAP16 = 0x80, 0xDE

_MARKER = "\0signed"
_SEALED_OWN_STREAMS = ("\0queue ", "\0schedule ")
_REMEMBERED_TAILS = 10_000
_PAGE = 10_000

NO_KEYS = "this journal is signed, so changing it takes its keys: give signing_keys, or set PERDURE_SIGNING_KEYS"


def check_keys(keys: Sequence[bytes]) -> tuple[bytes, ...]:
    if isinstance(keys, bytes | str) or not all(isinstance(key, bytes) for key in keys):
        raise TypeError("signing_keys must be a list of bytes, such as [secrets.token_bytes(32)]")
    if any(len(key) < _SHORTEST_KEY_BYTES for key in keys):
        raise ValueError(f"a signing key must have at least {_SHORTEST_KEY_BYTES} bytes; use secrets.token_bytes(32)")
    return tuple(keys)


def is_signed(store: Store) -> bool:
    return store.describe(_MARKER) is not None


def marker(now: int) -> Batch:
    """An empty map, which tells an engine without keys that what it wrote would be refused."""
    return _MARKER, 0, [bytes([_FIXMAP])], (OWN_STATE, None, "", now, now, 0, 0)


def _is_sealed(stream: str) -> bool:
    return stream[0] != "\0" or stream.startswith(_SEALED_OWN_STREAMS)


def _recounted(record: bytes, change: int) -> bytes:
    """The record, saying that it has this many more fields."""
    is_short = record[0] != _MAP16
    count = (record[0] - _FIXMAP if is_short else int.from_bytes(record[1:3])) + change
    head = bytes([_FIXMAP + count]) if 0 <= count < 16 else bytes([_MAP16]) + (count % 65536).to_bytes(2)
    return head + record[1 if is_short else 3 :]


def _mac(key: bytes, stream: bytes, index: int, previous: bytes, record: bytes) -> bytes:
    place = len(stream).to_bytes(4) + stream + index.to_bytes(8) + previous
    return hmac.digest(key, place + record, "sha256")[:_MAC_BYTES]


class SignedStore:
    """A store whose reads are checked. It passes on all else, so whoever appends calls `seal` first."""

    def __init__(self, store: Store, keys: Sequence[bytes]) -> None:
        self._store = store
        self._keys = {hashlib.sha256(b"perdure key id" + key).digest()[:_ID_BYTES]: key for key in keys}
        self._tails: dict[str, tuple[int, bytes]] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def seal(self, batch: Batch) -> Batch:
        stream, first, records, summary = batch
        if not records:
            return batch
        key_id, key = next(iter(self._keys.items()))
        length, previous = self._tails.pop(stream, (0, _NO_MAC)) if first else (0, _NO_MAC)
        if length != first:
            previous = self._check(stream, self._store.read(stream, first - 1, first), first - 1)[1]
        sealed, name = [], stream.encode()
        for index, record in enumerate(records, first):
            mac = _mac(key, name, index, previous, record)
            sealed.append(b"".join((_recounted(record, 1), _FIELD, key_id, previous, mac)))
            previous = mac
        self._remember(stream, first + len(records), previous)
        return stream, first, sealed, summary

    def _remember(self, stream: str, length: int, mac: bytes) -> None:
        if len(self._tails) > _REMEMBERED_TAILS:
            self._tails.clear()
        self._tails[stream] = (length, mac)

    def read(self, stream: str, start: int = 0, stop: int | None = None) -> Records:
        records = self._store.read(stream, start, stop)
        if not (records and _is_sealed(stream)):
            return records
        opened, last = self._check(stream, records, records.first)
        if records.first > start and stream[0] != "\0" and b"started" not in opened[0]:
            raise _tampered(stream, records.first - 1, "it is missing")
        # Whoever goes on from what it has read chains to that, whatever another writer did with the name before.
        if self._tails.get(stream, (0,))[0] <= records.first + len(records):
            self._remember(stream, records.first + len(records), last)
        return Records(opened, [records.epoch(at) for at in range(len(records))], records.first)

    def open(self, stream: str, index: int, record: bytes) -> bytes:
        """One record that was read some other way."""
        return self._check(stream, Records([record]), index)[0][0] if _is_sealed(stream) else record

    def _check(self, stream: str, records: Records, first: int) -> tuple[list[bytes], bytes]:
        opened, name = [], stream.encode()
        expected = None if first else _NO_MAC
        for at in range(len(records)):
            record = records[at]
            body, seal = record[: -_SEAL_BYTES - len(_FIELD)], record[-_SEAL_BYTES:]
            if not body or not record.endswith(_FIELD + seal):
                raise _tampered(stream, first + at, "it is not signed")
            key, previous, mac = self._keys.get(seal[:_ID_BYTES]), seal[_ID_BYTES:-_MAC_BYTES], seal[-_MAC_BYTES:]
            if key is None:
                raise _tampered(stream, first + at, "its key is not among the signing keys; add the old key back")
            body = _recounted(body, -1)
            if not hmac.compare_digest(mac, _mac(key, name, first + at, previous, body)):
                raise _tampered(stream, first + at, "it was edited or moved")
            if expected not in (None, previous):
                raise _tampered(stream, first + at, "it does not follow the record before it")
            opened.append(body)
            expected = mac
        if expected is None:
            raise _tampered(stream, first, "it is missing")
        return opened, expected

    def check_all(self) -> dict[str, str]:
        """What is wrong with each stream whose chain is broken."""
        broken, cursor = {}, 0
        while page := self._store.scan(after=cursor, limit=_PAGE):
            cursor = page[-1][0]
            for _, stream, _ in page:
                try:
                    self.read(stream)
                except JournalCorrupt as error:
                    broken[stream] = str(error)
        return broken


def _tampered(stream: str, index: int, problem: str) -> JournalCorrupt:
    whose = f"the {stream[1:]!r}" if stream[0] == "\0" else f"run {stream!r}"
    return JournalCorrupt(f"record {index} of {whose} is refused: {problem}. Restore a backup, or purge the run")
