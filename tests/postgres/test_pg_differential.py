"""The same random operations, on a directory and on two workers that share PostgreSQL, have the same outcomes."""

import contextlib
import random

import pytest

from perdure import Engine, PerdureError, current_step, workflow
from support import eventually

IDS = [f"run-{number}" for number in range(5)]
ENDINGS = ("completed", "failed", "cancelled", "terminated")


class World:
    def __init__(self):
        self.effects, self.tokens = {}, {}

    def __call__(self, *what):
        self.effects.setdefault(current_step().run_id, []).append(what)


world = World()


def book(number):
    world("book", number)
    return number


def unbook(number):
    world("unbook", number)


def fail_once(number):
    world("fail", number)
    if world.effects[current_step().run_id].count(("fail", number)) == 1:
        raise ValueError(number)


def publish(token):
    world.tokens[current_step().run_id] = token


@workflow
def helper(ctx, number):
    yield from ctx.step(book, number)
    return (yield from ctx.receive("go", timeout=None))


@workflow
def puppet(ctx, log):
    """It does as its signals say."""
    while True:
        order, number = yield from ctx.receive("do", timeout=None)
        if order == "return":
            return log
        if order == "continue":
            yield from ctx.continue_as_new(puppet(log))
        log.append((yield from obey(ctx, order, number)))


def obey(ctx, order, number):
    if order == "book":
        yield from ctx.undo(unbook, number)
        return (yield from ctx.step(book, number).options(key=number))
    if order == "fail":
        return (yield from ctx.step(fail_once, number))
    if order == "promise":
        yield from ctx.step(publish, token := (yield from ctx.promise()))
        return (yield from ctx.wait(token, timeout=None))
    if order == "child":
        return (yield from ctx.child(helper(number), id=f"child-{number}"))
    try:
        return (yield from ctx.signal(IDS[number % len(IDS)], "note", number))
    except PerdureError as error:
        return type(error).__name__


def operations(seed, count):
    rng = random.Random(seed)
    verbs = {"start": 4, "do": 14, "resolve": 3, "go": 3, "pause": 1, "resume": 2, "cancel": 1, "terminate": 1}
    verbs |= {"retry": 2, "rewind": 1, "fork": 1, "purge": 2, "reopen": 1}
    orders = ["book", "book", "fail", "promise", "child", "tell", "continue", "return"]
    yield from (("start", run_id, None, 0) for run_id in IDS[1:])
    for number in range(count):
        [verb] = rng.choices(list(verbs), list(verbs.values()))
        yield verb, rng.choice(IDS), rng.choice(orders), number


def perform(engine, verb, run_id, order, number):
    if verb == "start":
        return engine.start(puppet([] if number % 5 < 4 else ["other"]), id=run_id).id
    if verb == "purge":
        return engine.purge(run_id)
    if verb == "resolve":
        return engine.resolve(world.tokens.get(run_id, "unknown"), number)
    if verb == "go":
        return [engine.get(info.id).signal("go", number) for info in engine.runs(workflow="helper", status="waiting")]
    run = engine.get(run_id)
    if verb == "do":
        return run.signal("do", (order, number), id=f"signal-{number % 40}")
    if verb in ("rewind", "fork"):
        steps = [record.index for record in run.history() if record.kind == "step_started" and not record.void]
        if not steps:
            return None
        return run.rewind(steps[-1], undo=True) if verb == "rewind" else run.fork(steps[-1], id=IDS[number % 5]).id
    return getattr(run, verb)()


def outcome(action, *arguments):
    try:
        return action(*arguments)
    except (PerdureError, ValueError) as error:
        return type(error).__name__


def state_of(engine):
    """Which waits are recorded on the way depends on timing, and so do indexes."""
    return sorted(
        (
            info.id,
            info.status,
            info.reason,
            info.generation,
            info.parent,
            info.waiting_on and info.waiting_on.kind,
            outcome(engine.get(info.id).result) if info.status in ENDINGS else None,
        )
        for info in engine.runs()
    )


def play(open_engines, is_quiet, seed, count):
    world.__init__()
    seen = []
    with contextlib.ExitStack() as opened:
        engines = [opened.enter_context(engine) for engine in open_engines()]
        for verb, run_id, order, number in operations(seed, count):
            if verb == "reopen":
                opened.close()
                engines = [opened.enter_context(engine) for engine in open_engines()]
                answer = None
            else:
                answer = outcome(perform, engines[number % len(engines)], verb, run_id, order, number)
            eventually(lambda: is_quiet(engines[0]))  # noqa: B023
            effects = {run_id: done[:] for run_id, done in world.effects.items()}
            seen.append((verb, run_id, order, answer, state_of(engines[-1]), effects))
    return seen


# A run that is woken has a time to wake until it has moved, and none of these sleeps.
QUIET = """
SELECT NOT EXISTS (SELECT FROM {s}.inbox WHERE reply IS NULL)
AND NOT EXISTS (SELECT FROM {s}.runs WHERE status IN ('pending', 'running') OR wakes IS NOT NULL)
"""


def directory_is_quiet(engine):
    looks = [[(info.id, info.status, info.updated) for info in engine.runs()] for _ in range(3)]
    return looks[0] == looks[2] and not any(status in ("pending", "running") for _, status, _ in looks[0])


@pytest.mark.parametrize(
    ("seed", "count"), [(0, 60), (1, 60), *(pytest.param(seed, 200, marks=pytest.mark.soak) for seed in range(2, 40))]
)
def test_both_stores_give_the_same_outcomes(cluster, tmp_path, seed, count):
    workflows = [puppet, helper]
    expected = play(lambda: [Engine(tmp_path, workflows=workflows)], directory_is_quiet, seed, count)
    got = play(
        lambda: [cluster.engine(workflows=workflows), cluster.engine(workflows=workflows), cluster.client()],
        lambda _: cluster.sql(QUIET) == [(True,)],
        seed,
        count,
    )
    for on_postgres, on_a_directory in zip(got, expected, strict=True):
        assert on_postgres == on_a_directory
    assert len({status for *_, state, _ in expected for _, status, *_ in state}) >= 3
