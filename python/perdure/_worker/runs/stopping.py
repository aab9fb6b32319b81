"""Cancelling, terminating and pausing."""

from typing import TYPE_CHECKING, Any, NamedTuple

from perdure._replay.history import ENDINGS, Entry
from perdure._worker.books import queueing
from perdure._worker.roster import Resident
from perdure._worker.runs import lifecycle
from perdure._worker.runs.letters import letter

if TYPE_CHECKING:
    from perdure._worker.core import Core


class Order(NamedTuple):
    """Who intervenes, and why."""

    by: str
    why: str
    command: bytes | None = None

    def record(self, run: Resident, verb: str, **fields: Any) -> None:
        run.history.add({"kind": "operator", "verb": verb, **self._asdict(), **fields})


def cancel(core: "Core", run: Resident, order: Order) -> bool:
    history = run.history
    halted = history.status == "halted"
    if history.status in ENDINGS or history.unwinding is not None or (history.cancel is not None and not halted):
        return False
    order.record(run, "cancel", forced=halted or None)
    if history.cancel is None:
        request_cancel(core, run, order.why)
    if history.status not in ENDINGS:
        history.status = "running" if history.status in ("halted", "paused") else history.status
        core.wake(run)
    return True


def request_cancel(core: "Core", run: Resident, why: str) -> None:
    history = run.history
    history.report({"kind": "cancel_requested", "why": why})
    is_delayed = (history.start.get("not_before") or 0) > history.now
    if history.status == "pending" or is_delayed or queueing.has_had_no_slot(history):
        lifecycle.end(core, run, {"kind": "cancelled", "why": why})


def cancel_child(core: "Core", parent: Resident, child_id: str) -> None:
    core.letters.send(parent, child_id, cancel_for_parent, parent.id)


@letter
def cancel_for_parent(core: "Core", run_id: str, parent_id: str) -> None:
    if (run := core.roster.find(run_id)) is not None:
        cancel(core, run, Order(f"run {parent_id}", "by its parent"))


def terminate(core: "Core", run: Resident, order: Order, undo: bool) -> bool:
    if not _can_terminate(run, undo):
        return False
    order.record(run, "terminate", undo=undo or None)
    abort(core, run, {"kind": "terminated", "why": order.why}, undo=undo)
    for child_id in list(run.history.children.values()):
        core.letters.send(run, child_id, terminate_with_parent, order.by, order.why, undo)
    return True


@letter
def terminate_with_parent(core: "Core", run_id: str, by: str, why: str, undo: bool) -> None:
    if (run := core.roster.find(run_id)) is not None:
        terminate(core, run, Order(by, why), undo)


def _can_terminate(run: Resident, undo: bool) -> bool:
    ending = (run.history.unwinding or {}).get("ending") or {}
    return run.history.status not in ENDINGS and not (undo and ending.get("kind") == "terminated")


def abort(core: "Core", run: Resident, ending: Entry, *, undo: bool) -> None:
    """End it without its workflow's help."""
    history = run.history
    core.release(run)
    children = list(history.children.values()) if ending["kind"] == "cancelled" else []
    if undo and history.owed():
        for job, execution in list(run.jobs.items()):
            if not job.undoing:
                core.dispatcher.stop(execution)
        history.add({"kind": "unwinding", "ending": ending})
        history.status = "running"
        core.wake(run)
    else:
        lifecycle.end(core, run, ending)
    for child_id in children:
        cancel_child(core, run, child_id)


def pause(core: "Core", run: Resident, order: Order) -> bool:
    """Steps that are running finish, and are recorded."""
    if run.history.status not in ("pending", "running", "waiting"):
        return False
    core.release(run)
    run.verified.clear()
    queueing.leave_for_now(core, run)
    order.record(run, "pause")
    run.history.status = "paused"
    core.arm(run.id, None)
    core.wake(run)
    return True
