"""Operations, and the loop that replays plain steps, under a context that only takes notes."""

import functools
import gc
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from perdure._native import BaseContext, Ledger, Op, Records, encode, pack_entry, request_hash


class Context(BaseContext):
    def __init__(self):
        self.described = 0
        self.dropped = []

    def _describe(self, fn, args, kwargs):
        self.described += 1
        if isinstance(fn, functools.partial):
            fn, args = fn.func, fn.args + args
        return self._with_options(None, {"name": fn.__name__}), fn, args, kwargs

    def _with_options(self, spec, options):
        name = options.get("name") or spec.name
        return SimpleNamespace(
            name=name, tag=name.encode(), plain="verify" not in options, simple=False, is_async=False
        )

    def _compensation(self, fn, args, kwargs):
        return fn, args, kwargs

    def _dropped(self, label):
        self.dropped.append((label, sys._getframe(1).f_code.co_name))
        raise RuntimeError("nobody hears this")

    def _used_as_value(self, label):
        return TypeError(f"{label} used as a value")


def add(x):
    return x + 1


def history(*results):
    """A ledger in which add(0), add(1), ... gave these encoded results."""
    records = []
    for x, value in enumerate(results):
        request = request_hash(b"add", Context().step(add, x)._fingerprint)
        records.append(pack_entry({"kind": "step_started", "request": request}))
        records.append(pack_entry({"kind": "step_completed", "time": 100 - x, "answers": 2 * x, "value": value}))
    return Ledger(Records(records))


def test_replay_answers_every_way_of_yielding():
    ctx, ledger = Context(), history(encode(1), encode(2), encode(3))

    async def awaiting(x):
        return await ctx.step(add, x)

    def flow():
        x = yield ctx.step(add, 0)
        x = yield from ctx.step(add, x)
        seen = (ledger.ahead, ledger.reached, ledger.missed_around(""), ctx._clock)
        return seen, (yield from awaiting(x).__await__())

    with pytest.raises(StopIteration) as stop:
        ledger.replay(ctx, "", flow().send, None, len(ledger))
    assert stop.value.value == ((1, 3, True, 100), 3)
    assert (ledger.missed, ctx._untaken, ctx.dropped) == (0, 0, [])


def attended(ctx):
    ctx._attention = True
    return ctx.step(add, 0)


@pytest.mark.parametrize(
    ("make", "value", "limit"),
    [
        (lambda ctx: ctx.step(add, 5), encode(1), 2),
        (lambda ctx: ctx.step(add, 0), encode(1), 1),
        (lambda ctx: ctx.step(add, 0), b"\xff", 2),
        (lambda ctx: ctx.step(add, 0).options(verify=bool), encode(1), 2),
        (lambda ctx: ctx.step(add, 0).undo(add, 1), encode(1), 2),
        (lambda ctx: Context().step(add, 0), encode(1), 2),
        (lambda ctx: Op(ctx, "sleep", None), encode(1), 2),
        (attended, encode(1), 2),
    ],
    ids=["unrecorded", "limit", "undecodable", "not plain", "undo", "foreign", "no step", "attention"],
)
def test_what_needs_the_driver_is_left_untouched(make, value, limit):
    ctx, ledger = Context(), history(value)
    op = make(ctx)
    assert ledger.replay(ctx, "", lambda _: op, None, limit) is op
    assert (ledger.missed, ledger.reached, ctx._clock, op._context._untaken) == (1, 0, 0, 1)
    assert ledger.ask("", ledger.entry(0)["request"]) == 0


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
    assert (step._label, step._take().name, step._function) == ("other", "other", add)
    assert step._arguments() == (([1],), {"fn": 2})
    assert step._undo == (add, (1,), {"fn": 2})


@pytest.mark.filterwarnings("error")
def test_only_a_forgotten_operation_is_reported():
    ctx = Context()

    def forgetful():
        ctx.step(add, 1)

    forgetful()
    ctx.step(add, 1)._take()
    with pytest.raises(ZeroDivisionError):
        _ = [ctx.step(add, 1), 1 / 0]
    with pytest.raises(AttributeError):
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
        ctx = Context()
        ctx.kept = [Task(ctx, "task", ctx), ctx.step(lambda: ctx, ctx).undo(add, ctx)]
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
