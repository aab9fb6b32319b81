"""What one run does to another: starting it, or signalling it. Both runs' records are in the same batch."""

from typing import TYPE_CHECKING

from perdure._api.errors import Conflict, NotFound
from perdure._api.values import encode_error
from perdure._replay.outbox import BeginRun, Deliver
from perdure._runtime import lifecycle, revival
from perdure._runtime.roster import Resident
from perdure._runtime.stopping import Order

if TYPE_CHECKING:
    from perdure._runtime.core import Core


def begin_run(core: "Core", run: Resident, request: BeginRun) -> None:
    history, start = run.history, request.start
    watcher = [run.id, history.base + request.slot]
    try:
        if core.roster.exists(request.run_id):
            _attach(core, run, request, watcher)
        else:
            start = start._replace(level=history.level if start.level is None else start.level)
            fields = {"parent": run.id, "watchers": [watcher]} if request.child else {}
            lifecycle.create(core, request.run_id, start, None, **fields)
            other = core.roster.get(request.run_id)
            other.follow(run)
            core.wake(other)
    except Conflict as error:
        refusal = {"answers": request.slot, "value": encode_error(error.with_traceback(None))}
        if request.child:
            history.report(refusal | {"kind": "child_ended", "status": "failed", "refused": True})
        else:
            history.report(refusal | {"kind": "start_answered", "failed": True})
    else:
        if not request.child:
            history.report({"kind": "start_answered", "answers": request.slot})


def _attach(core: "Core", run: Resident, request: BeginRun, watcher: list[object]) -> None:
    other, start = core.roster.get(request.run_id), request.start
    lifecycle.check_same_call(other.id, other.history.start, start)
    if request.child and other is run:
        raise Conflict(f"run {run.id!r} cannot be its own child; give the child another id")
    if start.retry_failed:
        revival.retry(core, other, Order(f"run {run.id}", "started again with retry_failed"))
    if start.signal is not None:
        lifecycle.take_signal(core, other, start.signal, None, None)
    if request.child:
        other.history.add({"kind": "watched", "watcher": watcher})
        core.changed(other)
        lifecycle.tell_parent(core, other, run.id, run.history.base + request.slot)
    other.follow(run)
    run.follow(other)


def deliver(core: "Core", run: Resident, request: Deliver) -> None:
    answer = {"kind": "signal_answered", "answers": request.slot}
    try:
        other = core.roster.get(request.run_id)
        taken = other.history.ending is None and lifecycle.take_signal(core, other, request.signal, None, None)
    except (NotFound, Conflict) as error:
        run.history.report(answer | {"failed": True, "value": encode_error(error.with_traceback(None))})
    else:
        run.history.report(answer | {"taken": taken})
        other.follow(run)
        run.follow(other)
