"""A run halts before it does harm, says why and how to go on, and goes on that way."""

from dataclasses import dataclass

import pytest

from perdure import CancelRequested, Halted, Retry, register, workflow
from support import kinds, until

effects = []


@pytest.fixture(autouse=True)
def no_effects_yet():
    effects.clear()


def charge(amount):
    effects.append(("charge", amount))
    return amount


def refund(amount):
    effects.append(("refund", amount))


def ship():
    effects.append("ship")


def deploy(function, **options):
    """The function as the workflow "order", which waits half way, and then ships."""

    def order(ctx):
        result = yield from function(ctx)
        yield from ctx.receive("go", timeout=None)
        yield from ctx.step(ship)
        return result

    return workflow(**options)(order)


def original(ctx):
    return (yield from ctx.step(charge, 100).undo(refund, 100))


@pytest.fixture
def redeploy(open_engine):
    """Closes the last engine, opens one with this code, and gives run "a", which is free to finish."""
    engines = [open_engine()]
    until(engines[0].start(deploy(original)(), id="a"), "waiting")

    def with_code(function):
        engines.pop().close()
        engines.append(open_engine())
        return engines[0].start(deploy(function)(), id="a", signal=("go", None), signal_id="once")

    return with_code


def halt_of(run):
    with pytest.raises(Halted) as caught:
        run.result(20)
    info = run.info()
    assert (info.status, info.reason, info.detail) == ("halted", caught.value.reason, str(caught.value))
    assert f"Run {run.id!r}" in info.detail
    assert "To go on:" in info.detail
    return info


def drifted(ctx):
    return (yield from ctx.step(charge, 120))


def inserted(ctx):
    yield from ctx.step(refund, 5)
    return (yield from original(ctx))


def removed(ctx):
    yield from ()


def raising_early(ctx):
    raise ValueError("out of stock")
    yield


def guarded(ctx):
    try:
        return (yield from ctx.step(charge, 120))
    except BaseException:
        yield from ctx.step(refund, 100)
        raise


def misspelt(ctx):
    amount = yield from original(ctx)
    return amount.ammount


@pytest.mark.parametrize(
    ("code", "reason", "told"),
    [
        (drifted, "drift", ["step charge(100)", "step charge(120)", "ctx.step(charge, 120)", "keep=True"]),
        (guarded, "drift", ["step charge(100)", "step charge(120)"]),
        (inserted, "diverged", ["step charge(100)", "step refund(5)", "ctx.step(refund, 5)", "backfill=True"]),
        (removed, "diverged", ["step charge(100)", 'retired=["charge"]']),
        (raising_early, "diverged", ["step charge(100)", "ValueError: out of stock", "raise ValueError("]),
        (misspelt, "error", ["AttributeError", "return amount.ammount", "fix the code"]),
    ],
)
def test_a_bad_deploy_halts_before_any_effect_and_reverting_it_is_enough(redeploy, code, reason, told):
    info = halt_of(redeploy(code))
    assert info.reason == reason
    assert [text for text in [*told, __file__] if text not in info.detail] == []
    assert effects == [("charge", 100)]
    assert redeploy(original).result() == 100
    assert effects == [("charge", 100), "ship"]


def test_a_halt_that_still_holds_is_recorded_once(redeploy):
    for _ in range(3):
        halt_of(run := redeploy(drifted))
    assert kinds(run).count("halted") == 1


def test_resuming_alone_changes_nothing_about_a_drift(redeploy):
    halt_of(run := redeploy(drifted))
    assert run.resume()
    assert halt_of(run).reason == "drift"
    assert effects == [("charge", 100)]


@pytest.mark.parametrize(("way", "result", "more"), [("keep", 100, []), ("accept", 120, [("charge", 120)])])
def test_each_way_that_a_drift_offers_goes_on(redeploy, way, result, more):
    halt_of(run := redeploy(drifted))
    assert run.resume(**{way: True})
    assert run.result() == result
    assert effects == [("charge", 100), *more, "ship"]


def test_a_halt_leaves_other_runs_alone_and_needs_no_code_to_be_read(open_engine):
    with open_engine() as engine:
        until(engine.start(deploy(original)(), id="a"), "waiting")
    with open_engine() as engine:
        call = deploy(drifted)()
        detail = halt_of(engine.start(call, id="a", signal=("go", None))).detail
        assert engine.run(call, id="b", signal=("go", None)) == 120
    assert halt_of(open_engine().get("a")).detail == detail


def test_arguments_that_no_longer_fit_halt_the_run(open_engine):
    @workflow(name="order")
    def wider(ctx, region):
        yield from original(ctx)

    with open_engine() as engine:
        until(engine.start(deploy(original)(), id="a"), "waiting")
    run = open_engine(workflows=[wider]).get("a")
    run.signal("go")
    assert "give new parameters a default" in halt_of(run).detail


@pytest.mark.parametrize("in_a_branch", [False, True])
@pytest.mark.parametrize("bug", [NameError, AttributeError, TypeError, KeyError, IndexError, ModuleNotFoundError])
def test_a_bug_in_workflow_code_halts_and_compensates_nothing(engine, bug, in_a_branch):
    def buggy(ctx):
        yield from original(ctx)
        raise bug("oops")

    @workflow
    def order(ctx):
        yield from ctx.all([buggy(ctx)], return_exceptions=True) if in_a_branch else buggy(ctx)

    info = halt_of(engine.start(order()))
    assert (info.reason, effects) == ("error", [("charge", 100)])
    assert bug.__name__ in info.detail and 'raise bug("oops")' in info.detail


class Unprintable(Exception):
    def __str__(self):
        raise RuntimeError("no text")


class NoProblems(Exception):
    def __len__(self):
        return 0


@pytest.mark.parametrize("error", [ValueError, AssertionError, ZeroDivisionError, Unprintable, NoProblems])
def test_any_other_exception_fails_the_run_and_compensates(engine, error):
    @workflow
    def order(ctx):
        yield from original(ctx)
        raise error

    with pytest.raises(error):
        engine.run(order(), id="a")
    assert effects == [("charge", 100), ("refund", 100)]


@pytest.mark.parametrize(("error", "seen_as"), [(SystemExit, RuntimeError), (CancelRequested, Halted)])
def test_a_workflow_cannot_raise_what_would_stop_its_caller(engine, error, seen_as):
    @workflow
    def order(ctx):
        yield from original(ctx)
        raise error

    with pytest.raises(seen_as, match=error.__name__):
        engine.run(order(), id="a")


def test_the_same_classes_fail_the_run_when_a_step_raised_them(engine):
    @workflow
    def order(ctx):
        yield from original(ctx)
        yield from ctx.step(dict.pop, {}, "missing")

    with pytest.raises(KeyError):
        engine.run(order(), id="a")
    assert effects == [("charge", 100), ("refund", 100)]


def test_a_bug_that_the_workflow_catches_is_its_own_affair(engine):
    @workflow
    def order(ctx):
        try:
            return {}["missing"]
        except KeyError:
            return (yield from original(ctx))

    assert engine.run(order(), id="a") == 100


def test_with_on_error_halt_a_failure_waits_for_a_person_and_resumes_from_what_failed(engine):
    stock = []

    def pick():
        return stock.pop()

    @workflow(on_error="halt")
    def order(ctx):
        yield from original(ctx)
        return (yield from ctx.step(pick))

    run = engine.start(order())
    assert "IndexError: pop from empty list" in halt_of(run).detail
    stock.append("a book")
    assert run.resume()
    assert (run.result(), effects) == ("a book", [("charge", 100)])


def test_a_result_that_cannot_be_stored_is_not_tried_again_until_a_person_says_so(open_engine):
    class Receipt:
        pass

    def pay():
        effects.append("paid")
        return {"receipts": [Receipt()]}

    @workflow
    def order(ctx):
        try:
            return (yield from ctx.step(pay).options(retry=Retry(5, delay=0)))
        except Exception:
            yield from ctx.step(refund, 100)

    for _ in range(2):
        with open_engine() as engine:
            info = halt_of(engine.start(order(), id="a"))
    assert (info.reason, effects) == ("misuse", ["paid"])
    assert all(text in info.detail for text in ("['receipts'][0]", "register(", "set_result", "ctx.step(pay)"))
    register(Receipt)
    run = open_engine(workflows=[order]).get("a")
    assert run.resume()
    assert type(run.result()["receipts"][0]) is Receipt
    assert effects == ["paid", "paid"]


def test_a_workflows_result_that_cannot_be_stored_halts_until_the_code_is_fixed(open_engine):
    def order(ctx):
        return wrap([(yield from original(ctx))])

    wrap = iter
    with open_engine() as engine:
        assert "the workflow's result cannot be stored" in halt_of(engine.start(workflow(order)(), id="a")).detail
    wrap = tuple
    assert open_engine().run(workflow(order)(), id="a") == (100,)
    assert effects == [("charge", 100)]


def test_a_result_whose_class_no_longer_fits_halts_until_it_does(open_engine):
    @dataclass
    class Quote:
        price: int

    def quoting(ctx):
        try:
            return (yield from ctx.step(Quote, 7)).price
        except Exception:
            yield from ctx.step(refund, 7)

    def decode(fields):
        return Quote(fields[field])

    field = "price"
    register(Quote, decode=decode)
    with open_engine() as engine:
        until(engine.start(deploy(quoting)(), id="a"), "waiting")
    field = "cost"
    run = open_engine().start(deploy(quoting)(), id="a", signal=("go", None))
    info = halt_of(run)
    assert (info.reason, effects) == ("undecodable", [])
    assert "Quote" in info.detail and "register" in info.detail
    assert "step_completed" in kinds(run)
    field = "price"
    assert run.resume()
    assert run.result() == 7


def test_a_result_over_the_limit_halts_and_the_engine_goes_on(engine):
    @workflow
    def fetch(ctx, size):
        return len((yield from ctx.step(bytes, size)))

    assert "64 MiB" in halt_of(engine.start(fetch(65 << 20))).detail
    assert engine.run(fetch(1 << 20), id="small") == 1 << 20
