"""The Rust half of perdure. Times are microseconds since the Unix epoch; hashes are 16 bytes."""

from collections.abc import Awaitable, Callable, Generator, Mapping, Sequence
from os import PathLike
from types import GenericAlias
from typing import Any, Generic, ParamSpec, Self, TypeAlias, TypedDict, TypeVar, Unpack, final, overload

from typing_extensions import disjoint_base

from perdure._api.options import StepOptions

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)
_P = ParamSpec("_P")

__version__: str

# ---------------------------------------------------------------- errors

class PerdureError(Exception): ...
class JournalError(PerdureError): ...
class JournalCorrupt(JournalError): ...
class JournalLocked(JournalError): ...
class DecodeError(PerdureError): ...
class EncodeError(PerdureError, TypeError): ...

# ---------------------------------------------------------------- the journal

_Summary: TypeAlias = tuple[int, int | None, str, int, int, int, int]
"""state (0 to 255), wake, group, created, updated, base, mark. The journal stores these and gives them no meaning."""

class _Stats(TypedDict):
    segments: int
    streams: int
    disk_bytes: int  # all of the journal's files
    live_bytes: int  # the frames of streams that exist, less the trimmed ones
    held_bytes: int  # garbage that the hold keeps; an upper bound within the segment that the hold is in

class _Report(TypedDict):
    ok: bool  # there is no damage
    segments: int
    frames: int
    records: int
    streams: int  # how many are whole
    torn_tail: bool  # an unfinished write follows the log, as is normal after a crash or beside a writer
    damage: list[tuple[str, int, str]]  # file, offset, problem
    damaged: list[str]  # the streams that have lost something
    uncertain: list[str]  # those that look whole, but may have lost their latest changes in damage that left no trace
    nameless: int  # how many more damaged streams there may be, whose names were lost

@final
class Records:
    """Consecutive records of one stream, in one buffer."""
    def __new__(cls, records: Sequence[bytes] = (), epochs: Sequence[int] = (), first: int = 0) -> Self: ...
    @property
    def first(self) -> int:
        """The index in its stream of the first record here."""
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> bytes: ...
    @property
    def nbytes(self) -> int:
        """The size of all the records together."""
    def epoch(self, index: int) -> int:
        """The epoch of the writer that first wrote this record."""

@final
class SimDisk:
    """A disk in memory that loses, tears and reorders what was not synced."""
    def __new__(cls, seed: int = 0) -> Self: ...
    def lose_power(self, *, tear: bool = False) -> None:
        """Drop all that is unsynced, or with `tear` a random part of it. Open journals fail, and lose their lock."""
    def kill(self) -> None:
        """Like kill -9: open journals fail and lose their lock, but what they wrote stays, synced or not."""
    def fail_syncs(self, failing: bool) -> None: ...
    def skip_syncs(self, skipping: bool) -> None:
        """Report syncs as done without doing them, to show that a test notices."""
    def fail_after(self, changes: int) -> None:
        """Let so many more writes, syncs and changes to the directory succeed, and fail the rest until a crash."""
    def limit_space(self, size: int | None) -> None:
        """Let so many more bytes be written. The write that goes past them stops half way."""
    @property
    def syncs(self) -> int: ...

@final
class Journal:
    """Named streams of records in one log. A position counts up through the log, and is never 0 after an append."""
    def __new__(
        cls, place: str | PathLike[str] | SimDisk, *, read_only: bool = False, segment_bytes: int | None = None
    ) -> Self:
        """Raises JournalLocked if another writer has it. A read-only one takes no lock and changes nothing.

        A read-only one shows the log as it was when opened. `segment_bytes` is 64 MiB unless a test wants less.
        """
    @property
    def epoch(self) -> int: ...
    def append(self, batches: Sequence[tuple[str, int, Sequence[bytes], _Summary | None]]) -> int:
        """Add (stream, expected length, records, new summary) to several streams, all or none.

        Does no I/O, unless 16 MiB wait to be written.
        """
    def remove(self, streams: Sequence[str]) -> int:
        """Remove streams, all or none, so that their names can be used afresh. Ignores unknown names. Does no I/O."""
    def trim(self, stream: str, start: int) -> int:
        """Give up the records before `start`; the rest keep their indexes. Ignores an unknown name. Does no I/O."""
    def reach(self, position: int, level: int) -> None:
        """Return once the log up to there is written (level 1) or synced (level 2)."""
    def reached(self, level: int) -> int: ...
    def describe(self, stream: str) -> tuple[int, _Summary] | None:
        """The stream's length and summary."""
    def cursor(self, stream: str) -> int | None:
        """The stream's cursor, as `scan` and `follow` give it. A stream that reuses a name has another."""
    def read(self, stream: str, start: int = 0, stop: int | None = None, *, max_bytes: int | None = None) -> Records:
        """Includes what is appended and not yet written. Starts later if `start` is trimmed: see `Records.first`.

        It stops after the record with which they reach `max_bytes`, so it gives at least one if there is any.
        """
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
    ) -> list[tuple[int, str, _Summary]]:
        """(cursor, stream, summary) in order of creation, from past the cursor `after`. `waking`: those with a wake."""
    def counts(self) -> list[tuple[str, int, int]]:
        """(group, state, how many streams)."""
    def follow(
        self, offset: int, limit: int, *, max_bytes: int | None = None
    ) -> tuple[list[tuple[str, int, int, bytes, int]], int]:
        """Up to `limit` synced (stream, index, epoch, record, cursor) in log order, and the offset to go on from.

        It also stops after the record with which they reach `max_bytes`. Short of both, there are no more yet.

        Start at 0. Offsets outlast reopening, compaction and
        backup. Removed and trimmed records are included until compaction drops them. A read-only journal gives only
        what its files prove was synced, which leaves out a live or killed writer's last commit.
        """
    def hold(self, offset: int | None) -> None:
        """Make compaction keep every record from this offset on. It is not stored: set it again after opening.

        Moving it back waits for a compaction that is under way.
        """
    def held_by(self, offset: int) -> int:
        """What "held_bytes" in `stats` would be with the hold at this offset."""
    def compact(self, force: bool = False) -> int:
        """Reclaim removed and trimmed data, and return how many bytes that was. Other calls go on meanwhile.

        It rewrites sealed segments that are a third garbage, and costs next to nothing if there are none; with `force`,
        all that have any. `close` interrupts it with a JournalError. Lack of space for a rewrite harms nothing.
        """
    def stats(self) -> _Stats:
        """How much space the journal takes, and why."""
    def close(self) -> None:
        """Sync all, and free the lock whatever happens. Raises if appends were lost and no call has said so yet."""
    def abandon(self) -> None:
        """In a forked child: let go of the lock's descriptor, touching neither the lock nor any mutex."""

def fsck(path: str | PathLike[str]) -> _Report:
    """Verify every frame, also beside a writer. Raises only if there is no journal, or it cannot be read at all."""

def salvage(path: str | PathLike[str], dest: str | PathLike[str]) -> _Report:
    """Copy each whole stream, "uncertain" ones included, to a new or empty directory. "damaged" names the rest."""

def backup(path: str | PathLike[str], dest: str | PathLike[str]) -> None:
    """Copy all that is written at one moment to a new or empty directory, also beside a writer. Refuses damage."""

# ---------------------------------------------------------------- records and replay

def pack_entry(entry: Mapping[str, Any]) -> bytes:
    """One record's bytes. Its "index" is left out, since its place in the stream says that."""

def unpack_entry(record: bytes, index: int) -> Any: ...
def request_hash(tag: bytes, fingerprint: bytes) -> bytes:
    """What is asked for: `tag` holds the kind, name and key, and `fingerprint` stands for the arguments."""

def step_key(branch: str, request: bytes, count: int) -> bytes: ...

@final
class Ledger:
    """The replay lookup over one generation of a run. Indexes count from the first of `records`.

    A record with a "request" opens a *slot*, known by that record's index and found by
    `step_key(branch or "", request, count or 0)`; of two with one key, the later is found. A record with "answers"
    is that slot's answer, and again the later wins. One record may do both.
    """
    def __new__(cls, records: Records) -> Self: ...
    def __len__(self) -> int: ...
    def entry(self, index: int) -> Any: ...
    def irregular(self) -> list[int]:
        """Every record but those of plain steps, in order.

        A plain step is a "step_started" with no fields beyond kind, time, request, count, branch, name, key and
        preview, answered once, by a "step_completed" with none beyond kind, time, answers and value, and which no
        record is "about".
        """
    def ask(self, branch: str, request: bytes) -> int:
        """Count one more such request, and say how many came before."""
    def find(self, key: bytes) -> int | None:
        """The slot with this key, unless it is claimed or void."""
    def answer(self, slot: int) -> int | None: ...
    def claim(self, slot: int) -> None: ...
    def unclaim(self, slot: int) -> None: ...
    def excuse(self, slot: int, excused: bool) -> None:
        """An excused slot can still be found, but is not missed. An index that is no slot here is ignored."""
    def void(self, index: int) -> None:
        """Forget the slot that this record opens, or the answer that it is. Any other index is ignored."""
    def rekey(self, slot: int, key: bytes) -> None:
        """From now on the slot is found by this key alone. A void slot stays void."""
    @property
    def missed(self) -> int:
        """How many slots are neither claimed, void nor excused."""
    @property
    def ahead(self) -> int:
        """How many are neither claimed nor void."""
    @property
    def reached(self) -> int:
        """The highest answer that `replay` has given, or 0."""
    def unclaimed(self, *, excused: bool = False) -> list[int]:
        """The missed slots in order, and with `excused` those too."""
    def missed_around(self, branch: str) -> bool:
        """Whether this branch, or one above or below it, has a missed slot. "a/b" is below "a", and all below ""."""
    def open_step(self, context: BaseContext, branch: str, yielded: object, time: int) -> bytes | None:
        """Take and count a step, and give its "step_started"; or give None, and leave it untouched.

        It must be a Step of this context whose spec is `simple` and which has no undo, and `_attention` must be off.
        """
    def replay(self, context: BaseContext, branch: str, send: Callable[[Any], Any], value: Any, limit: int) -> Any:
        """Call `send(value)`, and go on answering what it yields; return the first thing that needs the driver.

        It answers a Step of this context whose spec is plain and which has no undo, from a plain slot whose answer
        lies before `limit` and decodes, while `context._attention` is off. Answering takes the step, counts it,
        claims the slot and raises `context._clock` to the answer's time. What is returned is left untouched.
        """

# ---------------------------------------------------------------- operations

@disjoint_base
class Op(Generic[_T_co]):
    """A request to the engine. `yield from op` and `await op` are typed; plain `yield op` works too."""
    def __new__(cls, context: BaseContext, label: str, request: object) -> Self:
        """Raises GeneratorExit if the context is off."""
    def __class_getitem__(cls, key: Any) -> GenericAlias: ...
    def __iter__(self) -> Generator[Op[Any], Any, _T_co]: ...
    def __await__(self) -> Generator[Op[Any], Any, _T_co]: ...
    def __bool__(self) -> bool: ...
    @property
    def _context(self) -> BaseContext: ...
    @property
    def _label(self) -> str: ...
    def _take(self) -> Any:
        """Note that the operation was not forgotten, and give its request (a step's is its spec)."""

@final
class Step(Op[_T_co]):
    """A call of a function, to be performed once and recorded."""
    def options(self, **options: Unpack[StepOptions]) -> Self: ...
    def undo(self, fn: Callable[_P, Any], /, *args: _P.args, **kwargs: _P.kwargs) -> Self: ...
    @property
    def _function(self) -> Callable[..., Any]: ...
    @property
    def _fingerprint(self) -> bytes: ...
    @property
    def _undo(self) -> Any: ...
    def _arguments(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """A fresh copy of the arguments as they were when the step was made."""
    def _preview(self) -> str: ...

@disjoint_base
class BaseContext:
    """The part of Context that runs once a step. It calls these methods of its subclass:

    _describe(fn, args, kwargs) -> (spec, fn, args, kwargs), where a spec has `name: str`, `tag: bytes` and
        the bools `plain`, `simple` and `is_async`. It is cached when `fn` is a plain function and comes back itself.
    _with_options(spec, options: dict) -> spec, for Step.options.
    _compensation(fn, args, kwargs) -> object, for Step.undo; it becomes `Step._undo`.
    _dropped(label), when an operation that was never taken is freed with no exception set, unless the context is off.
    _used_as_value(label) -> the exception to raise, when an operation is tested for truth, formatted with str() or
        format(), compared with what is no operation, or passed to a step.
    """

    _clock: int
    _thread: int
    """The one that is running the workflow's code, or 0."""
    _attention: bool
    """The next thing that the workflow yields has to go to the driver."""
    _off: bool
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    @property
    def _untaken(self) -> int:
        """How many of its operations are alive and not taken."""
    @overload
    def step(self, fn: Callable[_P, Awaitable[_T]], /, *args: _P.args, **kwargs: _P.kwargs) -> Step[_T]: ...
    @overload
    def step(self, fn: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Step[_T]: ...

@disjoint_base
class BaseStretch:
    """The part of a stretch that runs once a step. `run(send, value)` resumes the workflow.

    `length` counts the generation's records, the intent of `step` among them; `base` is where they begin in `stream`.
    """
    def __new__(
        cls,
        ledger: Ledger,
        context: BaseContext,
        branch: str,
        run: Callable[..., Any],
        send: Callable[[Any], Any],
        stream: str,
        base: int,
        length: int,
        limit: int,
        now: int,
        step: Step[Any],
        intent: bytes,
        /,
    ) -> Self: ...
    @property
    def length(self) -> int: ...
    @property
    def now(self) -> int: ...
    @property
    def step(self) -> Step[Any]: ...
    @property
    def intent(self) -> bytes: ...
    @property
    def is_async(self) -> bool: ...
    def perform(
        self, announce: Callable[[tuple[_T, bytes]], object], subject: _T, substitute: Callable[[Any], Any] | None
    ) -> tuple[Any] | None:
        """Call `announce((subject, intent))`, then the step's function, and keep its result or else give it."""
    def keep(self, value: object) -> bool:
        """Take this as the step's result. False if it cannot be recorded, or read back."""
    @property
    def data(self) -> bytes:
        """The result that was kept, encoded."""
    def record_result(self, now: int) -> tuple[str, int, tuple[bytes], None]:
        """The batch that records that result."""
    def go_on(self, thread: int) -> tuple[str, int, tuple[bytes], None] | None:
        """Give the workflow that result, and give the batch of its next intent.

        None if the context needs attention, `length` has reached `limit`, or `Ledger.open_step` refuses what follows.
        """
    @property
    def met(self) -> tuple[Any, BaseException | None]:
        """After that None, what the workflow yielded or raised."""

# ---------------------------------------------------------------- values

MAX_VALUE_BYTES: int

def encode(value: object, what: str = "the value") -> bytes:
    """The bytes that stand for `value` in the journal. `what` names it in an EncodeError."""

def decode(data: bytes) -> Any:
    """Raises DecodeError if the bytes are no value, or a class is gone or has changed."""

def decode_with(data: bytes, rebuild: Callable[[str, Any], Any]) -> Any:
    """Like `decode`, but each instance of a class becomes `rebuild(class name, state)`."""

def fingerprint(value: object) -> bytes:
    """16 bytes that are the same for the same data in every process. Objects that are not data count by their type."""

def is_data(value: object) -> bool:
    """Whether `encode` would take the value."""

def preview(value: object) -> str:
    """One line of at most 120 characters. It calls no `__repr__` but those of built-in types."""
