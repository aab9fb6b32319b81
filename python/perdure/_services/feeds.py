"""The core's side of feeds. It stores what each has committed; how far one has read is its reader's to remember.

So every command can be sent again, or to the next owner of the journal.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._api.durability import DISK
from perdure._api.errors import Conflict, NotFound
from perdure._services.feed_rows import Generations, Row, RowMaker
from perdure._storage import bookmarks
from perdure._storage.bookmarks import Bookmark
from perdure._storage.log import Offset
from perdure._worker.answers import Answer
from perdure._worker.verbs import verb
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._services.upkeep import Upkeep
    from perdure._worker.core import Core

MAX_FEEDS = 100
_RECORDS_A_TURN = 1000
_REMEMBERED_GENERATIONS = 50_000


class Place(NamedTuple):
    """Which feed a reader has, and how far it has read."""

    name: str
    """Empty for a reader that only looks on: it has no bookmark, and holds nothing back."""
    opened: Any
    offset: Any


class Feeds:
    def __init__(self, core: "Core", upkeep: "Upkeep") -> None:
        self._core, self._upkeep, self._log = core, upkeep, upkeep.log
        self._generations: Generations = {}

    def open(self, name: str) -> Place:
        if name not in (known := self._upkeep.bookmarks.by_name):
            if len(known) >= MAX_FEEDS:
                raise Conflict(f"this journal has {MAX_FEEDS} feeds, which is all that it can; drop one first")
            self._put(name, Bookmark(self._log.end(), self._log.beginning(), self._core.clock()))
        bookmark = self._upkeep.bookmarks.by_name[name]
        return Place(name, bookmark.opened, bookmark.committed)

    def _find(self, place: Place) -> Bookmark | None:
        bookmark = self._upkeep.bookmarks.by_name.get(place.name)
        return bookmark if bookmark is not None and bookmark.opened == place.opened else None

    def _get(self, place: Place) -> Bookmark:
        if (bookmark := self._find(place)) is None:
            raise NotFound(f"the feed {place.name!r} was dropped; engine.feed({place.name!r}) starts it afresh")
        return bookmark

    def _put(self, name: str, bookmark: Bookmark | None) -> None:
        self._core.barriers.needs[DISK] = self._upkeep.bookmarks.put(name, bookmark, self._core.clock())

    def commit(self, place: Place) -> None:
        bookmark = self._get(place)
        if not self._log.has_passed(bookmark.committed, place.offset):
            self._put(place.name, Bookmark(bookmark.opened, place.offset, self._core.clock()))
            self._upkeep.compactor.soon()

    def drop(self, place: Place) -> None:
        if self._find(place) is not None:
            self._put(place.name, None)
            self._upkeep.compactor.soon()

    def read(self, place: Place, limit: int) -> tuple[list[Row], Offset, bool]:
        """One turn's worth of what is durable now, the offset after it, and whether there may be more."""
        while True:
            # If another engine removes a run between the reading of a record and of its context, read again.
            removals = self._log.removals()
            try:
                rows, offset, more = self._read(place, limit)
            except (NotFound, IndexError, AssertionError):
                if self._log.removals() == removals:
                    raise
            else:
                if self._log.removals() == removals:
                    break
        if place.name and not rows and offset != place.offset and self._is_committed(place):
            self.commit(place._replace(offset=offset))  # a reader that was given nothing has no reason to
        return rows, offset, more

    def _is_committed(self, place: Place) -> bool:
        return self._log.has_passed(self._get(place).committed, place.offset)

    def _read(self, place: Place, limit: int) -> tuple[list[Row], Offset, bool]:
        core, log = self._core, self._log
        bookmark = self._get(place) if place.name else Bookmark(place.opened, place.offset, 0)
        # Another reader may have committed further, and what lies before that may be gone.
        is_committed = log.has_passed(bookmark.committed, place.offset)
        start = offset = bookmark.committed if is_committed else place.offset
        if len(self._generations) > _REMEMBERED_GENERATIONS:
            self._generations.clear()
        remnants, writers = self._upkeep.remnants, core.territory.writers
        maker = RowMaker(core.store, log, remnants, writers, self._generations, bookmark.opened)
        rows: list[Row] = []
        budget, more, has_moved = _RECORDS_A_TURN, True, False
        while more and (wanted := min(limit - len(rows), budget)):
            logged, offset = log.follow(offset, wanted)
            rows += filter(None, map(maker.row, core.signing.opened(logged, log)))
            has_moved = has_moved or any(stream != bookmarks.STREAM for stream, *_ in logged)
            budget, more = budget - len(logged), len(logged) == wanted
        if not (has_moved or more):
            return [], start, False  # or an idle reader would commit that it has read its last commit, for ever
        return rows, offset, more


class _Read:
    """One read: sync what is recorded, look, and if there is nothing, wait for the next record and do so again."""

    def __init__(self, core: "Core", future: Answer, place: Place, limit: int, timeout: int) -> None:
        self._core, self._future, self._place, self._limit = core, future, place, limit
        self._may_wait = timeout > 0
        if self._may_wait:
            core.timers.set(self, core.clock() + timeout, _Read._stop_waiting)
            future.when_done(lambda _: core.post(self._stop_waiting) if future.cancelled() else None)

    def sync(self) -> None:
        """Runs that ask for less than "disk" would otherwise not be seen until something else caused a sync."""
        core = self._core
        core.roster.flush()
        position = core.barriers.needs[DISK] = core.store.append([])
        core.barriers.after(core.barriers.needs, lambda synced: core.post(self._look, synced), position)

    def _look(self, synced: int) -> None:
        core = self._core
        try:
            rows, offset, more = core.upkeep.feeds.read(self._place, self._limit)
        except Exception as error:
            return self._answer(None, error)
        self._place = self._place._replace(offset=offset)
        if rows or more or not self._may_wait:
            self._answer((rows, offset, more), None)
        elif (poll := core.upkeep.log.poll) is not None:
            core.timers.set((self, poll), core.clock() + poll, lambda _: self._look(synced))
        elif core.store.append([]) > synced:
            self.sync()
        else:
            core.roster.listeners[self._wake] = None

    def _wake(self) -> None:
        self._core.post(self.sync)

    def _stop_waiting(self) -> None:
        self._may_wait = False
        if self._wake in self._core.roster.listeners:
            del self._core.roster.listeners[self._wake]
            self._wake()

    def _answer(self, answer: object, error: Exception | None) -> None:
        self._core.timers.clear(self)
        self._core.reply(self._future, answer, error)


@verb
def open_feed(core: "Core", ticket: Ticket, name: str) -> Place | None:
    def open_now() -> None:
        try:
            core.reply(ticket.future, core.upkeep.feeds.open(name))
        except Exception as error:
            core.reply(ticket.future, None, error)

    if name in core.upkeep.bookmarks.by_name:
        return core.upkeep.feeds.open(name)
    # A compaction that is under way does not know of the feed, and would drop what is purged from now on.
    ticket.deferred = True
    core.upkeep.compactor.between(open_now)
    return None


@verb
def open_tail(core: "Core", ticket: Ticket) -> Place:
    """A place at the present end, for reading without a feed. It may miss the records of a run that is removed."""
    core.roster.flush()
    end = core.upkeep.log.end()
    return Place("", end, end)


@verb
def read_feed(core: "Core", ticket: Ticket, place: Place, limit: int, timeout: int) -> None:
    """It answers as `Feeds.read` does."""
    _Read(core, ticket.future, place, limit, timeout).sync()
    ticket.deferred = True


@verb
def commit_feed(core: "Core", ticket: Ticket, place: Place) -> None:
    core.upkeep.feeds.commit(place)


@verb
def drop_feed(core: "Core", ticket: Ticket, place: Place) -> None:
    core.upkeep.feeds.drop(place)
