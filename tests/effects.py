"""A small outside world for workflows to act on. Like a good API, it ignores a repeated idempotency key."""

import asyncio
import functools
from datetime import UTC, datetime

from perdure import current_step, step
from perdure.testing import SimEngine, crash_everywhere

log = []
"""The effects in order. "-x" is the undoing of "x"."""
broken = set()
"""The effects that are refused for now."""
_keys = set()


class Refused(Exception):
    pass


def reset(*refused):
    for each in (log, broken, _keys):
        each.clear()
    broken.update(refused)


@step(name="effects.do")
def do(name):
    if name in broken:
        raise Refused(name)
    if (key := current_step().idempotency_key) not in _keys:
        _keys.add(key)
        log.append(name)
    return name


@step(name="effects.undo")
def undo(name):
    do(f"-{name}")


def refuse(name):
    raise Refused(name)


async def slowly(name, seconds):
    await asyncio.sleep(seconds)
    return do(name)


def undoable(ctx, name):
    return ctx.step(do, name).undo(undo, name)


def elapsed(time):
    """Seconds since the virtual clock started."""
    return (time - datetime(2026, 1, 1, tzinfo=UTC)).total_seconds()


def simulate(*refused, **options):
    reset(*refused)
    return SimEngine(**options)


def survives_crashes(call, outcome, effects=None, *, drive=None, refused=(), check=None, **options):
    """Wherever it crashes, the run gives `outcome`, a value or an exception's class, and has just these effects."""
    __tracebackhide__ = True

    def judge(run):
        try:
            found = run.result()
        except Exception as error:
            found = type(error)
        assert found == outcome, run.info().detail
        assert effects is None or log == effects, log
        if check is not None:
            check(run)

    report = crash_everywhere(call, setup=functools.partial(reset, *refused), drive=drive, check=judge, **options)
    assert report.points > 0
