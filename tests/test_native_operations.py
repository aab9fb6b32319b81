"""Operations, most of them under a context that only takes notes."""

import functools
import gc
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from perdure import workflow
from perdure._api.steps import StepSpec, check_option, unwrap
from perdure._native import BaseContext, Op
from perdure.testing import SimEngine


class Context(BaseContext):
    def __init__(self):
        self.described = 0
        self.dropped = []

    def _describe(self, fn, args, kwargs):
        self.described += 1
        fn, args, kwargs, _ = unwrap(fn, args, kwargs)
        return StepSpec(fn.__name__, is_async=False), fn, args, kwargs

    def _check_option(self, option, value):
        return check_option(option, value)

    def _dropped(self, label):
        self.dropped.append((label, sys._getframe(1).f_code.co_name))
        raise RuntimeError("nobody hears this")

    def _used_as_value(self, label):
        return TypeError(f"{label} used as a value")


def add(x):
    return x + 1


def test_replay_answers_every_way_of_yielding():
    calls, replays = [], []

    def count(x):
        calls.append(x)
        return x + 1

    async def awaiting(ctx, x):
        return await ctx.step(count, x)

    @workflow
    def flow(ctx):
        x = yield ctx.step(count, 0)
        x = yield from ctx.step(count, x)
        x = yield from awaiting(ctx, x).__await__()
        replays.append((x, ctx.now(), ctx._untaken))
        yield from ctx.sleep(10)
        return x

    sim = SimEngine(strict=False)
    run = sim.start(flow(), id="run")
    sim.advance(1)
    sim.restart()
    sim.advance(10)
    assert (run.result(), calls) == (3, [0, 1, 2])
    assert replays == [(3, replays[0][1], 0)] * 2


def test_an_exception_thrown_in_passes_through():
    waiting = iter(Op(Context(), "sleep", None))
    next(waiting)
    with pytest.raises(KeyError):
        waiting.throw(KeyError())


def test_a_step_keeps_its_arguments_and_changes_in_place():
    ctx, items = Context(), [1]
    step = ctx.step(add, items, fn=2)
    items.append(2)
    assert step.options(name="other").undo(add, 1, fn=2) is step
    assert (step._label, step._spec.name, step._function) == ("other", "other", add)
    assert step._arguments() == (([1],), {"fn": 2})


def test_an_undo_keeps_its_arguments_as_they_were():
    undone = []

    def note(items, fn):
        undone.append((items, fn))

    @workflow
    def flow(ctx):
        items = [1]
        step = ctx.step(abs, 1).undo(note, items, fn=2)
        items.append(2)
        yield from step
        raise ValueError("the end")

    with pytest.raises(ValueError, match="the end"):
        SimEngine().run(flow(), id="run")
    assert undone == [([1], 2)]


@pytest.mark.filterwarnings("error")
def test_only_a_forgotten_operation_is_reported():
    ctx = Context()

    def forgetful():
        ctx.step(add, 1)

    forgetful()
    ctx.step(add, 1)._take()
    with pytest.raises(ZeroDivisionError):
        _ = [ctx.step(add, 1), 1 / 0]
    with pytest.raises(TypeError, match="a step's name"):
        ctx.step(add, 1).options(name=3)
    last = ctx.step(add, 1)
    ctx._off = True
    del last
    assert (ctx.dropped, ctx._untaken) == ([("add", "forgetful")], 0)


@pytest.mark.parametrize("make", [lambda ctx: ctx.step(add, 1), lambda ctx: Op(ctx, "sleep", None)])
def test_a_context_that_is_off_makes_no_operation(make):
    ctx = Context()
    ctx._off = True
    with pytest.raises(GeneratorExit):
        make(ctx)


@pytest.mark.parametrize(
    "use",
    [
        bool,
        str,
        "{:>5}".format,
        lambda op: op == 1,
        lambda op: op > 1,
        lambda op: op._context.step(add, {"deep": [op]}),
        lambda op: op._context.step(op),
    ],
)
def test_an_operation_is_no_value(use):
    with pytest.raises(TypeError, match="add used as a value"):
        use(Context().step(add, 1))


def test_operations_compare_by_identity():
    one, other = Context().step(add, 1), Context().step(add, 1)
    assert [one, other].index(other) == 1
    assert len({one, other, one}) == 2
    assert "add" in repr(one)


def test_subclasses_in_cycles_are_collected_on_any_thread():
    class Task(Op[int]):
        __slots__ = ("extra",)

        def __init__(self, context, label, request):
            self.extra = self

    def tangle():
        def undo():
            return ctx

        ctx = Context()
        ctx.kept = [Task(ctx, "task", ctx), ctx.step(lambda: ctx, ctx).undo(undo).options(verify=lambda _: ctx)]
        return weakref.ref(ctx), ctx.dropped

    with ThreadPoolExecutor(1) as pool:
        alive, dropped = pool.submit(tangle).result()
    gc.collect()
    assert (alive(), dropped) == (None, [])


def test_a_spec_is_cached_for_a_plain_function_alone():
    ctx = Context()

    def fresh(x): ...

    wrapper, partial = functools.wraps(fresh)(lambda x: x), functools.partial(fresh, 1)
    for fn, described in [(fresh, 1), (fresh, 1), (wrapper, 2), (partial, 3), (partial, 4)]:
        ctx.step(fn)._take()
        assert ctx.described == described


def test_the_spec_cache_neither_goes_stale_nor_keeps_functions_alive():
    ctx, kept = Context(), []
    for number in range(10_000):

        def fn(): ...

        fn.__name__ = f"fn{number}"
        assert ctx.step(fn)._take().name == fn.__name__
        if number % 2:
            kept.append(fn)
    alive = [weakref.ref(fn) for fn in kept]
    del fn, kept
    assert not any(ref() for ref in alive)
