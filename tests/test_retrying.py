"""`retry` after errors that a group gave as results, and after a refused approval."""

from collections import Counter

import pytest

from perdure import Conflict, Halted, workflow
from perdure.testing import SimEngine

calls, broken = Counter(), set()


@pytest.fixture(autouse=True)
def _reset():
    calls.clear()
    broken.clear()
    broken.update((0, 1, 4))


def send(item):
    calls[item] += 1
    if item in broken:
        raise ValueError(item)
    return item


def complain(results, how):
    if errors := [each for each in results if isinstance(each, Exception)]:
        choices = {"first": errors[0], "last": errors[-1], "group": ExceptionGroup("some", errors)}
        raise choices.get(how, RuntimeError(f"{len(errors)} failed"))
    return results


def mailing(ctx, how, concurrency):
    if concurrency is None:
        work = ctx.all([ctx.step(send, item) for item in range(7)], return_exceptions=True)
    else:
        work = ctx.map(lambda item: ctx.step(send, item), range(7), concurrency=concurrency, return_exceptions=True)
    return complain((yield from work), how)


failing, halting = workflow(mailing), workflow(on_error="halt")(mailing)


@pytest.mark.parametrize("concurrency", [1, 2, 32, None])
@pytest.mark.parametrize("how", ["first", "last", "group", "summary"])
def test_a_retry_runs_just_the_failed_items_again(how, concurrency):
    sim = SimEngine()
    run = sim.start(failing(how, concurrency))
    for fixed in (1, 0, 4):
        assert run.info().status == "failed"
        sim.restart()
        broken.remove(fixed)
        assert run.retry()
        sim.settle()
    assert run.result() == list(range(7))
    assert calls == {0: 3, 1: 2, 2: 1, 3: 1, 4: 4, 5: 1, 6: 1}


def test_so_does_resuming_a_run_that_halts_on_errors():
    run = SimEngine().start(halting("summary", 2))
    with pytest.raises(Halted):
        run.result()
    broken.clear()
    assert run.resume() and run.result() == list(range(7)) and calls.total() == 10


def reserve_and_send(ctx, item):
    yield from ctx.step(send, f"reserve {item}").undo(send, f"release {item}")
    return (yield from ctx.step(send, item))


def send_and_tidy(ctx, item):
    try:
        return (yield from ctx.step(send, item))
    finally:
        yield from ctx.step(send, f"tidy {item}")


def send_or_not(ctx, item):
    try:
        return (yield from ctx.step(send, item))
    except ValueError:
        if item == 4:
            raise


@workflow
def child(ctx, item):
    return (yield from ctx.step(send, item))


@workflow
def batch(ctx, kind):
    work = {
        "saga": lambda item: ctx.saga(reserve_and_send(ctx, item)),
        "tidy": lambda item: send_and_tidy(ctx, item),
        "tolerant": lambda item: send_or_not(ctx, item),
        "child": lambda item: ctx.child(child(item)),
    }[kind]
    return complain((yield from ctx.map(work, range(6), concurrency=2, return_exceptions=True)), "summary")


def retried(call):
    sim = SimEngine()
    run = sim.start(call)
    assert run.info().status == "failed"
    broken.clear()
    calls.clear()
    assert run.retry()
    return run.result()


def test_an_item_that_was_compensated_starts_over():
    assert retried(batch("saga")) == list(range(6))
    assert calls == dict.fromkeys([0, 1, 4, *(f"reserve {item}" for item in range(6))], 1)  # the failure undid the rest


def test_failed_children_are_retried():
    assert retried(batch("child")) == list(range(6)) and calls == {0: 1, 1: 1, 4: 1}


def test_a_failure_that_an_item_dealt_with_stands():
    assert retried(batch("tolerant")) == [None, None, 2, 3, 4, 5] and calls == {4: 1}


@workflow
def going_on(ctx, last_step):
    results = yield from ctx.map(lambda item: ctx.step(send, item), range(3), return_exceptions=True)
    yield from ctx.step(send, last_step)
    if last_step == "report":
        complain(results, "group")


@pytest.mark.parametrize("call", [batch("tidy"), going_on("report")])
def test_steps_that_followed_a_failure_call_for_a_rewind(call):
    with pytest.raises(Conflict, match="rewind"):
        retried(call)


def test_errors_that_the_workflow_went_on_from_stand():
    assert retried(going_on(4)) is None and calls == {4: 1}


@workflow
def purchase(ctx, tells):
    yield from ctx.step(send, "reserve").undo(send, "release")
    decision = yield from ctx.approval("Buy?", timeout=None, escalate=(60, send))
    if not decision.approved:
        if tells:
            yield from ctx.step(send, "sorry")
        raise PermissionError("refused")
    if broken:
        raise ValueError("a mistake in the code")
    return "bought"


def token_of(run):
    wait = run.info().waiting_on
    return next(filter(None, (each.token for each in (wait, *wait.children))))


@pytest.mark.parametrize("comment", ["", "no " * 1000], ids=["short", "long"])
def test_a_retry_after_a_refusal_asks_again(comment):
    sim = SimEngine()
    run = sim.start(purchase(False))
    sim.decide(first := token_of(run), False, comment=comment)
    assert run.info().status == "failed"
    sim.restart()
    broken.clear()
    assert run.retry() and token_of(run) != first
    sim.decide(token_of(run), True)
    assert run.result() == "bought" and calls == {"reserve": 2, "release": 1}


def test_a_refusal_that_was_acted_on_takes_the_rewind_that_the_error_names():
    sim = SimEngine()
    run = sim.start(purchase(True))
    sim.decide(token_of(run), False)
    sim.settle()
    with pytest.raises(Conflict, match=r"refused.*run\.rewind\(\d+\)") as error:
        run.retry()
    assert calls == {"reserve": 1, "sorry": 1, "release": 1}
    broken.clear()
    run.rewind(int(str(error.value).partition("rewind(")[2].partition(")")[0]))
    sim.decide(token_of(run), True)
    assert run.result() == "bought"


def test_an_approval_that_was_given_stands():
    sim = SimEngine()
    run = sim.start(purchase(False))
    sim.decide(token_of(run), True)
    assert run.info().status == "failed"
    broken.clear()
    assert run.retry() and run.result() == "bought"


def test_an_error_stands_if_the_workflow_went_on_from_it_in_an_earlier_retry():
    @workflow
    def booking(ctx):
        yield from ctx.all([ctx.step(send, "car").undo(send, "no car")], return_exceptions=True)
        yield from ctx.step(send, "room").undo(send, "no room")
        if broken:
            raise ValueError("a mistake in the code")
        return "booked"

    run = SimEngine().start(booking())
    assert run.info().status == "failed"
    broken.add("car")
    run.retry()
    assert run.info().status == "failed" and calls["car"] == 2
    broken.clear()
    run.retry()
    assert run.result() == "booked" and (calls["car"], calls["room"]) == (2, 3)
