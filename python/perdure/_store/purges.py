"""The latest purges that came with a command's id. A purge leaves no run in which to record that it was done."""

from functools import cached_property

from perdure._native import pack_entry, unpack_entry
from perdure._store.log import Log
from perdure._store.seam import OWN_STATE, Store

_STREAM = "\0purges"
_KEPT = 1000


class Purges:
    def __init__(self, store: Store, log: Log) -> None:
        self._store, self._log = store, log

    def cursor_of(self, command: bytes) -> int | None:
        return self._cursors.get(command)

    @cached_property
    def _cursors(self) -> dict[bytes, int]:
        """By command, the cursor of the stream that it was about to remove."""
        if self._store.describe(_STREAM) is None:
            return {}
        records = self._store.read(_STREAM)
        entries = (unpack_entry(records[at], 0) for at in range(len(records)))
        return {entry["command"]: entry["cursor"] for entry in entries}

    def note(self, command: bytes, cursor: int, now: int) -> None:
        cursors = self._cursors
        length, _ = self._store.describe(_STREAM) or (0, None)
        record = pack_entry({"kind": "purge", "time": now, "command": command, "cursor": cursor})
        self._store.append([(_STREAM, length, [record], (OWN_STATE, None, "", now, now, 0, 0))])
        cursors[command] = cursor
        if len(cursors) > 2 * _KEPT:
            self._log.trim(_STREAM, length - _KEPT)
            del self._cursors
