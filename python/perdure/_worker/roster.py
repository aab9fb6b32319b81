"""The runs that are in memory, and the writing of what they have recorded.

All that is recorded between two flushes is one atomic batch, whichever runs it is in. That is what makes a child, or a
signal from one run to another, happen exactly once.
"""

from collections import OrderedDict
from collections.abc import Callable
from typing import TYPE_CHECKING

from perdure._api.durability import DISK, tier_of
from perdure._native import Records
from perdure._replay.driver import Driver
from perdure._replay.history import ENDINGS, Entry, History
from perdure._replay.jobs import Job
from perdure._replay.unwinding import Unwinder
from perdure._storage.protocol import STATE_OF, Batch, Store, Summary
from perdure._worker.barriers import Barriers, Needs
from perdure._worker.hooks import Hooks, Unflushed
from perdure._worker.reading import no_such_run

if TYPE_CHECKING:
    from perdure._worker.performing.execution import Execution
    from perdure._worker.performing.pacing import Rate
    from perdure._worker.performing.trip import Trip

_IDLE_RESIDENTS = 1000
"""How many runs stay in memory while they wait, to be spared a replay when they wake."""


class Resident:
    """A run in memory. Its history and its driver may be replaced; its jobs outlive both."""

    __slots__ = (
        "barriers",
        "created",
        "driver",
        "group",
        "history",
        "id",
        "in_flight",
        "jobs",
        "needs",
        "overdue",
        "rates",
        "standing",
        "stored",
        "trip",
        "unwinder",
        "verified",
        "wake",
    )

    def __init__(self, history: History, summary: Summary, needs: Needs) -> None:
        self.id, self.history = history.run_id, history
        self.group, self.created, self.wake = summary.group, summary.created, summary.wake
        self.stored = history.base + history.length
        """The length of its stream in the store."""
        self.standing: tuple[object, ...] = (summary.status, summary.wake, summary.base, summary.mark)
        """What the stored summary says."""
        self.needs = needs
        self.driver: Driver | None = None
        self.unwinder: Unwinder | None = None
        self.trip: Trip | None = None
        """While it has one, `history`, `stored` and `needs` lag. The roster widens it before it hands the run out."""
        self.jobs: dict[Job, Execution] = {}
        self.in_flight: dict[int, Job] = {}
        """The jobs whose intent is recorded, by slot."""
        self.overdue: dict[Execution, list[Execution]] = {}
        """Jobs that were given up on and are still running, each with the compensations that wait for it."""
        self.rates: dict[bytes, Rate | None] = {}
        """By holder, the rate that its queue had when it gave a slot that has not been used yet."""
        self.barriers = 0
        self.verified: set[int] = set()

    @property
    def length(self) -> int:
        """Of its stream, with what is unflushed."""
        return self.history.base + (self.history if self.trip is None else self.trip.stretch).length

    def leave_stretch(self) -> None:
        if self.trip is not None:
            self.trip.express.widen(self.trip)

    def follow(self, cause: "Resident") -> None:
        """What this run does next follows from what another has recorded, so it waits for that too."""
        self.leave_stretch()
        self.needs[:] = map(max, self.needs, cause.needs)
        self.history.level_due = max(self.history.level_due, cause.history.level_due)


class Roster:
    def __init__(
        self,
        store: Store,
        barriers: Barriers,
        clock: Callable[[], int],
        commit: Callable[[list[Batch], list[int]], int],
    ) -> None:
        self.hooks: Hooks
        self.has_mail = False
        self._store, self._barriers, self._clock = store, barriers, clock
        self._commit = commit
        self.residents: dict[str, Resident] = {}
        self.changed: dict[Resident, None] = {}
        """Whoever adds to a history, or changes a status, puts the run here."""
        self.books: dict[Unflushed, None] = {}
        """Likewise, the queues and schedules that have changed."""
        self.listeners: dict[Callable[[], None], None] = {}
        """Each is called once, after the next flush that writes anything."""
        self._unborn: dict[str, tuple[list[bytes], Summary, int]] = {}
        self.has_rested = False
        """Some run has become idle since the last eviction."""
        self._idle: OrderedDict[Resident, None] = OrderedDict()

    def create(self, run_id: str, records: list[bytes], summary: Summary, level: int) -> None:
        """It costs no more than its records until someone asks for it."""
        self._unborn[run_id] = (records, summary, level)

    def exists(self, run_id: str) -> bool:
        return run_id in self.residents or run_id in self._unborn or self._store.describe(run_id) is not None

    def group(self, run_id: str) -> str | None:
        if run := self.residents.get(run_id):
            return run.group
        if unborn := self._unborn.get(run_id):
            return unborn[1].group
        described = self._store.describe(run_id)
        return described and Summary(*described[1]).group

    def peek(self, run_id: str) -> Resident | None:
        """For reading alone. It may be a run that this core does not own."""
        if self.hooks.owns(run_id, None):
            return self.find(run_id)
        if unborn := self._unborn.get(run_id):
            return Resident(History(run_id, 0, unborn[1].status, Records(unborn[0])), unborn[1], [])
        return self._read(run_id, [])

    def find(self, run_id: str) -> Resident | None:
        """The run must be this core's, if it exists."""
        run = self.residents.get(run_id) or self._admit(run_id)
        if run is not None:
            run.leave_stretch()
            run.history.tick(self._clock())
        return run

    def get(self, run_id: str) -> Resident:
        if (run := self.find(run_id)) is None:
            raise no_such_run(run_id)
        return run

    def _admit(self, run_id: str) -> Resident | None:
        # What it follows from is not known any more, so it waits for all that is outstanding.
        needs = self._barriers.needs[: DISK + 1] + [0] * (self._barriers.top - DISK)
        if unborn := self._unborn.pop(run_id, None):
            records, summary, level = unborn
            run = Resident(History(run_id, 0, summary.status, Records(records)), summary, needs)
            run.stored, run.standing = 0, ()
            run.history.unflushed, run.history.level_due = records, level
            self.changed[run] = None
        elif stored := self._read(run_id, needs):
            run = stored
            if level := self.hooks.unconfirmed_level(run_id):
                needs[self._tier(level)] = self._barriers.needs[self._tier(level)]
        else:
            return None
        self.residents[run_id] = run
        self._idle[run], self.has_rested = None, True
        return run

    def _read(self, run_id: str, needs: Needs) -> Resident | None:
        if (described := self._store.describe(run_id)) is None:
            return None
        length, summary = described[0], Summary(*described[1])
        records = self._store.read(run_id, summary.base, length)
        return Resident(History(run_id, summary.base, summary.status, records), summary, needs)

    def reread(self, run: Resident) -> History:
        """A copy of its history that no driver has used."""
        old = run.history
        records = self._store.read(run.id, old.base) if run.stored > old.base else Records()
        if unflushed := old.unflushed[max(0, old.base - run.stored) :]:
            records = Records([*(records[at] for at in range(len(records))), *unflushed])
        history = History(run.id, old.base, old.status, records)
        history.tick(old.now)
        return history

    def reload(self, run: Resident) -> None:
        old, run.history = run.history, self.reread(run)
        run.history.unflushed, run.history.level_due = old.unflushed, old.level_due

    def entries(self, run: Resident) -> list[Entry]:
        ledger = self.reread(run).ledger
        return [ledger.entry(index) for index in range(len(ledger))]

    def flush(self) -> None:
        if not (self.changed or self._unborn or self.books or self.has_mail):
            return
        batches: list[Batch] = []
        levels: list[int] = []
        for run in self.changed:
            history = run.history
            status = history.status
            wake = run.wake if status in ("waiting", "pending") else None
            if (standing := (status, wake, history.base, history.mark)) != run.standing:
                run.standing = standing
                summary = (STATE_OF[status], wake, run.group, run.created, history.now, history.base, history.mark)
                batches.append((run.id, run.stored, history.unflushed, summary))
            elif history.unflushed:
                batches.append((run.id, run.stored, history.unflushed, None))
            else:
                continue
            levels.append(history.level_due)
        for run_id, (records, first_summary, level) in self._unborn.items():
            batches.append((run_id, 0, records, first_summary))
            levels.append(level)
        level_of_books = 0
        for book in self.books:
            levels.append(book.level_due)
            level_of_books = max(level_of_books, book.level_due)
            batches.append(book.take_batch())
        self.books.clear()
        if batches or self.has_mail:
            position = self._barriers.needs[level_of_books] = self.append(batches, levels)
            self._note_position(position)
        self.changed.clear()

    def append(self, batches: list[Batch], levels: list[int]) -> int:
        position = self._commit(batches, levels)
        while self.listeners:
            self.listeners.popitem()[0]()
        return position

    def _note_position(self, position: int) -> None:
        needs = self._barriers.needs
        for run in self.changed:
            history = run.history
            run.stored += len(history.unflushed)
            history.unflushed = []
            if level := history.level_due:
                history.level_due = 0
                if level > DISK:
                    # Those who do not wait for the standbys must still wait for the disk.
                    needs[DISK], level = position, self._tier(level)
                needs[level] = run.needs[level] = position
        if self._unborn:
            for level in {level for _, _, level in self._unborn.values()}:
                needs[min(level, DISK)] = needs[self._tier(level)] = position
            self._unborn.clear()

    def _tier(self, level: int) -> int:
        return min(tier_of(level), self._barriers.top)

    def rest(self, run: Resident) -> None:
        """It has nothing to do for now, and may be dropped from memory."""
        self._idle[run], self.has_rested = None, True
        self._idle.move_to_end(run, last=run.history.status not in ENDINGS)

    def evict(self, is_due: Callable[[str], bool]) -> None:
        """Call it only when nothing is unflushed."""
        idle, self.has_rested = self._idle, False
        while idle and (len(idle) > _IDLE_RESIDENTS or next(iter(idle)).history.status in ENDINGS):
            run, _ = idle.popitem(last=False)
            if not (run.jobs or run.trip or run.overdue or run.barriers or is_due(run.id)):
                self.forget(run)

    def forget(self, run: Resident) -> None:
        if run.driver is not None:
            run.driver.drop()
            run.driver = None
        self._idle.pop(run, None)
        if self.residents.get(run.id) is run:
            del self.residents[run.id]
