"""verify says which runs other code would halt, from a journal or an export; travel shows a run's past."""

import json
from pathlib import Path

import pytest

from perdure import Engine, Halted, JournalError, NotFound, step, workflow
from perdure.testing import SimEngine, Verdict, verify
from perdure.testing._export import export_run
from perdure.testing._travel import travel
from support import until

calls = []


def build(target):
    calls.append("build")
    return f"{target}.tar"


def upload(name):
    calls.append("upload")


def audit():
    calls.append("audit")
    return {"passed": True}


def release_as(function, **options):
    return workflow(name="release", **options)(function)


@release_as
def original(ctx):
    name = yield from ctx.step(build, "app")
    yield from ctx.step(upload, name)
    return (yield from ctx.receive("go", timeout=None))


def appended(ctx):
    yield from original.function(ctx)
    yield from ctx.step(audit)


def reordered(ctx):
    yield from ctx.step(upload, "app.tar")
    yield from ctx.step(build, "app")
    yield from ctx.receive("go", timeout=None)


def moved_past_the_wait(ctx):
    name = yield from ctx.step(build, "app")
    yield from ctx.receive("go", timeout=None)
    yield from ctx.step(upload, name)


def inserted(ctx):
    yield from ctx.step(audit)
    yield from original.function(ctx)


def backfilled(ctx):
    yield from ctx.step(audit).options(backfill=True)
    yield from original.function(ctx)


def backfilled_and_used(ctx):
    if (yield from ctx.step(audit).options(backfill=True))["passed"]:
        yield from original.function(ctx)


def backfilled_and_cut_short(ctx):
    yield from ctx.step(audit).options(backfill=True)
    yield from ctx.step(build, "app")


def drifted(ctx):
    yield from ctx.step(build, "other")


def removed(ctx):
    yield from ctx.step(build, "app")
    yield from ctx.receive("go", timeout=None)


def removed_before_a_wait_that_is_used(ctx):
    yield from ctx.step(build, "app")
    return (yield from ctx.receive("go", timeout=None)).upper()


def misspelt(ctx):
    yield from ctx.step(upload, (yield from ctx.step(build, "app")).nmae)


def needs_an_argument(ctx, target):
    yield from original.function(ctx)


EDITS = [
    (original, None),
    (release_as(appended), None),
    (release_as(reordered), None),
    (release_as(moved_past_the_wait), None),
    (release_as(backfilled), None),
    (release_as(backfilled_and_used), None),
    (release_as(removed_before_a_wait_that_is_used, retired=["upload"]), None),
    (release_as(inserted), "diverged"),
    (release_as(backfilled_and_cut_short), "diverged"),
    (release_as(removed), "diverged"),
    (release_as(removed_before_a_wait_that_is_used), "diverged"),
    (release_as(drifted), "drift"),
    (release_as(misspelt), "error"),
    (release_as(needs_an_argument), "error"),
]


@pytest.fixture
def exported(tmp_path):
    def export(run):
        path = tmp_path / "history.json"
        path.write_text(json.dumps(export_run(run)))
        return path

    return export


@pytest.mark.parametrize(("edit", "reason"), EDITS, ids=[f"{edit.__name__}-{reason}" for edit, reason in EDITS])
def test_the_verdict_is_what_an_engine_goes_on_to_do(edit, reason, exported):
    engine = SimEngine()
    run = engine.start(original(), id="r")
    path = exported(run)
    calls.clear()
    [verdict] = verify(path, workflows=[edit])
    assert (verdict.run_id, verdict.ok, verdict.reason, calls) == ("r", reason is None, reason, [])
    assert verdict.ok or verdict.detail.startswith(f"Run 'r' would halt ({reason})")

    engine.restart(workflows=[edit])
    run.signal("go", "now")
    assert (run.info().status, run.info().reason) == ("halted" if reason else "completed", reason)


def test_a_journal_in_use_is_read(engine, journal):
    until(engine.start(original(), id="waiting"), "waiting")
    engine.run(original(), id="done", signal=("go", 1))

    assert verify(journal, workflows=[original]) == [Verdict("waiting", True)]
    verdicts = verify(journal, workflows=[release_as(inserted)], finished=True)
    assert [(verdict.run_id, verdict.reason) for verdict in verdicts] == [("waiting", "diverged"), ("done", "diverged")]


def test_nothing_is_written(tmp_path):
    with Engine(tmp_path) as engine:
        until(engine.start(original()), "waiting")
    files = {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}
    assert not verify(tmp_path, workflows=[release_as(drifted)])[0].ok
    assert files == {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}


@pytest.mark.parametrize("workflows", [[], [release_as(original.function, version=2)]])
def test_a_run_whose_workflow_is_missing_is_reported(engine, journal, workflows):
    until(engine.start(original(), id="r"), "waiting")
    [verdict] = verify(journal, workflows=workflows)
    assert (verdict.ok, verdict.reason) == (False, None)
    assert "version 1 of the workflow 'release'" in verdict.detail


def family(leaf):
    @workflow
    def middle(ctx):
        yield from ctx.child(leaf(), id="leaf")

    @workflow
    def top(ctx):
        yield from ctx.child(middle(), id="middle")

    return top


def test_children_are_learned_from_their_parents(engine, journal, exported):
    run = engine.start(family(original)(), id="top")
    until(run, "waiting"), until(engine.get("middle"), "waiting"), until(engine.get("leaf"), "waiting")
    for source in (journal, exported(run)):
        verdicts = verify(source, workflows=[family(release_as(drifted))])
        assert {each.run_id: each.reason or each.ok for each in verdicts} == {"top": 1, "middle": 1, "leaf": "drift"}


def test_a_detached_run_needs_its_workflow_given(engine, journal):
    @workflow
    def starter(ctx):
        yield from ctx.start(original(), id="detached")
        yield from ctx.receive("go", timeout=None)

    until(engine.start(starter(), id="starter"), "waiting")
    assert [verdict.ok for verdict in verify(journal, workflows=[starter])] == [True, False]


def owing(undo, *arguments):
    @workflow
    def owes(ctx):
        yield from ctx.step(build, "app").undo(undo, *arguments)
        yield from ctx.receive("go", timeout=None)

    return owes


def test_every_owed_compensation_must_be_found_and_take_its_arguments(exported):
    def unbuild(target):
        pass

    def demolish(target):
        pass

    def wider(target, force):
        pass

    path = exported(SimEngine().start(owing(unbuild, "app")()))
    assert verify(path, workflows=[owing(unbuild, "app")])[0].ok
    [renamed] = verify(path, workflows=[owing(demolish, "app")])
    assert renamed.reason == "undo_failed" and "unbuild is owed" in renamed.detail
    [changed] = verify(path, workflows=[owing(step(name="unbuild")(wider), "app", True)])
    assert changed.reason == "undo_failed" and "'force'" in changed.detail


def test_a_run_that_waits_for_a_person_is_no_fault_of_the_code(exported):
    @workflow
    def unstorable(ctx):
        yield from ctx.step(object)

    run = SimEngine().start(unstorable())
    with pytest.raises(Halted):
        run.result()
    [verdict] = verify(exported(run), workflows=[unstorable])
    assert verdict.ok and "stays halted (misuse)" in verdict.detail


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_history_is_still_read(version):
    path = Path(__file__).parent / "golden" / f"history-{version}.json"
    assert verify(path, workflows=[original]) == [Verdict("r", True)]
    assert verify(path, workflows=[release_as(drifted)])[0].reason == "drift"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda document: document.pop("format"), "not a history"),
        (lambda document: document.update(version=3), "upgrade"),
        (lambda document: document.update(runs=[]), "no run"),
        (lambda document: document["runs"][0].update(records=[]), "damaged"),
        (lambda document: document["runs"][0].update(status="asleep"), "damaged"),
        (lambda document: document["runs"][0]["records"].pop(0), "damaged"),
        (lambda document: document["runs"][0]["records"][1].update(data="AAAA"), "damaged"),
        (lambda document: document["runs"][0]["records"][1].update(data=7), "damaged"),
    ],
)
def test_a_spoilt_export_is_refused(spoil, message, tmp_path):
    document = export_run(SimEngine().start(original()))
    spoil(document)
    (path := tmp_path / "spoilt.json").write_text(json.dumps(document))
    with pytest.raises(ValueError, match=message):
        verify(path, workflows=[original])


def test_what_is_no_journal_does_not_pass_as_an_empty_one(tmp_path):
    for path in (tmp_path / "absent", tmp_path):
        with pytest.raises(JournalError):
            verify(path, workflows=[original])
    assert list(tmp_path.iterdir()) == []


def test_travel_shows_each_branch_with_its_line_and_variables():
    def pack(ctx, target):
        name = yield from ctx.step(build, target)
        yield from ctx.step(upload, name)

    @workflow
    def both(ctx):
        targets = ["a", "b"]
        yield from ctx.all([pack(ctx, target) for target in targets])
        return len(targets)

    run = SimEngine().start(both())
    history = run.history()
    calls.clear()
    root, first, second = travel(run, next(each.index for each in history if each.value == "a.tar"), [both]).branches
    assert (root.path, root.waits_for, root.frames[0].variables["targets"]) == ("", "all", "['a', 'b']")
    assert (first.waits_for, first.frames[0].source) == ("step upload('a.tar')", "yield from ctx.step(upload, name)")
    assert first.frames[0].variables == {"target": "'a'", "name": "'a.tar'"}
    assert (second.path, second.frames[0].variables) == ("pack#1", {"target": "'b'"})
    assert travel(run, history[-1].index, [both]).ending == "returns 2"
    assert "(diverged)" in travel(run, 2, [workflow(name="both")(inserted)]).halt
    assert calls == []
    with pytest.raises(NotFound, match=f"records 0 to {len(history) - 1}"):
        travel(run, len(history), [both])
    with pytest.raises(NotFound, match="'both'"):
        travel(run, 0, [])


def test_travel_finds_the_workflow_of_a_child():
    engine = SimEngine()
    top = family(original)
    engine.start(top())
    engine.settle()
    [branch] = travel(engine.get("leaf"), 2, [top]).branches
    assert branch.frames[0].variables == {"name": "'app.tar'"}


def test_travel_names_an_exception_that_cannot_be_printed():
    class Unspeakable(Exception):
        def __str__(self):
            return self.missing

    @workflow
    def mute(ctx):
        yield from ctx.sleep(0)
        raise Unspeakable

    run = SimEngine().start(mute())
    assert travel(run, run.history()[-1].index, [mute]).ending.startswith("raises Unspeakable")
