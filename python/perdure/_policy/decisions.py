"""What the policy on edits is shown of a replay, and what it can decide."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from perdure._policy.entries import Entry
from perdure._policy.halts import Line

T = TypeVar("T")


class History(Protocol):
    """One generation of a run, part of which has been replayed. `perdure._native.LoadedRun` says what each gives."""

    @property
    def base(self) -> int: ...
    @property
    def length(self) -> int: ...
    @property
    def accepting(self) -> str | None: ...
    @property
    def cancel_request(self) -> Entry | None: ...
    @property
    def missed(self) -> int: ...
    @property
    def ahead(self) -> int: ...
    def entry(self, index: int) -> Entry: ...
    def standing(self) -> list[int]: ...
    def unclaimed(self, *, excused: bool = False) -> list[int]: ...
    def missed_around(self, branch: str) -> bool: ...
    def is_unclaimed(self, slot: int) -> bool: ...
    def answer(self, slot: int) -> int | None: ...
    def is_unanswered(self, step: int) -> bool: ...
    def aliases(self) -> list[tuple[int, bytes]]: ...
    def kept(self) -> list[int]: ...


class AskedStep(NamedTuple):
    on_drift: str
    is_another_function: Callable[[str, str], bool]
    """Whether this module has, under this name, a function other than the step's."""
    position: int
    """The latest record that had been delivered when it was asked for."""


class AskedUndo(NamedTuple):
    arguments: bytes
    steps: Sequence[tuple[int, bool]]
    """The slots that it follows, each with whether that was answered out of turn."""


class Asked(NamedTuple):
    """A request that has no answer."""

    number: int
    opening: Entry
    """The record that would open its slot."""
    key: bytes
    earlier_names: Sequence[str]
    request_as: Callable[[str], bytes]
    """What its request would be under another name."""
    is_effect: bool
    is_out_of_turn: bool
    clock: int
    line: Line | None
    step: AskedStep | None
    undo: AskedUndo | None

    @property
    def path(self) -> str:
        return self.opening.get("branch") or ""

    @property
    def names(self) -> list[str]:
        return [self.opening.get("name") or "", *self.earlier_names]


class Alias(NamedTuple):
    """Answer the request from this slot."""

    asked: Asked
    slot: int
    kept: bytes | None = None
    """The slot's own key, if its arguments were others."""


class PerformEarly(NamedTuple):
    """Perform the request, and answer it, before any record from `order` on is delivered."""

    asked: Asked
    order: int
    clock: int | None


class Replace(NamedTuple):
    """The step is a rerun of these slots."""

    asked: Asked
    slots: list[int]


class Excuse(NamedTuple):
    """The code need not ask for these any more."""

    slots: list[int]


class Defer(NamedTuple):
    """Record this once the run is sure to go on. If it halts first, reverting the edit is enough."""

    entry: Entry


class Restart(NamedTuple):
    """Drop what was deferred, record this, and replay from the start."""

    entry: Entry


Decision: TypeAlias = Alias | PerformEarly | Replace | Excuse | Defer | Restart
Decisions: TypeAlias = Generator[Decision, None, T]
"""Each has taken effect, and shows in the history, by the time that the next is asked for."""
