"""A run's side of queues: its ticket for itself, and one for each step that waits or runs in a queue.

Joining and leaving are each a record of the run and a letter to the queue, so a slot is never lost or held twice.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from perdure._api.queues import Limits, Placement
from perdure._replay.history import THE_RUN, History
from perdure._replay.jobs import Job
from perdure._worker.books.queue_book import Item, QueueBook, join_queue, leave_queue, limit_queue
from perdure._worker.performing.pacing import Rate
from perdure._worker.roster import Resident
from perdure._worker.runs.letters import letter

if TYPE_CHECKING:
    from perdure._worker.core import Core


def lenders(history: History) -> dict[str, Item]:
    """By queue, the slot that the run or its nearest ancestor holds there."""
    found = {queue: (run_id, index) for queue, (run_id, index) in (history.start.get("lenders") or {}).items()}
    if (ticket := history.tickets.get(THE_RUN)) is not None and ticket.admitted:
        found[ticket.queue] = (history.run_id, ticket.index)
    return found


def declare(core: "Core", place: Placement) -> None:
    """For a run that joins later. Its limits count from now, when they are given."""
    core.letters.send(None, QueueBook.stream_of(place.queue), limit_queue, place.limits, group="")


def announce(
    core: "Core", item: Item, holder: bytes, place: Placement, lenders: dict[str, Any], *, declares: bool = True
) -> None:
    lender, _ = lenders.get(place.queue) or (None, None)
    member = {"item": item, "holder": holder, "key": place.key, "rank": place.rank, "lender": lender}
    limits = place.limits if declares else None
    core.letters.send(None, QueueBook.stream_of(place.queue), join_queue, member, limits, group="")


def join(core: "Core", run: Resident, holder: bytes, place: Placement) -> None:
    """A run's own place is as old as the run, and the queue may have been given other limits since."""
    history = run.history
    index = history.add({"kind": "queued", "name": place.queue, "holder": holder})["index"]
    announce(core, (run.id, history.base + index), holder, place, lenders(history), declares=holder != THE_RUN)


def leave(core: "Core", run: Resident, holder: bytes) -> None:
    if (ticket := run.history.tickets.get(holder)) is not None:
        run.history.add({"kind": "dequeued", "name": ticket.queue, "holder": holder})
        run.rates.pop(holder, None)
        core.roster.changed[run] = None
        core.letters.send(None, QueueBook.stream_of(ticket.queue), leave_queue, (run.id, ticket.index), group="")


def leave_for_steps(core: "Core", run: Resident, wanted: Collection[bytes] = ()) -> None:
    """Give up the tickets of all steps but those, and those that are running."""
    if not run.history.tickets:
        return
    running = {job.holder for job in run.jobs}
    for holder in [each for each in run.history.tickets if each != THE_RUN and each not in wanted]:
        if holder not in running:
            leave(core, run, holder)


def leave_for_now(core: "Core", run: Resident) -> None:
    """It will not move for a while, so it must not be given a slot. It keeps one that it has."""
    leave_for_steps(core, run)
    if (ticket := run.history.tickets.get(THE_RUN)) is not None and not ticket.admitted:
        leave(core, run, THE_RUN)


def has_slot(core: "Core", run: Resident) -> bool:
    """For a run that was started in a queue. It joins that if it has not: after a delay, or when it is retried."""
    history = run.history
    if THE_RUN not in history.tickets:
        join(core, run, THE_RUN, _own_place(history))
    return history.tickets[THE_RUN].admitted


def has_had_no_slot(history: History) -> bool:
    """Whether it was started in a queue, and none of its code can have run yet."""
    ticket = history.tickets.get(THE_RUN)
    return bool(history.start.get("queue")) and not (history.edited or (ticket and ticket.admitted))


def _own_place(history: History) -> Placement:
    queue, limits, key, rank = history.start["queue"]
    return Placement(queue, Limits(*limits), key, rank)


def rate_of_step(run: Resident, job: Job) -> Rate | None:
    """That at which it was admitted; or, if another core saw that, the one that it was given."""
    if job.holder is None or job.spec.queue is None:
        return None
    limits = job.spec.queue._limits
    return run.rates.pop(job.holder, _rate(job.spec.queue.name, limits.starts, limits.period))


def rate_of_run(run: Resident) -> Rate | None:
    if not run.history.start.get("queue"):
        return None
    place = _own_place(run.history)
    return run.rates.pop(THE_RUN, _rate(place.queue, place.limits.starts, place.limits.period))


def _rate(queue: str, starts: int | None, period: int | None) -> Rate | None:
    return Rate(queue, starts, period) if starts and period else None


@letter
def admit(
    core: "Core", run_id: str, queue: str, holder: bytes, index: int, starts: int | None, period: int | None
) -> None:
    """If the ticket is gone, the letter that says so is on its way to the queue."""
    run = core.roster.find(run_id)
    if run is not None and (ticket := run.history.tickets.get(holder)) is not None and ticket.index == index:
        run.history.report({"kind": "admitted", "name": queue, "holder": holder})
        run.rates[holder] = _rate(queue, starts, period)
        core.wake(run)
