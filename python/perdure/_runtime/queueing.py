"""A run's side of queues: its ticket for itself, and one for each step that waits or runs in a queue.

Joining and leaving are each a record of the run and a letter to the queue, so a slot is never lost or held twice.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from perdure._api.queues import Limits, Placement
from perdure._replay.history import THE_RUN, History
from perdure._runtime.letters import letter
from perdure._runtime.queue_book import Item, QueueBook, join_queue, leave_queue
from perdure._runtime.roster import Resident

if TYPE_CHECKING:
    from perdure._runtime.core import Core


def lenders(history: History) -> dict[str, Item]:
    """By queue, the slot that the run or its nearest ancestor holds there."""
    found = {queue: (run_id, index) for queue, (run_id, index) in (history.start.get("lenders") or {}).items()}
    if (ticket := history.tickets.get(THE_RUN)) is not None and ticket.admitted:
        found[ticket.queue] = (history.run_id, ticket.index)
    return found


def announce(core: "Core", item: Item, holder: bytes, place: Placement, lenders: dict[str, Any]) -> None:
    stream = QueueBook.stream_of(place.queue)
    core.letters.send(None, stream, join_queue, item, holder, place, lenders.get(place.queue), group="")


def join(core: "Core", run: Resident, holder: bytes, place: Placement) -> None:
    history = run.history
    index = history.add({"kind": "queued", "name": place.queue, "holder": holder})["index"]
    announce(core, (run.id, history.base + index), holder, place, lenders(history))


def leave(core: "Core", run: Resident, holder: bytes) -> None:
    if (ticket := run.history.tickets.get(holder)) is not None:
        run.history.add({"kind": "dequeued", "name": ticket.queue, "holder": holder})
        core.roster.changed[run] = None
        core.letters.send(None, QueueBook.stream_of(ticket.queue), leave_queue, (run.id, ticket.index), group="")


def leave_for_steps(core: "Core", run: Resident, wanted: Collection[bytes] = ()) -> None:
    """Give up the tickets of all steps but those, and those that are running."""
    running = {job.holder for job in run.jobs}
    for holder in [each for each in run.history.tickets if each != THE_RUN and each not in wanted]:
        if holder not in running:
            leave(core, run, holder)


def has_slot(core: "Core", run: Resident) -> bool:
    """For a run that was started in a queue. It joins that if it has not: after a delay, or when it is retried."""
    history = run.history
    if THE_RUN not in history.tickets:
        queue, limits, key, rank = history.start["queue"]
        join(core, run, THE_RUN, Placement(queue, Limits(*limits), key, rank))
    return history.tickets[THE_RUN].admitted


@letter
def admit(core: "Core", run_id: str, queue: str, holder: bytes, index: int) -> None:
    """If the ticket is gone, the letter that says so is on its way to the queue."""
    run = core.roster.find(run_id)
    if run is not None and (ticket := run.history.tickets.get(holder)) is not None and ticket.index == index:
        run.history.report({"kind": "admitted", "name": queue, "holder": holder})
        core.wake(run)
