"""The code of the runs that were left in flight. What a workflow asks for may never change here.

A result lists what the run's branches saw in the order in which they saw it, so a replay in another order changes it.
"""

import asyncio
import contextlib

from perdure import Cancelled, Queue, Retry, Timeout, current_step, step, workflow

KEY, LATER_KEY = bytes(range(32)), bytes(range(100, 132))
DAY = 86400
CENTURY = 36500 * DAY
ONE_AT_A_TIME = Queue("one at a time", concurrency=1)

IS_RECORDING = False
"""While the journals are made, some steps fail or never end."""
effects = []


def effect(*what):
    effects.append(f"{current_step().run_id}: {' '.join(map(str, what))}")
    return what[-1]


async def stall(what):
    if IS_RECORDING:
        await asyncio.Event().wait()
    return effect(what, current_step().interrupted)


def fail(what):
    raise ValueError(effect(what))


@step(retry=Retry(5, delay=DAY, max_delay=DAY))
def flaky(what):
    attempt = effect(what, current_step().attempt)
    if IS_RECORDING:
        raise ConnectionError("reset")
    return attempt


def first_time_fails():
    if IS_RECORDING:
        raise ValueError("not yet")
    return effect("second time")


def notify(token):
    effect("notify")


def escalate(token):
    effect("escalate")


def gate(ctx, name="go"):
    return ctx.receive(name, timeout=None)


def member(ctx, seen, name):
    """Its second step's argument depends on which members went before it."""
    yield ctx.step(effect, name, "began")
    yield gate(ctx, name)
    seen.append(name)
    seen.append((yield ctx.step(effect, name, len(seen))))
    return name, ctx.random.random(), str(ctx.uuid())


@workflow
def mapped(ctx, keyed):
    seen = []
    results = yield ctx.map(lambda name: member(ctx, seen, name), "abcde", concurrency=3, key=str if keyed else None)
    return seen, results


@workflow
def gathered(ctx):
    seen = []
    inner = ctx.all([member(ctx, seen, "b"), ctx.step(fail, "inner"), member(ctx, seen, "c")], return_exceptions=True)
    first, (second, error, third), last = yield ctx.all([member(ctx, seen, "a"), inner, member(ctx, seen, "d")])
    return seen, first, second, str(error), third, last


@workflow
def twins(ctx):
    """The requests are alike, so only their order tells their records apart."""

    def twin(name):
        yield gate(ctx, name)
        return (yield ctx.step(key_of_this_step))

    keys = yield ctx.all([twin("a"), twin("b"), twin("c"), ctx.step(key_of_this_step), ctx.step(key_of_this_step)])
    return keys, (yield ctx.step(key_of_this_step))


def key_of_this_step():
    return effect(current_step().idempotency_key)


@workflow
def raced(ctx):
    def runner(name):
        yield ctx.step(effect, "book", name).undo(effect, "unbook", name)
        return (yield gate(ctx, name))

    decided = yield ctx.race([runner("a"), runner("b"), ctx.sleep(CENTURY)])
    return decided, (yield ctx.race([runner("c"), ctx.sleep(CENTURY), runner("d")]))


@workflow
def sagas(ctx):
    """It is left in the middle of the first saga's compensations."""

    def booking(name, undo):
        yield ctx.step(effect, "book", name, 1).undo(effect, "unbook", name, 1)
        yield ctx.step(effect, "book", name, 2).undo(undo, f"unbook {name} 2")
        yield ctx.step(effect, "book", name, 3).undo(effect, "unbook", name, 3)
        yield ctx.step(fail, name)

    yield ctx.saga(ctx.step(effect, "kept").undo(effect, "unkept"))
    for name, undo in ("first", stall), ("second", effect):
        with contextlib.suppress(ValueError):
            yield ctx.saga(booking(name, undo))
    yield ctx.step(fail, "last")


@workflow
def spawned(ctx):
    seen, tasks = [], []
    for name in "abcd":
        tasks.append((yield ctx.spawn(member(ctx, seen, name))))
    joined = [(yield tasks[2])]
    tasks[3].cancel()
    joined += [(yield tasks[0]), (yield tasks[1]), (yield tasks[2])]
    with contextlib.suppress(Cancelled):
        joined.append((yield tasks[3]))
    return seen, joined


@workflow
def queued_steps(ctx):
    """One has had its slot, one holds it, and two wait."""
    steps = [ctx.step(effect, "first"), ctx.step(stall, "second"), ctx.step(effect, "third"), ctx.step(effect, "last")]
    return (yield ctx.all([each.options(queue=ONE_AT_A_TIME) for each in steps]))


@workflow
def picky(ctx):
    taken = []
    for order in 3, 1, 4:
        taken.append((yield ctx.receive("paid", timeout=None, where={"order": order})))
    return taken, (yield gate(ctx, "paid"))


@workflow
def escalated(ctx, after):
    decision = yield ctx.approval("Ship it?", timeout=None, notify=notify, escalate=(after, escalate))
    return decision.approved, decision.by, decision.comment


@workflow
async def child(ctx, name):
    await gate(ctx)
    return await ctx.step(effect, name)


@workflow
def family(ctx):
    seen = []

    def one(name):
        seen.append((yield ctx.child(child(name))))

    yield ctx.all([one("a"), one("b"), one("c")])
    return seen


@workflow
def backing_off(ctx):
    return (yield ctx.all([ctx.step(flaky, "a"), ctx.step(flaky, "b").options(timeout=60)]))


@workflow
def timed_out(ctx):
    try:
        return (yield ctx.receive("never", timeout=DAY))
    except Timeout:
        return (yield ctx.step(effect, "late"))


# Those for which something is left in the inbox


@workflow
def plain(ctx, name="plain"):
    return (yield ctx.step(effect, name))


@workflow
def waits(ctx):
    first = yield ctx.step(effect, "first").options(name="first")
    return first, (yield ctx.step(effect, "second", first)), (yield gate(ctx))


@workflow
def promised(ctx):
    return (yield ctx.wait((yield ctx.promise()), timeout=None))


@workflow
def fails_once(ctx):
    return (yield ctx.step(first_time_fails))


@workflow
def parent_of(ctx, name, **options):
    call = {"plain": plain, "waits": waits, "fails_once": fails_once}[name]()
    return (yield ctx.child(call, id=f"child of {ctx.run_id}", **options))


@workflow
def starts(ctx):
    options = {
        "signal": ("go", "with the start"),
        "signal_id": "s",
        "tags": {"by": "run"},
        "queue": Queue("started", concurrency=2),
    }
    return (yield ctx.start(waits(), id=f"started by {ctx.run_id}", **options))


@workflow
def signals(ctx, run_id):
    return (yield ctx.signal(run_id, "go", {"from": ctx.run_id}))
