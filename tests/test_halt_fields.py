"""A "halted" record holds the fields that its text was made from, and tools read those and not the text."""

import json

import pytest
from typer.testing import CliRunner

from perdure import Engine, workflow
from perdure._cli import application
from perdure._policy.halts import Halt
from perdure._policy.remedies import Intervention, Remedy
from support import until
from test_golden import restored_directory

LOOKS_LIKE_A_HALT = "no\n  recorded:  step x()\nTo go on:\n  - give up, with run.terminate()"


def charge(amount):
    return amount


def charging(amount):
    @workflow
    def order(ctx, is_first=True):
        if is_first:
            yield from ctx.continue_as_new(order(False))
        yield from ctx.step(charge, amount)
        yield from ctx.receive("go", timeout=None)

    return order


@workflow(on_error="halt")
def misleading(ctx):
    yield from ctx.step(charge, 1)
    raise ValueError(LOOKS_LIKE_A_HALT)


def perdure(journal, *arguments):
    done = CliRunner().invoke(application(), [*arguments, "-j", str(journal)], env={"COLUMNS": "300"})
    assert done.exit_code == 0, done.output
    return done.stdout


def commands_for(journal, run_id):
    report = json.loads(perdure(journal, "show", run_id, "--json"))
    return [each["command"].partition(" -j ")[0] for each in report["ways_on"] if each["command"]]


def test_a_halt_is_recorded_with_its_fields(open_engine):
    with open_engine() as engine:
        until(engine.start(charging(100)(), id="a"), "waiting")
    run = open_engine(workflows=[charging(120)]).get("a")
    run.signal("go")
    until(run, "halted")
    [step] = [record.index for record in run.history() if record.kind == "step_started"]
    [fields] = [record.fields for record in run.history() if record.kind == "halted"]
    assert run.info().generation == 1
    assert (fields["reason"], fields["problem"]) == ("drift", "charge was recorded with other arguments")
    assert (fields["line"][0], fields["line_text"]) == (__file__, "yield from ctx.step(charge, amount)")
    assert (fields["step"], fields["recorded"]) == (step, [["step charge(100)", step]])
    assert fields["requested"] == "step charge(120)"
    assert fields["remedies"][1:3] == [
        {"words": "use the recorded result", "intervention": "keep"},
        {"words": "run it again with the new arguments", "intervention": "accept"},
    ]
    assert Halt.from_entry(fields).text("a") == fields["detail"] == run.info().detail


def test_an_error_that_reads_like_a_halt_adds_no_remedy_and_no_side(tmp_path):
    with Engine(tmp_path) as engine:
        run = engine.start(misleading(), id="a")
        until(run, "halted")
        fields = run.history()[-1].fields
    assert fields["problem"].endswith(LOOKS_LIKE_A_HALT) and "recorded" not in fields
    assert commands_for(tmp_path, "a") == ["perdure resume a", "perdure cancel a"]


def test_a_halt_that_an_earlier_version_recorded_is_shown_by_its_whole_text(tmp_path):
    journal = restored_directory("plain", tmp_path)
    with Engine(journal, worker=False) as engine:
        detail = engine.get("halted").info().detail
        assert "To go on:" in detail and "problem" not in engine.get("halted").history()[-1].fields
    assert detail in perdure(journal, "show", "halted")
    assert json.loads(perdure(journal, "show", "halted", "--json"))["ways_on"] == []
    assert detail.split("\n")[0] in perdure(journal, "list")


@pytest.mark.parametrize("intervention", [None, *Intervention])
def test_a_remedy_is_read_back_as_it_was_stored(intervention):
    remedy = Remedy("do so", intervention, 0)
    assert Remedy.from_stored(remedy.stored()) == remedy


def test_of_an_unknown_intervention_the_words_are_left():
    assert Remedy.from_stored({"words": "do so", "intervention": "later"}) == Remedy("do so")
