"""The driver: records and results go in, requests come out. It does no I/O and reads no clock.

There is no separate replay. Answers are delivered in the order of their records, whether those are old or were added a
moment ago, and workflow code runs until it is quiet after each. What is asked and not recorded is *held* until no
answer is left to deliver, and only then performed. So a run goes through the same states every time.
"""

import heapq
import itertools
import sys
from collections import deque
from collections.abc import Callable, Mapping
from contextvars import Context as Variables
from dataclasses import dataclass
from threading import get_ident
from typing import Any

from perdure._api import requests
from perdure._api.context import Context
from perdure._api.durability import DISK, MEMORY
from perdure._api.errors import DecodeError
from perdure._api.queues import Placement
from perdure._api.workflow import Workflow
from perdure._native import Op, Step
from perdure._policy import code_halts, misuse_halts, run_halts
from perdure._replay import endings, groups, notes, other_runs, waits
from perdure._replay.branch import APPROVAL, HELPERS, Branch
from perdure._replay.history import MAX_RECORDS, Entry, History
from perdure._replay.inside import Inside
from perdure._replay.jobs import Job
from perdure._replay.leaf import Leaf
from perdure._replay.nets import Nets, StrictNets
from perdure._replay.nodes import Node, Place
from perdure._replay.outbox import Queueing, Request
from perdure._replay.reconciler import Reconciler
from perdure._replay.step_leaf import _WATCHED_RECORDS, StepLeaf
from perdure._replay.stretch import Stretch
from perdure._replay.world import World
from perdure._values.codec import decode

_ROUNDS_A_TURN = 256
"""A run that never waits gives other runs their turn after this many rounds."""

_NODES: dict[type, Any] = {
    requests.Sleep: waits.Timer,
    requests.Receive: waits.Receive,
    requests.Await: waits.AwaitPromise,
    requests.Promise: notes.MakePromise,
    requests.Barrier: notes.Barrier,
    requests.Emit: notes.Emit,
    requests.Undo: notes.OweUndo,
    requests.SendSignal: other_runs.SendSignal,
    requests.Continue: groups.ContinueAsNew,
    requests.All: groups.All,
    requests.Map: groups.Map,
    requests.Race: groups.Race,
    requests.Saga: groups.Saga,
    requests.Spawn: groups.Spawn,
    requests.Join: groups.Join,
}


@dataclass(slots=True)
class Settings:
    strict: bool = False
    max_interruptions: int | None = 10
    highest_level: int = DISK
    dry: bool = False
    """Only replay: stop where the first thing would be performed."""
    stretches: bool = True
    """Whether simple steps may go the short way."""
    learn: Callable[[Workflow[..., Any]], None] = lambda workflow: None
    """Hears of each workflow that a run starts. May raise ValueError."""


class Driver:
    def __init__(
        self,
        history: History,
        workflow: Workflow[..., Any],
        settings: Settings,
        in_flight: Mapping[int, Job],
        verified: set[int],
    ) -> None:
        """`in_flight` holds the jobs that are running, by slot; `verified`, the steps that need no check this time."""
        assert history.pristine
        history.pristine = False
        history.news.clear()
        self.history, self.ledger, self.workflow, self.settings = history, history.ledger, workflow, settings
        self.in_flight, self.verified = in_flight, verified
        self.outbox: list[Request] = []
        self.stale = False
        """It has changed the history under itself, and a new driver must take over."""
        self.busy = False
        """It has more to do right away."""
        self.ending: endings.Ending | None = None
        self.has_jobs = False
        """Whoever runs it says so: a careful job that waits for a thread has no record yet, and may add one."""
        self.stretch: Stretch | None = None
        """While there is one, it moves the run, and `advance` must not be called."""

        self.ready: deque[tuple[Callable[..., None], tuple[Any, ...]]] = deque()
        self.held: dict[Leaf, None] = {}
        self.outstanding: dict[int, Leaf] = {}
        self.queued: dict[bytes, Leaf] = {}
        """The steps that wait for a slot in a queue, by key."""
        self.readings: set[Job] = set()
        self.branches: dict[Branch, None] = {}
        self.tasks: dict[groups.Running, None] = {}
        self.unjoined: dict[groups.Running, BaseException] = {}
        self.handed_over: set[int] = set()
        """Compensations that a saga or a race has taken on."""
        self.position = 0
        """The latest record that has been delivered."""
        self.reacted_to = -1
        """The position of the latest exception after which a branch went on to another effect."""
        self._turns: list[tuple[int, int, Leaf | None]] = []
        """Answers to deliver, by record. None is the cancellation."""
        self._early: dict[Leaf, None] = {}
        self._backoffs: list[tuple[int, int, Leaf]] = []
        self._late: dict[int, Entry] = {}
        self._sequence = itertools.count()
        self._live = False

        self.variables = Variables()
        self.inside = Inside(self)
        self.context = Context(history.run_id, self.inside)
        self.nets = StrictNets(self) if settings.strict else Nets()
        self.agenda = waits.Agenda(self)
        self.world = World(self)
        self.reconciler = Reconciler(self)
        self.root = groups.Root(self, self._workflow_code(), history.start["time"])
        self.root.start()
        if history.cancel is not None:
            self._take_turn(history.cancel["index"], None)

    def _workflow_code(self) -> Any:
        function = self.workflow.function
        for line, helper in (self.workflow._dropped_calls or {}).items():
            raise misuse_halts.helper_dropped(helper, line)
        try:
            args, kwargs = decode(self.history.start["value"])
            return function(self.context, *args, **kwargs)
        except DecodeError as error:
            raise code_halts.undecodable_arguments(error) from None
        except Exception as error:
            raise code_halts.arguments_do_not_fit(error) from None

    # For whoever runs it

    def advance(self) -> None:
        """Go as far as the history allows. Raises Halt, after which only `drop` may be called."""
        self.context._thread = get_ident()
        try:
            self.variables.run(self._advance)
        finally:
            self.context._thread = 0

    @property
    def wake(self) -> int | None:
        while self._backoffs and (self._backoffs[0][2].settled or self._backoffs[0][2].answer):
            heapq.heappop(self._backoffs)
        times = (self._backoffs[0][0] if self._backoffs else None, None if self._turns else self.agenda.wake)
        return min((time for time in times if time is not None), default=None)

    def drop(self) -> None:
        """Let go of the workflow's generators. Nothing that they yield on the way out is performed."""
        self.context._off = True
        for branch in reversed(self.branches):
            self.variables.run(branch.drop)
        for each in (self.branches, self.held, self.outstanding, self.ready, self._turns):
            each.clear()

    def dismantle(self) -> None:
        """Once it has ended and is dropped. Freed now, its memory serves the next run; in cycles it would linger."""
        del self.root.main.branch, self.root.main.parent
        del self.root, self.inside, self.context, self.nets, self.agenda, self.world, self.reconciler

    def _advance(self) -> None:
        ready, news, turns = self.ready, self.history.news, self._turns
        rounds, self.busy = 0, False
        while not (self.stale or self.stretch):
            if ready:
                call, arguments = ready.popleft()
                call(*arguments)
            elif news:
                batch, news[:] = news[:], ()
                for entry in batch:
                    self._hear(entry)
            elif turns and (turns[0][2] is None or turns[0][2].answer is not None or turns[0][2].settled):
                self._deliver(*heapq.heappop(turns))
            elif rounds == _ROUNDS_A_TURN:
                self.busy = True
                return
            elif self._round():
                rounds += 1
            else:
                return

    # Asking

    def begin(self, work: Any, parent: Node, branch: Branch, place: Place, clock: int) -> Node:
        """Start an operation, which belongs to `branch`; or a helper, which becomes a branch below it."""
        node: Any
        if isinstance(work, HELPERS):
            node = Branch(self, parent, branch, place, clock, branch.name_for(work.__name__), work)
            node.start()
            return node  # type: ignore[no-any-return]
        assert isinstance(work, Op)
        if work._context is not self.context:
            raise misuse_halts.foreign_operation(work._label, branch.line())
        request = work._take()
        if type(work) is Step:
            node, request = StepLeaf(self, parent, branch, place, clock), work
        elif type(request) is requests.Approval:
            node = Branch(self, parent, branch, place, clock, branch.name_for(APPROVAL), request.generator)
            node.start()
            return node  # type: ignore[no-any-return]
        elif type(request) is requests.StartRun:
            node = (other_runs.Child if request.child else other_runs.StartRun)(self, parent, branch, place, clock)
        else:
            node = _NODES[type(request)](self, parent, branch, place, clock)
        node.request = request
        node.start()
        return node  # type: ignore[no-any-return]

    def begin_stretch(self, branch: Branch, step: Step[Any]) -> bool:
        """Send the step the short way, if it is a simple one and the only thing that the run has to do."""
        history, settings = self.history, self.settings
        if self.outstanding or self.ready or self.held or self._turns or self.readings or self.outbox:
            return False
        if settings.strict or settings.dry or not settings.stretches or self.ledger.ahead or self.world.due:
            return False
        if history.ghosts or history.kept or history.accepting or history.cancel or history.news:
            return False
        if self.has_jobs or self.in_flight or self.queued or self.root.outcome is not None:
            return False
        loaded = len(self.ledger)
        may_be_crashing = history.level == MEMORY and loaded > 1 and history.length < loaded + _WATCHED_RECORDS
        if history.level > DISK or may_be_crashing or history.length >= MAX_RECORDS:
            return False
        if (intent := self.ledger.open_step(self.context, branch.path, step, history.now)) is None:
            return False
        self.context._thread = 0  # workflow code is done, so an operation that is freed from here on is no news
        self.reconciler.commit()
        self.inside.asked()
        self.acted(branch)
        self._live, self.stretch = True, Stretch(self, branch, step, intent)
        return True

    def learn(self, workflow: Workflow[..., Any], branch: Branch) -> None:
        try:
            self.settings.learn(workflow)
        except (ValueError, Warning) as error:
            raise misuse_halts.misuse(error, branch.line()) from None

    def look_up(self, leaf: Leaf) -> None:
        self.inside.asked()
        earlier = leaf.earlier_slot()
        slot = self.ledger.find(leaf.key)
        if slot is not None or earlier is not None:
            return self.claim(leaf, earlier if slot is None else slot)  # type: ignore[arg-type]
        self.reconciler.check_kept(leaf)
        leaf.ghost = self.history.ghosts.get(leaf.key)
        if leaf.ghost is not None and leaf.ghost.order is not None:
            self.hold_early(leaf, leaf.ghost.order)
        else:
            self.held[leaf] = None

    def claim(self, leaf: Leaf, slot: int) -> None:
        ledger = self.ledger
        ledger.claim(slot)
        opening = ledger.entry(slot)
        self.nets.compare(leaf, opening)
        leaf.opened(opening)
        if leaf.is_effect:
            self.acted(leaf.branch)
        index = ledger.answer(slot)
        answer = self._late.pop(slot, None) if index is None else ledger.entry(index)
        if (order := opening.get("order", answer and answer.get("order"))) is not None:
            leaf.answer = answer
            self.hold_early(leaf, order)
        elif answer is not None:
            self.answered(leaf, answer)
        else:
            self.held[leaf] = None

    def acted(self, branch: Branch) -> None:
        self.reacted_to = max(self.reacted_to, branch.thrown_at)
        self.world.effect_replayed()

    def hold(self, leaf: Leaf) -> None:
        if leaf.answer is None and not leaf.settled:
            (self.held if leaf.order is None else self._early)[leaf] = None

    def hold_early(self, leaf: Leaf, order: int) -> None:
        """Have it performed, and answered, before any record from `order` on is delivered."""
        leaf.order = order
        self._take_turn(order, leaf)
        self.hold(leaf)

    def has_slot(self, leaf: Leaf, place: Placement) -> bool:
        """If not, the leaf is held again once it has."""
        ticket = self.history.tickets.get(leaf.key)
        if ticket is not None and ticket.admitted:
            return True
        if ticket is None and leaf.key not in self.queued:
            self.outbox.append(Queueing(leaf.key, place))
        self.queued[leaf.key] = leaf
        return False

    def back_off(self, leaf: Leaf, until: int) -> None:
        heapq.heappush(self._backoffs, (until, next(self._sequence), leaf))

    def retire(self, leaf: Leaf) -> None:
        leaf.settled = True
        if self.queued.pop(leaf.key, None) or leaf.key in self.history.tickets:
            self.outbox.append(Queueing(leaf.key, None))
        self.held.pop(leaf, None)
        self._early.pop(leaf, None)
        if leaf.opening is not None:
            self.outstanding.pop(leaf.opening["index"], None)

    # Answering

    def next_turn(self) -> int:
        return self._turns[0][0] if self._turns else sys.maxsize

    @property
    def replaying(self) -> bool:
        return not self._live and bool(self.ledger.ahead or self._turns)

    def _take_turn(self, order: int, leaf: Leaf | None) -> None:
        heapq.heappush(self._turns, (order, next(self._sequence), leaf))

    def answered(self, leaf: Leaf, answer: Entry) -> None:
        leaf.answer = answer
        if leaf.order is None:
            self._take_turn(answer["index"], leaf)

    def _hear(self, entry: Entry) -> None:
        if (slot := entry.get("answers")) is not None:
            if leaf := self.outstanding.get(slot):
                self.answered(leaf, entry)
            else:
                self._late[slot] = entry
        elif (slot := entry.get("about")) is not None:
            if leaf := self.outstanding.get(slot):
                leaf.hear(entry)
        elif entry["kind"] == "cancel_requested":
            self._take_turn(entry["index"], None)
        elif entry["kind"] == "admitted":
            if leaf := self.queued.pop(entry["holder"], None):
                self.hold(leaf)
        elif entry["kind"] == "reading":
            if entry["job"] in self.readings:
                self.readings.remove(entry["job"])
                entry["job"].then(*entry["outcome"])
        else:
            self.agenda.arrived(entry)

    def _deliver(self, order: int, _: int, leaf: Leaf | None) -> None:
        self.position = max(self.position, order)
        if leaf is None:
            self.root.cancel()
        elif not leaf.settled:
            assert leaf.answer is not None and leaf.opening is not None
            self.retire(leaf)
            leaf.clock = max(leaf.clock, leaf.opening.get("clock") or leaf.answer["time"])
            leaf.deliver(leaf.answer)

    # Going beyond the record

    def _round(self) -> bool:
        """Nothing can be answered. Do one thing about that, and say whether there was anything to do."""
        while self._backoffs and self._backoffs[0][0] <= self.history.now:
            self.hold(heapq.heappop(self._backoffs)[2])
        if self._turns:
            return self._perform(self._early, list(self._early))
        if self.ledger.ahead:
            new = [leaf for leaf in self.held if leaf.opening is None]
            if (new or self.root.done) and self.reconciler.reconcile(new):
                return True
        if self.settings.dry:
            return False
        self._live = self._live or not self.ledger.missed
        if self.readings:
            return False
        if self.root.done:
            return self._end()
        if self.held:
            if self._perform(self.held, [leaf for leaf in self.held if leaf.in_doubt]):
                return True
            if self.world.due and any(leaf.is_effect and not leaf.cancelling for leaf in self.held):
                self.world.check()
                return True
            return self._perform(self.held, list(self.held))
        self.reconciler.commit()
        if self.agenda.decide():
            return True
        self._close_acceptance()
        return False

    def _perform(self, held: dict[Leaf, None], leaves: list[Leaf]) -> bool:
        if not leaves or self.settings.dry:
            return False
        if self.history.length >= MAX_RECORDS:
            raise run_halts.too_many_records(MAX_RECORDS)
        self.reconciler.commit()
        for leaf in leaves:
            del held[leaf]
            if leaf.answer is None:
                if leaf.is_effect and leaf.opening is None:
                    self.reacted_to = max(self.reacted_to, leaf.branch.thrown_at)
                leaf.perform()
        if self.history.accepting and held is self.held and self.outbox and not self.readings:
            self._close_acceptance()
        return True

    def _close_acceptance(self) -> None:
        if self.history.accepting and not self.ledger.missed:
            self.history.add({"kind": "accepted"})

    def _end(self) -> bool:
        ending = endings.ending_of(self)
        if ending.succeeded and self.world.due:
            self.world.check()
            return True
        self.reconciler.commit()
        self._close_acceptance()
        self.ending = ending
        return False
