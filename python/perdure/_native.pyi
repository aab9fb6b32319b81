"""The Rust half of perdure. Times are microseconds since the Unix epoch; hashes are 16 bytes."""

from collections.abc import Awaitable, Callable, Generator, Iterator, Mapping, Sequence
from contextvars import Context as _Variables
from os import PathLike
from types import GenericAlias
from typing import Any, Generic, Literal, ParamSpec, Self, TypeAlias, TypedDict, TypeVar, Unpack, final, overload

from _typeshed import MaybeNone
from typing_extensions import disjoint_base

from perdure._api.context import Context
from perdure._api.options import StepOptions
from perdure._api.starts import Signal, Start
from perdure._api.statuses import Status
from perdure._api.steps import StepSpec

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
_Batch: TypeAlias = tuple[str, int, Sequence[bytes], _Summary | None]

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
        """The size of all the records together, as they are stored: with their signatures, and encrypted."""
    def holding(self, parts: Sequence[bytes]) -> list[int]:
        """The positions of the records that hold any of these."""
    def epoch(self, index: int) -> int:
        """The epoch of the writer that first wrote this record."""

@final
class SigningKeys:
    """The first signs, and any verifies. `previous` and `expected` are the MAC of the record before these."""
    def __new__(cls, keys: Sequence[bytes]) -> Self: ...
    def sign(self, stream: str, first: int, records: Sequence[bytes], previous: bytes) -> list[bytes]: ...
    def open(self, stream: str, records: Records, expected: bytes | None) -> Records:
        """Raises ValueError with the index of the first bad record, and the name of what is wrong with it."""

@final
class Signer:
    """Signs commits. It remembers the last MAC and the trusted summary of up to `most_streams` streams."""
    def __new__(cls, keys: SigningKeys, *, is_shared: bool, most_streams: int) -> Self: ...
    def sign(self, store: object, batches: Sequence[_Batch]) -> list[_Batch]:
        """Their summaries' signatures follow. `store` has `mac_at` and `summary_at`, for what it has forgotten."""
    def summary_signatures(self, stream: str, length: int, summary: _Summary) -> list[_Summary]:
        """One by each key."""
    def remember(self, stream: str, length: int, last_mac: bytes) -> None: ...
    def trust(self, stream: str, length: int, summary: _Summary) -> None: ...
    def trusts(self, stream: str, length: int, summary: _Summary) -> bool: ...
    def forget(self, stream: str) -> None: ...

def is_signed_stream(stream: str) -> bool:
    """Whether a signed journal checks its records, and signs its summary."""

@final
class EncryptionKeys:
    """Of 32 bytes each. The first encrypts, and any decrypts."""
    def __new__(cls, keys: Sequence[bytes]) -> Self: ...
    @property
    def ids(self) -> list[str]:
        """Eight hex digits for each key, which give nothing of it away."""
    def encrypt(self, plain: bytes, context: bytes) -> bytes:
        """The result begins with the byte c1, as no MessagePack does, and decrypts only with the same `context`."""
    def decrypt(self, encrypted: bytes, context: bytes) -> bytes:
        """Raises ValueError with the name of what is wrong: Plain, UnknownKey or Edited."""
    def encrypt_batches(self, batches: Sequence[_Batch]) -> list[_Batch]: ...
    def decrypt_records(self, stream: str, records: Records) -> Records:
        """Raises JournalCorrupt, as the next does."""
    def decrypt_record(self, stream: str, index: int, record: bytes) -> bytes: ...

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
    @property
    def read_only(self) -> bool: ...
    def append(
        self,
        batches: Sequence[_Batch],
        labellings: Sequence[tuple[str, Sequence[int], Sequence[int]]] = (),
    ) -> int:
        """Add (stream, expected length, records, new summary), and set (stream, labels, bookmarks), all or none.

        Does no I/O, unless 16 MiB wait to be written.
        """
    def bookmarks(self, streams: Sequence[str]) -> list[list[int]]:
        """Those that were last set for each."""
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
        labels: Sequence[int] | None = None,
        waking: bool = False,
        created_since: int | None = None,
        updated_before: int | None = None,
        after: int = 0,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[tuple[int, str, _Summary]]:
        """(cursor, stream, summary) in order of creation, from past the cursor `after`. `waking`: those with a wake."""
    def encrypt_with(self, keys: EncryptionKeys, marker: _Batch) -> None:
        """From now on `append` encrypts, after it has added `marker`; and `read` decrypts, which `follow` does not."""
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

# ---------------------------------------------------------------- records

def running_context() -> BaseContext | None:
    """That of the workflow code which this thread is running."""

def pack_entry(entry: Mapping[str, Any]) -> bytes:
    """One record's bytes. Its "index" is left out, since its place in the stream says that."""

def unpack_entry(record: bytes, index: int) -> Any: ...
def digest(secret: bytes, *fields: object) -> bytes:
    """Keyed BLAKE2b of the fields, each of which is bytes, or counts by its text."""

def random_bytes(size: int) -> bytes:
    """Like `os.urandom`, but it keeps the GIL."""

def labels_of(tags: Sequence[tuple[str, str]], parent: str | None) -> list[int]:
    """What a run with these is found by."""

def step_key(branch: str, request: bytes, count: int) -> bytes:
    """The identity of the request that `branch` makes after `count` identical ones."""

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
        """Note that the operation was not forgotten, and give its request (a step's is its function's spec)."""

@final
class Step(Op[_T_co]):
    """A call of a function, to be performed once and recorded."""
    def options(self, **options: Unpack[StepOptions]) -> Self:
        """Set options for this call, over those of `@step`."""
    def undo(self, fn: Callable[_P, Any], /, *args: _P.args, **kwargs: _P.kwargs) -> Self:
        """Record a compensation, which is owed if the step succeeded or may have. Several run last first."""
    @property
    def _function(self) -> Callable[..., Any]: ...
    @property
    def _fingerprint(self) -> bytes: ...
    @property
    def _spec(self) -> StepSpec:
        """Its function's spec, with the call's options."""
    def _arguments(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """A fresh copy of the arguments as they were when the step was made."""
    def _objects(self) -> list[Any]:
        """What is not data in its function and its arguments."""
    def _preview(self) -> str: ...
    def _parts(self) -> tuple[bytes, list[tuple[str, str | None]]]:
        """As `parts` gives them, of its arguments."""

@final
class Undo:
    """A compensation, as workflow code asks for it."""

@disjoint_base
class BaseContext:
    """The part of Context that runs once a step. It calls these methods of its subclass:

    _describe(fn, args, kwargs) -> (StepSpec, fn, args, kwargs), with the function out of any partials and bound
        methods. The spec of a plain function, bound or not, is cached for all contexts.
    _check_option(option, value) -> (field of StepSpec, value), for Step.options. Cached for numbers and text.
    _bad_compensation(name, arguments) -> the exception to raise, for a lambda or for arguments that are not data.
    _dropped(label), when an operation that was never taken is freed with no exception set, unless the context is off.
    _used_as_value(label) -> the exception to raise, when an operation is tested for truth, formatted with str() or
        format(), compared with what is no operation, or passed to a step.
    """

    _clock: int
    _thread: int
    """The one that is running the workflow's code, or 0."""
    _is_format_1: bool
    """Whether the run's generation began under format 1, whose fingerprints it keeps."""
    _attention: bool
    """The program's `_attend` has to be called once control is back from workflow code."""
    _off: bool
    _uses_event_loop: bool
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    @property
    def _untaken(self) -> int:
        """How many of its operations are alive and not taken."""
    @overload
    def step(self, fn: Callable[_P, Awaitable[_T]], /, *args: _P.args, **kwargs: _P.kwargs) -> Step[_T]: ...
    @overload
    def step(self, fn: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Step[_T]:
        """Call a sync or async function, and record its result or its exception."""
    def _compensation(self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Undo: ...

# ---------------------------------------------------------------- the engine

_Entry: TypeAlias = dict[str, Any]
_Order: TypeAlias = tuple[str, str, bytes | None]
"""Who intervenes, why, and the command's id."""

class _Settings(TypedDict, total=False):
    is_worker: bool
    is_shared: bool
    is_dry: bool  # it only replays
    is_strict: bool
    threads: int
    max_interruptions: int | None
    max_records: int
    max_mailbox: int
    max_idle_runs: int
    highest_level: int
    top_tier: int
    fault: str  # a bug to have, to show that a test notices

@final
class Core:
    """One engine's state machine and its inbox. Other threads than the one that takes the turn reach it by `post`."""
    def __new__(cls, clock: Callable[[], int] | None = None, **settings: Unpack[_Settings]) -> Self:
        """`clock` stands in for both the wall clock and the monotonic one."""

    # Its life
    def connect(self, actions: object, wraps_steps: bool, traces_runs: bool) -> None: ...
    def post(self, action: Callable[..., object], /, *arguments: Any) -> None:
        """Have a turn call it, unless the core has stopped."""
    @property
    def posts(self) -> int:
        """How many things are in the inbox."""
    def report_idle_turns(self, is_wanted: bool) -> None: ...
    @property
    def is_closing(self) -> bool: ...
    def turn(self) -> bool:
        """Do a bounded amount of work, and say whether there is more. A panic becomes a RuntimeError."""
    @property
    def moves_runs(self) -> bool: ...
    def stop_moving_runs(self) -> None: ...
    def begin_closing(self) -> None:
        """Start no more steps."""
    def settle(self) -> None:
        """Only the end of a turn: commit, and let go of all that has reached its level."""
    def stop(self) -> None:
        """Empty the inbox, and take no more posts."""
    def abort(self) -> None:
        """Tell the running steps to stop, and drop every run. Nothing more is recorded."""

    # Time
    def now(self) -> tuple[int, int]:
        """By the wall clock, and by the monotonic one."""
    def set_alarm(self, monotonic: int | None) -> None: ...
    def next_deadlines(self) -> tuple[int | None, int | None]:
        """By the wall clock, and by the monotonic one."""

    # Runs and queues
    def find(self, run_id: str) -> LoadedRun | None: ...
    def is_in_memory(self, run_id: str) -> bool: ...
    def group_of(self, run_id: str) -> str | None: ...
    def runs(self) -> list[tuple[str, str, bool]]:
        """(id, group, whether it is busy) of those in memory."""
    def load_run(
        self, run_id: str, summary: _Summary, length: int, pieces: Iterator[Records], unconfirmed: int
    ) -> LoadedRun | None:
        """`pieces` begin at the summary's base. Raises JournalCorrupt."""
    def load_queue(self, stream: str, summary: _Summary, pieces: Iterator[Records]) -> None: ...
    def view_queue(self, stream: str) -> QueueView | None:
        """None unless it is in memory."""
    def forget_queues(self) -> None: ...
    def create(self, run_id: str, start: Start, command: bytes | None, tick: int | None, is_bulk: bool) -> None:
        """The id must be free."""
    def create_for_run(self, run_id: str, begin: tuple[Any, ...]) -> None:
        """`begin` has the fields of a `BeginRun`."""
    def first_unflushed(self, run_id: str) -> _Entry | None:
        """The first record of a run that has just been created, and is not in memory."""
    def create_fork(self, run_id: str, group: str, records: Records, is_owned: bool) -> None: ...
    def send(self, to: str, name: str, fields: tuple[Any, ...], sender: str | None, unconfirmed: int) -> None:
        """A message, by its stored name and its fields."""
    def deliver_messages(self) -> None: ...

    # When they move
    def wake_later(self, stream: str) -> None:
        """It has to move, once there is room for it in memory."""
    def wake_at(self, stream: str, time: int | None) -> None: ...
    def try_halted(self, run_id: str) -> None:
        """Let a run that another engine halted move once, since this one's code may differ."""
    def catch_up(self, run_id: str) -> None:
        """Move the run now if it is due, so that what is reported of it is not out of date."""
    def is_due(self, stream: str) -> bool: ...
    def set_has_stored_messages(self, stream: str, has_any: bool) -> None:
        """While it has, every message for it goes to `locate`, though it is in memory."""
    def hold_backlog(self, is_held: bool) -> None:
        """While it is held, turns take nothing from the backlog."""
    def watch(self, run_id: str, every_record: bool | None) -> None:
        """None when nobody waits for the run any more."""
    @property
    def backlog(self) -> int: ...

    # Committing
    def flush(self) -> None:
        """Commit what is recorded, unless a message is being delivered."""
    def commit_through_actions(self, is_needed: bool) -> None:
        """For the next commit. With `is_needed`, the next flush commits even if the core has nothing."""
    def append_directly(self, journal: Journal, signing: tuple[Signer, object] | None) -> None:
        """From now on, commit to this journal without calling Python. `signing` has the store for `Signer.sign`."""
    @property
    def records_committed(self) -> int: ...
    def require(self, position: int, tier: int) -> None:
        """The log has to reach this tier up to this position, whether or not anything waits for it."""
    def required(self, tier: int) -> int: ...
    def reached(self, position: int, tier: int) -> None: ...
    @property
    def is_all_durable(self) -> bool:
        """No turn is under way, and all that was recorded has reached its level."""
    def unreached(self) -> list[int]:
        """The tiers that are short of what is required."""
    def after(self, position: int | None, tier: int, callback: Callable[[_T], object], argument: _T) -> None:
        """Without a position, it waits for all that is required up to that tier."""

    # Steps
    def running_steps(self) -> list[tuple[int, str, str]]:
        """(a number for the attempt, its run's id, its run's group)."""
    @property
    def has_running_steps(self) -> bool: ...
    def attempts(self) -> list[Attempt]:
        """All that have been handed over and have not ended."""
    def job_claimed(self, job: int, engine: str, is_here: bool) -> None: ...
    def take_attempt(self) -> Attempt | None:
        """The next one that waits for a thread."""
    def put_back(self, attempt: Attempt) -> None: ...

    # Threads
    def use_threads(self, threads: object, most: int, is_fenced: bool) -> None: ...
    def serve(self) -> None:
        """Take turns, run steps and sync on this thread, until the core or its threads are stopped."""
    def ring(self) -> None:
        """The alarm has gone off, so a turn is due."""
    @property
    def can_leave_turn(self) -> bool:
        """Whether this thread has the turn, and is not carrying out one of the core's actions."""
    def outside_turn(self, work: Callable[[], _T]) -> _T:
        """Only if it `can_leave_turn`. Other threads take turns until `work` has ended."""
    def needs_watching(self) -> bool:
        """Whether a turn is being taken, or was since this was last asked. If not, the next one calls `watch`."""
    def stop_threads(self) -> None: ...
    @property
    def turning_thread(self) -> int | None: ...

@final
class LoadedRun:
    """A run in memory. Reading it or giving it a command raises RuntimeError once it no longer is.

    Indexes count from the first record of its generation. A *slot* is the index of a record that opens a request.
    A command that gives `bool | None` gives None if it is refused.
    """

    # Where it stands
    @property
    def id(self) -> str: ...
    @property
    def group(self) -> str: ...
    @property
    def status(self) -> Status: ...
    @property
    def base(self) -> int:
        """Where its generation begins in the stream."""
    @property
    def length(self) -> int: ...
    @property
    def now(self) -> int: ...
    @property
    def level_due(self) -> int: ...
    @property
    def serial(self) -> int:
        """No other run that this core has had in memory has the same."""
    @property
    def reopenings(self) -> int: ...
    @property
    def mailbox_size(self) -> int: ...
    @property
    def tagged(self) -> int:
        """The record that has its tags."""
    @property
    def accepting(self) -> Literal["accept", "keep"] | None: ...

    # Its records
    def entry(self, index: int) -> _Entry: ...
    @property
    def format(self) -> int:
        """The format that its generation began under."""
    @property
    def arguments(self) -> bytes: ...
    @property
    def halt(self) -> _Entry | None: ...
    @property
    def cancel_request(self) -> _Entry | None: ...
    @property
    def compensation_phase(self) -> _Entry | None: ...
    @property
    def ending(self) -> _Entry | None: ...
    def standing(self) -> list[int]:
        """The indexes of the records that are not void."""
    def supply(self, first: int, records: Records) -> None:
        """Give it records again, for the values that it has not kept in memory."""
    def take_from_backlog(self, first: int, records: Records) -> bool:
        """Copy its backlog's oldest signals into its mailbox. False if there are none among these records."""

    # What they add up to

    @property
    def backlog_start(self) -> int:
        """An index in its stream."""
    @property
    def is_entity(self) -> bool: ...
    @property
    def is_idle_entity(self) -> bool: ...
    @property
    def has_asks_in_backlog(self) -> bool: ...
    @property
    def has_stored_its_start(self) -> bool: ...
    def kept_id_stream(self, id: bytes) -> str | None: ...
    def reply_to(self, ask: bytes) -> dict[str, Any] | None: ...
    def has_command(self, command: bytes | None) -> bool: ...
    def is_unanswered(self, step: int) -> bool: ...
    def aliases(self) -> list[tuple[int, bytes]]:
        """(slot, the key that it is found by)."""
    def promises(self, now: int) -> list[tuple[int, bool]]:
        """Each one's slot, and whether it can still be settled at that time."""
    @property
    def is_forced(self) -> bool: ...
    def kept(self) -> list[int]: ...
    def in_doubt(self) -> list[int]: ...
    def patch(self, branch: str, name: str) -> bool | None:
        """The recorded answer of `ctx.patched`."""
    def owed(self, since: int = 0) -> list[int]: ...
    def compensations(self) -> list[tuple[int, Callable[..., Any] | None]]:
        """Each one's slot, and its function if replay has met that."""
    def jobs(self) -> list[tuple[int | None, bool]]:
        """Each one's slot if it has one, and whether it is a compensation."""

    # What replay has yet to ask for
    @property
    def missed(self) -> int:
        """How many slots are neither claimed, void nor excused."""
    def missed_around(self, branch: str) -> bool:
        """Whether this branch, or one above or below it, has a missed slot."""
    def unclaimed(self, *, excused: bool = False) -> list[int]:
        """The missed slots in order, and with `excused` those too."""
    @property
    def ahead(self) -> int:
        """How many slots are neither claimed nor void."""
    def is_unclaimed(self, slot: int) -> bool: ...
    def source_other_than(self, source: str) -> str | None:
        """The source that it was started with, if that is another."""
    def find(self, key: bytes) -> int | None:
        """The slot with this `step_key`, unless it is claimed or void."""
    def answer(self, slot: int) -> int | None: ...

    # Commands
    def check_signal(self, signal: Signal, command: bytes | None) -> bool | None:
        """What `signal` would give."""
    def signal(self, signal: Signal, level: int | None, command: bytes | None) -> bool | None: ...
    def settle(
        self, token: str, value: bytes, failed: bool, is_decision: bool, command: bytes | None
    ) -> bool | None: ...
    def cancel(self, order: _Order) -> bool | None: ...
    def terminate(self, order: _Order, undo: bool) -> bool | None: ...
    def pause(self, order: _Order) -> bool | None: ...
    def hurry(self, order: _Order) -> bool | None: ...
    def resume(self, entry: _Entry) -> None: ...
    def note(self, entry: _Entry) -> None: ...
    def reopen(
        self,
        entries: Sequence[_Entry],
        settled: Sequence[int],
        cancel: Sequence[str],
        retry: Sequence[str],
        order: _Order | None,
    ) -> None:
        """`cancel` and `retry` are ids of its children."""
    def compensate(self, since: int, entries: Sequence[_Entry]) -> None: ...
    def is_child_of(self, parent: str) -> bool: ...
    def report_to(self, parent: str, slot: int, is_new: bool) -> None: ...

    # Stopping it
    def record_halt(self, entry: _Entry) -> None: ...
    def give_slot_back(self) -> None:
        """If it has not begun it leaves its queue, and joins again when it next moves."""
    def set_aside(self) -> None:
        """Leave it as a crash would. It goes on when it is started or woken again, or in the next engine."""
    def release(self) -> None:
        """Drop its generators, and the jobs that have not begun. Those that have go on, and are recorded."""
    def give_up(self) -> None:
        """The same, but its running jobs are not recorded, and its steps leave their queues."""
    def forget(self) -> None:
        """Drop it from memory. All that it has recorded must be committed."""
    def after_durable(self, callback: Callable[[_T], object], argument: _T) -> None: ...

@final
class Branch:
    @property
    def path(self) -> str: ...
    @property
    def is_cancelled(self) -> bool: ...
    @property
    def up(self) -> Branch | None: ...
    @property
    def stack(self) -> list[Any]:
        """Its generators, outermost first."""
    @property
    def notes(self) -> dict[Any, Any]:
        """For Python's own use. It lives as long as the branch."""

@final
class TaskState:
    """The core's side of a Task."""

@final
class TaskRace:
    """The request of a race of tasks alone."""
    @staticmethod
    def of(context: BaseContext, members: list[Any]) -> TaskRace | None:
        """None unless all the members are tasks of this context."""

@disjoint_base
class BaseProgram:
    """Resumes the generators of one replay of a run. A *leaf* is the number of a request that a branch waits for."""
    def __new__(cls, run: LoadedRun, /, *args: Any) -> Self: ...
    @property
    def variables(self) -> _Variables: ...
    @property
    def _stacks(self) -> dict[int, list[Any]]:
        """The generators of each branch that has not ended."""
    def _set_code(self, context: BaseContext, main: object, resumer: Callable[..., Any] | None) -> None:
        """`main` is the workflow's generator. Code is resumed through `resumer(stack, code, value, error)`."""
    def __call__(self) -> None:
        """Drive the run. The core calls it within `variables`."""

    # For workflow code
    @property
    def context(self) -> Context | MaybeNone:
        """None once it is closed."""
    @property
    def branch(self) -> Branch | MaybeNone:
        """The one whose code is running, or last ran."""
    @property
    def position(self) -> int: ...
    @property
    def replaying(self) -> bool: ...
    _let_go: str | None
    """The label of an operation that its code has let go since it last asked for anything."""
    def cancel_task(self, task: TaskState) -> None: ...
    def assumptions(self) -> list[tuple[bytes, Any]]:
        """(request, what `_assume` gave for it)."""
    def forget_assumption(self, request: bytes) -> None: ...

    # For policy
    @property
    def clock(self) -> int:
        """The time of the last record that was delivered."""
    @property
    def has_operations(self) -> bool: ...
    def request_callbacks(self) -> None:
        """Have `_run_callbacks` called before the next answer is delivered."""
    def submit(
        self,
        operation: Op[Any],
        branch: Branch,
        callback: Callable[[Any, BaseException | None], None],
        variables: _Variables,
        is_scoped: bool,
    ) -> TaskState:
        """Begin an operation that no branch is suspended on. Without `is_scoped`, no saga or race will stop it."""
    def unpark(self, branch: Branch) -> None: ...
    def interrupt(self, branch: Branch) -> None:
        """Cancel the operation that it is suspended on, and not the branch."""
    def pending(self, leaf: int) -> tuple[Any, ...]:
        """What `perdure._program.reconciling.asked_in` takes apart."""
    def request_as(self, leaf: int, name: str) -> bytes:
        """The hash that its request would have under another name."""
    def alias(self, leaf: int, slot: int, kept: bytes | None) -> None: ...
    def perform_early(self, leaf: int, order: int, clock: int | None) -> None: ...
    def replace(self, leaf: int, slots: Sequence[int]) -> None: ...
    def excuse(self, slots: Sequence[int]) -> None: ...
    def defer(self, entry: _Entry) -> None: ...
    def restart(self, entry: _Entry) -> None: ...
    @property
    def outcome(self) -> tuple[Any, BaseException | None] | None:
        """What the workflow has returned, and what it has raised. The first is `...` if it continues as new."""

    # For a core that only replays
    def _replay(self) -> int | None:
        """Go as far as the records allow, or give the index of one whose value is needed. Raises Halt."""
    def unanswered(self) -> list[int]:
        """Leaves."""
    def answer_with_nothing(self, leaf: int) -> None: ...
    def branches(self) -> list[tuple[Branch, int | None, str | None]]:
        """Each with the leaf or the kind of group that it waits for."""
    def close(self) -> None: ...

@final
class QueueView:
    def __new__(cls, stream: str, base: int, wake: int | None, pieces: Iterator[Records]) -> Self: ...
    def counts(self) -> tuple[int, int, tuple[str, int] | None]:
        """How many wait, how many hold a slot, and the run and index of the "queued" record of the longest wait."""
    def waiting_keys(self, run_id: str) -> list[str | None]: ...
    def next_start_of(self, key: str, now: int) -> tuple[int, int, int] | None:
        """The count and period of the rate for each key, and when that allows this key a start; None if it does now."""
    def keys_taking_turns(self) -> int:
        """How many keys wait, or 0 unless the queue is fair."""
    def holders_before(self, key: str | None, most: int) -> tuple[list[tuple[str, bool]], list[str]] | None:
        """Who is in the way of a member with this key: (run id, whether it is the run and not a step) of each holder,
        and the runs whose overdue steps keep slots. None if that is more than `most`, or the queue is about to move."""

@final
class Attempt:
    """One try at a step, a compensation or a check. Its public members are those of StepInfo."""
    @property
    def run_id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def attempt(self) -> int: ...
    @property
    def execution(self) -> int: ...
    @property
    def progress(self) -> Any: ...
    @property
    def interrupted(self) -> bool: ...
    @property
    def idempotency_key(self) -> str: ...
    @property
    def undoing(self) -> str | None: ...
    @property
    def cancelled(self) -> bool: ...
    def emit(self, value: Any) -> None: ...
    def heartbeat(self, progress: Any = None) -> None: ...
    def resource(self, kind: type[_T]) -> _T: ...

    # What it is
    @property
    def _core(self) -> Core: ...
    @property
    def _call(self) -> Any:
        """A Step, or what Python has made for a compensation or a check."""
    def _copy_variables(self) -> _Variables: ...
    @property
    def _is_stopped(self) -> bool:
        """Like `cancelled`, but for the engine's own use: closing does not count."""
    @property
    def _is_in_queue(self) -> bool: ...
    @property
    def _is_running_on_a_thread(self) -> bool: ...
    @property
    def _slot(self) -> int: ...
    @property
    def _generation(self) -> int: ...
    @property
    def _nonce(self) -> bytes: ...
    @property
    def _timeout(self) -> int | None: ...
    @property
    def _longest_silence(self) -> int | None: ...
    @property
    def _heartbeats(self) -> int:
        """How many have come in time."""
    @property
    def _new_arguments(self) -> bytes | None: ...
    @property
    def _is_reading(self) -> bool:
        """Whether it is a probe or a check."""
    @property
    def _recorded(self) -> tuple[bytes, int] | None:
        """For a check: the recorded value, and its version."""
    def _stop_signals(self) -> tuple[bool, bool, bool]:
        """Whether, since it began: SIGINT or SIGTERM has come, one may have come unnoticed, a child has ended."""
    @property
    def _has_lost_child(self) -> bool: ...
    _task: Any
    """While it is on an event loop, what cancels it there."""

    # Running it
    def _set_begun(self, has_begun: bool) -> None:
        """Its time limits count from now, or not until this is called again."""
    def _run_here(self) -> None:
        """Call its function on this thread, and report."""
    def __call__(self) -> None:
        """For `_run_here`, which calls it within a copy of its variables."""
    def _call_function(self) -> Any: ...
    def _returned(self, value: object) -> None: ...
    def _raised(self, error: BaseException) -> None: ...
    def _note_wait(self, run_id: str, is_waiting: bool) -> None:
        """Within a turn: its function has begun to wait for this run, or has stopped."""
    def _record_progress(self) -> None:
        """Within a turn, and however recent the last record is."""
    def _report(self) -> None:
        """Post its outcome to the core."""

    # For a function that another process calls. Values are encoded.
    @property
    def _job(self) -> int: ...
    @property
    def _is_elsewhere(self) -> bool:
        """Another engine has claimed it."""
    @property
    def _earlier_progress(self) -> bytes | None: ...
    def _begin(self) -> None:
        """Its time limits run from now."""
    def _emitted(self, value: bytes, may_wait: bool) -> None:
        """Within a turn it must not wait for the engine to catch up."""
    def _progressed(self, progress: bytes) -> None: ...

    # Outcomes that Python has worked out
    def _withdraw(self) -> None:
        """Its function was never called."""
    def _succeed(self, result: bytes) -> None: ...
    def _fail(self, failure: tuple[bytes, bool, int | None, bool]) -> None: ...
    def _give_way(self) -> None:
        """It has stopped because it was cancelled."""
    def _read(self, outcome: object) -> None: ...
    def _interrupt(self, error: BaseException | None) -> None: ...
    def _go_to_loop(self, awaitable: Awaitable[Any], variables: _Variables) -> None: ...

# ---------------------------------------------------------------- values

MAX_VALUE_BYTES: int

def encode(value: object, what: str = "the value") -> bytes:
    """The bytes that stand for `value` in the journal. `what` names it in an EncodeError."""

def decode(data: bytes) -> Any:
    """Raises DecodeError if the bytes are no value, or a class is gone or has changed."""

def decode_with(data: bytes, rebuild: Callable[[str, Any], Any]) -> Any:
    """Like `decode`, but each instance of a class becomes `rebuild(class name, state)`."""

@final
class Held:
    """In the state of a step's argument, it comes back as the object itself, which is not looked into."""

    def __new__(cls, object: object, /) -> Held: ...

def digest_buffer(data: Any, float_bytes: int = 0) -> bytes:
    """The XXH3-128 of contiguous bytes. Among little-endian floats of `float_bytes` each, all NaNs count as one."""

def fingerprint(value: object, is_format_1: bool = False) -> bytes:
    """16 bytes that are the same for the same data in every process. Objects that are not data count by their type."""

def is_data(value: object) -> bool:
    """Whether `encode` would take the value."""

@final
class Parameters:
    """A function's positional parameters. A decorator may supply any of the `required` that a call leaves out."""

    def __new__(cls, names: Sequence[str], required: int, has_object: bool) -> Parameters: ...

def parts(value: object, parameters: Parameters) -> tuple[bytes, list[tuple[str, str | None]]]:
    """Two bytes of digest for each part of the value; and for each its path, with its preview unless it is hidden."""

def is_secret_name(name: bytes) -> bool: ...
def without_secrets(text: bytes) -> bytes: ...
def preview(value: object) -> str:
    """One line of at most 120 characters. It calls no `__repr__` but those of built-in types."""
