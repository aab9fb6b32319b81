"""Sleeping, and a start's delay and timeout."""

import itertools
import math
import time
from datetime import UTC, datetime, timedelta, timezone

import pytest

from effects import do, elapsed, log, simulate, survives_crashes, undoable
from perdure import Cancelled, CancelRequested, Retry, Wait, workflow
from support import kinds, until


@workflow
def nap(ctx, until):
    yield from ctx.sleep(until, name="nap")
    return elapsed(ctx.now())


@pytest.mark.parametrize(
    ("until", "seconds"),
    [
        (0, 0),
        (0.001, 0.001),
        (1e-9, 1e-6),
        (timedelta(days=365), 365 * 86400),
        (datetime(2026, 1, 1, 3, tzinfo=timezone(timedelta(hours=2))), 3600),
        (datetime(1900, 1, 1, tzinfo=UTC), 0),
    ],
)
def test_a_sleep_ends_at_its_deadline(until, seconds):
    survives_crashes(nap(until), seconds)


def test_a_sleeping_run_says_so_and_keeps_its_deadline_across_restarts():
    with simulate() as sim:
        run = sim.start(nap(100))
        for _ in range(3):
            sim.advance(33.333333)
            sim.restart()
            assert run.info().status == "waiting"
            assert run.info().waiting_on == Wait("timer", "nap", datetime(2026, 1, 1, 0, 1, 40, tzinfo=UTC))
        assert run.result() == 100
        assert run.info().waiting_on is None


def test_a_real_timer_is_never_early(engine):
    @workflow
    def naps(ctx):
        times = [(yield from ctx.step(time.time))]
        for _ in range(10):
            yield from ctx.sleep(0.003)
            times.append((yield from ctx.step(time.time)))
        return min(later - earlier for earlier, later in itertools.pairwise(times))

    assert engine.run(naps(), id="naps") >= 0.003 - 1e-5


def test_a_timer_that_passed_with_no_engine_open_fires_on_opening(open_engine):
    with open_engine() as first:
        run = first.start(nap(0.05), id="nap")
        first.get("nap").info()
    time.sleep(0.05)
    assert open_engine(workflows=[nap]).get(run.id).result(10) > 0


def test_the_longest_sleeps_do_not_upset_a_real_engine(engine):
    for far in (timedelta(days=365_000), datetime.max.replace(tzinfo=UTC)):
        run = engine.start(nap(far))
        assert until(run, "waiting").waiting_on.deadline.year > 3000
    assert engine.run(nap(0.001), id="short") is not None


def test_timers_that_are_overdue_together_fire_in_order():
    def after(ctx, seconds, order):
        yield from ctx.sleep(seconds)
        order.append(seconds)

    @workflow
    def three(ctx):
        order = []
        yield from ctx.all(after(ctx, seconds, order) for seconds in (30, 10, 20))
        return order

    with simulate() as sim:
        run = sim.start(three())
        sim.settle()
        run.pause()
        sim.advance(60)
        run.resume()
        assert run.result() == [10, 20, 30]


def test_a_back_off_shows_as_a_wait():
    @workflow
    def stubborn(ctx):
        return (yield from ctx.step(do, "a").options(retry=Retry(delay=10, jitter=False)))

    with simulate("a") as sim:
        wait = sim.start(stubborn()).info().waiting_on
        assert (wait.kind, wait.name, elapsed(wait.deadline)) == ("retry", "effects.do", 10)


BAD_DURATIONS = [-1, math.nan, math.inf, timedelta(seconds=-1), "5", True]


@pytest.mark.parametrize("bad", [*BAD_DURATIONS, None, datetime(2030, 1, 1)], ids=repr)
def test_a_bad_sleep_raises_at_the_call_and_records_nothing(engine, bad):
    @workflow
    def restless(ctx):
        with pytest.raises((ValueError, TypeError), match=r"duration|number of seconds|time zone"):
            yield from ctx.sleep(bad)

    engine.run(restless(), id="run")
    assert kinds(engine.get("run")) == ["started", "completed"]


@pytest.mark.parametrize("option", ["delay", "timeout"])
def test_a_bad_delay_or_timeout_starts_nothing(engine, option):
    for bad in BAD_DURATIONS:
        with pytest.raises((ValueError, TypeError), match=option):
            engine.start(nap(0), **{option: bad})
    assert list(engine.runs()) == []


def test_a_delayed_run_is_pending_until_its_time():
    with simulate() as sim:
        run = sim.start(nap(1), delay=60)
        sim.advance(59)
        run.signal("early")
        run.pause()
        run.resume()
        sim.restart()
        assert run.info().status == "pending"
        assert "00:01:00" in run.info().detail
        assert run.result() == 61


@workflow
def dawdle(ctx, seconds):
    yield from undoable(ctx, "a")
    try:
        yield from ctx.sleep(seconds)
    except CancelRequested:
        yield from ctx.sleep(5)
        yield from ctx.step(do, "tidy")
        raise
    return "in time"


def test_a_delayed_run_that_is_cancelled_never_begins():
    with simulate() as sim:
        run = sim.start(dawdle(1), delay=60)
        assert run.cancel()
        sim.advance(120)
        assert (run.info().status, log) == ("cancelled", [])


def test_a_timeout_cancels_the_run_and_counts_from_the_end_of_the_delay():
    with simulate() as sim:
        assert sim.run(dawdle(9), id="quick", delay=60, timeout=10) == "in time"
    with simulate() as sim:
        run = sim.start(dawdle(11), delay=60, timeout=10)
        with pytest.raises(Cancelled, match="timeout"):
            run.result()
        assert (elapsed(run.info().updated), log) == (75, ["a", "tidy", "-a"])


def test_a_timeout_and_a_delay_survive_crashes():
    @workflow
    def impatient(ctx):
        try:
            yield from ctx.child(dawdle(100), delay=60, timeout=10)
        except Cancelled:
            return elapsed(ctx.now())

    survives_crashes(impatient(), 75, ["a", "tidy", "-a"])


def test_a_timeout_spans_generations():
    @workflow
    def endless(ctx):
        yield from ctx.sleep(3)
        yield from ctx.continue_as_new(endless())

    with simulate() as sim:
        run = sim.start(endless(), timeout=10)
        sim.advance(60)
        assert (run.info().status, run.info().generation, elapsed(run.info().updated)) == ("cancelled", 3, 10)
