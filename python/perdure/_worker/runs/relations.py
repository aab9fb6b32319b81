"""What a workflow does to another run: starting it, or signalling it."""

from typing import TYPE_CHECKING

from perdure._api.errors import Conflict, NotFound
from perdure._api.starts import Signal, Start
from perdure._replay.history import Entry
from perdure._replay.outbox import BeginRun, Deliver
from perdure._storage.protocol import group_of
from perdure._values.codec import encode_error
from perdure._worker.books import queueing
from perdure._worker.books.queue_book import Item
from perdure._worker.roster import Resident
from perdure._worker.runs import lifecycle, revival
from perdure._worker.runs.letters import letter
from perdure._worker.runs.stopping import Order
from perdure._worker.starting import check_same_call

if TYPE_CHECKING:
    from perdure._worker.core import Core


def begin_run(core: "Core", run: Resident, request: BeginRun) -> None:
    history, start = run.history, request.start
    start = start._replace(level=history.level if start.level is None else start.level)
    if core.telemetry is not None:
        start = start._replace(trace=core.telemetry.span_of(history))
    arguments = (start, run.id, history.base + request.slot, request.child, queueing.lenders(history))
    # Only a letter can tell another core to wait for the parent's standbys.
    if request.is_fresh and not core.hooks.unconfirmed_level(run.id):
        _create(core, request.run_id, *arguments)
        if (other := core.roster.residents.get(request.run_id)) is not None:
            other.follow(run)
    else:
        core.letters.send(run, request.run_id, begin, *arguments, group=group_of(start.names[0], start.version))


@letter
def begin(
    core: "Core", run_id: str, start: Start, sender: str, slot: int, child: bool, lenders: dict[str, Item]
) -> None:
    if (run := core.roster.find(run_id)) is None:
        return _create(core, run_id, start, sender, slot, child, lenders)
    try:
        _attach(core, run, start, sender, slot, child)
    except Conflict as error:
        refusal = {"kind": "child_ended", "status": "failed", "refused": True} if child else {"kind": "start_answered"}
        core.letters.send(run, sender, lifecycle.answer, slot, run_id, refusal | _failure(error))


def _create(
    core: "Core", run_id: str, start: Start, sender: str, slot: int, child: bool, lenders: dict[str, Item]
) -> None:
    fields = {"parent": sender, "watchers": [(sender, slot)], "lenders": lenders or None} if child else {}
    lifecycle.create(core, run_id, start, None, **fields)
    lifecycle.set_going(core, run_id)
    if not child:
        core.letters.send(None, sender, lifecycle.answer, slot, run_id, {"kind": "start_answered"})


def _attach(core: "Core", run: Resident, start: Start, sender: str, slot: int, child: bool) -> None:
    check_same_call(run.id, run.history.start, start)
    if child and run.id == sender:
        raise Conflict(f"run {run.id!r} cannot be its own child; give the child another id")
    if start.retry_failed:
        revival.retry(core, run, Order(f"run {sender}", "started again with retry_failed"))
    if start.signal is not None:
        lifecycle.take_signal(core, run, start.signal, None, None)
    if child:
        run.history.add({"kind": "watched", "watcher": (sender, slot)})
        core.changed(run)
        lifecycle.tell_parent(core, run, sender, slot)
    else:
        core.letters.send(run, sender, lifecycle.answer, slot, run.id, {"kind": "start_answered"})


def send_signal(core: "Core", run: Resident, request: Deliver) -> None:
    core.letters.send(run, request.run_id, deliver, request.signal, run.id, run.history.base + request.slot)


@letter
def deliver(core: "Core", run_id: str, signal: Signal, sender: str, slot: int) -> None:
    run, answer = None, {}
    try:
        run = core.roster.get(run_id)
        answer["taken"] = run.history.ending is None and lifecycle.take_signal(core, run, signal, None, None)
    except (NotFound, Conflict) as error:
        answer = _failure(error)
    core.letters.send(run, sender, lifecycle.answer, slot, run_id, {"kind": "signal_answered", **answer})


def _failure(error: Exception) -> Entry:
    return {"failed": True, "value": encode_error(error.with_traceback(None))}
