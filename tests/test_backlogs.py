"""Many unconsumed signals, and a run that continues as new while it works through them."""

import random

import pytest

from effects import survives_crashes
from perdure import Conflict, Timeout, workflow
from perdure._worker.config import CORE_OVERRIDES
from perdure.testing import SimEngine
from support import eventually

DAY = 86_400


@workflow
def take(ctx, wishes, got=(), each=1):
    """A wish is a name and a `where`; "go" is waited for, and the others are taken only if they are there."""
    for name, where in wishes[:each]:
        try:
            value = yield from ctx.receive(name, where=where, timeout=None if name == "go" else 0)
        except Timeout:
            value = "none"
        got = [*got, value]
    if wishes[each:]:
        yield from ctx.continue_as_new(take(wishes[each:], got, each))
    return got


@workflow
def add_up(ctx, total=0):
    position, number = yield from ctx.race([ctx.receive("stop", timeout=None), ctx.receive("n", timeout=None)])
    if position == 0:
        return total
    yield from ctx.continue_as_new(add_up(total + number))


GO, NEXT = ("go", None), ("n", None)


def send(run, numbers):
    for number in numbers:
        run.signal("n", number, durability="memory")


@pytest.mark.parametrize("signing_keys", [None, [b"k" * 32]], ids=["plain", "signed"])
def test_a_backlog_is_taken_in_order_across_restarts_and_later_signals_queue_behind_it(open_engine, signing_keys):
    engine = open_engine(signing_keys=signing_keys)
    run = engine.start(take([GO, *[NEXT] * 20, GO, *[NEXT] * 91], each=3), id="r")
    send(run, range(100))
    run.signal("go", "first")
    eventually(lambda: run.info().generation == 7 and run.info().status == "waiting")
    send(run, range(100, 110))
    engine.close()
    run = open_engine(signing_keys=signing_keys, workflows=[take]).get("r")
    run.signal("go", "second")
    assert run.result() == ["first", *range(20), "second", *range(20, 110), "none"]


@pytest.mark.parametrize("count", [100, 1000])
def test_each_signal_is_copied_a_bounded_number_of_times(count):
    engine = SimEngine(strict=False)
    (run := engine.start(add_up())).pause()
    send(run, range(count))
    run.signal("stop")
    run.resume()
    assert run.result() == sum(range(count))
    assert sum(record.kind == "signal" for record in engine.feed("all").read(1_000_000)) < 12 * count


@pytest.mark.parametrize("seed", range(20))
def test_a_backlog_behaves_as_one_mailbox(seed):
    rng = random.Random(seed)
    wishes = [
        GO if rng.random() < 0.1 else (rng.choice("aaab"), {"kind": rng.randrange(3)} if rng.random() < 0.2 else None)
        for _ in range(80)
    ]
    engine = SimEngine(strict=False, retention=DAY, workflows=[take])
    run, mailbox, expected = engine.start(take([GO, *wishes], each=rng.choice([1, 2, 20])), id="r"), [], []
    for name, where in [GO, *wishes]:
        if name == "go":
            engine.advance(2 * DAY)
            if rng.random() < 0.5:
                engine.compact()
                engine.restart()
            for _ in range(rng.choice([0, 3, 60])):
                mailbox.append((rng.choice("aaab"), {"kind": rng.randrange(3), "mark": rng.random()}))
                run.signal(*mailbox[-1])
            run.signal("go")
            expected.append(None)
        else:
            fitting = (each for each in mailbox if each[0] == name and (not where or each[1]["kind"] == where["kind"]))
            if found := next(fitting, None):
                mailbox.remove(found)
            expected.append(found[1] if found else "none")
    assert run.result() == expected


@pytest.mark.parametrize("ahead", [3, 40, 3000])
def test_a_signal_in_the_backlog_wins_a_race_against_work_that_begins_later(ahead):
    @workflow(name="rival")
    def rival(ctx):
        return "child"
        yield

    @workflow(name="racing")
    def racing(ctx, is_first):
        if is_first:
            yield from ctx.receive("go", timeout=None)
            yield from ctx.continue_as_new(racing(False))
        return (yield from ctx.race([ctx.receive("stop", timeout=None), ctx.child(rival())]))

    run = SimEngine(strict=False).start(racing(True))
    send(run, range(ahead))
    run.signal("stop", "signal")
    run.signal("go")
    assert run.result() == (0, "signal")


def test_a_crash_anywhere_loses_no_signal_of_a_backlog_and_repeats_none():
    def drive(run):
        run.signal("go", id="go")
        for number in range(34):
            run.signal("n", number, id=str(number))
        run.signal("go", id="again")

    survives_crashes(take([GO, GO, *[NEXT] * 35], each=18), [None, None, *range(34), "none"], drive=drive)


def test_generations_are_kept_while_they_hold_unconsumed_signals_and_no_longer():
    def oldest():
        feed = engine.feed("look")
        generation = feed.read(1)[0].generation
        feed.drop()
        return generation

    engine = SimEngine(strict=False, retention=DAY)
    run = engine.start(take([GO, NEXT, NEXT, GO, *[NEXT] * 48, GO]))
    send(run, range(50))
    for generation, kept in [(3, 1), (52, 52)]:
        run.signal("go")
        engine.advance(2 * DAY)
        assert (run.info().generation, oldest()) == (generation, kept)


def test_a_backlog_counts_as_unconsumed(open_engine, monkeypatch):
    monkeypatch.setitem(CORE_OVERRIDES, "max_mailbox", 50)
    run = open_engine().start(take([GO, NEXT, GO]))
    send(run, range(49))
    run.signal("go")
    eventually(lambda: run.info().generation == 2)
    send(run, range(2))
    with pytest.raises(Conflict, match="50 unconsumed signals"):
        run.signal("n")
