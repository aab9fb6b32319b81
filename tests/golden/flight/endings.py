"""How the runs that were left in flight are brought to their ends, through the public API."""

import json
import os
import subprocess
import sys

from golden.flight import workflows as w
from perdure import Engine
from support import eventually, kinds, until

ENDINGS = ("completed", "failed", "cancelled", "terminated")


def delivery_check(server, journal):
    """A function that says whether all in the journal's inbox has been delivered."""
    url, _, schema = str(journal).partition("?schema=")
    return lambda: not (schema and server.sql(f"SELECT 1 FROM {schema}.inbox WHERE reply IS NULL", url=url))


def finish(scene, journal, keys, is_delivered):
    """Each run's ending and each schedule, and the effects that were performed on the way."""
    w.effects.clear()
    if scene == "inbox" and keys:
        # A message that is kept for a refused run is tried again after a minute, or at the next opening.
        with Engine(journal, workflows=[w], signing_keys=keys):
            eventually(is_delivered)
    with Engine(journal, workflows=[w], signing_keys=keys, strict=scene == "strict") as engine:
        try:
            eventually(is_delivered)
            {"flight": flight, "strict": strict, "inbox": inbox}[scene](engine)
            eventually(lambda: all(info.status in ENDINGS for info in engine.runs()) and is_delivered())
        except AssertionError as error:
            for info in engine.runs():
                if info.status not in ENDINGS:
                    error.add_note(f"{info.id} is {info.status}: {info.detail or info.waiting_on}")
            raise
        runs = {info.id: ending_of(engine.get(info.id)) for info in engine.runs()}
    effects = {run_id: [each for each in w.effects if each.startswith(f"{run_id}: ")] for run_id in runs}
    assert sum(map(len, effects.values())) == len(w.effects)
    # Only compensations and queued steps have an order that does not depend on threads.
    effects = {key: found if key in ("sagas", "queued steps") else sorted(found) for key, found in effects.items()}
    return {"runs": runs, "effects": effects, "schedules": schedules(journal, keys) if scene == "inbox" else []}


def ending_of(run):
    try:
        outcome = repr(run.result(30))
    except Exception as error:
        outcome = type(error).__name__
    return [run.info().status, outcome, dict(run.info().tags)]


def schedules(journal, keys):
    environment = os.environ | {"PERDURE_JOURNAL": journal, "PERDURE_SIGNING_KEYS": ",".join(key.hex() for key in keys)}
    command = [sys.executable, "-c", "from perdure._cli import main; main()", "schedule", "list", "--json"]
    listed = json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
    return sorted([each["name"], each["cron"], each["tz"], each["paused"]] for each in listed)


def open_gates(run, names):
    """One at a time, so that the order in which the branches go on is known."""
    for name in names:
        done = kinds(run).count("step_completed")
        run.signal(name, name)
        eventually(lambda done=done: kinds(run).count("step_completed") > done)
        eventually(lambda: run.info().status != "running")


def branches(engine, prefix):
    for run_id, names in {"mapped": "ead", "keyed": "eca", "gathered": "ba", "twins": "ba", "spawned": "a"}.items():
        open_gates(engine.get(prefix + run_id), names)


def strict(engine):
    branches(engine, "strict ")


def flight(engine):
    branches(engine, "")
    engine.get("raced").signal("d", "d")
    engine.get("picky").signal("paid", {"order": 4})
    eventually(lambda: "to escalate: escalate" in w.effects)
    for run_id in "escalated", "to escalate":
        token = eventually(lambda run_id=run_id: (wait := engine.get(run_id).info().waiting_on) and wait.token)
        assert engine.decide(token, True, by="ann", comment=run_id)
    parent = engine.get("family")
    for ended, info in enumerate(reversed(list(engine.runs(parent="family", status="waiting"))), 2):
        engine.get(info.id).signal("go")
        eventually(lambda ended=ended: kinds(parent).count("child_ended") == ended)


def inbox(engine):
    until(engine.get("pause"), "paused")
    assert engine.get("pause").resume()
    for run_id in "pause", "resume", "rewind", "set_result", "fork", "forked":
        engine.get(run_id).signal("go", run_id)
