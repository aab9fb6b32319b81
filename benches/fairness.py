"""How late a timer, a queue and a schedule move while other runs keep the engine busy."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from perdure import Engine, Queue, workflow
from perdure._cli.measure import increment
from scale import nap, wall_clock

ONE_AT_A_TIME = Queue("one", concurrency=1)
SAMPLES = 5


@workflow
def loop_for_ever(ctx):
    x = 0
    while True:
        x = yield from ctx.step(increment, x)


@workflow
def map_for_ever(ctx):
    while True:
        yield from ctx.map(lambda x: ctx.step(increment, x), range(5000), concurrency=1000)


@workflow
def hand_over(ctx):
    """From the end of one step to the start of the next in its queue."""
    first, second = yield from ctx.all([ctx.step(wall_clock).options(queue=ONE_AT_A_TIME) for _ in range(2)])
    return abs(second - first)


@workflow
def tick(ctx):
    return (yield from ctx.step(wall_clock).options(durability="memory")) - ctx.tick.timestamp()


def lateness(folder: Path, shape: str, runs: int) -> dict[str, float]:
    """The worst of a few, in seconds."""
    engine = Engine(folder)
    try:
        engine.start_many({"loop": loop_for_ever, "map": map_for_ever}[shape]() for _ in range(runs))
        engine.schedule("tick", tick(), cron="* * * * * *", overlap="allow")
        timers, queues = [], []
        for number in range(SAMPLES):
            deadline = datetime.now(UTC) + timedelta(seconds=1)
            timers.append(engine.run(nap(deadline), id=f"nap-{number}") - deadline.timestamp())
            queues.append(engine.run(hand_over(), id=f"queue-{number}"))
        engine.unschedule("tick")
        ticks = [engine.get(info.id).result() for info in engine.runs(workflow="tick")]
        return {"timer": max(timers), "queue": max(queues), "schedule": max(ticks)}
    finally:
        engine.close(grace=0)
