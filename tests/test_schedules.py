import enum
import itertools
import threading
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from perdure import Engine, workflow
from perdure.testing import SimEngine
from support import eventually

START = datetime(2026, 1, 1, tzinfo=UTC)
HOUR = timedelta(hours=1)
NEW_YORK = ZoneInfo("America/New_York")


@workflow
def job(ctx, seconds=0):
    began = ctx.now()
    yield from ctx.sleep(seconds)
    return ctx.tick, began


def ticks(engine):
    return [engine.get(info.id).result()[0] for info in engine.runs(status="completed")]


def hours(engine):
    return [(tick - START) / HOUR for tick in ticks(engine)]


def jump(sim, by):
    """Set the clock, as an administrator or a suspend would."""
    sim._host.now += int(by.total_seconds() * 1e6)
    sim.settle()


def be_down(sim, length):
    sim.settle()
    sim._host.now += int(length.total_seconds() * 1e6)
    sim.restart()
    sim.settle()


def test_each_tick_starts_one_run_that_knows_its_tick():
    sim = SimEngine()
    for _ in range(3):
        sim.schedule("hourly", job(), cron="0 * * * *")
        sim.advance(HOUR * 2 / 3)
        sim.restart()
    assert hours(sim) == [1, 2]
    assert next(info.id for info in sim.runs(tags={"schedule": "hourly"})) == "hourly@2026-01-01T01:00:00Z"
    assert sim.run(job(), id="by hand")[0] is None
    assert sim.unschedule("hourly") and not sim.unschedule("hourly")
    sim.restart()
    sim.advance(5 * HOUR)
    assert len(list(sim.runs())) == 3


@pytest.mark.parametrize("gap", [be_down, jump])
@pytest.mark.parametrize(("catch_up", "started"), [("none", [1, 5]), ("last", [1, 4, 5]), ("all", [1, 2, 3, 4, 5])])
def test_missed_ticks_follow_catch_up(gap, catch_up, started):
    sim = SimEngine()
    sim.schedule("hourly", job(60), cron="0 * * * *", catch_up=catch_up)
    sim.advance(1.5 * HOUR)
    gap(sim, 3 * HOUR)
    sim.advance(HOUR)
    assert hours(sim) == started
    begun = [sim.get(info.id).result()[1] for info in sim.runs()]
    assert all(later - earlier >= timedelta(seconds=60) for earlier, later in itertools.pairwise(begun))


def test_a_worker_that_never_declared_the_schedule_does_not_miss_its_first_tick():
    sim = SimEngine()
    sim.schedule("hourly", job(), cron="0 * * * *", catch_up="none")
    sim.restart()
    sim.settle()
    jump(sim, HOUR + timedelta(milliseconds=1))  # as a real timer fires
    assert hours(sim) == [1]


def test_a_zone_that_the_worker_lacks_holds_up_its_schedule_alone(monkeypatch, caplog):
    sim = SimEngine()
    sim.schedule("paris", job(), cron="0 * * * *", tz="Europe/Paris")
    with monkeypatch.context() as lacking:
        lacking.setattr("perdure._api.cron.ZoneInfo", lambda name: ZoneInfo(f"Nowhere/{name}"))
        sim.advance(HOUR * 1.5)
        assert sim.run(job(), id="by hand") and "tzdata" in caplog.text
    sim.restart()
    assert ticks(sim) == [None, START + HOUR]


def test_no_tick_comes_twice_when_the_clock_jumps_forward_and_back():
    sim = SimEngine()
    sim.schedule("often", job(), cron="*/15 * * * *", catch_up="all", overlap="allow")
    jump(sim, HOUR)
    jump(sim, -HOUR)
    sim.advance(1.5 * HOUR)
    assert hours(sim) == [0.25, 0.5, 0.75, 1, 1.25, 1.5]


@pytest.mark.parametrize(("overlap", "started"), [("skip", [1, 3, 5]), ("allow", [1, 2, 3, 4, 5])])
def test_overlap(overlap, started):
    sim = SimEngine()
    sim.schedule("slow", job(5400), cron="0 * * * *", overlap=overlap)
    sim.advance(6.6 * HOUR)
    assert hours(sim) == started


@pytest.mark.parametrize("catch_up", ["none", "last", "all"])
@pytest.mark.parametrize(
    ("cron", "day", "local"),
    [
        ("30 2 * * *", (3, 7), ["07 02:30", "08 03:00", "09 02:30"]),
        ("30 1 * * *", (10, 31), ["31 01:30", "01 01:30", "02 01:30"]),
    ],
)
def test_a_daily_job_runs_once_on_the_day_that_the_clocks_change(cron, day, local, catch_up):
    sim = SimEngine()
    sim.advance(datetime(2026, *day, tzinfo=NEW_YORK) - START)
    for _ in range(3 * 24 * 4):  # a restart in every quarter of an hour, the repeated hour included
        sim.schedule("daily", job(), cron=cron, tz="America/New_York", catch_up=catch_up)
        sim.advance(HOUR / 4)
        if 4 <= datetime.fromtimestamp(sim._host.now / 1e6, UTC).hour < 9:
            sim.restart()
    assert [f"{tick.astimezone(NEW_YORK):%d %H:%M}" for tick in ticks(sim)] == local


@pytest.mark.parametrize("minutes_down", [20, 50, 70, 100])
def test_coming_back_within_the_repeated_hour_repeats_nothing(minutes_down):
    sim = SimEngine()
    sim.advance(datetime(2026, 11, 1, 1, 20, tzinfo=NEW_YORK) - START)
    sim.schedule("daily", job(), cron="30 1 * * *", tz="America/New_York")
    be_down(sim, timedelta(minutes=minutes_down))
    sim.advance(3 * HOUR)
    assert ticks(sim) == [datetime(2026, 11, 1, 5, 30, tzinfo=UTC)]


def test_another_call_keeps_the_ticks_and_another_expression_counts_from_now():
    sim = SimEngine()
    sim.schedule("s", job(), cron="0 * * * *", catch_up="all")
    sim.advance(0.9 * HOUR)
    sim.schedule("s", job(1), cron=" 0 *  * * * ", tz="utc", catch_up=" ALL")
    sim.advance(0.7 * HOUR)
    sim.schedule("s", job(1), cron="30 * * * *", catch_up="all")
    sim.advance(HOUR)
    assert hours(sim) == [1, 2.5]


def test_a_schedule_outlasts_the_trimming_of_its_records():
    sim = SimEngine(strict=False)
    sim.schedule("s", job(), cron="* * * * *")
    for _ in range(5):
        sim.advance(HOUR)
        sim.compact()
        sim.restart()
    assert len(list(sim.runs())) == 300


def test_a_run_that_is_still_on_its_way_to_a_busy_worker_is_unfinished(postgres_journal):
    go = threading.Event()

    @workflow
    def endless(ctx, hangs=False):
        if hangs:
            go.wait(30)
        yield from ctx.receive("never", timeout=None)

    names = "abcd"  # so that the other worker has some
    with Engine(postgres_journal, workflows=[job]), Engine(postgres_journal, workflows=[endless]) as busy:
        for name in names:
            busy.schedule(name, endless(), cron="* * * * * *")
        threading.Timer(2.2, go.set).start()
        busy.start(endless(hangs=True)).info()
        eventually(lambda: all(list(busy.runs(tags={"schedule": name})) for name in names))
        assert len(list(busy.runs())) == len(names) + 1


def test_engines_that_all_declare_a_schedule_start_each_tick_once(open_engine):
    engines = [open_engine() for _ in range(3)]
    for engine in engines:
        engine.schedule("second", job(), cron="* * * * * *", catch_up="all", overlap="allow")
    eventually(lambda: len(ticks(engines[1])) >= 2)
    engines[0].close()
    eventually(lambda: len(ticks(engines[1])) >= 4)
    found = sorted(engines[2].get(info.id).result(30)[0] for info in list(engines[2].runs()))
    assert found == [found[0] + timedelta(seconds=at) for at in range(len(found))]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"cron": "every day"}, "no cron expression"),
        ({"cron": "61 * * * *"}, "minute"),
        ({"cron": "0 0 30 2 *"}, "no cron expression"),
        ({"cron": ""}, "no cron expression"),
        ({"tz": "Mars/Olympus"}, "no time zone"),
        ({"tz": "../../etc/passwd"}, "no time zone"),
        ({"catch_up": "some"}, "catch_up"),
        ({"overlap": "queue"}, "overlap"),
    ],
)
def test_a_bad_declaration_is_refused(options, complaint):
    sim = SimEngine()
    with pytest.raises(ValueError, match=complaint):
        sim.schedule("s", job(), **{"cron": "@daily", **options})
    assert not sim.unschedule("s")


def test_the_first_tick_after_a_restart_is_not_taken_for_a_missed_one():
    sim = SimEngine()
    sim.schedule("hourly", job(), cron="0 * * * *", catch_up="none")
    sim.advance(1.25 * HOUR)
    be_down(sim, HOUR / 4)
    jump(sim, HOUR / 2 + timedelta(seconds=1))  # a real timer is always a little late
    assert hours(sim) == [1, 2]


def test_a_schedule_that_is_named_by_an_enum_goes_by_its_value():
    name = enum.Enum("Jobs", {"REPORT": "report"}, type=str).REPORT
    sim = SimEngine()
    sim.schedule(name, job(), cron="0 * * * *")
    sim.advance(HOUR)
    assert [info.id for info in sim.runs()] == ["report@2026-01-01T01:00:00Z"]
    assert sim.unschedule("report")
