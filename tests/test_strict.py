"""The first-use warning and strict mode, from a workflow's source to its halt."""

import gc
import importlib.util
import logging
import os
import random
import time
import uuid
import warnings
from datetime import datetime

import pytest

from perdure import DeterminismWarning, Halted, workflow
from perdure.testing import SimEngine
from support import until

pytestmark = pytest.mark.filterwarnings("error::perdure.DeterminismWarning")

effects = []
outside = {}


@pytest.fixture(autouse=True)
def fresh():
    effects.clear()
    outside.update(flag=True)


def act(*what):
    effects.append(what)


def halt_of(run):
    with pytest.raises(Halted) as halted:
        run.result()
    return halted.value


def test_the_first_use_warns_once_with_the_line_and_the_substitute(engine):
    @workflow
    def stamped(ctx):
        now = time.time()
        return (yield from ctx.step(float, now))

    with pytest.warns(DeterminismWarning, match=r"time\.time\(\).*ctx\.now\(\)") as caught:
        assert engine.run(stamped(), id="1") <= engine.run(stamped(), id="2")
    [warning] = caught
    assert (warning.filename, warning.lineno) == (__file__, stamped.function.__code__.co_firstlineno + 2)


def test_as_an_error_the_warning_keeps_the_run_from_starting(engine):
    @workflow
    def lucky(ctx):
        yield from ctx.step(act, random.random())

    for _ in range(2):
        with pytest.raises(DeterminismWarning):
            engine.start(lucky())
    assert list(engine.runs()) == []


INPUTS = {
    "time.time": lambda: time.time(),
    "datetime.now": lambda: datetime.now(),
    "random.choice": lambda: random.choice("ab"),
    "uuid.uuid4": lambda: uuid.uuid4(),
    "os.environ": lambda: os.environ.get("HOME"),
    "open": lambda: open(__file__).close(),
}


@pytest.mark.parametrize("name", INPUTS)
@pytest.mark.parametrize("in_branch", [False, True])
def test_strict_halts_at_the_call_whatever_the_workflow_catches(open_engine, name, in_branch):
    def careless(ctx):
        yield from ctx.step(act, "before").undo(act, "undone")
        try:
            INPUTS[name]()
        except BaseException:
            yield from ctx.step(act, "caught")
        yield from ctx.step(act, "after")

    @workflow
    def flow(ctx):
        yield from ctx.all([careless(ctx)], return_exceptions=True) if in_branch else careless(ctx)

    engine = open_engine(strict=True)
    halt = halt_of(engine.start(flow(), id="r"))
    assert halt.reason == "nondeterminism" and name in str(halt) and f'"{name}": lambda' in str(halt)
    assert effects == [("before",)]
    engine.close()
    open_engine().run(flow(), id="r")
    assert effects == [("before",), ("after",)]


def test_the_call_is_stopped_before_it_has_its_effect(tmp_path):
    def write():
        (tmp_path / "file").write_text("x")

    @workflow
    def flow(ctx):
        INPUTS.get("none", write)()
        yield from ctx.step(act)

    assert halt_of(SimEngine().start(flow())).reason == "nondeterminism"
    assert not (tmp_path / "file").exists()


def everything():
    return [bool(read()) for read in INPUTS.values()]


async def everything_later():
    return everything()


@pytest.mark.parametrize("is_real", [True, False])
def test_nothing_fires_on_steps_logging_or_the_stand_ins(open_engine, caplog, is_real):
    caplog.set_level(logging.INFO)

    @workflow
    def proper(ctx):
        def inner():
            return time.time() > 0

        ctx.log.info("at %s", time.time())
        logging.getLogger("app").warning("begun")
        print("begun")
        drawn = [ctx.now(), ctx.uuid(), ctx.random.random(), random.Random(1).random()]
        yield from ctx.all([ctx.step(everything), ctx.step(everything_later), ctx.step(inner)])
        yield from ctx.step(everything).options(verify=lambda _: bool(everything())).undo(everything)
        yield from ctx.observe(os.getenv, "HOME")
        try:
            yield from ctx.step(int, "x")
        except ValueError as error:
            ctx.log.exception("as expected")
            yield from ctx.step(act, str(error))
        yield from ctx.receive("go", timeout=None)
        return len(drawn)

    engine = open_engine(strict=True) if is_real else SimEngine()
    run = engine.start(proper())
    until(run, "waiting")
    run.pause()
    run.resume()
    run.signal("go")
    assert run.result(10) == 4


def deciding(ctx):
    discount = 10 if outside["flag"] else 0
    yield from ctx.step(act, "same")
    yield from ctx.receive("go", timeout=None)
    return discount


@pytest.mark.parametrize("shape", [lambda ctx: deciding(ctx), lambda ctx: ctx.race([deciding(ctx)])])
def test_a_wrong_decision_that_asks_for_the_same_step_names_the_variable(shape):
    @workflow
    def flow(ctx):
        return (yield from shape(ctx))

    engine = SimEngine()
    run = engine.start(flow())
    engine.settle()
    outside["flag"] = False
    engine.restart()
    run.signal("go")
    halt = halt_of(run)
    assert halt.reason == "nondeterminism" and "discount has another value" in str(halt) and "record 1" in str(halt)
    run.resume(accept=True)
    assert run.result() in (0, (0, 0))


@pytest.mark.parametrize("mapped", [False, True])
def test_a_variable_is_compared_where_steps_are_asked_for_together(mapped):
    @workflow
    def flow(ctx):
        discount = 10 if outside["flag"] else 0
        work = [ctx.step(act, 1), ctx.receive("go", timeout=None)]
        yield from ctx.map(lambda each: each, work) if mapped else ctx.all(work)
        return discount

    engine = SimEngine()
    run = engine.start(flow())
    engine.settle()
    outside["flag"] = False
    engine.restart()
    run.signal("go")
    assert "discount has another value" in str(halt_of(run))


def test_with_strict_off_nothing_is_recorded_or_compared():
    flow = workflow(deciding)
    engine = SimEngine(strict=False)
    run = engine.start(flow())
    engine.settle()
    outside["flag"] = False
    engine.restart()
    run.signal("go")
    assert run.result() == 0


APP = """
from perdure import workflow

HOSTS = ["a", "b"]
outside = {"flag": True}

def label(host):
    return host.upper()

@workflow
def flow(ctx):
    flag = outside["flag"]
    for host in HOSTS:
        shown = label(host)
        yield from ctx.step(str, host)
    yield from ctx.receive("go", timeout=None)
    return shown
"""


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [('"a", "b"', '"b", "a"', "A"), ("upper", "lower", "b"), ("return shown", "return shown * 2", "BB")],
    ids=["a constant", "a plain function", "the workflow"],
)
def test_an_edit_is_not_taken_for_an_unrecorded_input_and_a_comment_is_no_edit(tmp_path, old, new, result):
    def load(source):
        (folder := tmp_path / str(len(os.listdir(tmp_path)))).mkdir()
        (path := folder / "app.py").write_text(source)
        spec = importlib.util.spec_from_file_location("app", path)
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        return module

    engine = SimEngine()
    run = engine.start(load(APP).flow())
    engine.settle()
    commented = load("# A comment.\n" + APP)
    commented.outside["flag"] = False
    engine.restart(workflows=[commented])
    run.signal("go")
    assert "the variable flag" in str(halt_of(run))
    engine.restart(workflows=[load(APP.replace(old, new))])
    assert run.result() == result


def overwritten(ctx):
    operation = ctx.step(act, "forgotten")
    yield from ctx.step(act, "first")
    operation = ctx.step(act, "second")
    yield from operation


def deleted(ctx):
    operation = ctx.step(act, "forgotten")
    yield from ctx.step(act, "first")
    del operation
    yield from ctx.step(act, "second")


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("code", [overwritten, deleted])
def test_an_operation_that_is_dropped_after_a_yield_is_noticed_in_strict_mode_too(code, strict):
    with warnings.catch_warnings(action="ignore"):
        halt = halt_of(SimEngine(strict=strict).start(workflow(code)()))
    assert halt.reason == "misuse" and "never yielded" in str(halt) and "operation" in str(halt)
    assert effects == [("first",)]


def test_a_callback_of_the_garbage_collector_may_read_the_clock(request):
    gc.callbacks.append(callback := lambda *_: time.perf_counter())
    request.addfinalizer(lambda: gc.callbacks.remove(callback))

    @workflow
    def flow(ctx):
        gc.collect(0)
        return (yield from ctx.step(int))

    assert SimEngine().run(flow(), id="r") == 0
