"""What is too large for the journal is refused at the call. What is just within a limit works, also after reopening."""

import contextlib
import itertools
from datetime import UTC, datetime

import pytest

from perdure import Conflict, NotFound, Queue, Retry, workflow
from support import eventually, until

MEGABYTES = "x" * (3 << 20)
MILLENNIUM = 1000 * 365 * 86400


def longest(size, letter="\\"):
    """PostgreSQL stores a backslash as two."""
    return letter * (size // len(letter.encode()))


@workflow
def waits(ctx, *padding):
    yield ctx.step(abs, -1)
    return (yield ctx.receive("go", timeout=None))


@workflow
def asks(ctx, size, count=1):
    decisions = yield ctx.all([ctx.approval("?" * size, timeout=None) for _ in range(count)])
    return decisions[0].comment


@workflow(name=longest(1024, "𝄞"), version=2**31 - 1)
def long_named(ctx, depth):
    if depth:
        return (yield ctx.child(long_named(depth - 1)))
    return (yield ctx.step(abs, -1).options(name=longest(1024), key=longest(1024), queue=Queue(longest(1017))))


WORKFLOWS = [waits, asks, long_named]

REFUSED = {
    "queue name": ("1017 bytes", lambda engine, run: engine.start(waits(), queue=Queue("q" * 1020))),
    "queue key": ("1024 bytes", lambda engine, run: engine.start(waits(), queue=Queue("q"), queue_key=MEGABYTES)),
    "why": ("16,384 bytes", lambda engine, run: run.terminate(why=MEGABYTES)),
    "why of a fork": ("16,384 bytes", lambda engine, run: run.fork("abs", why=MEGABYTES)),
    "why that is no text": ("surrogate", lambda engine, run: run.cancel(why="\ud800")),
    "by": ("1,024 bytes", lambda engine, run: engine.decide("token", True, by=MEGABYTES)),
    "comment": ("16,384 bytes", lambda engine, run: engine.decide("token", True, comment=MEGABYTES)),
    "tags": ("65,536 bytes", lambda engine, run: engine.start(waits(), tags={str(n): "x" * 999 for n in range(99)})),
    "schedule name": ("960 bytes", lambda engine, run: engine.schedule("s" * 961, waits(), cron="@daily")),
    "cron": ("1,024 bytes", lambda engine, run: engine.schedule("s", waits(), cron="0," * 9999 + "0 * * * *")),
    "feed name": ("1024 bytes", lambda engine, run: engine.feed("f" * 1025)),
    "workflow name": ("1024 bytes", lambda engine, run: workflow(name="w" * 1025)(waits.function)),
    "id of a fork": ("1024 bytes", lambda engine, run: run.fork("abs", id="f" * 1025)),
    "step name": ("1024 bytes", lambda engine, run: run.rewind(MEGABYTES)),
    "step index": (r"2\*\*63", lambda engine, run: run.set_result(2**70, None)),
    "endless batch": ("256 MiB", lambda engine, run: engine.start_many(itertools.repeat(waits(MEGABYTES)))),
    "signal of a batch": ("256 MiB", lambda engine, run: engine.start_many([waits()] * 99, signal=("go", MEGABYTES))),
    "delay": ("1,000 years", lambda engine, run: engine.start(waits(), delay=1e30)),
    "priority": (r"2\*\*31", lambda engine, run: engine.start(waits(), queue=Queue("q"), priority=2**70)),
    "attempts": (r"2\*\*31", lambda engine, run: Retry(2**70)),
}


@pytest.fixture
def engine(open_engine):
    return open_engine(workflows=WORKFLOWS)


def test_what_is_over_a_limit_is_refused_and_nothing_is_recorded(engine, open_engine):
    until(run := engine.start(waits(), id="run"), "waiting")
    before = run.history()
    for caller in engine, open_engine(worker=False):
        for what, (limit, call) in REFUSED.items():
            with pytest.raises(ValueError, match=limit) as caught:
                call(caller, caller.get("run"))
            assert len(str(caught.value)) < 300, what
    assert [info.id for info in engine.runs()] == ["run"] and run.history() == before


def test_a_question_over_the_limit_fails_only_its_run(engine):
    with pytest.raises(ValueError, match="question may have at most 262,144 bytes"):
        engine.run(asks(2**18 + 1), id="over")
    until(run := engine.start(asks(2**18, 2)), "waiting")
    for wait in run.info().waiting_on.children:
        token = wait.token or wait.children[0].token
        assert engine.decide(token, True, by="b" * 1024, comment="c" * 2**14)
    assert run.result(30) == "c" * 2**14


@pytest.mark.parametrize("caller", ["worker", "client"])
def test_what_is_at_a_limit_works_and_the_journal_opens_again(engine, open_engine, caller):
    caller = engine if caller == "worker" else open_engine(worker=False)
    name, most = longest(1024), 2**31 - 1
    queue = Queue(longest(1017), concurrency=most, per_key=most, rate=(most, MILLENNIUM))
    tags = {f"{number:02}{longest(1022)}": name for number in range(32)}
    assert caller.run(long_named(2), id=name, queue=queue, queue_key=name, priority=-most, tags=tags) == 1
    caller.start(waits(), id="late", delay=MILLENNIUM, timeout=MILLENNIUM, signal=(name, 1), signal_id=name)
    caller.schedule(longest(960), long_named(0), cron="* * * * * *")
    feed = caller.feed(name)
    assert feed.read(most, timeout=MILLENNIUM)
    feed.commit()
    until(run := caller.start(waits(), id="run"), "waiting")
    for step in 2**63 - 1, -(2**63) + 1, name:
        with pytest.raises((NotFound, Conflict, ValueError)):
            run.rewind(step)
    until(run.fork("abs", id=longest(1023), why=longest(2**14)), "waiting")
    assert run.terminate(why=longest(2**14))
    assert list(run.stream(after=2**70)) == []
    for since in datetime.min, datetime.max:
        list(caller.runs(since=since.replace(tzinfo=UTC)))
    eventually(lambda: list(caller.runs(status="completed", tags={"schedule": longest(960)})))
    for opened in {caller, engine}:
        with contextlib.closing(opened):
            pass
    assert open_engine(workflows=WORKFLOWS).run(waits(), id="after", signal=("go", 7)) == 7
