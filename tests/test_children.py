"""Child runs, detached runs, generations, and whose id is whose."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from effects import Refused, broken, do, log, reset, simulate, survives_crashes, undoable
from perdure import Cancelled, CancelRequested, Conflict, NotFound, Terminated, Timeout, current_step, workflow
from perdure.testing import SimEngine, crash_everywhere
from support import eventually, kinds, until


@workflow
def act(ctx, name):
    return (yield from ctx.step(do, name))


@workflow
def hold(ctx, name):
    yield from undoable(ctx, name)
    return (yield from ctx.receive("go", timeout=None))


@workflow
def line(ctx, depth, name):
    """`depth` generations of children above a run of `hold`, whose id is `name`."""
    return (yield from ctx.child(line(depth - 1, name)) if depth else ctx.child(hold(name), id=name))


def test_a_child_is_a_run_of_its_own(engine):
    parent = engine.start(line(0, "kid"), id="parent")
    wait = until(parent, "waiting").waiting_on
    assert (wait.kind, wait.name) == ("child", "kid")
    assert [info.id for info in engine.runs(parent="parent")] == ["kid"]
    engine.get("kid").signal("go", 7)
    assert parent.result(10) == 7


def test_children_start_once_each_wherever_the_parent_crashes():
    @workflow
    def family(ctx):
        return [(yield from ctx.child(act("a"))), *(yield from ctx.all([ctx.child(act("a")), ctx.child(act("a"))]))]

    def check(run):
        assert len(list(run.engine.runs(parent=run.id))) == 3

    survives_crashes(family(), ["a"] * 3, ["a"] * 3, check=check, workflows=[])


def test_a_new_engine_learns_the_code_of_children_from_their_ancestors(open_engine):
    @workflow
    def top(ctx):
        return (yield from ctx.child(line(1, "kid")))

    with open_engine() as first:
        first.start(top(), id="top")
        eventually(lambda: len(list(first.runs(status="waiting"))) == 4)
    second = open_engine(workflows=[top])
    second.get("kid").signal("go", 7)
    assert second.get("top").result(10) == 7


def test_an_error_keeps_its_class_through_grandchildren_and_each_run_undoes_its_own():
    @workflow
    def middle(ctx):
        yield from undoable(ctx, "middle")
        yield from ctx.all([ctx.child(act("x"))])

    @workflow
    def top(ctx):
        yield from undoable(ctx, "top")
        yield from ctx.child(middle())

    survives_crashes(top(), Refused, ["top", "middle", "-middle", "-top"], refused="x", workflows=[])


@workflow
def guardian(ctx):
    yield from undoable(ctx, "parent")
    try:
        return (yield from ctx.child(hold("kid"), id="kid"))
    except CancelRequested:
        yield from ctx.sleep(1)
        yield from ctx.step(do, "tidy")
        raise


@pytest.mark.parametrize("order", [["run"], ["run", "kid"], ["paused kid", "run"]], ids=str)
def test_a_child_is_cancelled_with_its_parent_and_compensates_first(order):
    def drive(run):
        for name in order:
            run.engine.get("kid").pause() if name == "paused kid" else run.engine.get(name).cancel()

    def check(run):
        assert [kinds(run.engine.get(name)).count("cancelled") for name in ("run", "kid")] == [1, 1]

    effects = ["parent", "kid", "-kid", "tidy", "-parent"]
    survives_crashes(guardian(), Cancelled, effects, drive=drive, check=check, workflows=[])


def test_cancelling_child_and_parent_at_once_ends_each_once(engine):
    for number in range(20):
        parent = engine.start(line(0, f"kid {number}"), durability="memory")
        until(parent, "waiting")
        runs = [parent, engine.get(f"kid {number}")]
        with ThreadPoolExecutor(2) as pool:
            _, in_time = pool.map(lambda run: run.cancel(), runs[::-1])
        with pytest.raises(Cancelled):
            parent.result(10)
        assert [run.info().status for run in runs] == ["cancelled" if in_time else "failed", "cancelled"]
        assert all(sum(kind in ("cancelled", "failed") for kind in kinds(run)) == 1 for run in runs)


@pytest.mark.parametrize(("verb", "error"), [("cancel", Cancelled), ("terminate", Terminated)])
def test_a_child_that_is_stopped_raises_in_its_parent(verb, error):
    def check(run):
        assert run.info().status == "failed"
        assert log[-1] == "-parent"

    survives_crashes(guardian(), error, drive=lambda run: getattr(run.engine.get("kid"), verb)(), check=check)


def test_terminating_a_parent_terminates_its_descendants():
    def check(run):
        assert {info.status for info in run.engine.runs()} == {"terminated"}

    survives_crashes(
        line(2, "a"), Terminated, ["a", "-a"], drive=lambda run: run.terminate(undo=True), check=check, workflows=[]
    )


def test_a_child_that_loses_a_race_is_cancelled():
    @workflow
    def bounded(ctx):
        won = yield from ctx.race([ctx.child(hold("kid")), ctx.sleep(5)])
        yield from ctx.step(do, "after")
        return won

    survives_crashes(bounded(), (1, None), ["kid", "-kid", "after"], workflows=[])


def test_a_detached_run_outlives_its_starter():
    @workflow
    def starter(ctx):
        yield from ctx.step(do, (yield from ctx.start(act("later"), id="free", delay=60)))
        yield from ctx.receive("never", timeout=None)

    def check(run):
        free = run.engine.get("free")
        assert (free.result(), free.info().parent, log) == ("later", None, ["free", "later"])

    survives_crashes(starter(), Cancelled, drive=lambda run: run.cancel(), check=check, workflows=[act])


def test_retrying_a_parent_retries_its_failed_child_and_restarts_cancelled_ones():
    @workflow
    def pair(ctx):
        def late():
            yield from ctx.sleep(1)
            return (yield from ctx.child(act("x"), id="failing"))

        return (yield from ctx.all([ctx.child(hold("kid"), id="kid"), late()]))

    with simulate("x") as sim:
        run = sim.start(pair())
        with pytest.raises(Refused):
            run.result()
        broken.clear()
        sim.restart(workflows=[pair])
        assert run.retry()
        (waiting,) = run.info().waiting_on.children
        sim.get(waiting.name).signal("go", 7)
        assert run.result() == [7, "x"]
        assert (log[:2], sorted(log[2:]), sim.get("failing").result()) == (["kid", "-kid"], ["kid", "x"], "x")


def test_one_thread_serves_a_thousand_waiting_runs_and_a_chain_of_fifty_children(open_engine):
    @workflow
    def idle(ctx):
        return (yield from ctx.step(str, (yield from ctx.receive("go", timeout=None))))

    engine = open_engine(threads=1, durability="memory")
    before = threading.active_count()
    runs = engine.start_many(idle() for _ in range(1000))
    chain = engine.start(line(49, "last"))
    eventually(lambda: len(list(engine.runs(status="waiting"))) == 1051)
    assert threading.active_count() <= before + 10  # a store may start a few of its own
    for run in [*runs, engine.get("last")]:
        run.signal("go", run.id)
    assert [run.result(30) for run in [*runs, chain]] == [*(run.id for run in runs), "last"]


# Generations


def background(ctx, name):
    try:
        yield from ctx.receive("never", timeout=None)
    finally:
        yield from ctx.step(do, f"tidy {name}")


def test_continuing_cancels_tasks_and_forgives_what_was_owed():
    @workflow
    def cycle(ctx, generation):
        yield from undoable(ctx, generation)
        if generation == 1:
            yield from ctx.continue_as_new(act("x"))
        yield from ctx.spawn(background(ctx, "task"))
        yield from ctx.continue_as_new(cycle(1))
        yield from ctx.step(do, "never")

    def check(run):
        assert (run.info().workflow, run.info().generation) == ("act", 2)
        assert kinds(run).count("started") == 1

    survives_crashes(cycle(0), Refused, [0, "tidy task", 1], refused="x", check=check, workflows=[act])


@pytest.mark.parametrize("where", ["all", "race", "map", "task"])
def test_continuing_from_a_branch_first_stops_all_the_others(where):
    def renew(ctx):
        yield from ctx.sleep(1)
        yield from ctx.continue_as_new(act("next"))

    def other(ctx):
        try:
            yield from ctx.child(hold("kid"))
        finally:
            yield from ctx.step(do, "tidy")

    @workflow
    def rolling(ctx):
        members = [other(ctx), ctx.saga(renew(ctx))]
        if where == "task":
            yield from ctx.all([members[0], (yield from ctx.spawn(members[1]))], return_exceptions=True)
        elif where == "map":
            yield from ctx.map(members.__getitem__, [0, 1], return_exceptions=True)
        else:
            yield from getattr(ctx, where)(members)

    survives_crashes(rolling(), "next", ["kid", "-kid", "tidy", "next"], workflows=[act])


def test_a_parent_gets_the_result_of_its_child_s_last_generation():
    @workflow
    def countdown(ctx, left):
        return (yield from ctx.continue_as_new(countdown(left - 1))) if left else "lift-off"

    @workflow
    def launch(ctx):
        return (yield from ctx.child(countdown(3)))

    survives_crashes(launch(), "lift-off", workflows=[])


# Ids


def test_one_id_started_from_twenty_threads_during_recovery_runs_once(open_engine):
    calls = []

    def note(number):
        calls.append(number)

    @workflow
    def noted(ctx, number):
        yield from ctx.step(note, number)

    with open_engine(worker=False) as client:
        client.start_many({str(number): noted(number) for number in range(300)})
    engine = open_engine(workflows=[noted])
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda number: engine.run(noted(number), id=str(number)), [299, 300] * 20))
    eventually(lambda: len(list(engine.runs(status="completed"))) == 301)
    assert sorted(calls) == [*range(301)]


def test_another_call_under_a_used_id_is_refused_and_the_first_completes():
    @workflow
    def squatter(ctx):
        task = yield from ctx.spawn(ctx.child(hold("a"), id="taken"))
        yield from ctx.sleep(1)
        for attempt in (ctx.child, ctx.start):
            for call in (act("a"), hold("b")):
                with pytest.raises(Conflict, match="is taken"):
                    yield from attempt(call, id="taken")
        return (yield from ctx.all([task, ctx.child(hold("a"), id="taken")]))

    def drive(run):
        run.engine.advance(1)
        with pytest.raises(Conflict, match="is taken"):
            run.engine.start(act("a"), id="taken")
        run.engine.get("taken").signal("go", 7)

    survives_crashes(squatter(), [7, 7], ["a"], drive=drive)


def test_a_parent_keeps_the_result_of_a_child_that_is_purged_and_the_id_runs_afresh():
    @workflow
    def patient(ctx):
        task = yield from ctx.spawn(ctx.child(act("a"), id="kid"))
        yield from ctx.receive("purged", timeout=None)
        return [(yield from task), (yield from ctx.child(act("a"), id="kid"))]

    def drive(run):
        run.engine.purge("kid")
        run.signal("purged")

    survives_crashes(patient(), ["a", "a"], ["a", "a"], drive=drive)


def test_a_step_that_ends_after_its_run_was_purged_leaves_the_new_run_alone(engine):
    first_may_end, keys = threading.Event(), []

    def work():
        keys.append(current_step().idempotency_key)
        if len(keys) == 1:
            first_may_end.wait(10)
            current_step().emit("stale")
            return "stale"
        first_may_end.set()
        return "fresh"

    @workflow
    def reused(ctx):
        return [(yield from ctx.step(work)), (yield from ctx.sleep(0.05))]

    run = engine.start(reused(), id="id")
    eventually(lambda: keys)
    assert run.terminate() and engine.purge("id")
    assert engine.run(reused(), id="id") == ["fresh", None]
    assert (len(set(keys)), list(engine.get("id").stream())) == (2, [])


def test_a_step_that_timed_out_keeps_its_idempotency_key_when_the_run_is_retried(open_engine):
    keys, timeout = [], 0.2

    def pay():
        keys.append(current_step().idempotency_key)
        return len(keys) > 1 or eventually(lambda: current_step().cancelled)

    @workflow
    def payment(ctx):
        return (yield from ctx.step(pay).options(timeout=timeout))

    with open_engine() as first, pytest.raises(Timeout):
        first.run(payment(), id="run")
    eventually(lambda: keys)
    timeout = 60
    assert open_engine().run(payment(), id="run", retry_failed=True)
    assert keys[0] == keys[1]


def as_step(ctx, name, policy):
    return ctx.step(do, name).options(**policy)


def as_child(ctx, name, policy):
    return ctx.child(act(name))


def as_helper(ctx, name, policy):
    return (yield from as_step(ctx, name, policy))


@pytest.mark.parametrize("transfer", [as_step, as_child, as_helper])
@pytest.mark.parametrize("way", ["keep", "rerun", "backfill", "accept", "resume keeping"])
def test_a_fee_inserted_before_the_principal_never_pays_the_principal_twice(transfer, way):
    policy = {"keep": {"on_drift": way}, "rerun": {"on_drift": way}, "backfill": {"backfill": True}}.get(way, {})
    names = []

    @workflow
    def settle(ctx):
        if transfer is as_helper:
            yield from ctx.all(transfer(ctx, name, policy) for name in names)
        else:
            for name in names:
                yield from transfer(ctx, name, policy)
        yield from ctx.sleep(1)

    def setup():
        reset()
        names[:] = ["principal"]

    def check(run):
        if run.info().status == "halted":
            run.resume(keep=way == "resume keeping", accept=way != "resume keeping")
        if run.info().status == "halted":
            run.resume(accept=True)
        run.result()
        assert sorted(log) in (["principal"], ["fee", "principal"])

    crash_everywhere(settle(), setup=setup, mutate=lambda: names.insert(0, "fee"), check=check, strict=False)


@pytest.mark.parametrize("options", [{}, {"singleton": "key"}])
def test_a_child_that_is_refused_as_it_loses_a_race_does_not_cancel_the_run_with_its_id(options):
    @workflow
    def racer(ctx):
        yield from ctx.sleep(1)
        with contextlib.suppress(Conflict):
            yield from ctx.race([ctx.child(hold("b"), id="taken", **options), ctx.receive("now", timeout=None)])

    engine = SimEngine()
    stranger, run = engine.start(hold("a"), id="taken"), engine.start(racer())
    run.signal("now")
    run.result()
    stranger.signal("go", 7)
    assert stranger.result() == 7


@pytest.mark.parametrize("status", ["waiting", "failed", "completed"])
def test_a_retried_parent_does_not_take_a_later_run_for_its_purged_child(status):
    @workflow
    def parent(ctx):
        return (yield from ctx.child(act("a"), id="kid"))

    broken.update("ab")
    run = (engine := SimEngine()).start(parent())
    assert run.info().status == "failed" and engine.purge("kid")
    stranger = engine.start({"waiting": hold("c"), "failed": act("b"), "completed": act("c")}[status], id="kid")
    assert stranger.info().status == status
    broken.clear()
    run.retry()
    with pytest.raises(NotFound, match="'kid'"):
        run.result()
    assert stranger.info().status == status
    run.retry()
    assert run.result() == "a"


def test_rewinding_a_parent_does_not_cancel_a_later_run_with_its_purged_child_s_id():
    run = (engine := SimEngine()).start(line(0, "kid"))
    engine.settle()
    run.terminate()
    assert engine.purge("kid")
    stranger = engine.start(hold("other"), id="kid")
    run.rewind(1)
    stranger.signal("go", 7)
    assert stranger.result() == 7
