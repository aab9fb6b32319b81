"""Flags, journals and cron expressions as people type them."""

import asyncio
import os
from datetime import UTC, datetime, timedelta

import numpy
import pytest

from perdure import AsyncEngine, Engine, Halted, JournalError, Retry, step, workflow
from perdure.testing import SimEngine, verify


@workflow
def tick(ctx):
    yield from ctx.sleep(0)
    return ctx.tick


@pytest.mark.parametrize(
    "use",
    [
        lambda sim, flag: SimEngine(worker=flag),
        lambda sim, flag: SimEngine(strict=flag),
        lambda sim, flag: sim.start(tick(), retry_failed=flag),
        lambda sim, flag: sim.get("a").terminate(undo=flag),
        lambda sim, flag: sim.get("a").rewind(1, undo=flag),
        lambda sim, flag: sim.get("a").resume(accept=flag),
        lambda sim, flag: sim.get("a").resume(keep=flag),
        lambda sim, flag: Retry(jitter=flag),
        lambda sim, flag: step(preview=flag),
        lambda sim, flag: step(backfill=flag),
        lambda sim, flag: verify("nowhere", workflows=[tick], finished=flag),
    ],
)
def test_text_is_no_flag(use):
    sim = SimEngine()
    sim.run(tick(), id="a")
    with pytest.raises(TypeError, match="must be True or False, not 'false'"):
        use(sim, "false")


@workflow
def flagged(ctx, which):
    yield from {
        "all": lambda: ctx.all([], return_exceptions="no"),
        "map": lambda: ctx.map(ctx.sleep, [], return_exceptions="no"),
        "step": lambda: ctx.step(int).options(preview="no"),
    }[which]()


@pytest.mark.parametrize("which", ["all", "map", "step"])
def test_in_a_workflow_it_halts_the_run(which):
    with pytest.raises(Halted, match="must be True or False"):
        SimEngine().run(flagged(which), id="a")


@pytest.mark.parametrize("flag", [False, 0, None, numpy.False_])
def test_what_can_mean_only_false_is_false(flag):
    assert SimEngine(worker=flag).start(tick()).info().status == "pending"


@pytest.mark.parametrize(
    "place",
    [
        *("journal\r", "journal ", " journal", "journal\n", ":memory:", "sqlite:app.db"),
        *("postgresql//me:hunter2@host/db", "postgres:me:hunter2@host/db", "postgresql;//host/db"),
    ],
)
def test_a_mistyped_journal_is_refused_and_nothing_is_made(tmp_path, monkeypatch, place):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="journal") as error:
        Engine(place)
    assert not os.listdir() and "hunter2" not in str(error.value)


@pytest.mark.parametrize("place", ["journal ", "postgres/my journal"])
def test_a_journal_that_exists_opens_whatever_its_name(tmp_path, monkeypatch, place):
    monkeypatch.chdir(tmp_path)
    with Engine("postgresql") as engine:
        engine.run(tick(), id="a")
    os.renames("postgresql", place)
    with Engine(place) as engine:
        assert engine.get("a").info().status == "completed"


def test_entering_a_closed_async_engine_says_what_to_do(tmp_path):
    async def twice():
        engine = AsyncEngine(tmp_path)
        async with engine:
            pass
        with pytest.raises(JournalError, match="make a new one") as error:
            async with engine:
                pass
        assert error.type is JournalError

    asyncio.run(twice())


def ticks(cron, days, tz="UTC", skip=0):
    sim = SimEngine()
    sim.advance(timedelta(days=skip))
    sim.schedule("s", tick(), cron=cron, tz=tz)
    sim.advance(timedelta(days=days))
    return [sim.get(info.id).result() for info in sim.runs()]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0 9 * * Monday", "0 9 * * 1"),
        ("0 9 * * sat-sun", "0 9 * * 6,0"),
        ("0 9 * * Friday - Tues", "0 9 * * 5,6,0,1,2"),
        ("0 9, 17 * * mon, wed", "0 9,17 * * 1,3"),
        ("0 0 9 ? * MON", "0 9 * * 1"),
        ("0 9 5 December-January ?", "0 9 5 12,1 *"),
    ],
)
def test_a_cron_expression(typed, meant):
    assert ticks(typed, 9) == ticks(meant, 9) != []


@pytest.mark.parametrize("cron", ["0 0 9 ? * 2", "0 9 * * Monsoon", "? 9 * * *"])
def test_one_that_is_unclear_is_refused(cron):
    with pytest.raises(ValueError, match="MON-FRI"):
        ticks(cron, 0)


@pytest.mark.parametrize("change", [datetime(2026, 3, 8), datetime(2026, 11, 1)], ids=["spring", "autumn"])
@pytest.mark.parametrize("minutes", ["30 2 * * *", "30 1 * * *", "0,30 1-3 * * *", "30 * * * *"])
def test_six_fields_cross_a_change_of_the_clocks_as_five_do(change, minutes):
    where = {"tz": "America/New_York", "skip": (change.replace(tzinfo=UTC) - datetime(2026, 1, 1, tzinfo=UTC)).days}
    expected = [each + timedelta(seconds=second) for each in ticks(minutes, 1, **where) for second in (0, 20)]
    assert ticks(f"0,20 {minutes}", 1, **where) == expected != []
