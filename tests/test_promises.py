"""Promises and approvals."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from effects import Refused, broken, do, elapsed, log, refuse, simulate, survives_crashes
from perdure import Conflict, Decision, Halted, NotFound, Timeout, workflow
from support import kinds, until


@workflow
def callback(ctx, timeout=None, busy=0):
    token = yield from ctx.promise()
    yield from ctx.step(do, token)
    yield from ctx.sleep(busy)
    return (yield from ctx.wait(token, timeout=timeout))


def token_of(run):
    until(run, "waiting")
    return next(record.value for record in run.history() if record.kind == "step_completed")


def test_a_promise_is_settled_once_whoever_comes_first(engine):
    run = engine.start(callback(), id="ünïcode / id?")
    token = token_of(run)
    assert re.fullmatch(r"[A-Za-z0-9_-]{32,}", token)
    with ThreadPoolExecutor(8) as pool:
        taken = list(pool.map(lambda number: engine.resolve(f" {token}\n", number), range(8)))
    assert taken.count(True) == 1
    assert run.result(10) == taken.index(True)
    assert engine.reject(token, Refused()) is False


@pytest.mark.parametrize(
    ("settle", "outcome"),
    [
        (lambda engine, token: engine.resolve(token, {"paid": 1}), {"paid": 1}),
        (lambda engine, token: engine.reject(token, Refused("no")), Refused),
        (lambda engine, token: engine.reject(token, KeyError("no bug of the workflow's")), KeyError),
        (lambda engine, token: None, Timeout),
    ],
)
def test_a_promise_survives_crashes(settle, outcome):
    def drive(run):
        wait = run.info().waiting_on
        assert (wait.kind, [wait.token], elapsed(wait.deadline)) == ("promise", log, 60)
        settle(run.engine, wait.token)

    survives_crashes(callback(60), outcome, drive=drive)


def test_a_promise_can_be_settled_before_its_wait_but_not_after():
    with simulate() as sim:
        early, late = sim.start(callback(10, busy=5)), sim.start(callback(10))
        assert token_of(early) != token_of(late)
        assert sim.resolve(token_of(early), "early")
        late.pause()
        sim.advance(11)
        assert sim.resolve(log[1], "late") is False
        late.resume()
        assert early.result() == "early"
        with pytest.raises(Timeout):
            late.result()


def test_an_unknown_token_is_refused_and_recorded_nowhere(engine):
    run = engine.start(callback(), id="run")
    token = token_of(run)
    until(run, "waiting")
    altered = token[:5] + ("A" if token[5] != "A" else "B") + token[6:]
    for bad in ("", "p", "nonsense", "é", token[:-2], token[1:], token + "AAAA", altered):
        with pytest.raises(NotFound, match="token"):
            engine.resolve(bad)
    with pytest.raises(TypeError, match="exception"):
        engine.reject(token, "no")
    with pytest.raises(Conflict, match="resolve or reject"):
        engine.decide(token, True)
    assert "promise_settled" not in kinds(run)


def test_waiting_for_a_foreign_token_names_the_cause(engine):
    @workflow
    def confused(ctx):
        yield from ctx.race([ctx.wait("nonsense", timeout=None), ctx.sleep(60)])

    with pytest.raises(Halted, match=r"ctx\.promise\(\) did not make"):
        engine.run(confused(), id="run")
    assert kinds(engine.get("run")) == ["started", "halted"]


def test_a_promise_whose_wait_lost_a_race_is_over_until_it_is_awaited_again():
    @workflow
    def poll(ctx):
        token = yield from ctx.promise()
        yield from ctx.step(do, token)
        while (won := (yield from ctx.race([ctx.wait(token, timeout=None), ctx.sleep(10)])))[0]:
            yield from ctx.sleep(10)
        return won[1]

    with simulate() as sim:
        run = sim.start(poll())
        for _ in range(8):
            sim.advance(10)
            sim.restart()
        sim.advance(10)
        assert sim.resolve(log[0], "between waits") is False
        sim.advance(10)
        assert sim.resolve(log[0], "awaited")
        assert run.result() == "awaited"
        assert kinds(run).count("wait_cancelled") == 5


def test_a_promise_stays_open_while_any_wait_for_it_does():
    @workflow
    def twice(ctx):
        token = yield from ctx.promise()
        patient = yield from ctx.spawn(ctx.wait(token, timeout=None))
        yield from ctx.race([ctx.wait(token, timeout=None), ctx.sleep(1)])
        yield from ctx.all([ctx.wait(token, timeout=1)], return_exceptions=True)
        return (yield from patient), (yield from ctx.wait(token, timeout=0))

    def drive(run):
        run.engine.advance(5)
        assert run.engine.resolve(run.info().waiting_on.token, 7)

    survives_crashes(twice(), (7, 7), drive=drive)


def mail(token):
    do(f"mail {token}")


def page(token):
    do(f"page {token}")


@workflow
def review(ctx):
    return (yield from ctx.approval("Ship it?", timeout=100, notify=mail, escalate=(30, page)))


@pytest.mark.parametrize(("after", "told"), [(29, ["mail"]), (31, ["mail", "page"]), (101, ["mail", "page"])])
def test_an_approval_notifies_then_escalates_then_times_out(after, told):
    def drive(run):
        wait = run.info().waiting_on
        assert (wait.kind, wait.name, elapsed(wait.deadline)) == ("approval", "Ship it?", 100)
        run.engine.advance(after)
        assert run.engine.decide(wait.token, False, by="ops", comment="not today") is (after < 100)
        assert run.engine.decide(wait.token, True) is False
        assert log == [f"{how} {wait.token}" for how in told]

    survives_crashes(review(), Decision(False, "ops", "not today") if after < 100 else Timeout, drive=drive)


def test_an_approval_can_be_answered_while_notify_is_still_running(engine):
    @workflow
    def instant(ctx):
        return (yield from ctx.approval("?", timeout=None, notify=lambda token: engine.decide(token, True)))

    decision = engine.run(instant(), id="run")
    assert decision.approved and "@" in decision.by


def test_an_approval_takes_only_a_decision(engine):
    @workflow
    async def bare(ctx):
        return await ctx.approval("?", timeout=None)

    run = engine.start(bare())
    token = until(run, "waiting").waiting_on.token
    with pytest.raises(Conflict, match="decide"):
        engine.resolve(token, True)
    with pytest.raises(TypeError, match="True or False"):
        engine.decide(token, "no")
    run.cancel()
    until(run, "cancelled")
    assert engine.decide(token, True) is False


def test_a_failing_escalation_is_raised_by_the_approval():
    @workflow
    def unlucky(ctx):
        yield from ctx.approval("?", timeout=None, escalate=(1, refuse))

    survives_crashes(unlucky(), Refused)


def test_an_approval_that_is_yielded_again_is_asked_again():
    @workflow
    def insistent(ctx):
        question = ctx.approval("?", timeout=None)
        return [(yield from question).comment, (yield from question).comment]

    def drive(run):
        run.engine.decide(run.info().waiting_on.token, True, comment=str(kinds(run).count("promise")))

    survives_crashes(insistent(), ["1", "2"], drive=drive)


@pytest.mark.parametrize(
    "options", [{"notify": "ops"}, {"escalate": page}, {"escalate": (page, 1)}, {"escalate": (-1, page)}]
)
def test_a_bad_approval_raises_at_the_call(engine, options):
    @workflow
    def careless(ctx):
        with pytest.raises((TypeError, ValueError), match=next(iter(options))):
            yield from ctx.approval("?", timeout=None, **options)

    engine.run(careless(), id="run")
    assert kinds(engine.get("run")) == ["started", "completed"]


def test_a_retry_asks_an_expired_approval_afresh_but_keeps_one_that_was_given():
    @workflow
    def release(ctx):
        yield from ctx.approval("Ship it?", timeout=100, notify=mail, escalate=(30, page))
        return (yield from ctx.step(do, "ship"))

    with simulate("ship") as sim:
        run = sim.start(release())
        old = run.info().waiting_on.token
        sim.advance(200)
        assert run.retry()
        new = run.info().waiting_on.token
        assert [sim.decide(old, True), sim.decide(new, True)] == [False, True]
        assert run.info().status == "failed"
        broken.clear()
        assert run.retry()
        assert run.result() == "ship"
        assert log == [f"mail {old}", f"page {old}", f"mail {new}", "ship"]


@pytest.mark.parametrize("settled_first", [False, True])
def test_a_cancelled_wait_is_open_again_once_the_run_is_reopened(engine, settled_first):
    @workflow
    def tidy(ctx):
        token = yield from ctx.promise()
        yield from ctx.step(do, token)
        try:
            return (yield from ctx.wait(token, timeout=None))
        finally:
            yield from ctx.step(abs, -1)

    run = engine.start(tidy())
    token = token_of(run)
    if settled_first:
        run.pause()
        assert engine.resolve(token, "done")
    run.cancel()
    until(run, "cancelled")
    run.set_result("effects.do", "supplied")
    if not settled_first:
        until(run, "waiting")
        assert engine.resolve(token, "done")
    assert run.result(30) == "done"


@workflow
def reminds(ctx):
    token = yield from ctx.promise()
    yield from ctx.step(do, token)
    try:
        return (yield from ctx.wait(token, timeout=10))
    except Timeout:
        yield from ctx.step(do, "remind").options(name="remind")
    return (yield from ctx.wait(token, timeout=None))


def test_a_fork_begins_at_a_promise_that_timed_out_and_was_waited_for_again():
    run = (engine := simulate()).start(reminds())
    engine.advance(11)
    fork = run.fork("remind")
    engine.settle()
    first, _, second = log
    assert engine.resolve(second, "the fork's") and engine.resolve(first, "its own")
    assert (run.result(), fork.result()) == ("its own", "the fork's")


def test_a_fork_that_is_the_first_to_wait_again_halts_until_it_makes_the_promise_afresh():
    run = (engine := simulate("remind")).start(reminds())
    engine.advance(11)
    broken.clear()
    fork = run.fork("remind")
    with pytest.raises(Halted, match=r"make the promise afresh, with run\.rewind\(1\)"):
        fork.result()
    fork.rewind(1)
    engine.settle()
    assert engine.resolve(log[-1], "the fork's") and fork.result() == "the fork's"


@pytest.mark.parametrize(
    "going_back", [lambda fork: fork.retry(), lambda fork: fork.rewind(2)], ids=["retry", "rewind"]
)
def test_a_fork_does_not_go_back_to_the_wait_for_its_originals_promise(going_back):
    @workflow
    def gives_up(ctx):
        token = yield from ctx.promise()
        try:
            return (yield from ctx.wait(token, timeout=10))
        finally:
            yield from ctx.sleep(1, name="linger")

    run = (engine := simulate()).start(gives_up())
    engine.advance(12)
    fork = run.fork("linger")
    engine.advance(2)
    with pytest.raises(Conflict, match=r"leads to its original; use run\.rewind\(1\)"):
        going_back(fork)
    fork.rewind(1)
    assert engine.resolve(fork.info().waiting_on.token, "the fork's") and fork.result() == "the fork's"
