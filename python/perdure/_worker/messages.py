"""What one run, queue or schedule tells another. A message takes effect exactly once.

One for a stream that this worker owns is delivered at once, so that the records of both are in one batch. Any other is
stored with the sender's batch, and deleted with the receiver's. It is stored as its name and its fields, and other
versions of the engine read that. So a name in `NAMES` never changes, and nor does the order of a message's fields.

A `slot` is the index of a record in the whole stream of the run that waits, not in its generation.
"""

from typing import Any, NamedTuple, TypeAlias

from perdure._api.queues import Limits
from perdure._api.starts import Signal, Start
from perdure._storage.protocol import Entry

QueueItem: TypeAlias = tuple[str, int]
"""A run's id, and the index of its "queued" record."""

# To a run


class Wake(NamedTuple):
    """Another worker has created it, or has continued it as a workflow of this worker's."""


class Reply(NamedTuple):
    """The record that answers a slot: a child's ending, or the result of a start or of a signal."""

    slot: int
    sender: str
    entry: Entry


class BeginRun(NamedTuple):
    start: Start
    sender: str
    slot: int
    is_child: bool
    lenders: dict[str, QueueItem]
    """By queue, the slot that the sender or its nearest ancestor holds there."""


class DeliverSignal(NamedTuple):
    signal: Signal
    sender: str
    slot: int


class RecallChild(NamedTuple):
    """A parent is waiting again for a child that may have ended while it was not listening."""

    parent_id: str
    slot: int
    retrier: tuple[str, str] | None
    """Who wants the child retried, and why."""


class CancelForParent(NamedTuple):
    parent_id: str


class CancelRun(NamedTuple):
    sender: str
    slot: int | None
    """Where the sender waits for the answer, if it does."""
    why: str
    unless_begun: bool


class GrantKey(NamedTuple):
    asked_at: int


class Placed(NamedTuple):
    """The run that the start with a singleton key in this slot has led to."""

    slot: int
    run_id: str
    is_child: bool


class TerminateWithParent(NamedTuple):
    by: str
    why: str
    undo: bool
    parent_id: str | None = None
    """A message of format 1 lacks it."""


class Admit(NamedTuple):
    """A queue gives a slot to the run or to one of its steps. The last four are its rate, and that for each key."""

    queue: str
    holder: bytes
    queued_at: int
    """The index of the "queued" record."""
    starts: int | None
    period: int | None
    key_starts: int | None = None
    key_period: int | None = None


class BeginTick(NamedTuple):
    start: Start
    tick: int
    reply_to: str | None
    """The schedule's stream, if it is to be told when the run exists."""


# To a queue


class LimitQueue(NamedTuple):
    limits: Limits


class JoinQueue(NamedTuple):
    member: Entry
    """Its item, holder, key, rank and lender."""
    limits: Limits | None


class LeaveQueue(NamedTuple):
    item: QueueItem


class KeepSlot(NamedTuple):
    """Count this slot as taken for that long, though its member leaves, since its step still runs."""

    item: QueueItem
    key: str | None
    lasts: int | None


class Expel(NamedTuple):
    """Remove all that a run has in the queue, if anything, and drop the records of all who have left."""

    run_id: str


# To a singleton key


class BeginWithKey(NamedTuple):
    """If it attaches, the key passes it on to that run."""

    run_id: str
    begin: tuple[Any, ...]
    """The fields of a `BeginRun`."""


class UpdateKey(NamedTuple):
    """The run is ready to move, or has ended."""

    run_id: str
    nonce: bytes
    """It tells the run from a later one with its id."""
    length: int
    is_reopened: bool


class SweepKey(NamedTuple):
    """Drop the key's old records; or else this stream of an id that attached, if its run has been purged."""

    attached: str | None


# To a schedule, and to the stream of undelivered messages


class TickArrived(NamedTuple):
    run_id: str


class KeepUndelivered(NamedTuple):
    to: str
    value: bytes
    """The message's name and fields, encoded."""


Message: TypeAlias = (
    Wake
    | Reply
    | BeginRun
    | DeliverSignal
    | RecallChild
    | CancelForParent
    | TerminateWithParent
    | Admit
    | BeginTick
    | LimitQueue
    | JoinQueue
    | LeaveQueue
    | KeepSlot
    | Expel
    | CancelRun
    | GrantKey
    | Placed
    | BeginWithKey
    | UpdateKey
    | SweepKey
    | TickArrived
    | KeepUndelivered
)
Receiver: TypeAlias = tuple[str, Message | None]
"""A stream, and the message for it if that takes more reading than the stream itself."""

NAMES: dict[type[Message], str] = {
    Wake: "look",
    Reply: "answer",
    BeginRun: "begin",
    DeliverSignal: "deliver",
    RecallChild: "recall",
    CancelForParent: "cancel_for_parent",
    TerminateWithParent: "terminate_with_parent",
    Admit: "admit",
    BeginTick: "begin_tick",
    LimitQueue: "limit_queue",
    JoinQueue: "join_queue",
    LeaveQueue: "leave_queue",
    KeepSlot: "keep_slot",
    Expel: "expel",
    CancelRun: "cancel_run",
    GrantKey: "grant_key",
    Placed: "placed",
    BeginWithKey: "begin_with_key",
    UpdateKey: "update_key",
    SweepKey: "sweep_key",
    TickArrived: "tick_arrived",
    KeepUndelivered: "keep_letter",
}
_BY_NAME = {name: kind for kind, name in NAMES.items()}


def to_wire(message: Message) -> tuple[str, tuple[Any, ...]]:
    return NAMES[type(message)], tuple(message)


def from_wire(name: str, fields: tuple[Any, ...]) -> Message:
    return _BY_NAME[name](*fields)
