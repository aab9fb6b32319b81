"""Random nestings of every operation, under restarts, pauses, signals, cancellation and retries."""

import asyncio
import contextlib
import random
from collections import Counter

import pytest

from effects import Refused, broken, do, log, simulate, undo
from perdure import Cancelled, CancelRequested, Conflict, Timeout, workflow

LEAVES = ["step", "step", "slow", "owe", "sleep", "receive", "approval", "emit", "flaky"]
GROUPS = ["in turn", "in turn", "all", "collect", "race", "map", "saga", "catch", "finally", "join", "drop", "child"]
ENDINGS = ("completed", "failed", "cancelled")


def program(chance, name="n", depth=3):
    """(kind, a name of its own, seconds, members)."""
    if depth == 0 or (depth < 3 and chance.random() < 0.3):
        return chance.choice(LEAVES), name, chance.randrange(4), []
    members = [program(chance, f"{name}{at}", depth - 1) for at in range(chance.randint(1, 3))]
    return chance.choice(GROUPS), name, chance.randrange(4), members


def act(name, _seen):
    return do(name)


async def act_slowly(name, seconds, _seen):
    await asyncio.sleep(seconds + 1.5)
    return do(name)


def perform(ctx, node, seen, undoes):
    """Each step is given what the run has seen so far, so a replay that comes another way halts.

    Gives the names of the undoable effects that it relies on.
    """
    kind, name, seconds, members = node

    def work(member):
        return perform(ctx, member, seen, undoes)

    def in_turn(members=members):
        held = set()
        for member in members:
            held |= yield from work(member)
        return held

    def together(results):
        return set().union(*(result for result in results if isinstance(result, set)))

    def owing(step):
        return step.undo(undo, name) if undoes else step

    evidence = list(seen) if seen is not None else None
    try:
        match kind:
            case "step":
                return {(yield from owing(ctx.step(act, name, evidence)))}
            case "slow":
                return {(yield from owing(ctx.step(act_slowly, name, seconds, evidence)))}
            case "owe":
                yield from ctx.step(act, f"late {name}", evidence)
                yield from ctx.undo(undo, f"late {name}")
                return {f"late {name}"}
            case "flaky":
                yield from ctx.step(act, "flaky", evidence)
            case "sleep":
                yield from ctx.sleep(seconds)
            case "receive":
                signal = yield from ctx.receive("m", timeout=seconds + 2)
                yield from ctx.emit(signal)
            case "approval":
                yield from ctx.race([ctx.approval("?", timeout=9, notify=len, escalate=(1, len)), ctx.sleep(seconds)])
            case "emit":
                yield from ctx.emit(None)
            case "in turn":
                return (yield from in_turn())
            case "all" | "collect":
                return together((yield from ctx.all(map(work, members), return_exceptions=kind == "collect")))
            case "race":
                return (yield from ctx.race(map(work, members)))[1]
            case "map":
                return together((yield from ctx.map(work, members, concurrency=2)))
            case "saga":
                return (yield from ctx.saga(in_turn()))
            case "catch":
                with contextlib.suppress(Refused, Timeout):
                    return (yield from ctx.saga(in_turn()))
            case "finally":
                try:
                    return (yield from in_turn(members[1:]))
                finally:
                    yield from work(members[0])
            case "join" | "drop":
                task = yield from ctx.spawn(in_turn(members[1:]))
                yield from work(members[0])
                if kind == "join":
                    return (yield from task)
                if seconds % 2:
                    task.cancel()
            case "child":
                yield from ctx.child(anything(("in turn", name, 0, members), seen is not None, False))
        return set()
    except (Refused, Timeout, Cancelled, CancelRequested) as error:
        name = f"{name} {type(error).__name__}"
        raise
    finally:
        if seen is not None:
            seen.append(name)


@workflow
def anything(ctx, node, tracks, undoes=True):
    return (yield from perform(ctx, node, [] if tracks else None, undoes))


def disturb(sim, run, chance, cancels):
    """Until it ends."""
    for number in range(400):
        info = run.info()
        assert info.status != "halted", info.detail
        if info.status in ENDINGS:
            return info.status
        match chance.randrange(8):
            case 0 | 1:
                sim.restart()
            case 2:
                run.pause()
                sim.advance(chance.choice([0, 1]))
                run.resume()
            case 3:
                run.signal("m", chance.random())
            case 4 if cancels and number > cancels:
                run.cancel()
            case _:
                sim.advance(chance.choice([0.5, 1, 5]))
    pytest.fail(f"it never ends: {run.info()}")


def standing(names):
    """Those of these effects that hold. An undo may come for a step that was cut off before its effect."""
    counts = Counter()
    for effect in log:
        if effect in names:
            counts[effect] += 1
            assert counts[effect] == 1, f"{effect} was done twice: {log}"
        elif effect[0] == "-":
            counts[effect[1:]] = 0
    return +counts


def own_steps(node):
    kind, name, _, members = node
    return set() if kind == "child" else {name, f"late {name}"}.union(*map(own_steps, members))


def try_seed(seed):
    chance = random.Random(seed)
    node, retries = program(chance), seed % 2
    with simulate(*["flaky"] * (seed % 4 > 0), seed=seed, max_interruptions=None) as sim:
        run = sim.start(anything(node, not retries))
        status = disturb(sim, run, chance, chance.choice([0, chance.randint(1, 6)]))
        while True:
            holding = standing(own_steps(node))
            assert run.result() <= holding.keys() if status == "completed" else not holding, log
            assert {info.status for info in sim.runs()} <= {*ENDINGS}
            if not (retries and status == "failed"):
                break
            broken.clear()
            try:
                run.retry()
            except Conflict:
                break
            retries, status = 0, disturb(sim, run, chance, 0)
        heard = [record.value for record in run.history() if record.kind == "emitted" and not record.void]
        assert len({*heard} - {None}) == len(heard) - heard.count(None)


@pytest.mark.parametrize(
    "first", [0, *(pytest.param(first, marks=pytest.mark.soak) for first in range(200, 10_000, 200))]
)
def test_random_programs_replay_alike_end_and_leave_nothing_owed(first):
    for seed in range(first, first + 200):
        print("seed", seed)
        try_seed(seed)
