"""Which unconsumed signal each `receive` is next in line for. It takes constant time, however many there are of either.

Nothing is set aside for a wait before a record says so, so a wait that loses a race has nothing to give back.
"""

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from perdure._api.errors import DecodeError
from perdure._replay.history import Entry
from perdure._values.codec import decode

if TYPE_CHECKING:
    from perdure._replay.waits import Agenda, Receive

_Fields: TypeAlias = tuple[str, ...]
_ABSENT = object()


class _Values(tuple[Any, ...]):
    """The values of some fields, as a key. Those that cannot be hashed are still compared."""

    __slots__ = ()

    def __hash__(self) -> int:
        return hash(tuple(map(_hash, self)))


def _hash(value: Any) -> int:
    try:
        return hash(frozenset(value) if isinstance(value, set) else value)
    except TypeError:
        return 0


class _Line:
    """The waits that ask for the same values of the same fields, and the signals that have them, oldest first."""

    __slots__ = ("key", "signals", "waits")

    def __init__(self, key: Hashable) -> None:
        self.key = key
        self.waits: OrderedDict[Receive, None] = OrderedDict()
        self.signals: OrderedDict[int, Entry] = OrderedDict()


class PostBox:
    """The signals of one name. Each stands in one line for every set of fields that a wait has asked about."""

    def __init__(self, agenda: "Agenda", signals: Iterable[Entry]) -> None:
        self._agenda = agenda
        self._signals: dict[int, tuple[Entry, list[_Line]]] = {signal["index"]: (signal, []) for signal in signals}
        self._asked_about: dict[_Fields, None] = {}
        self._lines: dict[Hashable, _Line] = {}
        self._waits: dict[Receive, _Line] = {}
        self._unreadable: dict[int, Entry] = {}
        """Their fields are unknown, so they are in every line, and halt the run when their turn comes."""

    def add_wait(self, wait: "Receive") -> None:
        where = wait.request.where or {}
        fields = tuple(sorted(where))
        if fields not in self._asked_about:
            self._asked_about[fields] = None
            for signal, _ in self._signals.values():
                self._file(signal, fields)
        line = self._waits[wait] = self._line(fields, (where[field] for field in fields))
        line.waits[wait] = None
        self._match(line)

    def remove_wait(self, wait: "Receive") -> None:
        if line := self._waits.pop(wait, None):
            del line.waits[wait]
            self._match(line)

    def add_signal(self, signal: Entry) -> None:
        self._signals[signal["index"]] = (signal, [])
        for fields in self._asked_about:
            self._file(signal, fields)

    def remove_signal(self, signal: Entry) -> None:
        for line in self._signals.pop(signal["index"])[1]:
            del line.signals[signal["index"]]
            self._match(line)
        if self._unreadable.pop(signal["index"], None):
            self._match_all()

    def _line(self, fields: _Fields, values: Iterable[Any]) -> _Line:
        key = (fields, _Values(values))
        return self._lines.get(key) or self._lines.setdefault(key, _Line(key))

    def _file(self, signal: Entry, fields: _Fields) -> None:
        try:
            value = decode(signal["value"]) if fields else None
        except DecodeError:
            self._unreadable[signal["index"]] = signal
            return self._match_all()
        get: Any = value.get if isinstance(value, Mapping) else partial(getattr, value)
        line = self._line(fields, (get(field, _ABSENT) for field in fields))
        line.signals[signal["index"]] = signal
        self._signals[signal["index"]][1].append(line)
        self._match(line)

    def _match(self, line: _Line) -> None:
        """Tell the agenda which signal the first wait in this line would get."""
        if line.waits:
            wait, signal = next(iter(line.waits)), next(iter(line.signals.values()), None)
            if self._unreadable and (signal is None or min(self._unreadable) < signal["index"]):
                signal = self._unreadable[min(self._unreadable)]
            self._agenda.expect_arrival(wait, signal)
        elif not line.signals:
            self._lines.pop(line.key, None)

    def _match_all(self) -> None:
        for line in set(self._waits.values()):
            self._match(line)
