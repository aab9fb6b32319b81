"""The commands that a core takes. Their arguments and answers are plain data, so they can come from another process.

A verb runs within a turn. It raises before it records anything, or not at all.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from perdure._api.errors import Conflict, NotFound
from perdure._api.starts import Signal, Start
from perdure._replay import identity
from perdure._replay.history import ENDINGS, Entry
from perdure._storage.seam import STATE_OF
from perdure._worker.books.book import Book
from perdure._worker.runs import lifecycle, reading, revival, stopping
from perdure._worker.runs.stopping import Order
from perdure._worker.waiters import Ticket

if TYPE_CHECKING:
    from perdure._worker.core import Core

F = TypeVar("F", bound=Callable[..., Any])

VERBS: dict[str, Callable[..., Any]] = {}
READING_VERBS: set[str] = set()
"""Those that a read-only journal can answer."""
RUN_VERBS = {"signal", "purge"}
"""Those that change the run whose id is their first argument."""
BOOK_VERBS: dict[str, type[Book]] = {}
"""Those that change the book of this kind whose name is their first argument."""

_STARTED_AT_ONCE = 64


def verb(function: F) -> F:
    VERBS[function.__name__] = function
    return function


def reading_verb(function: F) -> F:
    READING_VERBS.add(function.__name__)
    return verb(function)


# Starting and sending


@verb
def start(core: "Core", ticket: Ticket, starts: list[tuple[str, Start]], by: str, is_new: bool = False) -> None:
    """`is_new` says that the id was just made up, which spares a cluster the asking."""
    known = {run_id for run_id, _ in starts if core.roster.exists(run_id)}
    for run_id, request in starts:
        lifecycle.check_level(core, request.level)
        if run_id in known:
            core.roster.flush()
            summary = reading.describe(core.store, run_id)[1]
            lifecycle.check_same_call(run_id, reading.entry_at(core.store, run_id, summary.base), request)
            if request.signal is not None and not (request.retry_failed and summary.status == "failed"):
                lifecycle.check_signal(core.roster.get(run_id), request.signal, ticket.command)
    for run_id, request in starts:
        if run_id in known:
            _attach(core, ticket, run_id, request, by)
    for run_id, request in starts:
        if run_id not in known:
            lifecycle.create(core, run_id, request, ticket.command)
            if request.queue is None or request.delay or request.timeout is not None:
                lifecycle.set_going(core, run_id, at_once=len(starts) <= _STARTED_AT_ONCE)


def _attach(core: "Core", ticket: Ticket, run_id: str, request: Start, by: str) -> None:
    status = reading.describe(core.store, run_id)[1].status
    if request.retry_failed and status == "failed":
        run, command = core.roster.get(run_id), lifecycle.retry_command(ticket.command)
        if command not in run.history.commands:
            revival.retry(core, run, Order(by, "started again with retry_failed", command))
    if request.signal is not None:
        lifecycle.take_signal(core, core.roster.get(run_id), request.signal, request.level, ticket.command)
    elif status == "running" and core.config.worker:
        core.wake_later(run_id)  # in case an interrupt set it aside


@verb
def run(core: "Core", ticket: Ticket, run_id: str, request: Start, by: str) -> Entry | None:
    start(core, ticket, [(run_id, request)], by)
    return outcome(core, ticket, run_id, None, False)


@verb
def signal(core: "Core", ticket: Ticket, run_id: str, request: Signal, level: int | None) -> bool:
    lifecycle.check_level(core, level)
    return lifecycle.take_signal(core, core.roster.get(run_id), request, level, ticket.command)


@verb
def settle(core: "Core", ticket: Ticket, token: str, value: bytes, failed: bool, is_decision: bool) -> bool:
    run_id = identity.run_of_token(token)
    run = None if run_id is None or "\0" in run_id else core.roster.find(run_id)
    if run is None or not identity.issued(run.history, token):
        raise NotFound("no run in this journal made that token; check that it was copied whole")
    history = run.history
    if ticket.command in history.commands:
        return True
    if (promise := history.promises.get(token)) is None:
        return False
    if not failed and is_decision != (promise.opening.get("question") is not None):
        kind, remedy = ("a promise", "resolve or reject") if is_decision else ("an approval", "decide")
        raise Conflict(f"that token is for {kind}, which is answered with {remedy}")
    if not promise.is_open(history.now) or history.status in ENDINGS or history.unwinding:
        return False
    entry = {"kind": "promise_settled", "token": token, "value": value, "failed": failed or None}
    history.report(entry | {"command": ticket.command})
    core.wake(run)
    return True


# Intervening


def _intervention(action: Callable[..., Any]) -> None:
    def intervene(core: "Core", ticket: Ticket, run_id: str, by: str, why: str, *rest: Any) -> Any:
        run = core.roster.get(run_id)
        return ticket.command in run.history.commands or action(core, run, Order(by, why, ticket.command), *rest)

    VERBS[action.__name__] = intervene
    RUN_VERBS.add(action.__name__)


_intervention(stopping.cancel)
_intervention(stopping.terminate)
_intervention(stopping.pause)
_intervention(revival.resume)
_intervention(revival.retry)
_intervention(revival.rewind)
_intervention(revival.set_result)
_intervention(revival.fork)


# Reading


def _bring_up_to_date(core: "Core", run_id: str) -> None:
    core.catch_up(run_id)
    core.roster.flush()


def _lack(core: "Core", run_id: str, group: str, status: str) -> str | None:
    if status in (*ENDINGS, "paused", "halted"):
        return None
    is_lacking = core.territory.lacks(run_id, group, is_waiting=status == "waiting")
    return core.territory.why_lacking(group) if is_lacking else None


@reading_verb
def exists(core: "Core", ticket: Ticket, run_id: str) -> bool:
    return core.roster.exists(run_id)


@reading_verb
def info(core: "Core", ticket: Ticket, run_id: str) -> reading.Facts:
    _bring_up_to_date(core, run_id)
    return _with_note(core, reading.facts(core.store, run_id))


def _with_note(core: "Core", facts: reading.Facts) -> reading.Facts:
    group, status = facts.summary.group, facts.summary.status
    if level := core.territory.held(facts.run_id):
        summary = facts.summary._replace(state=STATE_OF["running" if status in ENDINGS else status])
        return facts._replace(summary=summary, note=core.territory.why_held(level))
    note = _lack(core, facts.run_id, group, status)
    # A child's code is looked for only when the child has to move.
    if status == "waiting" and "parent" not in facts.started and core.territory.is_unknown(group):
        note = core.territory.why_lacking(group)
    return facts._replace(note=note, lacks_a_worker=note is not None and not core.territory.is_offered(group))


@reading_verb
def search(core: "Core", ticket: Ticket, query: dict[str, Any], cursor: int, limit: int) -> Any:
    core.roster.flush()
    found, after = reading.search(core.store, query, cursor, limit)
    return [_with_note(core, facts) for facts in found], after


@reading_verb
def counts(core: "Core", ticket: Ticket) -> list[tuple[str, int, int]]:
    core.roster.flush()
    return [row for row in core.store.counts() if row[0]]


@reading_verb
def workflows(core: "Core", ticket: Ticket) -> list[tuple[Any, ...]]:
    """The outlines of those that the journal's workers run."""
    return core.territory.outlines()


@reading_verb
def records(core: "Core", ticket: Ticket, run_id: str, first: int | None, limit: int) -> reading.Page:
    _bring_up_to_date(core, run_id)
    return reading.page(core.store, core.territory.writers, run_id, first, limit)


@reading_verb
def outcome(core: "Core", ticket: Ticket, run_id: str, timeout: int | None, warned: bool) -> Entry | None:
    """The record of its ending or its halt, or None at the timeout. Unless `warned`, also that its code is lacking."""
    return _await(core, ticket, run_id, timeout, warned, None)


@reading_verb
def follow(core: "Core", ticket: Ticket, run_id: str, length: int, timeout: int | None, warned: bool) -> Entry | None:
    """Like `outcome`, but it answers {"kind": "more"} as soon as the run has more than `length` records."""
    return _await(core, ticket, run_id, timeout, warned, length)


def _await(
    core: "Core", ticket: Ticket, run_id: str, timeout: int | None, warned: bool, length: int | None
) -> Entry | None:
    def check() -> Entry | None:
        mark: Entry | None
        if (run := core.roster.residents.get(run_id)) is not None:
            history = run.history
            status, group, size = history.status, run.group, run.length
            mark = history.halt if status == "halted" else history.ending
        else:
            core.roster.flush()
            size, summary = reading.describe(core.store, run_id)
            status, group, mark = summary.status, summary.group, None
            if status in ENDINGS or status == "halted":
                mark = reading.entry_at(core.store, run_id, summary.base + summary.mark)
            elif status == "running" and core.territory.owns(run_id):
                core.roster.get(run_id)  # if it cannot be read, that is why it does not move
        if length is not None and size > length:
            return {"kind": "more"}
        if status in ENDINGS or status == "halted":
            return None if core.territory.held(run_id) else mark
        lack = None if warned else _lack(core, run_id, group, status)
        return {"kind": "lacking", "detail": lack} if lack else None

    core.catch_up(run_id)
    # An ending is read alone, and does not show what was done to the records before it.
    if length is None and run_id not in core.roster.residents and (refusal := core.signing.refusal_of(run_id)):
        raise refusal
    if (answer := check()) is None and timeout != 0:
        core.waiters.add(run_id, ticket, check, timeout)
        if length is not None:
            core.waiters.followed.add(run_id)
    return answer
