"""The tree of what a run is doing. Branches and groups are its inner nodes, and recorded operations its leaves."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._storage.protocol import WaitTree as WaitTree

if TYPE_CHECKING:
    from perdure._replay.branch import Branch
    from perdure._replay.driver import Driver
    from perdure._replay.groups import Running
    from perdure._replay.history import Entry


class Scope:
    """What a saga, or one member of a race, has come to owe and has spawned."""

    __slots__ = ("slots", "tasks")

    def __init__(self) -> None:
        self.slots: list[int] = []
        self.tasks: list[Running] = []


class Place(NamedTuple):
    """Where a node stands among the others, as far as compensating needs to know."""

    lane: tuple[tuple[str, int], ...] = ()
    """For each group around it, outermost first: the group, and a seat in it. Seats are compensated side by side."""
    scopes: tuple[Scope, ...] = ()
    depth: int = 0
    """How many groups, sagas and tasks are around it."""


class Node:
    """It is started once, and settles once. Its parent hears of that from the driver's queue, never by a call."""

    __slots__ = ("branch", "clock", "driver", "parent", "place", "request", "sources")
    request: Any
    """What the workflow asked for. It is set before `start`."""

    def __init__(self, driver: "Driver", parent: "Node | None", branch: "Branch", place: Place, clock: int) -> None:
        self.driver = driver
        self.parent = parent
        self.branch = branch
        self.place = place
        self.clock = clock
        self.sources: Sequence[Entry] = ()
        """The steps and children that its result came from, which a `ctx.undo` after it undoes."""

    def start(self) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        """Settle soon: with CancelRequested, or with an outcome that was already on its way."""
        raise NotImplementedError

    def child_settled(self, child: "Node", value: Any, error: BaseException | None) -> None:
        raise NotImplementedError

    def waits(self, room: list[int]) -> WaitTree | None:
        """What it waits for. `room` holds how many more waits the tree may show."""
        return None

    def settle(self, value: Any = None, error: BaseException | None = None) -> None:
        assert self.parent is not None
        self.driver.ready.append((self.parent.child_settled, (self, value, error)))


def join_waits(kind: str, nodes: Iterable[Node], room: list[int]) -> WaitTree | None:
    trees = []
    for node in nodes:
        if room[0] <= 0:
            break
        if tree := node.waits(room):
            trees.append(tree)
    return [kind, None, None, None, trees] if trees else None


class Origin(NamedTuple):
    """Where in the history an exception entered the workflow. `retry` goes back there."""

    position: int
    answer: int | None
    """The record that delivered it; None if workflow code raised it."""


def mark_origin(error: BaseException, origin: Origin) -> BaseException:
    vars(error)["_perdure_origin"] = origin
    return error


def origin_of(error: BaseException) -> Origin | None:
    return vars(error).get("_perdure_origin")
