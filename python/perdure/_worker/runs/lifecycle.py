"""The records that begin a run, signal it, and end it."""

from typing import TYPE_CHECKING, Any

from perdure._api.errors import Conflict, NotFound
from perdure._api.starts import Signal, Start
from perdure._native import pack_entry
from perdure._replay import identity
from perdure._replay.history import ENDINGS, MAX_MAILBOX, THE_RUN, Entry
from perdure._storage.protocol import STATE_OF, Summary, group_of
from perdure._worker.books import queueing
from perdure._worker.commands import SettlePromise
from perdure._worker.messages import Wake
from perdure._worker.observing import log_ending
from perdure._worker.roster import Resident
from perdure._worker.runs.letters import letter
from perdure._worker.starting import retry_command

if TYPE_CHECKING:
    from perdure._worker.core import Core


def create(core: "Core", run_id: str, start: Start, command: bytes | None = None, **fields: Any) -> None:
    """A new run, which nothing has been told to move yet."""
    assert start.level is not None
    now, secret = core.clock(), core.host.entropy(32)
    due = now + (start.delay or 0)
    started = {
        "kind": "started",
        "time": now,
        "workflow": start.names[0],
        "version": start.version,
        "value": start.arguments,
        "origin": (start.names[0], start.fingerprint),
        "level": start.level,
        "nonce": secret[:16],
        "seed": secret[16:],
        "tags": start.tags,
        "not_before": due if start.delay else None,
        "deadline": None if start.timeout is None else due + start.timeout,
        # If this start is sent again after the run has failed, it must not count as a call to retry it.
        "command": retry_command(command) if start.retry_failed else None,
        "queue": start.queue,
        "trace": start.trace,
        **fields,
    }
    records = [pack_entry(started)]
    if start.signal is not None:
        records.append(pack_entry(_signal_entry(start.signal, command) | {"time": now}))
    place = None if start.delay else start.queue
    if place is not None:
        records.append(pack_entry({"kind": "queued", "time": now, "name": place.queue, "holder": THE_RUN}))
    # One that only waits for its slot is woken by the queue, and costs nothing until then.
    wake = due if place is None or start.timeout is not None else None
    summary = Summary(STATE_OF["pending"], wake, group_of(start.names[0], start.version), now, now, 0, 0)
    core.roster.create(run_id, records, summary, start.level)
    if place is not None:
        queueing.announce(core, (run_id, len(records) - 1), THE_RUN, place, fields.get("lenders") or {})
    elif start.queue is not None:
        queueing.declare(core, start.queue)


def set_going(core: "Core", run_id: str, *, at_once: bool = True) -> None:
    """Have a run that was just created moved, here or wherever it belongs."""
    if not core.hooks.owns(run_id, None):
        core.hooks.forward(run_id, None, Wake(), None)
    elif at_once and core.moves_runs:
        core.wake(core.roster.get(run_id))
    elif core.moves_runs:
        core.wake_later(run_id)


def _signal_entry(signal: Signal, command: bytes | None) -> Entry:
    signal_id = None if signal.id is None else identity.digest(b"", signal.id)
    return {"kind": "signal", "name": signal.name, "value": signal.value, "id": signal_id, "command": command}


def check_signal(run: Resident, signal: Signal, command: bytes | None) -> bool:
    """Whether the signal is new. Raises Conflict if it is, and the run cannot take it."""
    history = run.history
    if command in history.commands or _signal_entry(signal, None)["id"] in history.signal_ids:
        return False
    if history.status in ENDINGS:
        raise Conflict(f"run {run.id!r} is over ({history.status}), so it takes no more signals")
    if history.mail_count >= MAX_MAILBOX:
        raise Conflict(f"run {run.id!r} has {MAX_MAILBOX:,} unconsumed signals, which is all that a mailbox holds")
    return True


def take_signal(core: "Core", run: Resident, signal: Signal, level: int | None, command: bytes | None) -> bool:
    """False if a signal with its id was taken before."""
    if check_signal(run, signal, command):
        run.history.report(_signal_entry(signal, command), level)
        core.wake(run)
        return True
    return command in run.history.commands


def settle(core: "Core", command: SettlePromise, command_id: bytes | None) -> bool:
    run_id, token, failed = command.changed_run(), command.token, command.failed
    run = None if run_id is None else core.roster.find(run_id)
    if run is None or not identity.issued(run.history, token):
        raise NotFound("no run in this journal made that token; check that it was copied whole")
    history = run.history
    if command_id in history.commands:
        return True
    if (promise := history.promises.get(token)) is None:
        return False
    if not failed and command.is_decision != (promise.opening.get("question") is not None):
        kind, remedy = ("a promise", "resolve or reject") if command.is_decision else ("an approval", "decide")
        raise Conflict(f"that token is for {kind}, which is answered with {remedy}")
    if not promise.is_open(history.now) or history.status in ENDINGS or history.unwinding:
        return False
    entry = {"kind": "promise_settled", "token": token, "value": command.value, "failed": failed or None}
    history.report(entry | {"command": command_id})
    core.wake(run)
    return True


def end(core: "Core", run: Resident, ending: Entry) -> None:
    let_go(core, run)
    queueing.leave(core, run, THE_RUN)
    history = run.history
    history.add(ending)
    history.status = ending["kind"]
    log_ending(run.id, ending)
    if core.telemetry is not None:
        core.telemetry.run_ended(run, ending)
    core.changed(run)
    core.roster.rest(run)
    core.mover.forget(run.id)
    for parent_id, slot in history.watchers:
        tell_parent(core, run, parent_id, slot)


def tell_parent(core: "Core", child: Resident, parent_id: str, slot: int) -> None:
    """The parent gets a copy of the outcome, so it does not mind if the child is purged."""
    if (ending := child.history.ending) is not None:
        entry = {"kind": "child_ended", "status": ending["kind"], "value": ending.get("value")}
        core.letters.send(child, parent_id, answer, slot, child.id, entry)


@letter
def answer(core: "Core", run_id: str, slot: int, sender: str, entry: Entry) -> None:
    """It comes too late if the run has since been purged, continued or rewound."""
    if (run := core.roster.find(run_id)) is None:
        return
    history = run.history
    slot -= history.base
    if slot in history.errands or (history.children.get(slot) == sender and history.status not in ENDINGS):
        history.report(entry | {"answers": slot})
        core.wake(run)


def let_go(core: "Core", run: Resident) -> None:
    core.release(run)
    core.arm(run.id, None)
    for execution in list(run.jobs.values()):
        core.dispatcher.give_up(execution)
    queueing.leave_for_steps(core, run)
