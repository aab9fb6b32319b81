"""Removing records, in the one way that keeps them for feeds and gives their space back; and the verbs for that."""

from typing import TYPE_CHECKING, Any

from perdure._api.durability import DISK
from perdure._api.errors import Conflict
from perdure._replay.history import ENDINGS
from perdure._services.compactor import Compactor
from perdure._services.feeds import Feeds
from perdure._services.retention import Retention
from perdure._storage.seam import STATUSES, workflow_of
from perdure._worker import refusals
from perdure._worker.runs import reading
from perdure._worker.verbs import reading_verb, verb
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._worker.core import Core


class Upkeep:
    """Without a retention it reads nothing and sets no timer until it is asked for something."""

    def __init__(self, core: "Core") -> None:
        self._core = core
        self.log, self.bookmarks, self.remnants, self.purges = core.territory.keepers()
        self.compactor = Compactor(core, self.log, self.bookmarks, self.remnants)
        self.feeds = Feeds(core, self)
        keep = core.config.retention
        self._retention = None if keep is None else Retention(core, self, keep)

    def continued(self, run_id: str) -> None:
        """The run has just left a generation."""
        if self._retention is not None:
            self._retention.continued(run_id)

    def remove(self, run_id: str, *, is_refused: bool = False) -> None:
        """The run must be over or refused, and flushed."""
        core = self._core
        if self.bookmarks.by_name and not is_refused:
            self.remnants.keep(run_id, None, core.clock())
        core.barriers.needs[DISK] = core.store.remove([run_id])
        if resident := core.roster.residents.get(run_id):
            core.roster.forget(resident)
        if self._retention is not None:
            self._retention.forget(run_id)
        self.compactor.soon()

    def trim(self, run_id: str, start: int) -> None:
        """`start` is where a generation begins."""
        if self.bookmarks.by_name:
            self.remnants.keep(run_id, start, self._core.clock())
        self.log.trim(run_id, start)
        self.compactor.soon()

    def trim_own(self, stream: str, start: int) -> None:
        self.log.trim(stream, start)
        self.compactor.soon()


@verb
def purge(core: "Core", ticket: Ticket, run_id: str) -> bool:
    core.roster.flush()
    upkeep, command = core.upkeep, ticket.command
    cursor = upkeep.log.cursor(run_id)
    if command is not None and upkeep.purges.cursor_of(command) not in (None, cursor):
        return True  # it was sent before, and a run that has the id now is another
    if cursor is None:
        return False
    if is_refused := refusals.is_refused(core, ticket, run_id):
        refusals.write_off(core, run_id)
    elif (status := reading.describe(core.store, run_id)[1].status) not in ENDINGS:
        raise Conflict(f"run {run_id!r} is {status}, and only a run that is over can be purged; terminate it first")
    if command is not None:
        upkeep.purges.note(command, cursor, core.clock())
    upkeep.remove(run_id, is_refused=is_refused)
    return True


@verb
def compact(core: "Core", ticket: Ticket) -> None:
    """It answers how many bytes it freed, once it is over."""
    ticket.deferred = True
    core.upkeep.compactor.force(ticket.future)


@reading_verb
def stats(core: "Core", ticket: Ticket) -> dict[str, Any]:
    core.roster.flush()
    log, bookmarks = core.upkeep.log, core.upkeep.bookmarks
    runs = [(*workflow_of(group), state, count) for group, state, count in core.store.counts() if group]
    return {
        "runs": [
            {"workflow": workflow, "version": version, "status": STATUSES[state], "count": count}
            for workflow, version, state, count in sorted(runs)
        ],
        "space": log.space(bookmarks.offsets()),
        "feeds": [
            {"name": name, "committed": bookmark.time, **log.backlog(bookmark.committed)}
            for name, bookmark in sorted(bookmarks.by_name.items())
        ],
        "retention": core.config.retention,
    }
