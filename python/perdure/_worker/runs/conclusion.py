"""What follows once a workflow has returned or raised: an ending, compensations, or the next generation."""

from collections.abc import Iterable
from dataclasses import astuple
from itertools import islice
from typing import TYPE_CHECKING

from perdure._api import requests
from perdure._native import Records, pack_entry
from perdure._replay.endings import Ending
from perdure._replay.history import CARRIED_IDS, THE_RUN, History
from perdure._storage.protocol import group_of
from perdure._worker.messages import Wake
from perdure._worker.roster import Resident
from perdure._worker.runs import lifecycle, revival, stopping

if TYPE_CHECKING:
    from perdure._worker.core import Core


def conclude(core: "Core", run: Resident, ending: Ending) -> None:
    core.release(run)
    if ending.successor is not None:
        _continue_as_new(core, run, ending.successor)
    elif ending.succeeded or not run.history.owed():
        lifecycle.end(core, run, ending.entry)
    else:
        run.history.add({"kind": "unwinding", "ending": ending.entry})
        run.history.status = "running"


def after_unwinding(core: "Core", run: Resident) -> None:
    assert run.history.unwinding is not None
    if (ending := run.history.unwinding.get("ending")) is not None:
        lifecycle.end(core, run, dict(ending))
    else:
        revival.finish_rewind(core, run, run.history.unwinding)


def _continue_as_new(core: "Core", run: Resident, successor: requests.Continue) -> None:
    lifecycle.let_go(core, run)
    old, start = run.history, successor.start
    ending = old.add({"kind": "continued"})
    if core.telemetry is not None:
        core.telemetry.run_ended(run, ending)
    keeps_level = start.level is None or old.start["workflow"] in start.names
    started = old.start | {
        "time": old.now,
        "workflow": start.names[0],
        "version": start.version,
        "value": start.arguments,
        "level": old.level if keeps_level else min(start.level or 0, core.settings.highest_level),
        "generation": old.generation + 1,
        "previous": old.base,
        "not_before": None,
        "deadline": old.deadline,
        "forks": None,
        "ticket": astuple(old.tickets[THE_RUN]) if THE_RUN in old.tickets else None,
        "emitted": old.emitted,
        "watchers": old.watchers or None,
        "signal_ids": _latest(old.signal_ids),
        "commands": _latest(old.commands),
    }
    mail = sorted((signal for queue in old.mailbox.values() for signal in queue.values()), key=lambda s: s["index"])
    carried = {"id": None, "command": None, "carried": True}
    records = [pack_entry(started), *(pack_entry(signal | carried) for signal in mail)]
    new = run.history = History(run.id, old.base + old.length, "running", Records(records))
    new.tick(old.now)
    new.unflushed, new.level_due = old.unflushed + records, max(old.level_due, new.level)
    run.group = group_of(start.names[0], start.version)
    run.verified.clear()
    core.wake(run)
    core.hooks.run_continued(run.id)
    for child_id in old.children.values():
        stopping.cancel_child(core, run, child_id)
    if not core.hooks.owns(run.id, None):
        core.hooks.forward(run.id, None, Wake(), None)
        core.roster.flush()
        core.roster.forget(run)


def _latest(ids: dict[bytes | None, None]) -> Iterable[bytes | None] | None:
    return list(islice(reversed(ids), CARRIED_IDS))[::-1] or None
