"""Which runs are a core's to record. The owner of a directory has them all; `cluster` shares them between machines."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, cast

from perdure._api.durability import DISK
from perdure._native import Journal
from perdure._storage.bookmarks import Bookmarks
from perdure._storage.log import JournalLog, Log
from perdure._storage.purges import Purges
from perdure._storage.remnants import Remnants
from perdure._storage.seam import STATE_OF, Batch, Summary, states
from perdure._storage.writers import WriterNames, Writers, introduction
from perdure._worker.books.book import Book
from perdure._worker.code import lack_of
from perdure._worker.outlines import outline_of
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._worker.core import Core
    from perdure._worker.roster import Resident

_SCAN_PAGE = 10_000


class Territory:
    top = DISK
    """The highest tier of durability that the store tells apart."""

    def __init__(self, core: "Core") -> None:
        self._core = core
        self.is_plain = False
        """From now on, `commit` does nothing but append."""
        self.writers: WriterNames = Writers(core.store)
        self.has_mail = False
        """Something besides records is waiting for the next commit."""

    def open(self) -> None:
        """The core's first turn."""
        if self._core.config.worker:
            self.resume(self._scan(states("running", "halted"), waking=False))
            books = [kind.state for kind in Book.kinds.values()]
            self.resume(self._scan(states("pending", "waiting") + books, waking=True))

    def resume(self, runs: Iterable[tuple[str, Summary]]) -> None:
        """Waiting runs are not read: all that they cost is a timer, if they have one."""
        core = self._core
        now = core.clock()
        for run_id, summary in runs:
            if summary.state == STATE_OF["halted"]:
                core.mover.untried.add(run_id)
            # A book is read at once, since a schedule counts as attended only from then.
            if summary.wake is None or summary.wake <= now or run_id[0] == "\0":
                core.wake_later(run_id)
            else:
                core.arm(run_id, summary.wake)

    def _scan(self, wanted: list[int], *, waking: bool) -> Iterator[tuple[str, Summary]]:
        cursor = 0
        while page := self._core.store.scan(states=wanted, waking=waking, after=cursor, limit=_SCAN_PAGE):
            yield from ((run_id, Summary(*summary)) for _, run_id, summary in page)
            cursor = page[-1][0]

    def commit(self, batches: list[Batch], levels: list[int]) -> int:
        """Append these, which must reach those levels, and give the position."""
        core = self._core
        if not self.is_plain:
            self.is_plain = True
            batches.append(introduction(core.store, core.config.writer, core.clock()))
        return core.store.append(batches)

    def owns(self, run_id: str, group: str | None = None) -> bool:
        return True

    def claim(self, run_id: str) -> bool:
        """Like `owns`, but it takes on a run that is nobody's."""
        return True

    def keepers(self) -> tuple[Log, Bookmarks, Remnants, Purges]:
        """What feeds and upkeep work with."""
        store = self._core.store
        log = JournalLog(cast(Journal, store))
        return log, Bookmarks(store, log), Remnants(store, log), Purges(store, log)

    def mail(
        self, run_id: str, group: str | None, action: str, arguments: tuple[Any, ...], sender: "Resident | None" = None
    ) -> None:
        """Store a letter to a run that it does not own."""
        raise NotImplementedError

    def takes(self, verb: str, arguments: tuple[Any, ...], ticket: Ticket) -> bool:
        """True if it has seen to this command, and the core is to do no more about it."""
        return False

    def may_move(self, run: "Resident") -> bool:
        return True

    def may_start_steps(self) -> bool:
        return True

    def held(self, run_id: str) -> int:
        """The level that the run has recorded at and that standbys have yet to confirm, or 0."""
        return 0

    def why_held(self, level: int) -> str:
        raise NotImplementedError

    def lacks(self, run_id: str, group: str, *, is_waiting: bool) -> bool:
        """Whether the run is due, and no engine has its code."""
        return self._core.mover.code.lacks(run_id, group) if self._core.config.worker else not is_waiting

    def is_offered(self, group: str) -> bool:
        """Whether a process that waits to take the journal over has this workflow."""
        return False

    def why_lacking(self, group: str) -> str:
        return lack_of(group)

    def is_unknown(self, group: str) -> bool:
        """Whether there are workers, and none has this workflow."""
        config = self._core.config
        return config.worker and bool(config.catalog) and config.catalog.find(group) is None

    def outlines(self) -> list[tuple[Any, ...]]:
        config = self._core.config
        return [tuple(outline_of(workflow)) for workflow in config.catalog if config.worker]

    def learned(self) -> None:
        """The catalog may have grown."""
