"""The engine options `resources`, `around_step` and `on_status`."""

import asyncio
import contextlib
import contextvars
import threading

import pytest

from perdure import AsyncEngine, Halted, NotFound, Retry, current_step, workflow
from perdure.testing import SimEngine, crash_everywhere
from support import until

tenant = contextvars.ContextVar("tenant", default=None)


class Mailer:
    secret = "hunter2"


class FakeMailer(Mailer):
    pass


@pytest.fixture(params=["real", "simulated"])
def make(request, open_engine):
    return open_engine if request.param == "real" else SimEngine


def calling(function, **options):
    @workflow(name="calling")
    def flow(ctx):
        return (yield ctx.step(function).options(**options))

    return flow()


def test_a_step_gets_the_resource_itself(make):
    mailer = FakeMailer()

    def send():
        return current_step().resource(Mailer) is mailer

    assert make(resources=["other", mailer]).run(calling(send), id="send")


@pytest.mark.parametrize(
    ("resources", "kind", "error", "text"),
    [
        ([], Mailer, NotFound, r"none .* Mailer; add one"),
        ([Mailer(), FakeMailer()], Mailer, NotFound, "2 of the engine's resources"),
        ([], "mailer", TypeError, "by its class"),
    ],
)
def test_a_resource_that_is_missing_or_ambiguous_is_an_error(resources, kind, error, text):
    def send():
        current_step().resource(kind)

    run = SimEngine(resources=resources).start(calling(send))
    with pytest.raises(error, match=text):
        run.result()


async def awaited(info):
    pass


@pytest.mark.parametrize(
    "options",
    [
        {"resources": Mailer()},
        {"resources": {"mailer": Mailer()}},
        {"around_step": 1},
        {"on_status": awaited},
        {"on_status": "print"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(TypeError, match="|".join(options)):
        SimEngine(**options)


def on_a_thread():
    if current_step().attempt == 1:
        raise ConnectionError("first")
    return tenant.get()


async def on_the_loop():
    await asyncio.sleep(0)
    return on_a_thread()


def from_a_thread_to_the_loop():
    return on_the_loop()


@pytest.mark.parametrize("function", [on_a_thread, on_the_loop, from_a_thread_to_the_loop])
def test_around_step_surrounds_each_attempt_and_suppresses_nothing(make, function, caplog):
    seen = []

    @contextlib.contextmanager
    def around(step):
        token = tenant.set(step.run_id)
        try:
            yield
            seen.append((step.attempt, None))
        except ConnectionError as error:
            seen.append((step.attempt, str(error)))
        finally:
            tenant.reset(token)

    assert make(around_step=around).run(calling(function, retry=Retry(delay=0)), id="acme") == "acme"
    assert seen == [(1, "first"), (2, None)]
    assert "around_step" not in caplog.text


@pytest.mark.parametrize("when", ["entering", "leaving", "no manager"])
def test_what_around_step_raises_is_logged_and_changes_nothing(when, caplog):
    @contextlib.contextmanager
    def around(step):
        if when == "entering":
            raise KeyError(when)
        try:
            yield
        finally:
            raise KeyError(when)

    engine = SimEngine(around_step=(lambda step: None) if when == "no manager" else around)
    run = engine.start(calling(on_a_thread, retry=Retry(on=ConnectionError)))
    assert run.result() is None
    assert caplog.text.count("around_step raised for on_a_thread") == 2


def test_around_step_surrounds_compensations_and_mocks_but_no_replay():
    names = []

    def book():
        raise AssertionError("it is mocked")

    def unbook():
        pass

    @workflow
    def trip(ctx):
        yield ctx.step(book).undo(unbook)
        yield ctx.sleep(10)
        raise ValueError("no")

    engine = SimEngine(
        mocks={book: lambda: None}, around_step=lambda step: contextlib.nullcontext(names.append(step.name))
    )
    run = engine.start(trip())
    engine.settle()
    engine.restart()
    with pytest.raises(ValueError, match="no"):
        run.result()
    assert names == ["book", "unbook"]


@workflow
def ending(ctx, how, again=False):
    if again:
        yield ctx.continue_as_new(ending(how))
    if how == "failed":
        raise ValueError("no")
    if how == "halted":
        yield "no operation"
    if how != "completed":
        yield ctx.receive("never", timeout=None)


def test_on_status_hears_once_of_each_halt_and_ending(make):
    heard, stored = [], {}

    def on_status(info):
        heard.append(info)
        stored[info.id] = engine.get(info.id).info()

    engine = make(on_status=on_status)
    statuses = ["completed", "failed", "halted", "cancelled", "terminated"]
    runs = {how: engine.start(ending(how, again=how == "failed"), id=how, tags={"a": "b"}) for how in statuses}
    runs["cancelled"].cancel(why="enough")
    runs["terminated"].terminate()
    for how, run in runs.items():
        until(run, how)
    engine.close()
    assert sorted((info.id, info.status) for info in heard) == sorted((how, how) for how in statuses)
    assert {info.id: info for info in heard} == stored


def test_a_slow_on_status_holds_up_no_run_and_is_told_what_was_so(open_engine):
    heard, may_go_on = [], threading.Event()

    def on_status(info):
        assert may_go_on.wait(30)
        heard.append((info.id, info.status))

    engine = open_engine(on_status=on_status)
    engine.run(ending("completed"), id="first")
    with pytest.raises(Halted):
        engine.run(ending("halted"), id="second")
    engine.get("second").terminate()
    assert engine.purge("second")
    threading.Timer(0.05, may_go_on.set).start()
    engine.close(0)
    assert heard == [("first", "completed"), ("second", "halted"), ("second", "terminated")]


def test_what_on_status_raises_is_logged_and_settling_waits_for_it(caplog):
    engine = SimEngine(on_status=lambda info: 1 / 0)
    runs = engine.start_many([ending("completed"), ending("completed")])
    engine.settle()
    assert caplog.text.count("on_status raised") == 2
    assert [run.result() for run in runs] == [None, None]


def test_what_on_status_has_heard_survives_a_loss_of_power():
    def lose_power(info):
        raise KeyboardInterrupt

    calls = []

    def charge():
        calls.append(1)

    engine = SimEngine(on_status=lose_power)
    run = engine.start(calling(charge))
    with pytest.raises(KeyboardInterrupt):
        engine.settle()
    engine.restart(workflows=[])
    assert run.info().status == "completed" and calls == [1]


def test_a_crash_can_lose_a_call_of_on_status_but_never_repeats_one():
    heard, counts = [], set()

    def check(run):
        run.engine.settle()
        counts.add(len(heard))

    crash_everywhere(calling(on_a_thread, retry=Retry()), on_status=heard.append, setup=heard.clear, check=check)
    assert 1 in counts and counts <= {0, 1}


def test_on_status_can_close_its_engine(open_engine):
    closed = threading.Event()

    def on_status(info):
        engine.close()
        closed.set()

    engine = open_engine(on_status=on_status)
    engine.start(ending("completed"))
    assert closed.wait(30)


def test_an_async_engine_has_all_three(journal):
    seen = []

    async def send():
        return current_step().resource(Mailer).secret

    async def main():
        def around(step):
            return contextlib.nullcontext(seen.append(asyncio.get_running_loop() is loop))

        loop = asyncio.get_running_loop()
        async with AsyncEngine(journal, resources=[Mailer()], around_step=around, on_status=seen.append) as engine:
            assert await engine.run(calling(send), id="send") == "hunter2"

    asyncio.run(main())
    assert seen[0] is True and [info.status for info in seen[1:]] == ["completed"]
