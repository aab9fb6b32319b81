"""The same random operations, on a directory and on two workers that share PostgreSQL, have the same outcomes."""

import contextlib
import random
from dataclasses import dataclass

import pytest

from perdure import Engine, PerdureError, Timeout, current_step, entity, workflow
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
    if order == "publish":
        yield from ctx.publish(**{f"key {number % 3}": number})
        yield from ctx.tag(stage=(None, "early", "late")[number % 3])
        return (yield from ctx.step(book, number).options(key=number))
    if order in ("reply", "reject", "keep"):
        with contextlib.suppress(Timeout):
            request = yield from ctx.request("q", timeout=0)
            if order != "keep":
                yield from request.reply([request.value, number]) if order == "reply" else request.reject(ValueError())
        return order
    try:
        return (yield from ctx.signal(IDS[number % len(IDS)], "note", number))
    except PerdureError as error:
        return type(error).__name__


@entity
@dataclass
class Tally:
    numbers: tuple = ()

    def add(self, ctx, number):
        self.numbers += (number,)
        yield from ctx.step(book, number).undo(unbook, number)
        if number % 7 == 0:
            yield from ctx.receive("go", timeout=None)
        if number % 3 == 0:
            raise ValueError(number)
        return self.numbers


def singleton(number):
    return {"singleton": "kl"[number % 2], "on_conflict": ("attach", "raise", "replace", "debounce")[number // 2 % 4]}


@workflow
def errand(ctx, order, run_id, number):
    """One act on another run. A puppet with several to do would race with the runs that they set going."""
    if order == "ask":
        return (yield from ctx.ask(run_id, "q", number, timeout=None))
    if order == "cancel":
        return (yield from ctx.cancel(run_id))
    if order in ("call", "send"):
        return (yield from getattr(ctx, order)(Tally.add, key_of(run_id), number))
    options = {"id": run_id, "signal": ("do", ("publish", number)), **singleton(number)}
    return (yield from getattr(ctx, order)(puppet([]), **options))


def key_of(run_id):
    return "ab"[IDS.index(run_id) % 2]


def talking(seed, count):
    rng = random.Random(seed)
    verbs = {"start_with_key": 7, "do": 12, "ask": 6, "call": 6, "errand": 8, "broadcast": 3, "free": 2, "drop": 1}
    verbs |= {"pause": 1, "resume": 1, "cancel": 1, "terminate": 1, "rewind": 2, "fork": 1, "purge": 3, "reopen": 1}
    orders = {
        "do": ["publish", "publish", "reply", "reply", "reject", "keep", "continue", "continue", "return"],
        "broadcast": ["publish", "reply", "continue"],
        "errand": ["ask", "ask", "cancel", "call", "send", "start", "child"],
        "drop": ["cancel", "cancel", "terminate", "purge", "purge"],
    }
    yield from (("start", run_id, None, 0) for run_id in IDS[3:])
    for number in range(count):
        [verb] = rng.choices(list(verbs), list(verbs.values()))
        operation = verb, rng.choice(IDS), rng.choice(orders.get(verb, [None])), number
        yield from [operation] * (2 if verb in ("ask", "call") else 1)  # the repeat finds the reply, if it has come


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
        return engine.start(puppet([] if number % 5 < 4 else ["other"]), id=run_id, tags={"shop": "north"}).id
    if verb == "start_with_key":
        return engine.start(puppet([]), id=run_id, tags={"shop": "north"}, **singleton(number)).id
    if verb == "errand":
        return engine.start(errand(order, run_id, number), id=f"errand-{number}").id
    if verb == "broadcast":
        tags = {"shop": "north"} if number % 3 else {"stage": "late"}
        return engine.broadcast("do", (order, number), tags=tags, id=f"broadcast-{number % 8}")
    tally = engine.entity(Tally, key_of(run_id))
    if verb == "call":
        return tally.options(id=f"call-{number % 20}", timeout=0).call(Tally.add, number)
    if verb == "free":
        return engine.get(tally.id).signal("go")
    if verb == "drop":
        return engine.purge(tally.id) if order == "purge" else getattr(engine.get(tally.id), order)()
    if verb == "purge":
        return engine.purge(run_id)
    if verb == "resolve":
        return engine.resolve(world.tokens.get(run_id, "unknown"), number)
    if verb == "go":
        return [engine.get(info.id).signal("go", number) for info in engine.runs(workflow="helper", status="waiting")]
    run = engine.get(run_id)
    if verb == "do":
        return run.signal("do", (order, number), id=f"signal-{number % 40}")
    if verb == "ask":
        return run.ask("q", number, id=f"ask-{number % 10}", timeout=0)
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
            info.tags,
            engine.entity(Tally, info.id[-1]).state() if info.workflow == "Tally" else engine.get(info.id).state(),
            info.waiting_on and info.waiting_on.kind,
            outcome(engine.get(info.id).result) if info.status in ENDINGS else None,
        )
        for info in engine.runs()
    )


def search(engine):
    """Each search, a page at a time, finds what a scan does."""
    everything, results = list(engine.runs()), []
    for tags in ({"shop": "north"}, {"shop": "north", "stage": "early"}, {"stage": "late"}):
        found = []
        while page := list(engine.runs(tags=tags, limit=3, after=found[-1] if found else None)):
            found += [info.id for info in page]
        assert found == [info.id for info in everything if tags.items() <= info.tags.items()]
        results.append(found)
    return results


def play(open_engines, is_quiet, operations):
    world.__init__()
    seen = []
    with contextlib.ExitStack() as opened:
        engines = [opened.enter_context(engine) for engine in open_engines()]
        for verb, run_id, order, number in operations:
            if verb == "reopen":
                opened.close()
                engines = [opened.enter_context(engine) for engine in open_engines()]
                answer = None
            else:
                answer = outcome(perform, engines[number % len(engines)], verb, run_id, order, number)
            eventually(lambda: is_quiet(engines[0]))  # noqa: B023
            effects = {run_id: done[:] for run_id, done in world.effects.items()}
            seen.append((verb, run_id, order, answer, state_of(engines[-1]), effects))
            if number % 5 == 0:
                seen[-1] = (search(engines[-1]), *seen[-1])
    return seen


# A run that is woken has a time to wake until it has moved, and none of these sleeps.
# One that waits for its singleton key is pending, and has none.
QUIET = """
SELECT NOT EXISTS (SELECT FROM {s}.inbox WHERE reply IS NULL)
AND NOT EXISTS (SELECT FROM {s}.runs WHERE status = 'running' OR wakes IS NOT NULL)
"""


def directory_is_quiet(engine):
    looks = [[(info.id, info.status, info.updated, info.detail) for info in engine.runs()] for _ in range(3)]
    moving = [detail or "" for _, status, _, detail in looks[0] if status in ("pending", "running")]
    return looks[0] == looks[2] and all("which has the singleton key" in detail for detail in moving)


@pytest.mark.parametrize(
    ("make", "seed", "count"),
    [
        *[(operations, 0, 60), (talking, 0, 40)],
        *(
            pytest.param(make, seed, 200, marks=pytest.mark.soak)
            for make in (operations, talking)
            for seed in range(1, 40)
        ),
    ],
)
def test_both_stores_give_the_same_outcomes(cluster, tmp_path, make, seed, count):
    workflows = [puppet, helper, errand, Tally]
    expected = play(lambda: [Engine(tmp_path, workflows=workflows)], directory_is_quiet, make(seed, count))
    got = play(
        lambda: [cluster.engine(workflows=workflows), cluster.engine(workflows=workflows), cluster.client()],
        lambda _: cluster.sql(QUIET) == [(True,)],
        make(seed, count),
    )
    for on_postgres, on_a_directory in zip(got, expected, strict=True):
        assert on_postgres == on_a_directory
    assert len({status for *_, state, _ in expected for _, status, *_ in state}) >= 3
