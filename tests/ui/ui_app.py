"""The application that the tests of the web page look at."""

from dataclasses import dataclass

from perdure import Queue, Retry, current_step, step, workflow

NASTY = "<img src=x onerror=alert(1)>\"'&amp; ../a/./b?c=d#e %2F\u202e\n+"
NASTY_AS_SHOWN = NASTY.replace("\u202e", "\\u202e").replace("\n", "\\n")

one_at_a_time = Queue("one-at-a-time", concurrency=1)
world = {}


@dataclass
class Receipt:
    cents: int
    lines: list


class Declined(Exception):
    pass


def same(value):
    return value


@step
def release(order):
    pass


@step(retry=Retry(3, delay=0.001, on=ConnectionError))
def charge(order, cents):
    if current_step().attempt == 1:
        raise ConnectionError("the line dropped")
    if cents < 0 and not world.get("fixed"):
        raise Declined(f"no credit for {order}")
    return Receipt(cents, [f"line {number} of the order" for number in range(5)])


def pack(ctx, item):
    yield from ctx.step(same, item)
    yield from ctx.sleep(0.001, name="dry")


@workflow
def echo(ctx, value=None, times=1):
    for number in range(times):
        yield from ctx.step(same, number)
    return value


@workflow
def fulfil(ctx, order, cents=100):
    yield from ctx.step(same, order).undo(release, order)
    yield from ctx.step(charge, order, cents)
    yield from ctx.all([pack(ctx, "lamp"), pack(ctx, "bulb"), ctx.child(echo(), id=f"{order}/kid")])
    return (yield from ctx.receive("picked_up", timeout=3600))


@workflow
def review(ctx, *questions):
    decisions = yield from ctx.all([ctx.approval(question, timeout=None) for question in questions])
    return [(decision.approved, decision.comment) for decision in decisions]


@workflow
def collect(ctx, name="item"):
    found = []
    while (item := (yield from ctx.receive(name, timeout=None))) is not None:
        if item == "anew":
            yield from ctx.continue_as_new(collect(name))
        found.append((yield from ctx.step(same, item)))
    return found


def priced(cents):
    """One workflow, as each deploy has it."""

    @workflow(name="priced")
    def deployed(ctx):
        paid = yield from ctx.step(same, cents)
        yield from ctx.receive("go", timeout=None)
        return paid

    return deployed
