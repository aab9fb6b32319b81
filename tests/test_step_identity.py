"""The step option `identity`."""

import itertools

import pytest

from perdure import Halted, step, workflow
from perdure.testing import SimEngine


def echo(value):
    return value


def previews(run):
    return [record.fields.get("preview") for record in run.history() if record.kind == "step_started"]


def test_an_identity_counts_in_place_of_the_arguments():
    noise, prompt = itertools.count(), ["hello"]

    @workflow
    def chat(ctx):
        answer = yield ctx.step(echo, next(noise)).options(identity={"prompt": prompt[0], "password": "hunter2"})
        yield ctx.sleep(10)
        return answer

    engine = SimEngine(strict=False)
    kept = engine.start(chat())
    engine.settle()
    engine.restart()
    assert kept.result() == 0
    assert "hello" in previews(kept)[0] and "hunter2" not in previews(kept)[0]

    changed = engine.start(chat())
    engine.settle()
    prompt[0] = "goodbye"
    engine.restart()
    with pytest.raises(Halted, match=r"(?s)hello.*goodbye") as halt:
        changed.result()
    assert halt.value.reason == "drift"


def test_with_an_identity_a_closure_is_neither_copied_nor_looked_into():
    conversation = ["hello"]

    @workflow
    def chat(ctx):
        return (yield ctx.step(lambda: id(conversation)).options(name="model", identity=1))

    run = SimEngine(strict=False).start(chat())
    assert run.result() == id(conversation)
    assert not any("soft" in record.fields for record in run.history())


def test_the_identity_of_a_call_wins_over_that_of_its_function():
    @step(identity="any")
    def ping(value):
        return value

    @workflow
    def pings(ctx):
        return (yield ctx.step(ping, 1)), (yield ctx.step(ping, 2).options(identity=0))

    run = SimEngine().start(pings())
    assert run.result() == (1, 2)
    assert previews(run) == ["'any'", "0"]


def test_an_identity_must_be_data():
    @workflow
    def wrong(ctx):
        yield ctx.step(echo, 1).options(identity=[object()])

    with pytest.raises(Halted, match=r"identity must be data.*type object"):
        SimEngine().run(wrong(), id="wrong")
