"""The nodes that combine others: all, map, race, saga and tasks. They record nothing of their own."""

import inspect
import itertools
import sys
from collections import OrderedDict
from collections.abc import Callable, Sequence
from types import CoroutineType
from typing import TYPE_CHECKING, Any

from perdure._api import requests
from perdure._api.context import Task
from perdure._api.errors import Cancelled, CancelRequested
from perdure._api.workflow import Flow
from perdure._policy import halts, misuse_halts, run_halts
from perdure._replay.branch import Branch, escape
from perdure._replay.dropping import HELPERS, abandon
from perdure._replay.history import Entry
from perdure._replay.nodes import Node, Origin, Place, Scope, WaitTree, join_waits, mark_origin
from perdure._replay.unwinding import Compensate

if TYPE_CHECKING:
    from perdure._replay.driver import Driver

MAX_DEPTH = 100
"""Cancelling, compensating and the recorded tree of waits all recurse, and must not run out of stack."""


class Continuing(BaseException):
    """Carries a `continue_as_new` outward, so that each group stops its other members. Workflow code never sees it."""

    def __init__(self, request: requests.Continue) -> None:
        self.request = request


def _place_within(node: Node, seat: tuple[str, int] | None, *scopes: Scope) -> Place:
    lane, around, depth = node.place
    if depth == MAX_DEPTH:
        raise run_halts.nested_too_deep(MAX_DEPTH, node.branch.line())
    return Place(lane if seat is None else (*lane, seat), (*around, *scopes), depth + 1)


def _check_unused(node: Node, work: Sequence[Any]) -> None:
    """A generator that has run would end at once with None, which would pass for its result."""
    seen = set()
    for helper in work:
        if isinstance(helper, HELPERS):
            state = inspect.getcoroutinestate if isinstance(helper, CoroutineType) else inspect.getgeneratorstate
            if helper in seen or not state(helper).endswith("CREATED"):  # type: ignore[arg-type]
                raise misuse_halts.helper_used_twice(helper.__name__, node.branch.line())
            seen.add(helper)


def _finish(node: Node, value: Any, error: BaseException | None) -> None:
    """Settle. A `continue_as_new` passes over the branches and sagas on its way, which stay where they are."""
    while isinstance(error, Continuing) and isinstance(node.parent, Branch | Saga):
        node = node.parent
    node.settle(value, error)


class Group(Node):
    """A node with members that run side by side."""

    __slots__ = ("_lane", "members")
    kind = "all"

    def _form(self) -> None:
        self.members: OrderedDict[Node, int] = OrderedDict()
        self._lane = f"{self.branch.path}:{self.branch.count(Group)}"

    def _place_of(self, seat: int, *scopes: Scope) -> Place:
        return _place_within(self, (self._lane, seat), *scopes)

    def _begin(self, work: Any, position: int, *scopes: Scope) -> None:
        place = self._place_of(position, *scopes)
        self.members[self.driver.begin(work, self, self.branch, place, self.clock)] = position

    def _leave(self, member: Node) -> int:
        self.clock = max(self.clock, member.clock)
        return self.members.pop(member)

    def _cancel_members(self) -> None:
        for member in list(self.members):
            member.cancel()

    def waits(self, room: list[int]) -> WaitTree | None:
        return join_waits(self.kind, self.members, room)


class All(Group):
    __slots__ = ("_error", "_next", "_results", "_stopped")
    sources: list[Entry]

    def start(self) -> None:
        work = self.request.work
        self._prepare(len(work))
        try:
            _check_unused(self, work)
            for position, member in enumerate(work):
                self._begin(member, position)
        except halts.Halt:
            abandon(*work)
            raise
        self._next = len(work)
        self._go_on()

    def _prepare(self, size: int) -> None:
        self._form()
        self._results: list[Any] = [None] * size
        self._error: BaseException | None = None
        self._next = 0
        self._stopped = False
        self.sources = []

    def cancel(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._cancel_members()

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        position = self._leave(child)
        if error is None:
            self._results[position] = value
            self.sources += child.sources
        elif self.request.return_exceptions and isinstance(error, Exception):
            self._results[position] = error
            self.branch.thrown_at = self.driver.position
        elif self._error is None:
            self._error = error
            self.cancel()
        self._go_on()

    def _go_on(self) -> None:
        if self.members:
            return
        if self._error is None and self._next < len(self._results):
            self._error = CancelRequested()
        _finish(self, self._results if self._error is None else None, self._error)


class Map(All):
    """An item takes over the seat of one that has ended, so compensating keeps to the same concurrency."""

    __slots__ = ("_name", "_seats")

    def start(self) -> None:
        self._prepare(len(self.request.items))
        self._name = self.branch.name_for("ctx.map")
        self._seats = list(reversed(range(min(self.request.concurrency, len(self.request.items)))))
        self._go_on()

    def _leave(self, member: Node) -> int:
        self._seats.append(member.place.lane[-1][1])
        return super()._leave(member)

    def _go_on(self) -> None:
        request: requests.Map = self.request
        while self._seats and not self._stopped and self._next < len(request.items):
            position = self._next
            self._next += 1
            name = f"{self._name}[{position if request.keys is None else escape(request.keys[position])}]"
            flow = _item(request.function, request.items[position])
            member = Branch(self.driver, self, self.branch, self._place_of(self._seats.pop()), self.clock, name, flow)
            self.members[member] = position
            member.start()
        super()._go_on()


def _item(function: Callable[[Any], Any], item: Any) -> Flow[Any]:
    return (yield function(item))


class Race(Group):
    __slots__ = ("_first", "_scopes")
    request: requests.Race
    kind = "race"

    def start(self) -> None:
        self._form()
        self._first: tuple[int, Any, BaseException | None] | None = None
        work = self.request.work
        self._scopes = [Scope() for _ in work]
        try:
            _check_unused(self, work)
            for position, member in sorted(enumerate(work), key=lambda each: _ended_as(each[1])):
                self._begin(member, position, self._scopes[position])
        except halts.Halt:
            abandon(*work)
            raise

    def cancel(self) -> None:
        if not self._scopes and self._first is None:
            self._first = (0, None, None)
            self.settle(None, CancelRequested())
        self._cancel_members()

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        position = self._leave(child)
        if self._first is None:
            self._first, self.sources = (position, value, error), child.sources
            self._cancel_members()
        elif isinstance(child, Join):
            child.disregard()
        if self.members:
            return
        winner, value, error = self._first
        if isinstance(child, Cleanup) or isinstance(error, CancelRequested):
            _finish(self, (winner, value) if error is None else None, error)
        else:
            cleanup = Cleanup(self, [scope for at, scope in enumerate(self._scopes) if at != winner])
            self.members[cleanup] = winner
            cleanup.start()


def _ended_as(work: Any) -> int:
    """Of several tasks that ended before their race began, the first to end still wins."""
    task: Running | None = work._take().task if isinstance(work, Task) else None
    return sys.maxsize if task is None or task.outcome is None else task.ended_as


class Saga(Node):
    __slots__ = ("_error", "_member", "_scope")
    request: requests.Saga

    def start(self) -> None:
        self._scope = Scope()
        _check_unused(self, [self.request.work])
        place = _place_within(self, None, self._scope)
        self._member = self.driver.begin(self.request.work, self, self.branch, place, self.clock)

    def cancel(self) -> None:
        self._member.cancel()

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        self.clock = max(self.clock, child.clock)
        if isinstance(child, Cleanup):
            self.settle(None, self._error)
        elif error is None:
            self.sources = child.sources
            self.settle(value)
        else:
            self._error: BaseException = error
            self._member = Cleanup(self, [self._scope])
            self._member.start()

    def waits(self, room: list[int]) -> WaitTree | None:
        return self._member.waits(room)


class Cleanup(Node):
    """Stop the tasks of some scopes, and then run what those scopes owe. It cannot be cancelled."""

    __slots__ = ("_compensate", "_left", "_scopes")

    def __init__(self, parent: Node, scopes: list[Scope]) -> None:
        super().__init__(parent.driver, parent, parent.branch, parent.place, parent.clock)
        self._scopes = scopes
        self._left = 0
        self._compensate: Node | None = None

    def start(self) -> None:
        # A task may spawn another while it stops, so this is tried until none is left.
        for scope in self._scopes:
            for task in scope.tasks:
                if task.outcome is None:
                    self._left += 1
                    task.joiners[self] = None
                    task.cancel()
        if not self._left:
            self._run_compensations()

    def cancel(self) -> None:
        pass

    def _run_compensations(self) -> None:
        driver = self.driver
        slots = {slot for scope in self._scopes for slot in scope.slots} - driver.handed_over
        driver.handed_over |= slots
        if owed := sorted(slot for slot in slots if driver.history.compensations[slot].owed):
            self._compensate = Compensate(driver, self, self.branch, self.place, self.clock)
            self._compensate.request = owed
            self._compensate.start()
        else:
            self.settle()

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        self.clock = max(self.clock, child.clock)
        if child is self._compensate:
            return self.settle()
        self._left -= 1
        if not self._left:
            self.start()

    def waits(self, room: list[int]) -> WaitTree | None:
        return self._compensate.waits(room) if self._compensate else None


class Running(Node):
    """What a Task stands for. It has no parent: whoever joins it hears how it ended."""

    __slots__ = ("_member", "ended_as", "joiners", "outcome", "shown_in")

    def begin(self, work: Any) -> None:
        self.outcome: tuple[Any, BaseException | None] | None = None
        self.joiners: dict[Node, None] = {}
        self.shown_in: list[int] | None = None
        """The `room` of the latest tree that shows its waits."""
        self.driver.tasks[self] = None
        for scope in self.place.scopes:
            scope.tasks.append(self)
        self._member = self.driver.begin(work, self, self.branch, self.place, self.clock)

    def request_cancel(self) -> None:
        """Called from workflow code, which must not be entered again while it runs."""
        self.driver.context._attention = True
        self.driver.ready.append((self.cancel, ()))

    def cancel(self) -> None:
        if self.outcome is None:
            self._member.cancel()

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        driver = self.driver
        self.clock, self.sources = child.clock, child.sources
        del driver.tasks[self]
        self.ended_as: int = driver.root.tasks_ended
        driver.root.tasks_ended += 1
        if isinstance(error, Continuing):
            driver.root.continue_as_new(error.request)
        if isinstance(error, CancelRequested | Continuing):
            error = mark_origin(Cancelled("the task was cancelled"), Origin(driver.position, None))
        elif error is not None:
            driver.unjoined[self] = error
        self.outcome = (value, error)
        for joiner in self.joiners:
            driver.ready.append((joiner.child_settled, (self, value, error)))
        self.joiners.clear()

    def waits(self, room: list[int]) -> WaitTree | None:
        self.shown_in = room
        return self._member.waits(room)


class Spawn(Node):
    __slots__ = ()
    request: requests.Spawn

    def start(self) -> None:
        _check_unused(self, [self.request.work])
        # Tasks are compensated side by side only if none ended between their starts: a later one may build on that.
        seat = (f"{self.branch.path}:tasks:{self.driver.root.tasks_ended}", self.branch.count(Running))
        task = Running(self.driver, None, self.branch, _place_within(self, seat), self.clock)
        task.begin(self.request.work)
        handle: Task[Any] = Task(self.driver.context, "a task", requests.Join(task))
        handle._take()
        self.settle(handle)

    def cancel(self) -> None:
        pass


class Join(Node):
    __slots__ = ("_unseen",)
    request: requests.Join

    def start(self) -> None:
        self._unseen: BaseException | None = None
        task: Running = self.request.task
        if task.outcome is None:
            task.joiners[self] = None
        else:
            self.child_settled(task, *task.outcome)

    def cancel(self) -> None:
        joiners = self.request.task.joiners
        if self in joiners:
            del joiners[self]
            self.settle(None, CancelRequested())

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        self.clock = max(self.clock, child.clock)
        self.sources = child.sources
        self._unseen = self.driver.unjoined.pop(self.request.task, None)
        self.settle(value, error)

    def disregard(self) -> None:
        """It lost a race, so a failure that it brought has still not been joined."""
        if self._unseen is not None:
            self.driver.unjoined[self.request.task] = self._unseen

    def waits(self, room: list[int]) -> WaitTree | None:
        """What its task waits for. Tasks can join each other in long chains or in rings, so those are not followed."""
        node: Node = self
        while node.parent is not None:
            node = node.parent
        if isinstance(node, Root) and (tree := self.request.task.waits(room)):
            return tree  # type: ignore[no-any-return]
        room[0] -= 1
        return None


_TOP = Place()


class Root(Node):
    """Holds the workflow's own branch. When that has ended and every task has stopped, the run has its outcome."""

    __slots__ = ("_left", "_successor", "main", "outcome", "tasks_ended")

    def __init__(self, driver: "Driver", generator: Any, clock: int) -> None:
        self.main = Branch(driver, self, None, _TOP, clock, "", generator)
        super().__init__(driver, None, self.main, _TOP, clock)
        self.outcome: tuple[Any, BaseException | None] | None = None
        self.tasks_ended = 0
        self._successor: requests.Continue | None = None
        self._left = 1

    @property
    def done(self) -> bool:
        return self._left == 0

    def start(self) -> None:
        self.main.start()

    def cancel(self) -> None:
        self.main.cancel()

    def continue_as_new(self, request: requests.Continue) -> None:
        """A task asks for it, so the workflow's own branch is cancelled like any other."""
        if self._successor is None:
            self._successor = request
            self.main.cancel()

    def child_settled(self, child: Node, value: Any, error: BaseException | None) -> None:
        if child is self.main:
            successor = error.request if isinstance(error, Continuing) else self._successor
            self.outcome = (value, error) if successor is None or isinstance(error, Exception) else (successor, None)
        self._left -= 1
        if not self._left:
            for task in list(self.driver.tasks):
                self._left += 1
                task.joiners[self] = None
                task.cancel()

    def waits(self, room: list[int]) -> WaitTree | None:
        unshown = (task for task in self.driver.tasks if task.shown_in is not room)
        tree = join_waits("all", itertools.chain([self.main], unshown), room)
        return tree[4][0] if tree and len(tree[4]) == 1 else tree


class ContinueAsNew(Node):
    __slots__ = ()
    request: requests.Continue

    def start(self) -> None:
        self.driver.learn(self.request.workflow, self.branch)
        _finish(self, None, Continuing(self.request))

    def cancel(self) -> None:
        pass
