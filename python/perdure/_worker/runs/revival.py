"""Making a run go on, or go back: resume, retry, rewind, a supplied result, and forks."""

import contextlib
from typing import TYPE_CHECKING

from perdure._api.errors import Conflict
from perdure._native import pack_entry
from perdure._policy import forking
from perdure._policy.voiding import Plan, Snapshot
from perdure._replay.history import Entry
from perdure._storage.protocol import STATE_OF, Summary
from perdure._values.codec import encode_error
from perdure._worker.books import queueing
from perdure._worker.reading import no_such_run
from perdure._worker.roster import Resident
from perdure._worker.runs import lifecycle, stopping
from perdure._worker.runs.letters import letter
from perdure._worker.runs.stopping import Order

if TYPE_CHECKING:
    from perdure._worker.core import Core


def _plan(core: "Core", run: Resident) -> Plan:
    history = run.history
    entries = {entry["index"]: entry for entry in core.roster.entries(run) if not history.is_void(entry)}
    cancel = None if history.cancel is None else history.cancel["index"]
    snapshot = Snapshot(run.id, history.base, entries, dict(history.aliases), cancel, history.ending is not None)
    return Plan(snapshot, core.roster.exists)


def resume(core: "Core", run: Resident, order: Order, mode: str | None) -> bool:
    history = run.history
    if history.status not in ("paused", "halted"):
        return False
    halt = history.halt if history.status == "halted" and history.halt else {}
    if halt.get("since") is not None:
        _retry(core, run, halt, order, "resume")
    else:
        order.record(run, "resume", mode=mode, slot=halt.get("slot"))
        history.status = "running"
        core.wake(run)
    return True


def retry(core: "Core", run: Resident, order: Order) -> bool:
    if run.history.status != "failed" or run.history.ending is None:
        return False
    _retry(core, run, run.history.ending, order, "retry")
    return True


def _retry(core: "Core", run: Resident, failure: Entry, order: Order, verb: str) -> None:
    plan = _plan(core, run)
    plan.retry(failure)
    _check_children(core, plan)
    _apply(core, run, plan, order, verb)


def _check_children(core: "Core", plan: Plan) -> None:
    """Raise Conflict now if a failed run below it cannot be retried."""
    plans, seen = [plan], set()
    for above in plans:
        for child in filter(None, map(core.roster.peek, above.children_to_retry)):
            if child.id not in seen and child.history.status == "failed" and child.history.ending is not None:
                seen.add(child.id)
                plans.append(_plan(core, child))
                plans[-1].retry(child.history.ending)


def _apply(core: "Core", run: Resident, plan: Plan, order: Order | None, verb: str, *then: Entry, **said: int) -> None:
    """`then` follows the voiding, and `said` goes in the operator's record."""
    core.release(run)
    if order is not None:
        order.record(run, verb, **said)
    voiding = plan.entry(verb)
    gone = {*voiding["records"], *(entry["answers"] for entry in then if "answers" in entry)}
    for job, execution in list(run.jobs.items()):
        if job.slot in gone:
            core.dispatcher.give_up(execution)
    queueing.leave_for_steps(core, run)
    for entry in (voiding, *then):
        run.history.add(entry)
    run.history.status = "running"
    run.verified.clear()
    core.roster.reload(run)
    core.wake(run)
    for child_id in plan.children_to_cancel:
        stopping.cancel_child(core, run, child_id)
    for slot, child_id in list(run.history.children.items()):
        retrier = order and child_id in plan.children_to_retry and (order.by, order.why)
        core.letters.send(run, child_id, recall, run.id, run.history.base + slot, retrier or None)


@letter
def recall(core: "Core", run_id: str, parent_id: str, slot: int, retrier: tuple[str, str] | None) -> None:
    """A parent is waiting again for a child that may have ended while it was not listening."""
    if (run := core.roster.find(run_id)) is None:
        gone = {"kind": "child_ended", "status": "failed", "refused": True, "value": encode_error(no_such_run(run_id))}
        return core.letters.send(None, parent_id, lifecycle.answer, slot, run_id, gone)
    if retrier is not None:
        with contextlib.suppress(Conflict):
            retry(core, run, Order(*retrier))
    lifecycle.tell_parent(core, run, parent_id, slot)


def set_result(core: "Core", run: Resident, order: Order, step: int | str, value: bytes) -> None:
    if any(job.undoing for job in run.jobs):
        raise Conflict(f"run {run.id!r} is in the middle of a compensation; pause it or let it end, and try again")
    plan = _plan(core, run)
    slot = plan.find(step)
    entries = plan.set_result(slot, value)
    _check_children(core, plan)
    _apply(core, run, plan, order, "set_result", *entries, step=run.history.base + slot.opening["index"])


def rewind(core: "Core", run: Resident, order: Order, step: int | str, arguments: bytes | None, undo: bool) -> None:
    plan = _plan(core, run)
    slot = plan.find(step)
    if arguments is not None and slot.opening["kind"] != "step_started":
        raise Conflict(f"only a step can be given other arguments, and {step!r} of run {run.id!r} is none")
    target, since = slot.opening["index"], plan.start_of(slot)
    core.release(run)
    later = [execution for job, execution in run.jobs.items() if (job.slot or 0) >= since or job.undoing]
    if not (later or (undo and run.history.owed(since))):
        plan.rewind(target, arguments)
        return _apply(core, run, plan, order, "rewind", step=run.history.base + target)
    # What is running has to end, and what is owed has to be undone, before the records that say so are set aside.
    for execution in later:
        if not execution.job.undoing:
            core.dispatcher.stop(execution)
    order.record(run, "rewind", step=run.history.base + target)
    entry = {"kind": "unwinding", "since": since, "target": target, "arguments": arguments}
    run.history.add(entry | {"leave_owed": not undo or None})
    run.history.status = "running"
    core.wake(run)


def finish_rewind(core: "Core", run: Resident, unwinding: Entry) -> None:
    plan = _plan(core, run)
    plan.rewind(unwinding["target"], unwinding.get("arguments"))
    _apply(core, run, plan, None, "rewind")


def fork(core: "Core", run: Resident, order: Order, step: int | str, new_id: str) -> None:
    if (taken := core.roster.peek(new_id)) is not None:
        if order.command in taken.history.commands:
            return
        raise Conflict(f"the id {new_id!r} is taken; give the fork another")
    plan, now = _plan(core, run), run.history.now
    entries = forking.fork(plan, plan.find(step), core.host.entropy(32), now)
    entries.append({"kind": "operator", "time": now, "verb": "fork", **order._asdict(), "of": run.id})
    summary = Summary(STATE_OF["running"], None, run.group, now, now, 0, 0)
    core.roster.create(new_id, [pack_entry(entry) for entry in entries], summary, run.history.level)
    lifecycle.set_going(core, new_id)
    order.record(run, "fork", into=new_id)
    core.changed(run)
