"""The mailbox, and signals against deadlines."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from effects import elapsed, simulate, survives_crashes
from perdure import Conflict, EncodeError, Halted, NotFound, Timeout, register, workflow
from perdure._worker.config import CORE_OVERRIDES
from support import kinds, until


@workflow
def collect(ctx, count):
    got = []
    while len(got) < count:
        got.append((yield from ctx.receive("m", timeout=None)))
    return got


@workflow
def choose(ctx, wheres):
    yield from ctx.receive("go", timeout=None)
    got = []
    for where in wheres:
        try:
            got.append((yield from ctx.receive("m", timeout=0, where=where)))
        except Timeout:
            got.append("nothing")
    return got


def chosen(engine, values, wheres):
    run = engine.start(choose(wheres))
    for value in values:
        run.signal("m", value)
    run.signal("go")
    return run.result(10)


def test_signals_sent_before_anyone_waits_come_in_order(engine):
    assert chosen(engine, [1, None, (3,)], [None] * 4) == [1, None, (3,), "nothing"]


def test_a_signal_wakes_a_waiting_run_after_a_restart(open_engine):
    with open_engine() as first:
        wait = until(first.start(collect(1), id="run"), "waiting").waiting_on
    assert (wait.kind, wait.name, wait.deadline) == ("signal", "m", None)
    run = open_engine(workflows=[collect]).get("run")
    assert run.signal("m", "hello") is True
    assert run.result(10) == ["hello"]


@dataclass
class Payment:
    order: int
    items: list


def test_where_picks_the_oldest_that_fits_and_leaves_the_rest(engine):
    values = [{"order": 1}, "text", Payment(2, ["x"]), {"order": 2}, Payment(3, ["y"]), {"order": None}, {}]
    wheres = [{"order": 2.0}, {"items": ["y"], "order": 3}, {"order": None}, {"order": None}, {"order": 2}, None, {}]
    expected = [Payment(2, ["x"]), Payment(3, ["y"]), {"order": None}, "nothing", {"order": 2}, {"order": 1}, "text"]
    assert chosen(engine, values, wheres) == expected


def test_concurrent_waits_are_served_oldest_first():
    @workflow
    def crowd(ctx, wheres):
        return (yield from ctx.all([ctx.receive("m", timeout=5, where=w) for w in wheres], return_exceptions=True))

    for seed in range(40):
        chance = random.Random(seed)
        wheres = [{field: chance.randrange(2) for field in "ab" if chance.random() < 0.5} for _ in range(8)]
        values = [{"a": chance.randrange(2), "b": chance.randrange(2), "n": n} for n in range(7)]
        expected = [None] * len(wheres)
        for value in values:
            fitting = (at for at, where in enumerate(wheres) if not expected[at] and where.items() <= value.items())
            if (at := next(fitting, None)) is not None:
                expected[at] = value
        with simulate() as sim:
            run = sim.start(crowd(wheres))
            for value in values:
                run.signal("m", value)
                chance.choice([run.pause, run.resume, sim.restart, sim.settle])()
            run.resume()
            assert [None if isinstance(got, Timeout) else got for got in run.result()] == expected, seed


def test_a_signal_id_is_taken_once_even_after_a_restart_or_the_end(open_engine):
    with open_engine() as first:
        run = first.start(collect(2), id="run")
        assert [run.signal("m", 1, id="a"), run.signal("m", 2, id="a")] == [True, False]
    run = open_engine(workflows=[collect]).get("run")
    assert [run.signal("m", 3, id="a"), run.signal("m", 4, id="b")] == [False, True]
    assert run.result(10) == [1, 4]
    assert run.signal("m", 4, id="b") is False
    with pytest.raises(Conflict, match="is over"):
        run.signal("m", 5, id="c")


def test_signal_with_start_from_many_threads_starts_once_and_delivers_each_once(engine):
    def send(number):
        return engine.start(collect(10), id="run", signal=("m", number), signal_id=str(number))

    with ThreadPoolExecutor(20) as pool:
        runs = list(pool.map(send, [*range(10)] * 2))
    assert sorted(runs[0].result(10)) == [*range(10)]
    assert kinds(runs[0]).count("started") == 1
    with pytest.raises(Conflict, match="is over"):
        send(11)


def test_bad_signals_are_refused_and_recorded_nowhere(engine):
    run = engine.start(collect(1))
    until(run, "waiting")
    before = kinds(run)
    for error, match, arguments in [
        (EncodeError, "64 MiB", ("m", bytes(64 * 2**20 + 1))),
        (EncodeError, "register", ("m", threading.Lock())),
        (ValueError, "name", ("",)),
        (TypeError, "name", (7,)),
    ]:
        with pytest.raises(error, match=match):
            run.signal(*arguments)
        with pytest.raises(error, match=match):
            engine.start(collect(1), signal=(*arguments, None)[:2])
    with pytest.raises(NotFound):
        engine.get("nobody").signal("m")
    assert (kinds(run), len(list(engine.runs()))) == (before, 1)


@pytest.mark.parametrize("options", [{"timeout": -1}, {"timeout": 1, "where": "id"}, {"timeout": 1, "where": {1: 2}}])
def test_a_bad_receive_raises_at_the_call(engine, options):
    @workflow
    def careless(ctx):
        with pytest.raises((TypeError, ValueError), match=[*options][-1]):
            yield from ctx.receive("m", **options)

    engine.run(careless(), id="run")
    assert kinds(engine.get("run")) == ["started", "completed"]


def test_a_full_mailbox_refuses_until_there_is_room(open_engine, monkeypatch):
    monkeypatch.setitem(CORE_OVERRIDES, "max_mailbox", 3)
    run = open_engine().start(collect(5))
    run.pause()
    assert all(run.signal("m", number, id=str(number)) for number in range(3))
    with pytest.raises(Conflict, match="3 unconsumed signals"):
        run.signal("m", 3, id="3")
    assert run.signal("m", 2, id="2") is False
    run.resume()
    until(run, "waiting")
    assert all(run.signal("m", number, id=str(number)) for number in (3, 4))
    assert run.result(10) == [0, 1, 2, 3, 4]


def test_a_signal_that_cannot_be_rebuilt_is_set_aside_by_a_person():
    class Fragile:
        pass

    register(Fragile, name="signals.Fragile", encode=lambda _: 0, decode=lambda state: 1 / state)
    for where in (None, {"order": 1}):
        with simulate() as sim:
            run = sim.start(choose([where, where]))
            for value in ({"order": 1}, Fragile(), {"order": 1, "last": True}):
                run.signal("m", value)
            run.signal("go")
            with pytest.raises(Halted, match="set it aside"):
                run.result()
            run.resume(accept=True)
            assert run.result() == [{"order": 1}, {"order": 1, "last": True}]


# Signals against deadlines


def test_a_wait_that_lost_to_a_timer_does_not_take_the_next_signal():
    @workflow
    def again(ctx):
        first, _ = yield from ctx.race([ctx.receive("m", timeout=None), ctx.sleep(10)])
        with pytest.raises(Timeout, match="'m'"):
            yield from ctx.receive("m", timeout=10)
        return first, (yield from ctx.receive("m", timeout=None))

    def send_late(run):
        if run.info().waiting_on.kind == "signal" and run.info().waiting_on.deadline is None:
            run.signal("m", "late")

    survives_crashes(again(), (1, "late"), drive=send_late)


@workflow
def deadline(ctx):
    winner, _ = yield from ctx.race([ctx.receive("m", timeout=None), ctx.sleep(10)])
    yield from ctx.sleep(100)
    left, _ = yield from ctx.race([ctx.receive("m", timeout=None), ctx.sleep(0)])
    return ["signal", "timer"][winner], ["left over", "consumed"][left]


@pytest.mark.parametrize("stopped", [False, True], ids=["running", "paused meanwhile"])
@pytest.mark.parametrize(("sent_at", "outcome"), [(9, ("signal", "consumed")), (11, ("timer", "left over"))])
def test_a_race_goes_to_what_happened_first_and_stays_decided(sent_at, outcome, stopped):
    def drive(run):
        if elapsed(run.info().updated) == 0:
            if stopped:
                run.pause()
            run.engine.advance(sent_at)
            run.signal("m")
            run.engine.advance(50)
            run.resume()

    survives_crashes(deadline(), outcome, drive=drive)


def test_a_signal_before_the_deadline_wins_though_no_worker_was_up():
    with simulate() as sim:
        run = sim.start(deadline())
        sim.settle()
        sim.restart(workflows=[])
        run.signal("m")
        sim.advance(3600)
        sim.restart(workflows=[deadline])
        assert run.result() == ("signal", "consumed")


def test_racing_two_names_takes_their_signals_in_order_of_arrival():
    @workflow
    def merge(ctx):
        yield from ctx.receive("go", timeout=None)
        got = []
        for _ in range(5):
            got.append((yield from ctx.race([ctx.receive("a", timeout=None), ctx.receive("b", timeout=None)]))[1])
        return got

    def send(run):
        for number, name in enumerate(["b", "a", "a", "b", "a", "go"]):
            run.signal(name, number)

    survives_crashes(merge(), [0, 1, 2, 3, 4], drive=send)


# Across generations


@workflow
def one_each(ctx, count, got):
    got = [*got, (yield from ctx.receive("m", timeout=None))]
    if len(got) < count:
        yield from ctx.continue_as_new(one_each(count, got))
    return got


def test_each_generation_takes_one_signal_of_many_sent_at_full_speed(engine):
    run = engine.start(one_each(200, []))
    for number in range(200):
        assert run.signal("m", number, id=str(number), durability="memory")
        assert not run.signal("m", number, id=str(number // 2), durability="memory")
    assert run.result(30) == [*range(200)]
    assert run.info().generation == 199


def test_generations_lose_no_signal_to_crashes():
    def send(run):
        for number in range(6):
            run.signal("m", number, id=str(number))

    survives_crashes(one_each(6, []), [*range(6)], drive=send)

    chance = random.Random(0)
    with simulate() as sim:
        run = sim.start(one_each(200, []))
        for number in range(200):
            run.signal("m", number)
            chance.choice([run.pause, run.resume, sim.restart, sim.restart, sim.settle])()
        run.resume()
        assert run.result() == [*range(200)]


# Between runs


def test_a_run_signals_another_exactly_once():
    @workflow
    def sender(ctx):
        task = yield from ctx.spawn(ctx.child(collect(3), id="listener"))
        yield from ctx.sleep(0)
        taken = []
        for value in "aab":
            taken.append((yield from ctx.signal("listener", "m", value)))
        heard = yield from task
        taken.append((yield from ctx.signal("listener", "m", "too late")))
        with pytest.raises(NotFound, match="nobody"):
            yield from ctx.signal("nobody", "m")
        yield from ctx.signal(ctx.run_id, "m", "to myself")
        return heard, taken, (yield from ctx.receive("m", timeout=0))

    survives_crashes(sender(), (["a", "a", "b"], [True, True, True, False], "to myself"))


def test_a_workflow_signals_with_start():
    @workflow
    def feeder(ctx):
        for value in "aab":
            yield from ctx.start(collect(3), id="listener", signal=("m", value))

    def check(run):
        assert run.engine.get("listener").result() == ["a", "a", "b"]

    survives_crashes(feeder(), None, check=check, workflows=[collect])
