"""How the runs were left in flight. Only `make.py` uses this."""

import time

from golden.flight import workflows as w
from perdure import Engine, Queue
from support import eventually, kinds, until


def reach(engine, run_id, call, status="waiting", **options):
    until(run := engine.start(call, id=run_id, **options), status)
    return run


def open_gates(run, names):
    for name in names:
        run.signal(name, name)
        time.sleep(0.1)
        until(run, "waiting")


def flight(journal, keys, mail):
    if keys:
        with Engine(journal, workflows=[w], signing_keys=keys) as engine:
            reach(engine, "refused", w.waits())
        sign_with_the_later_key(journal, "refused")
    engine = Engine(journal, workflows=[w], signing_keys=keys)
    branches(engine, "")
    open_gates(reach(engine, "raced", w.raced()), "b")
    engine.start(w.sagas(), id="sagas")
    engine.start(w.queued_steps(), id="queued steps")
    run = reach(engine, "picky", w.picky())
    for order in 1, 2, 1, 3:
        run.signal("paid", {"order": order, "number": len(run.history())})
    engine.start(w.escalated(0.01), id="escalated")
    reach(engine, "to escalate", w.escalated(w.DAY))
    reach(engine, "family", w.family())
    children = eventually(lambda: len(found := list(engine.runs(parent="family"))) == 3 and found)
    engine.get(children[2].id).signal("go")
    reach(engine, "backing off", w.backing_off())
    reach(engine, "timed out", w.timed_out())
    engine.start(w.plain(), id="delayed", delay=w.DAY)
    if keys:
        engine.start(w.signals("refused"), id="to the refused")
    time.sleep(1)
    assert kinds(engine.get("sagas")).count("undo_started") == 2
    engine.close(grace=0)


def strict(journal, keys, mail):
    with Engine(journal, workflows=[w], signing_keys=keys, strict=True) as engine:
        branches(engine, "strict ")


def branches(engine, prefix):
    open_gates(reach(engine, f"{prefix}mapped", w.mapped(False)), "cb")
    open_gates(reach(engine, f"{prefix}keyed", w.mapped(True)), "bd")
    open_gates(reach(engine, f"{prefix}gathered", w.gathered()), "dc")
    open_gates(reach(engine, f"{prefix}twins", w.twins()), "c")
    open_gates(reach(engine, f"{prefix}spawned", w.spawned()), "bc")


def sign_with_the_later_key(journal, run_id):
    """An engine that has only the first key then refuses the run."""
    with Engine(journal, worker=False, signing_keys=[w.LATER_KEY, w.KEY]) as engine:
        engine.get(run_id).signal("noise")


def inbox(journal, keys, mail):
    """Each run is named for the message or the call that waits for it."""
    if keys:
        with Engine(journal, workflows=[w], signing_keys=keys) as engine:
            reach(engine, "keep_letter", w.waits())
            reach(engine, "expelled", w.waits(), queue=Queue("expel", concurrency=1))
            engine.start(w.plain(), id="expel", queue=Queue("expel", concurrency=1))
        sign_with_the_later_key(journal, "keep_letter")
        sign_with_the_later_key(journal, "expelled")
    engine = Engine(journal, workflows=[w], signing_keys=keys)
    client = Engine(journal, worker=False, signing_keys=keys)
    calls = prepare_calls(engine, client, mail)
    mail.leave_a_reply(lambda: client.get("replied").signal("go", "replied"))
    between_runs(engine, mail)
    if keys:
        with mail.holding("keep_letter"):
            engine.start(w.signals("keep_letter"), id="to keep_letter")
        with mail.holding("expel"):
            engine.purge("expelled")
    with mail.holding("look"):
        client.start(w.plain("look"))
    for call in calls:
        mail.leave_a_call(call)
    engine.close(grace=0)
    client.close(grace=0)


def between_runs(engine, mail):
    with mail.holding("begin"):
        engine.start(w.parent_of("plain", tags={"by": "parent"}, timeout=w.CENTURY), id="begin child")
        engine.start(w.starts(), id="begin")
    with mail.holding("answer"):
        engine.start(w.parent_of("plain"), id="answer child")
        engine.start(w.starts(), id="answer start")
        engine.start(w.signals(reach(engine, "answered", w.waits()).id), id="answer signal")
        engine.start(w.signals("nobody"), id="answer error")
    with mail.holding("deliver"):
        engine.start(w.signals(reach(engine, "deliver", w.waits()).id), id="to deliver")
    with mail.holding("cancel_for_parent"):
        reach(engine, "cancel_for_parent", w.parent_of("waits")).cancel()
    with mail.holding("terminate_with_parent"):
        reach(engine, "terminate_with_parent", w.parent_of("waits")).terminate(why="with its child", undo=True)
    run = reach(engine, "recall", w.parent_of("fails_once"), "failed")
    with mail.holding("recall"):
        run.retry(why="once more")
    with mail.holding("limit_queue"):
        engine.start(w.plain(), id="limit_queue", queue=Queue("limit", rate=(5, 1)), delay=w.DAY)
    with mail.holding("join_queue"):
        engine.start(w.plain(), id="join_queue", queue=Queue("join", concurrency=1, per_key=1), queue_key="k")
    with mail.holding("admit"):
        engine.start(w.plain(), id="admit", queue=Queue("admit", rate=(5, 1)), priority=3)
    with mail.holding("leave_queue"):
        reach(engine, "left", w.plain(), "completed", queue=Queue("leave", concurrency=1))
        engine.start(w.plain(), id="leave_queue", queue=Queue("leave", concurrency=1))
    for name in "begin_tick", "tick_arrived":
        engine.schedule(name, w.plain(name), cron="0 0 29 2 *", catch_up="none")
        with mail.holding(name):
            engine._link.ask("trigger_schedule", (name, name)).result()


def prepare_calls(engine, client, mail):
    for run_id in "replied", "signal", "cancel", "terminate", "pause", "resume", "rewind", "set_result", "fork":
        reach(engine, run_id, w.waits())
    engine.get("resume").pause()
    reach(engine, "retry", w.fails_once(), "failed")
    reach(engine, "purge", w.plain(), "completed")
    waiters = {"resolve": w.promised(), "reject": w.promised(), "decide": w.escalated(w.CENTURY)}
    tokens = {run_id: reach(engine, run_id, call).info().waiting_on.token for run_id, call in waiters.items()}
    for name in "unschedule", "pause_schedule", "trigger_schedule":
        engine.schedule(name, w.plain(name), cron="0 0 29 2 *", catch_up="none")
    options = {"signal": ("go", "start"), "signal_id": "s", "tags": {"by": "call"}, "durability": "os", "priority": 2}
    return [
        lambda: client.start(w.waits(), id="start", queue=Queue("start", concurrency=1), queue_key="k", **options),
        lambda: client.start_many({f"start_many {number}": w.plain(number) for number in range(3)}),
        lambda: client.run(w.plain(), id="run"),
        lambda: mail.in_a_span(lambda: client.start(w.plain(), id="traced")),
        lambda: client.get("signal").signal("go", "signal", id="once", durability="disk"),
        lambda: client.resolve(tokens["resolve"], {"resolved": True}),
        lambda: client.reject(tokens["reject"], ValueError("rejected")),
        lambda: client.decide(tokens["decide"], True, by="ann", comment="fine"),
        lambda: client.get("cancel").cancel(why="cancel"),
        lambda: client.get("terminate").terminate(why="terminate", undo=True),
        lambda: client.get("pause").pause(why="pause"),
        lambda: client.get("resume").resume(accept=True, why="resume"),
        lambda: client.get("retry").retry(why="retry"),
        lambda: client.get("rewind").rewind("first", args=["rewound"], why="rewind"),
        lambda: client.get("set_result").set_result("first", "corrected", why="set_result"),
        lambda: client.get("fork").fork("effect", id="forked", why="fork"),
        lambda: client.purge("purge"),
        lambda: client.schedule("schedule", w.plain(), cron="0 0 29 2 *", tz="Europe/Paris", catch_up="none"),
        lambda: client.unschedule("unschedule"),
        lambda: client._link.ask("pause_schedule", ("pause_schedule", True)).result(),
        lambda: client._link.ask("trigger_schedule", ("trigger_schedule", "trigger_schedule")).result(),
    ]
