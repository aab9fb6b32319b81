"""Starting runs, finding them, resuming them, and closing."""

import contextlib
import gc
import threading
import types
import weakref
from dataclasses import dataclass
from datetime import UTC, datetime

import pydantic
import pytest

from perdure import (
    Conflict,
    EncodeError,
    Engine,
    JournalError,
    NotFound,
    StillRunning,
    current_step,
    register,
    workflow,
)
from perdure._worker.config import CORE_OVERRIDES
from support import eventually, kinds, until

effects = []


@pytest.fixture(autouse=True)
def no_effects_yet():
    effects.clear()


def act(what):
    effects.append(what)
    return what


@workflow
def echo(ctx, value, *, times=1):
    return (yield from ctx.step(act, value)) * times


@workflow
def gated(ctx):
    yield from ctx.step(act, "before")
    yield from ctx.receive("go", timeout=None)
    return (yield from ctx.step(act, "after"))


@workflow
def failing(ctx):
    yield from ctx.step(int, "no number")


# Starting


def test_running_an_id_again_gives_its_result_and_repeats_nothing(open_engine):
    with open_engine() as engine:
        assert [engine.run(echo("x"), id="a") for _ in range(2)] == ["x", "x"]
    assert open_engine().run(echo(value="x"), id="a") == "x"
    assert effects == ["x"]


def test_a_start_without_an_id_is_a_new_run(engine):
    runs = [engine.start(echo("x")) for _ in range(2)]
    assert [run.result() for run in runs] == effects == ["x", "x"]


@pytest.mark.parametrize("call", [echo("x"), failing()])
def test_another_workflow_under_a_used_id_is_refused_and_the_first_completes(engine, call):
    run = engine.start(gated(), id="a")
    with pytest.raises(Conflict, match="the workflow gated"):
        engine.start(call, id="a")
    run.signal("go")
    assert run.result() == "after"


def test_other_arguments_under_a_used_id_are_refused(engine):
    engine.run(echo("x"), id="a")
    for call in (echo("y"), echo("x", times=2)):
        with pytest.raises(Conflict, match="other arguments"):
            engine.run(call, id="a")


def test_parameters_may_have_any_name(engine):
    def gather(**named):
        return named

    @workflow
    def flow(ctx, **named):
        return (yield from ctx.step(gather, **named))

    named = {"self": 1, "fn": 2, "id": 3, "call": 4}
    assert engine.run(flow(**named), id="a") == named


def test_arguments_are_copied_when_the_call_is_made(engine):
    items = [1]
    call = echo(items)
    items.append(2)
    assert engine.run(call, id="a") == [1]


def test_arguments_that_cannot_be_stored_are_refused_at_the_call():
    with pytest.raises(EncodeError, match=r"arguments of echo.*register"):
        echo({"lock": threading.Lock()})


@pytest.mark.parametrize("id", ["", "x" * 1025, "é" * 513, "a\0b", "\ud800", 7, b"a"])
def test_a_bad_id_is_refused_at_the_call(engine, id):
    with pytest.raises((TypeError, ValueError), match="a run's id"):
        engine.start(echo("x"), id=id)
    assert list(engine.runs()) == []


def test_any_other_text_is_an_id(open_engine):
    ids = ["x" * 1024, "../../up", "a b\n", "A", "a", "注文", "'; --"]
    with open_engine() as engine:
        assert [run.result() for run in engine.start_many({id: echo(id) for id in ids})] == ids
    engine = open_engine()
    assert [engine.get(id).result() for id in ids] == [info.id for info in engine.runs()] == ids


def test_start_many_keeps_the_order_and_attaches_to_what_exists(engine):
    assert [run.result() for run in engine.start_many(echo(n) for n in range(300))] == list(range(300))
    engine.run(echo("x"), id="a")
    assert [run.result() for run in engine.start_many({"a": echo("x"), "b": echo("y")})] == ["x", "y"]
    assert len(effects) == 302
    assert engine.start_many([]) == []


def test_start_many_starts_all_or_none(engine):
    engine.run(echo("x"), id="b")
    with pytest.raises(Conflict):
        engine.start_many({"a": echo("x"), "b": echo("y"), "c": echo("z")})
    assert [info.id for info in engine.runs()] == ["b"]


def test_two_definitions_of_one_name_and_version_are_refused(open_engine):
    def impostor(ctx):
        yield from ctx.step(act, "impostor")

    twin = workflow(name="echo")(impostor)
    with pytest.raises(ValueError, match="two different workflows are both 'echo'"):
        open_engine(workflows=[echo, twin])
    engine = open_engine(workflows=[echo, workflow(name="echo", version=2)(impostor)])
    with pytest.raises(ValueError, match="another name or version"):
        engine.start(twin())


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"thread": 4}, "did you mean 'threads'"),
        ({"threads": 0}, "threads must be at least 1"),
        ({"durability": "fast"}, "'memory', 'os', 'disk'"),
        ({"workflows": echo}, r"workflows=\[\.\.\.\]"),
        ({"workflows": [act]}, "is @workflow missing"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_made(tmp_path, options, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        Engine(tmp_path / "journal", **options)
    assert list(tmp_path.iterdir()) == []


def test_a_place_that_holds_something_else_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for place in (tmp_path, tmp_path / "notes.txt"):
        with pytest.raises(JournalError, match=tmp_path.name):
            Engine(place)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.txt", "mine")]


# Results


def test_a_result_that_is_not_there_in_time_leaves_the_run_going(engine):
    run = engine.start(gated())
    for timeout in (0, 0.01):
        with pytest.raises(StillRunning):
            run.result(timeout)
    run.signal("go")
    assert run.result() == "after"
    assert run.result(0) == "after"


def test_a_failure_is_raised_again_after_reopening(open_engine):
    with open_engine() as engine, pytest.raises(ValueError, match="no number"):
        engine.run(failing(), id="a")
    run = open_engine().get("a")
    with pytest.raises(ValueError, match="no number"):
        run.result()
    assert "ValueError: invalid literal" in run.info().detail


def test_with_a_lossy_codec_the_first_run_and_the_replay_see_the_same(open_engine):
    @dataclass
    class Price:
        amount: float

    register(Price, encode=lambda price: round(price.amount), decode=Price)
    seen = []

    @workflow
    def flow(ctx, given):
        made = yield from ctx.step(Price, 2.4)
        sent = yield from ctx.receive("price", timeout=None)
        seen.append((given, made, sent))
        yield from ctx.receive("go", timeout=None)
        return Price(4.4)

    with open_engine() as engine:
        engine.start(flow(Price(1.4)), id="a").signal("price", Price(3.4))
        eventually(lambda: seen)
    assert open_engine().run(flow(Price(1.4)), id="a", signal=("go", None)) == Price(4)
    assert seen == [(Price(1), Price(2), Price(3))] * 2


def test_a_model_that_gains_a_field_with_a_default_while_a_run_waits_breaks_nothing(open_engine):
    def deploy(**fields):
        model = pydantic.create_model("Basket", __module__=__name__, items=(int, ...), **fields)
        globals()["Basket"] = model

        @workflow
        def flow(ctx, given):
            made = yield from ctx.step(act, given)
            yield from ctx.receive("go", timeout=None)
            return made.model_dump()

        return flow(model(items=2))

    with open_engine() as engine:
        until(engine.start(deploy(), id="a"), "waiting")
    call = deploy(coupon=(str, "none"))
    assert open_engine().run(call, id="a", signal=("go", None)) == {"items": 2, "coupon": "none"}
    assert len(effects) == 1


class Declined(Exception):
    def __init__(self, *, code):
        super().__init__(f"declined with {code}")
        self.code = code


def decline():
    raise Declined(code=51)


@workflow
def declining(ctx, depth):
    yield from ctx.child(declining(depth - 1)) if depth else ctx.step(decline)


def test_an_error_keeps_its_class_from_a_step_a_fan_out_a_child_and_a_grandchild(open_engine):
    seen = []

    @workflow
    def flow(ctx):
        for way in range(4):
            try:
                if way < 2:
                    yield from ctx.all([ctx.step(decline)]) if way else ctx.step(decline)
                else:
                    yield from ctx.child(declining(way - 2))
            except Declined as error:
                seen.append((type(error), error.code, str(error)))
        yield from ctx.receive("go", timeout=None)

    with open_engine() as engine:
        engine.start(flow(), id="a")
        eventually(lambda: len(seen) == 4)
    open_engine().run(flow(), id="a", signal=("go", None))
    assert seen == [(Declined, 51, "declined with 51")] * 8


def test_a_nul_and_a_lone_surrogate_are_kept_in_values_and_in_error_text(engine):
    text = "a\0b\ud800"

    def complain(text):
        raise ValueError(text)

    @workflow
    def flow(ctx, text):
        yield from ctx.step(complain, (yield from ctx.step(act, text)))

    with pytest.raises(ValueError) as caught:
        engine.run(flow(text), id="a")
    assert caught.value.args == (text,)
    assert engine.get("a").info().status == "failed"


def test_retry_goes_on_from_what_failed_under_a_new_idempotency_key(engine):
    keys = []

    def pay():
        keys.append(current_step().idempotency_key)
        if len(keys) < 3:
            raise ValueError("declined")
        return "paid"

    @workflow
    def flow(ctx):
        yield from ctx.step(act, "reserved")
        return (yield from ctx.step(pay))

    for _ in range(2):
        with pytest.raises(ValueError):
            engine.run(flow(), id="a")
    run = engine.get("a")
    assert len(keys) == 1
    assert run.retry(why="new card")
    until(run, "failed")
    assert engine.run(flow(), id="a", retry_failed=True) == "paid"
    assert (effects, len(set(keys))) == (["reserved"], 3)
    assert not run.retry() and not run.resume()
    order = next(record.value for record in run.history() if record.kind == "operator")
    assert (order["verb"], order["why"]) == ("retry", "new card")


# Looking


def test_info_and_history_describe_a_run(engine):
    before = datetime.now(UTC)
    run = engine.start(echo("x", times=2), id="a", tags={"shop": "north"})
    run.result()
    info, history = run.info(), run.history()
    assert (info.id, info.workflow, info.version, info.generation, info.status) == ("a", "echo", 1, 0, "completed")
    assert (info.reason, info.detail, info.waiting_on, info.parent) == (None,) * 4
    assert info.tags == {"shop": "north"}
    assert before <= info.created == history[0].time <= info.updated == history[-1].time
    assert [(record.index, record.kind, record.name, record.value) for record in history] == [
        (0, "started", "echo", (("x",), {"times": 2})),
        (1, "step_started", "act", None),
        (2, "step_completed", "act", "x"),
        (3, "completed", None, "xx"),
    ]
    assert all(record.run_id == "a" and record.writer for record in history)


def test_a_long_history_comes_whole(engine):
    @workflow(durability="memory")
    def counting(ctx):
        for n in range(2500):
            yield from ctx.step(abs, n)

    run = engine.start(counting())
    run.result()
    assert [record.value for record in run.history() if record.kind == "step_completed"] == list(range(2500))


def test_get_refuses_an_unknown_id(engine):
    with pytest.raises(NotFound, match="'nobody'"):
        engine.get("nobody")


def test_runs_are_listed_oldest_first_and_filtered(engine):
    def ids(**filters):
        return [info.id for info in engine.runs(**filters)]

    bulk = [run.id for run in engine.start_many([echo(n) for n in range(450)])]
    until(engine.start(failing(), id="f", tags={"shop": "north", "vip": "yes"}), "failed")
    since = datetime.now(UTC)
    until(engine.start(gated(), id="g", tags={"shop": "north"}), "waiting")
    assert ids() == [*bulk, "f", "g"]
    assert ids(status="failed") == ids(status=" Failed") == ids(tags={"shop": "north", "vip": "yes"}) == ["f"]
    assert ids(workflow="gated") == ids(since=since) == ids(status="waiting", tags={"shop": "north"}) == ["g"]
    assert ids(workflow="nothing") == ids(parent="g") == []
    with pytest.raises(ValueError, match="'completed'"):
        engine.runs(status="done")


# Resuming and closing


class Gate:
    """A step that blocks until it is let through."""

    def __init__(self):
        self.entered, self.open = threading.Event(), threading.Event()
        self.tries = []

    def __call__(self):
        self.tries.append((current_step().attempt, current_step().interrupted, current_step().idempotency_key))
        self.entered.set()
        self.open.wait(60)


@pytest.fixture
def gate():
    gate = Gate()
    yield gate
    gate.open.set()


@pytest.fixture
def blocking(gate):
    @workflow
    def blocking(ctx):
        yield from ctx.step(act, "before")
        yield from ctx.step(gate)
        yield from ctx.step(act, "after")

    return blocking


@pytest.mark.parametrize("by", ["workflow", "module", "start"])
def test_a_run_that_was_cut_off_goes_on_once_an_engine_has_its_workflow(open_engine, gate, blocking, by):
    first = open_engine()
    first.start(blocking(), id="a")
    gate.entered.wait(60)
    first.close(grace=0)
    gate.open.set()
    module = types.ModuleType("flows")
    module.blocking = blocking
    engine = open_engine(workflows={"workflow": [blocking], "module": [module], "start": []}[by])
    if by == "start":
        assert "workflows=[...]" in engine.get("a").info().detail
        engine.start(blocking(), id="another")
    eventually(lambda: "after" in effects)
    engine.get("a").result()
    key = gate.tries[0][2]
    assert [each for each in gate.tries if each[2] == key] == [(1, False, key), (1, True, key)]
    assert kinds(engine.get("a")).count("step_completed") == 3


def test_close_lets_a_running_step_end_and_starts_no_other(open_engine, gate, blocking):
    first = open_engine()
    first.start(blocking(), id="a")
    gate.entered.wait(60)

    def open_gate_on_closing():
        watching.set()
        eventually(lambda: current_step().cancelled)
        gate.open.set()

    @workflow
    def watcher(ctx):
        yield from ctx.step(open_gate_on_closing)

    watching = threading.Event()
    first.start(watcher())
    assert watching.wait(60)
    first.close()
    assert effects == ["before"]
    open_engine(workflows=[blocking]).get("a").result()
    assert (effects, len(gate.tries)) == (["before", "after"], 1)


@pytest.mark.parametrize("options", [{}, {"timeout": 600}])
def test_a_step_that_closes_its_engine_does_not_wait_for_itself_and_is_recorded(open_engine, options):
    first, returned = open_engine(), threading.Event()

    def shut_down():
        first.close(grace=600)
        effects.append("closed")
        returned.set()

    @workflow
    def closing(ctx):
        yield from ctx.step(shut_down).options(**options)

    with contextlib.suppress(JournalError):
        first.start(closing(), id="a")
    assert returned.wait(10)
    first.close()
    open_engine(workflows=[closing]).get("a").result(60)
    assert effects == ["closed"]


def test_a_closed_engine_says_so_and_may_be_closed_again(engine):
    run = engine.start(gated())
    engine.close()
    engine.close()
    for use in (run.result, run.info, lambda: engine.start(echo("x")), lambda: list(engine.runs())):
        with pytest.raises(JournalError, match="closed"):
            use()


def test_an_engine_that_is_no_worker_runs_no_workflow_code(open_engine):
    with open_engine(worker=False, workflows=[echo]) as engine:
        assert engine.start(echo("x"), id="a").info().status == "pending"
    assert effects == []
    assert open_engine(workflows=[echo]).get("a").result() == "x"


def test_a_run_keeps_its_engine_alive(journal):
    run = Engine(journal).start(gated())
    gc.collect()
    run.signal("go")
    assert run.result() == "after"


def test_a_closed_engine_is_freed_though_its_own_resources_refer_to_it(journal):
    app = types.SimpleNamespace()
    with Engine(journal, resources=[app]) as app.engine:
        app.engine.run(echo("x"), id="a")
    engine = weakref.ref(app.engine)
    del app

    def is_freed():
        gc.collect()
        return engine() is None

    eventually(is_freed)


# Dropping a generator


def tidy(ctx):
    try:
        yield from ctx.receive("go", timeout=None)
    finally:
        ctx.log.warning("tidying")
        yield from ctx.step(act, "tidied")


async def tidy_later(ctx):
    try:
        await ctx.receive("go", timeout=None)
    finally:
        await ctx.step(act, "tidied")


def tidy_with_a_step_made_before(ctx):
    tidying = ctx.step(act, "tidied")
    try:
        yield from ctx.receive("go", timeout=None)
    finally:
        yield from tidying


def tidy_in_a_branch(ctx):
    yield from ctx.all([tidy_later(ctx)])


def swallow_everything(ctx):
    while True:
        try:
            yield from ctx.receive("go", timeout=None)
            break
        except BaseException:
            ctx.log.exception("trying again")
    yield from ctx.step(act, "tidied")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "function", [tidy, tidy_later, tidy_with_a_step_made_before, tidy_in_a_branch, swallow_everything]
)
def test_dropping_a_waiting_workflow_writes_prints_and_performs_nothing(open_engine, capfd, caplog, function):
    flow = workflow(function)
    with open_engine() as engine:
        run = engine.start(flow(), id="a")
        until(run, "waiting")
        before = kinds(run)
    del engine, run
    gc.collect()
    run = open_engine(workflows=[flow]).get("a")
    assert (kinds(run), effects, caplog.messages, tuple(capfd.readouterr())) == (before, [], [], ("", ""))
    run.signal("go")
    run.result()
    assert effects == ["tidied"]


def test_runs_that_are_dropped_from_memory_tidy_up_once_when_they_really_end(open_engine, monkeypatch):
    monkeypatch.setitem(CORE_OVERRIDES, "max_idle_runs", 0)
    engine, begun = open_engine(), []

    @workflow
    def flow(ctx):
        begun.append(ctx.run_id)
        yield from tidy(ctx)

    runs = engine.start_many([flow()] * 1500)
    eventually(lambda: len(list(engine.runs(status="waiting"))) == 1500)
    assert effects == []
    runs[0].signal("go")
    runs[0].result()
    assert (effects, begun.count(runs[0].id)) == (["tidied"], 2)
