"""all, race, map and spawn."""

import itertools
import os
import subprocess
import sys
import threading

import pytest

from effects import Refused, do, elapsed, log, refuse, simulate, slowly, survives_crashes, undoable
from perdure import Cancelled, CancelRequested, Halted, workflow
from support import kinds, until


def after(ctx, seconds, name):
    """Tidies up if it is cancelled."""
    try:
        yield from ctx.sleep(seconds)
    except CancelRequested:
        yield from ctx.step(do, f"tidy {name}")
        raise
    return (yield from ctx.step(do, name))


def fails_after(ctx, seconds, name):
    yield from ctx.sleep(seconds)
    yield from ctx.step(refuse, name)


async def awaited(ctx, name):
    return await ctx.step(do, name)


@workflow
def medley(ctx):
    task = yield from ctx.spawn(ctx.all([awaited(ctx, "a"), ctx.step(slowly, "b", 0)]))
    return (
        yield from ctx.all(
            [
                ctx.race([ctx.sleep(60), ctx.saga(ctx.map(lambda name: awaited(ctx, name), "cd"))]),
                ctx.map(lambda name: ctx.race([after(ctx, 0, name)]), "ef", concurrency=1),
                task,
                ctx.all([]),
                ctx.map(print, []),
                ctx.map(lambda _: task, [0]),
            ]
        )
    )


MEDLEY = [(1, ["c", "d"]), [(0, "e"), (0, "f")], ["a", "b"], [], [], [["a", "b"]]]


def test_groups_nest_over_operations_generators_and_coroutines(engine):
    assert engine.run(medley(), id="run") == MEDLEY


def test_nested_groups_survive_crashes():
    survives_crashes(medley(), MEDLEY, check=lambda run: sorted(log) == [*"abcdef"] or pytest.fail(str(log)))


def test_members_really_run_at_once(engine):
    meeting = threading.Barrier(4, timeout=10)

    @workflow
    def meet(ctx):
        return (yield from ctx.all(ctx.step(meeting.wait) for _ in range(4)))

    assert sorted(engine.run(meet(), id="run")) == [0, 1, 2, 3]


def test_state_shared_between_branches_replays():
    def note(ctx, seconds, order):
        for _ in range(2):
            yield from ctx.sleep(seconds)
            order.append(seconds)
            yield from ctx.step(do, str(order))

    @workflow
    def shared(ctx):
        order = []
        yield from ctx.all([note(ctx, 3, order), note(ctx, 2, order)])
        return order

    survives_crashes(shared(), [2, 3, 2, 3], ["[2]", "[2, 3]", "[2, 3, 2]", "[2, 3, 2, 3]"])


# all


@pytest.mark.parametrize("times", [*itertools.permutations([2, 4, 6])], ids=str)
def test_two_of_three_members_fail_in_every_order(times):
    def member(ctx, name, seconds):
        try:
            yield from ctx.sleep(seconds)
        finally:
            yield from ctx.step(do, name)  # so a sibling that is cancelled fails too, late

    @workflow
    def three(ctx):
        try:
            yield from ctx.all(map(member, [ctx] * 3, "abc", times))
        except Refused as error:
            yield from ctx.sleep(10)
            return (yield from ctx.step(do, f"caught {error}"))

    first = "a" if times[0] < times[1] else "b"
    survives_crashes(three(), f"caught {first}", ["c", f"caught {first}"], refused="ab")


def test_the_first_failure_cancels_the_rest_and_waits_for_them():
    @workflow
    def doomed(ctx):
        try:
            yield from ctx.all([after(ctx, 1, "a"), after(ctx, 9, "b"), fails_after(ctx, 2, "c")])
        finally:
            yield from ctx.step(do, "after")

    survives_crashes(doomed(), Refused, ["a", "tidy b", "after"])


def test_return_exceptions_collects_failures_in_place():
    @workflow
    def lenient(ctx):
        results = yield from ctx.all([fails_after(ctx, 1, "a"), after(ctx, 2, "b")], return_exceptions=True)
        results += yield from ctx.map(lambda name: ctx.step(do, name), "xc", concurrency=1, return_exceptions=True)
        return [repr(result) for result in results]

    survives_crashes(lenient(), ["Refused('a')", "'b'", "Refused('x')", "'c'"], ["b", "c"], refused="x")


def test_an_exception_that_is_false_still_fails_the_run(engine):
    class Problems(Exception):
        def __len__(self):
            return 0

    def check(ctx):
        yield from ctx.sleep(0)
        raise Problems

    @workflow
    def checked(ctx):
        yield from ctx.all([ctx.race([check(ctx)])])

    with pytest.raises(Problems):
        engine.run(checked(), id="run")


PROGRAM = """
import os, sys, perdure

def work(number):
    if number == 70 and sys.argv[2] == "1":
        os._exit(9)
    return os.urandom(4).hex() + str(number)

def twice(ctx, number):
    return [(yield from ctx.step(work, number)), (yield from ctx.step(work, number))]

@perdure.workflow
def hundred(ctx):
    return (yield from ctx.map(lambda name: twice(ctx, int(name)), {str(n) for n in range(100)}, key=int))

with perdure.Engine(sys.argv[1]) as engine:
    results = engine.run(hundred(), id="run")
    recorded = [record.value for record in engine.get("run").history() if record.kind == "step_completed"]
assert [[int(result[8:]) for result in pair] for pair in results] == [[n, n] for n in range(100)]
assert sorted(recorded) == sorted(result for pair in results for result in pair)
"""


def test_a_hundred_branches_keep_their_own_results_under_another_hash_seed(journal):
    for seed, status in [("1", 9), ("2", 0)]:
        done = subprocess.run([sys.executable, "-c", PROGRAM, journal, seed], env=os.environ | {"PYTHONHASHSEED": seed})
        assert done.returncode == status


# race


def test_losers_are_cancelled_and_compensated_before_the_race_ends():
    def bid(ctx, name, start, seconds):
        yield from ctx.sleep(start)
        yield from undoable(ctx, name)
        return (yield from after(ctx, seconds, f"{name} wins"))

    @workflow
    def auction(ctx):
        won = yield from ctx.race([bid(ctx, "a", 0, 9), bid(ctx, "b", 1, 1)])
        yield from ctx.step(do, "after")
        return won

    survives_crashes(auction(), (1, "b wins"), ["a", "b", "b wins", "tidy a wins", "-a", "after"])


def test_a_race_raises_if_the_first_to_end_failed():
    @workflow
    def unlucky(ctx):
        yield from ctx.race([after(ctx, 2, "a"), fails_after(ctx, 1, "b")])

    survives_crashes(unlucky(), Refused, ["tidy a"])


def test_a_losing_async_step_is_cancelled_and_the_run_replays():
    @workflow
    def hedge(ctx):
        won = yield from ctx.race([ctx.step(slowly, "slow", 100), ctx.sleep(5)])
        yield from ctx.sleep(200)
        return won

    survives_crashes(hedge(), (1, None), [])


def test_a_losing_task_keeps_running():
    @workflow
    def progress(ctx):
        task = yield from ctx.spawn(after(ctx, 25, "a"))
        while (yield from ctx.race([task, ctx.sleep(10)]))[0]:
            yield from ctx.step(do, "still going")
        return [(yield from task), (yield task)]

    survives_crashes(progress(), ["a", "a"], ["still going", "still going", "a"])


def test_tasks_that_ended_before_the_race_count_in_the_order_they_ended():
    @workflow
    def belated(ctx):
        failing = yield from ctx.spawn(fails_after(ctx, 2, "a"))
        fine = yield from ctx.spawn(after(ctx, 1, "b"))
        yield from ctx.sleep(3)
        yield from ctx.step(do, (yield from ctx.race([ctx.sleep(0), failing, fine])))

    # The loser's failure has reached nobody, so it fails the run.
    survives_crashes(belated(), Refused, ["b", (2, "b")])


# map


def test_map_keeps_to_its_concurrency_and_to_input_order():
    def item(ctx, seconds):
        began = elapsed(ctx.now())
        yield from ctx.sleep(seconds)
        return began

    @workflow
    def paced(ctx):
        return (yield from ctx.map(lambda seconds: item(ctx, seconds), iter([5, 1, 2, 4, 1]), concurrency=2))

    survives_crashes(paced(), [0, 0, 1, 3, 5])


def test_map_starts_no_more_items_after_a_failure():
    @workflow
    def batch(ctx):
        yield from ctx.map(lambda name: ctx.step(do, name), "abcd", concurrency=1)

    survives_crashes(batch(), Refused, ["a", "b"], refused="c")


# spawn


def test_tasks_still_running_at_the_end_are_cancelled():
    def parent(ctx):
        yield from ctx.spawn(after(ctx, 9, "inner"))

    @workflow
    def hasty(ctx):
        yield from ctx.spawn(parent(ctx))
        yield from ctx.sleep(1)
        return "done"

    survives_crashes(hasty(), "done", ["tidy inner"])


@pytest.mark.parametrize("joins", [False, True])
def test_a_failure_that_nobody_joined_fails_the_run(joins):
    @workflow
    def forgetful(ctx):
        yield from undoable(ctx, "a")
        task = yield from ctx.spawn(fails_after(ctx, 1, "task"))
        yield from ctx.sleep(2)
        if joins:
            yield from ctx.all([task], return_exceptions=True)

    survives_crashes(forgetful(), None if joins else Refused, ["a"] if joins else ["a", "-a"])


def test_a_cancelled_task_tidies_up_and_raises_cancelled():
    @workflow
    def fickle(ctx):
        slow, quick = yield from ctx.all([ctx.spawn(after(ctx, 9, "a")), ctx.spawn(after(ctx, 1, "b"))])
        yield from ctx.sleep(2)
        for task in (slow, slow, quick):
            task.cancel()
        with pytest.raises(Cancelled):
            yield from slow
        return (yield from quick)

    survives_crashes(fickle(), "b", ["b", "tidy a"])


# What a run waits for


def shape(wait):
    return {wait.kind: [shape(child) for child in wait.children]} if wait.children else wait.name


def test_waiting_on_is_the_tree_of_what_is_still_awaited(engine):
    @workflow
    def busy(ctx):
        def hear(name):
            return ctx.receive(name, timeout=None)

        joined = yield from ctx.spawn(hear("joined"))
        yield from ctx.spawn(hear("background"))
        yield from ctx.all([hear("a"), ctx.race([ctx.saga(ctx.sleep(60, name="timer")), joined]), ctx.map(hear, "bc")])

    run = engine.start(busy())
    race = {"race": ["timer", "joined"]}
    assert shape(until(run, "waiting").waiting_on) == {"all": [{"all": ["a", race, {"all": ["b", "c"]}]}, "background"]}
    for name in ("b", "a", "background"):
        run.signal(name)
    assert shape(until(run, "waiting").waiting_on) == {"all": [race, {"all": ["c"]}]}


def test_waiting_on_stays_small_for_wide_groups_and_long_chains_of_tasks(engine):
    @workflow
    def wide(ctx):
        task = yield from ctx.spawn(ctx.all(ctx.receive("m", timeout=None) for _ in range(1000)))
        for _ in range(1000):
            task = yield from ctx.spawn(task)
        yield from task

    shown = shape(until(engine.start(wide()), "waiting").waiting_on)["all"]
    assert set(shown) == {"m"} and 90 < len(shown) <= 100


# Bad input and limits


@pytest.mark.parametrize(
    ("make", "match"),
    [
        (lambda ctx: ctx.race([]), "would never end"),
        (lambda ctx: ctx.map(print, [1], concurrency=0), "concurrency"),
        (lambda ctx: ctx.map(print, [1, "1"], key=lambda item: item), "have the key '1'"),
    ],
)
def test_a_bad_group_raises_at_the_call(engine, make, match):
    @workflow
    def careless(ctx):
        with pytest.raises(ValueError, match=match):
            yield from make(ctx)

    engine.run(careless(), id="run")
    assert kinds(engine.get("run")) == ["started", "completed"]


@pytest.mark.parametrize(
    ("make", "match"),
    [
        (lambda ctx: ctx.all([undoable(ctx, "a"), 7]), "int, which is no operation"),
        (lambda ctx: ctx.race(ctx.sleep(1)), "takes a list"),
        (lambda ctx: ctx.all({after(ctx, 0, "a"), after(ctx, 0, "b")}), "takes a list"),
        (lambda ctx: ctx.all([after(ctx, 0, "a")] * 2), "used twice"),
        (lambda ctx: ctx.spawn(after), "a function"),
        (lambda ctx: ctx.map(print, {1, 2}), "needs key="),
        (lambda ctx: ctx.map(str, [1]), "str, which is no operation"),
    ],
)
def test_a_mistake_in_a_group_halts_before_any_effect(engine, make, match):
    @workflow
    def careless(ctx):
        yield from make(ctx)

    with pytest.raises(Halted, match=match):
        engine.run(careless(), id="run")
    assert kinds(engine.get("run")) == ["started", "halted"]


def test_a_helper_that_lost_a_race_cannot_enter_another():
    @workflow
    def hopeful(ctx):
        helper = after(ctx, 9, "a")
        while (yield from ctx.race([helper, ctx.sleep(1)]))[0]:
            pass

    with simulate() as sim, pytest.raises(Halted, match=r"(?s)used twice.*ctx\.spawn"):
        sim.run(hopeful(), id="run")


def test_nesting_works_up_to_its_limit_and_halts_beyond():
    def nest(ctx, depth):
        yield from undoable(ctx, depth)
        yield from ctx.race([nest(ctx, depth + 1)]) if depth < limit else ctx.receive("m", timeout=None)

    @workflow
    def deep(ctx):
        yield from nest(ctx, 0)

    for limit, status in [(100, "waiting"), (101, "halted")]:
        with simulate() as sim:
            run = sim.start(deep())
            assert run.info().status == status
            assert status == "waiting" or "nested more than 100 deep" in run.info().detail, limit
            run.cancel()
            assert run.info().status == "cancelled"
            assert log[101:] == [f"-{depth}" for depth in range(100, -1, -1)]
