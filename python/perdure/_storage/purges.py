"""The latest purges that came with a command's id. A purge leaves no run in which to record that it was done."""

from functools import cached_property

from perdure._native import pack_entry
from perdure._storage.log import Log
from perdure._storage.protocol import Store, entries_in, length_of, own_summary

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
        return {entry["command"]: entry["cursor"] for entry in entries_in(self._store.read(_STREAM))}

    def note(self, command: bytes, cursor: int, now: int) -> None:
        cursors = self._cursors
        length = length_of(self._store, _STREAM)
        record = pack_entry({"kind": "purge", "time": now, "command": command, "cursor": cursor})
        self._store.append([(_STREAM, length, [record], own_summary(now))])
        cursors[command] = cursor
        if len(cursors) > 2 * _KEPT:
            self._log.trim(_STREAM, length - _KEPT)
            del self._cursors
