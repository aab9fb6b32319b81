"""Workflows and steps: what may be one, what they are told, and their options."""

import asyncio
import contextvars
import functools
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from perdure import PerdureError, Retry, Timeout, current_step, step, workflow
from perdure.testing import SimEngine
from support import eventually, kinds, until


def add(x, y=1):
    return x + y


async def add_later(x, y=1):
    await asyncio.sleep(0)
    return x + y


@workflow
def delegating(ctx, x):
    return (yield from ctx.step(add_later, (yield from ctx.step(add, x)), y=10))


@workflow
def yielding(ctx, x):
    return (yield ctx.step(add_later, (yield ctx.step(add, x)), y=10))


@workflow
async def awaiting(ctx, x):
    return await ctx.step(add_later, await ctx.step(add, x), y=10)


def one_step(function, *args, **options):
    @workflow
    def single(ctx):
        return (yield from ctx.step(function, *args).options(**options))

    return single()


def started(run):
    return [record for record in run.history() if record.kind == "step_started"]


@pytest.mark.parametrize("flow", [delegating, yielding, awaiting])
def test_each_style_of_workflow_runs_sync_and_async_steps(engine, flow):
    run = engine.start(flow(1))
    assert run.result() == 12
    assert kinds(run) == ["started", *["step_started", "step_completed"] * 2, "completed"]


class Till:
    def ring(self, x):
        return x + 1

    async def __call__(self, x):
        return x + 1

    @classmethod
    def shared(cls, x):
        return x + 1


@functools.wraps(add_later)
def wrapped_in_a_plain_function(x):
    return add_later(x)


@pytest.mark.parametrize(
    ("function", "name"),
    [
        (Till().ring, "Till.ring"),
        (Till.shared, "Till.shared"),
        (Till(), "Till"),
        (functools.partial(add, y=1), "add"),
        (functools.partial(add_later, y=1), "add_later"),
        (wrapped_in_a_plain_function, "add_later"),
        (functools.cache(add), "add"),
        ((1).__add__, "int.__add__"),
    ],
)
def test_any_callable_is_a_step_named_without_its_module(engine, function, name):
    run = engine.start(one_step(function, 1))
    assert run.result() == 2
    assert [record.name for record in started(run)] == [name]


def test_the_calls_options_win_over_the_functions_and_it_stays_callable(engine):
    @step(name="marked", preview=False)
    def secret(text):
        return len(text)

    @workflow
    def flow(ctx):
        yield from ctx.step(secret, "hunter" + "2")
        yield from ctx.step(secret, "public").options(name="called").options(preview=True)

    run = engine.start(flow())
    run.result()
    assert [(each.name, each.fields.get("preview")) for each in started(run)] == [
        ("marked", None),
        ("called", "'public'"),
    ]
    assert secret("abc") == 3


def test_a_step_gets_its_own_copy_of_data_and_other_objects_by_reference(engine):
    client = threading.Event()

    def spoil(items, client):
        items.append("spoilt")
        client.set()
        return items

    @workflow
    def flow(ctx):
        items = ["fresh"]
        request = ctx.step(spoil, items, client)
        items.append("later")
        return items, (yield from request)

    assert engine.run(flow(), id="a") == (["fresh", "later"], ["fresh", "spoilt"])
    assert client.is_set()


def test_keys_tell_calls_apart_when_their_order_changes():
    tickets, order = iter(range(9)), ["a", "b"]

    def draw():
        return next(tickets)

    @workflow
    def flow(ctx):
        drawn = {}
        for key in order:
            drawn[key] = yield from ctx.step(draw).options(key=key)
        yield from ctx.sleep(1)
        return drawn

    with SimEngine(strict=False) as sim:
        run = sim.start(flow())
        sim.settle()
        order.reverse()
        sim.restart()
        assert run.result() == {"a": 0, "b": 1}


def test_a_failure_reaches_the_workflow_with_its_class_and_is_not_tried_again_on_replay():
    calls = []

    def decline():
        calls.append(1)
        raise KeyError("card")

    @workflow
    def flow(ctx):
        try:
            yield from ctx.step(decline)
        except KeyError as error:
            yield from ctx.sleep(1)
            return error.args

    with SimEngine() as sim:
        run = sim.start(flow())
        sim.settle()
        sim.restart()
        assert run.result() == ("card",)
    assert calls == [1]


def test_an_uncaught_failure_shows_the_line_of_the_step(engine):
    def decline():
        raise KeyError("card")

    with pytest.raises(KeyError) as caught:
        engine.run(one_step(decline), id="a")
    assert 'raise KeyError("card")' in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("error", [SystemExit, StopIteration, GeneratorExit, asyncio.CancelledError])
def test_what_would_stop_a_thread_or_a_generator_is_a_runtime_error(engine, error, is_async):
    def leave():
        raise error

    async def leave_later():
        raise error

    with pytest.raises(RuntimeError, match=error.__name__):
        engine.start(one_step(leave_later if is_async else leave)).result(20)


async def exits_in_a_task():
    async def leave():
        sys.exit(3)

    await asyncio.gather(leave())


async def cancels_itself():
    asyncio.current_task().cancel()
    await asyncio.sleep(60)


@pytest.mark.parametrize("function", [exits_in_a_task, cancels_itself])
def test_an_async_step_that_upsets_the_loop_fails_alone(engine, function):
    with pytest.raises(RuntimeError, match=function.__name__):
        engine.start(one_step(function)).result(20)
    assert engine.start(awaiting(1)).result(20) == 12


# Retry


class Flaky:
    """Fails a number of times, and notes what each attempt was told."""

    def __init__(self, failures, error=ValueError):
        self.failures, self.error, self.attempts, self.keys = failures, error, [], set()

    def __call__(self):
        self.attempts.append(current_step().attempt)
        self.keys.add(current_step().idempotency_key)
        if len(self.attempts) <= self.failures:
            raise self.error(f"attempt {len(self.attempts)}")
        return "done"


def pauses(run):
    return [(later.time - earlier.time).total_seconds() for earlier, later in pairwise(started(run))]


def test_a_step_has_one_attempt_by_default(engine):
    flaky = Flaky(1)
    with pytest.raises(ValueError, match="attempt 1"):
        engine.run(one_step(flaky), id="a")
    assert flaky.attempts == [1]


def test_attempts_include_the_first_and_the_last_error_is_raised(engine):
    flaky = Flaky(9)
    with pytest.raises(ValueError, match="attempt 3"):
        engine.run(one_step(flaky, retry=Retry(3, delay=0.001)), id="a")
    assert flaky.attempts == [1, 2, 3]
    assert len(flaky.keys) == 1


def test_pauses_grow_up_to_the_longest():
    retry = Retry(None, delay=timedelta(seconds=2), backoff=3, max_delay=60, jitter=False)
    with SimEngine() as sim:
        run = sim.start(one_step(Flaky(6), retry=retry))
        assert run.result() == "done"
        assert pauses(run) == [2, 6, 18, 54, 60, 60]


def test_jitter_shortens_a_pause_by_at_most_half():
    with SimEngine() as sim:
        run = sim.start(one_step(Flaky(30), retry=Retry(None, delay=10, backoff=1)))
        run.result()
        assert all(5 <= pause <= 10 for pause in pauses(run))
        assert len(set(pauses(run))) == 30


def test_attempts_and_the_back_off_deadline_survive_restarts():
    flaky = Flaky(9)
    with SimEngine() as sim:
        run = sim.start(one_step(flaky, retry=Retry(3, delay=10, jitter=False)))
        wait = run.info().waiting_on
        assert (wait.kind, wait.name, wait.deadline) == ("retry", "Flaky", run.info().created + timedelta(seconds=10))
        for _ in range(10):
            sim.advance(4)
            sim.restart()
        with pytest.raises(ValueError, match="attempt 3"):
            run.result()
        assert pauses(run) == [10, 20]
    assert (flaky.attempts, len(flaky.keys)) == ([1, 2, 3], 1)


@pytest.mark.parametrize(
    ("on", "attempts"),
    [
        (ValueError, 3),
        ((OSError, ValueError), 3),
        (OSError, 1),
        (lambda error: "1" in str(error), 2),
        (lambda error: error.no_such_attribute, 1),
    ],
)
def test_on_says_which_errors_are_retried(engine, on, attempts):
    with pytest.raises(ValueError, match=f"attempt {attempts}"):
        engine.run(one_step(Flaky(9), retry=Retry(3, delay=0, on=on)), id="a")


@pytest.mark.parametrize(
    "bad", [{"attempts": 0}, {"attempts": "3"}, {"delay": -1}, {"backoff": 0.5}, {"on": [OSError]}]
)
def test_a_policy_that_makes_no_sense_is_refused_by_name(bad):
    with pytest.raises((TypeError, ValueError), match=next(iter(bad))):
        Retry(**bad)


# Timeouts


def test_a_sync_step_that_times_out_fails_at_once_and_its_late_result_is_dropped(open_engine):
    release, told = threading.Event(), []

    def slow():
        release.wait(60)
        told.append(current_step().cancelled)
        return "late"

    @workflow
    def flow(ctx):
        try:
            yield from ctx.step(slow).options(timeout=0.02)
        except Timeout as error:
            yield from ctx.receive("go", timeout=None)
            return str(error)

    run = open_engine().start(flow())
    until(run, "waiting")
    release.set()
    assert eventually(lambda: told) == [True]
    run.signal("go")
    assert run.result() == "slow took longer than its timeout of 0.02 s"
    assert "step_completed" not in kinds(run)


def test_an_async_step_that_times_out_is_cancelled_and_each_attempt_has_its_own_time():
    seen = []

    async def slow():
        try:
            await asyncio.sleep(100 if current_step().attempt < 3 else 8)
        except asyncio.CancelledError:
            seen.append("cancelled")
            raise
        return current_step().interrupted

    with SimEngine() as sim:
        run = sim.start(one_step(slow, timeout=10, retry=Retry(3, delay=1, jitter=False)))
        assert run.result() is True
        assert pauses(run) == [11, 12]
    assert seen == ["cancelled"] * 2


def test_a_step_that_timed_out_keeps_its_idempotency_key_when_the_run_is_retried():
    keys = []

    async def pay():
        keys.append(current_step().idempotency_key)
        if len(keys) == 1:
            await asyncio.sleep(60)

    with SimEngine() as sim:
        run = sim.start(one_step(pay, timeout=5))
        with pytest.raises(TimeoutError):
            run.result()
        assert run.retry()
        run.result()
    assert keys == [keys[0]] * 2


# current_step


@pytest.mark.parametrize("is_async", [False, True])
def test_a_step_knows_itself(engine, is_async):
    def look():
        me = current_step()
        return me.run_id, me.name, me.attempt, me.interrupted, me.undoing, me.cancelled

    async def look_later():
        return await asyncio.to_thread(look)

    call = one_step(look_later if is_async else look, name="look")
    assert engine.run(call, id="a") == ("a", "look", 1, False, None, False)


def test_there_is_no_current_step_outside_one(engine):
    @workflow
    def flow(ctx):
        yield from ctx.step(add, 1)
        current_step()

    with pytest.raises(PerdureError, match="only inside"):
        current_step()
    with pytest.raises(PerdureError, match="only inside"):
        engine.run(flow(), id="a")


def test_idempotency_keys_differ_between_steps_runs_and_uses_of_one_id(engine):
    def key():
        return current_step().idempotency_key

    @workflow
    def flow(ctx):
        return [(yield from ctx.step(key)), (yield from ctx.step(key))]

    keys = engine.run(flow(), id="a") + engine.run(flow(), id="b")
    engine.purge("a")
    assert len({*keys, *engine.run(flow(), id="a")}) == 6


# The clock, chance and the log


def test_now_is_when_the_last_result_was_recorded_and_replays_alike(open_engine):
    seen = []

    @workflow
    def flow(ctx):
        times = [ctx.now(), ctx.now()]
        for n in range(3):
            yield from ctx.step(add, n)
            times.append(ctx.now())
        seen.append(times)
        yield from ctx.receive("go", timeout=None)

    before = datetime.now(UTC)
    with open_engine() as engine:
        until(engine.start(flow(), id="a"), "waiting")
    run = open_engine(workflows=[flow]).get("a")
    run.signal("go")
    run.result()
    recorded = [record.time for record in run.history() if record.kind in ("started", "step_completed")]
    assert seen == [[recorded[0], *recorded]] * 2
    assert before <= recorded[0] and recorded == sorted(recorded)
    assert seen[0][0].utcoffset() == timedelta(0)


def test_random_and_uuid_replay_alike_and_differ_between_runs_and_branches():
    seen = {}

    def draw(ctx):
        yield from ctx.step(add, 1)
        return ctx.random.random(), ctx.uuid(), ctx.uuid()

    @workflow
    def flow(ctx):
        drawn = [*(yield from draw(ctx)), *sum((yield from ctx.all([draw(ctx), draw(ctx)])), ())]
        seen.setdefault(ctx.run_id, []).append(drawn)
        yield from ctx.sleep(1)

    with SimEngine() as sim:
        sim.start_many({"a": flow(), "b": flow()})
        sim.settle()
        sim.restart()
        sim.advance(1)
    assert all(first == replayed for first, replayed in seen.values())
    assert len({*seen["a"][0], *seen["b"][0]}) == 18
    assert seen["a"][0][1].version == 4


def test_adding_a_named_uuid_shifts_no_other():
    seen, names = [], ["", "order"]

    @workflow
    def flow(ctx):
        seen.append([ctx.uuid(name) for name in names][-2:])
        yield from ctx.sleep(1)

    with SimEngine(strict=False) as sim:
        run = sim.start(flow())
        sim.settle()
        names.insert(0, "invoice")
        sim.restart()
        run.result()
    assert seen == [seen[0]] * 2


def test_each_line_is_logged_once_however_often_the_run_is_replayed(caplog):
    replaying = []

    @workflow
    def flow(ctx):
        replaying.append(ctx.replaying)
        for n in range(3):
            ctx.log.info("before %d", n)
            yield from ctx.step(add, n)
            ctx.log.info("after %d", n)
            yield from ctx.sleep(10)
        ctx.log.info("done")

    with caplog.at_level(logging.INFO, "perdure.workflow"), SimEngine() as sim:
        sim.start(flow(), id="a")
        for _ in range(3):
            sim.advance(5)
            sim.restart()
            sim.advance(5)
    assert caplog.messages == [*(f"{when} {n}" for n in range(3) for when in ("before", "after")), "done"]
    assert {(record.run_id, record.filename) for record in caplog.records} == {("a", "test_steps.py")}
    assert replaying == [False, True, True, True]


def test_a_run_has_its_own_context_variables_which_its_steps_inherit(engine):
    tenant = contextvars.ContextVar("tenant", default="nobody")

    def read():
        found = tenant.get()
        tenant.set("set by a step")
        return found

    async def read_later():
        return read()

    @workflow
    def flow(ctx, name):
        seen = [tenant.get(), (yield from ctx.step(read))]
        tenant.set(name)
        return [*seen, (yield from ctx.step(read)), (yield from ctx.step(read_later)), tenant.get()]

    tenant.set("the caller")
    runs = engine.start_many([flow(str(n)) for n in range(20)])
    assert [run.result() for run in runs] == [["nobody"] * 2 + [str(n)] * 3 for n in range(20)]
