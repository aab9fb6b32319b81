"""Schedules. A tick moves the schedule's cursor and starts its run in one batch, under an id that names the tick."""

import logging
from typing import TYPE_CHECKING, Any

from perdure._api.durability import DISK
from perdure._api.errors import NotFound
from perdure._api.starts import Start
from perdure._api.times import SECOND, to_datetime
from perdure._replay.history import ENDINGS, Entry
from perdure._storage.seam import Summary, group_of
from perdure._values.codec import decode, encode
from perdure._worker.books.book import Book
from perdure._worker.runs import lifecycle
from perdure._worker.runs.letters import letter
from perdure._worker.verbs import BOOK_VERBS, reading_verb, verb
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._worker.core import Core

_logger = logging.getLogger("perdure")

_LATE = 60 * SECOND
"""A tick is missed if it came before this worker was up, or this long ago."""
_LOOK_AGAIN = SECOND // 10
_TICKS_A_MOVE = 64
_REMEMBERED_COMMANDS = 20


class ScheduleBook(Book):
    prefix, state = "schedule", 252

    def clear(self) -> None:
        self.fields: Entry = {}
        """cron, tz, catch_up, overlap, start; cursor, the time up to which ticks are dealt with; paused, last_run and
        on_its_way."""

    def apply(self, entry: Entry) -> None:
        self.fields = {} if entry["kind"] == "unscheduled" else self.fields | entry

    def snapshot(self) -> list[Entry]:
        return [self.fields or {"kind": "unscheduled"}]

    def size(self) -> int:
        return 1

    @property
    def is_idle(self) -> bool:
        return True

    def change(self, kind: str, ticket: Ticket, **fields: Any) -> None:
        commands = [*filter(None, [*self.fields.get("commands", ()), ticket.command])][-_REMEMBERED_COMMANDS:]
        self.write({"kind": kind, "commands": commands, **fields}, DISK)
        self.wake_at(self.next_tick())

    def next_tick(self) -> int | None:
        from perdure._api import cron

        fields = self.fields
        if not fields or fields.get("paused"):
            return None
        return next(cron.ticks_after(fields["cron"], fields["tz"], fields["cursor"]), None)

    def move(self) -> None:
        from zoneinfo import ZoneInfoNotFoundError

        try:
            self._tick()
        except ZoneInfoNotFoundError:
            problem = "schedule %r cannot tick: this machine lacks the time zone %r; install tzdata"
            _logger.error(problem, self.name, self.fields["tz"])
            self.core.arm(self.stream, self.core.clock() + _LATE)

    def _tick(self) -> None:
        from perdure._api import cron

        for _ in range(_TICKS_A_MOVE):
            fields, now = self.fields, self.core.clock()
            if (tick := self.next_tick()) is None or tick > now:
                return self.wake_at(tick)
            if fields["catch_up"] != "all":
                tick = cron.last_tick(fields["cron"], fields["tz"], fields["cursor"], now) or tick
            is_missed = tick < self.core.books.attended_since or tick < now - _LATE
            is_overlapping = fields["overlap"] == "skip" and self._last_run_goes_on()
            if is_overlapping and is_missed and fields["catch_up"] == "all":
                return self.core.arm(self.stream, now + _LOOK_AGAIN)  # missed ticks are made up one after another
            if is_overlapping or (is_missed and fields["catch_up"] == "none"):
                self.write({"kind": "skipped", "cursor": tick})
                continue
            self.write({"kind": "ticked", "cursor": tick, "last_run": self.run_id_at(tick)})
            self.start(self.run_id_at(tick), tick)
            if fields["overlap"] == "skip" and (following := self.next_tick()) is not None and following <= now:
                return self.core.arm(self.stream, now + _LOOK_AGAIN)  # its run is not in the store yet
        self.core.wake_later(self.stream)

    def run_id_at(self, tick: int) -> str:
        return f"{self.name}@{to_datetime(tick).isoformat().replace('+00:00', 'Z')}"

    def start(self, run_id: str, tick: int) -> None:
        start = Start(*decode(self.fields["start"]))._replace(tags={"schedule": self.name})
        group, reply_to = group_of(start.names[0], start.version), None
        if not self.core.territory.owns(run_id, group):
            # Until its worker has made it, it could not be told from a run that has ended and been purged.
            self.write({"kind": "sent", "on_its_way": run_id})
            reply_to = self.stream
        self.core.letters.send(None, run_id, begin_tick, start, tick, reply_to, group=group)

    def _last_run_goes_on(self) -> bool:
        if self.fields.get("on_its_way"):
            return True
        described = self.fields.get("last_run") and self.core.store.describe(self.fields["last_run"])
        return bool(described) and Summary(*described[1]).status not in ENDINGS  # type: ignore[index]


@letter
def begin_tick(core: "Core", run_id: str, start: Start, tick: int, reply_to: str | None) -> None:
    if not core.roster.exists(run_id):
        lifecycle.create(core, run_id, start, tick=tick)
        lifecycle.set_going(core, run_id)
    if reply_to is not None:
        core.letters.send(None, reply_to, tick_arrived, run_id, group="")


@letter
def tick_arrived(core: "Core", stream: str, run_id: str) -> None:
    book = core.books.of_kind(ScheduleBook, stream)
    if book.fields.get("on_its_way") == run_id:
        book.write({"kind": "arrived", "on_its_way": ""})


def _book(core: "Core", name: str) -> ScheduleBook:
    return core.books.of_kind(ScheduleBook, ScheduleBook.stream_of(name))


def _declared(core: "Core", name: str) -> ScheduleBook:
    if not (book := _book(core, name)).fields:
        raise NotFound(f"there is no schedule {name!r} in this journal")
    return book


@verb
def schedule(
    core: "Core", ticket: Ticket, name: str, start: Start, cron: str, tz: str, catch_up: str, overlap: str
) -> None:
    """Declaring it again as it is changes nothing. Ticks of a new expression or zone count from now."""
    from perdure._api.cron import check_zone

    check_zone(tz)  # the caller may be on another machine
    lifecycle.check_level(core, start.level)
    book = _book(core, name)
    known = book.fields
    fields = {"cron": cron, "tz": tz, "catch_up": catch_up, "overlap": overlap, "start": encode(tuple(start))}
    if (known.get("cron"), known.get("tz")) != (cron, tz):
        book.change("declared", ticket, **fields, cursor=max(core.clock(), known.get("cursor", 0)))
    elif not fields.items() <= known.items():
        book.change("declared", ticket, **fields)


@verb
def unschedule(core: "Core", ticket: Ticket, name: str) -> bool:
    book = _book(core, name)
    if existed := bool(book.fields):
        book.change("unscheduled", ticket)
    return existed


@verb
def pause_schedule(core: "Core", ticket: Ticket, name: str, paused: bool) -> bool:
    """The ticks of a pause are not made up."""
    book = _declared(core, name)
    if ticket.command in book.fields["commands"]:
        return True
    if changes := paused != bool(book.fields.get("paused")):
        cursor = max(core.clock(), book.fields["cursor"])
        book.change("paused" if paused else "resumed", ticket, paused=paused, cursor=cursor)
    return changes


@verb
def trigger_schedule(core: "Core", ticket: Ticket, name: str, new_id: str) -> None:
    """Start a run now, whether or not the schedule is paused or its last run has ended."""
    book = _declared(core, name)
    if ticket.command not in book.fields["commands"]:
        book.change("triggered", ticket, last_run=new_id)
        book.start(new_id, core.clock())


@reading_verb
def schedules(core: "Core", ticket: Ticket) -> list[dict[str, Any]]:
    core.roster.flush()
    books = (ScheduleBook(core, stream) for _, stream, _ in core.store.scan(states=[ScheduleBook.state]))
    shown = ("cron", "tz", "catch_up", "overlap", "last_run")
    return [
        {"name": book.name, "workflow": decode(book.fields["start"])[0][0], "next": book.next_tick()}
        | {"paused": bool(book.fields.get("paused"))}
        | {field: book.fields.get(field) for field in shown}
        for book in books
        if book.fields
    ]


BOOK_VERBS.update(dict.fromkeys(("schedule", "unschedule", "pause_schedule", "trigger_schedule"), ScheduleBook))
