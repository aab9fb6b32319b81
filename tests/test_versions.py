"""Versions of a workflow side by side, earlier names, and results that change their shape."""

import pytest

import deploys
from deploys import a, b, calls, new, steps
from perdure import Conflict, workflow

site = deploys.site


def make(function, **options):
    @workflow(**{"name": "order"} | options)
    def flow(ctx):
        result = yield from ctx.step(function)
        yield from ctx.receive("go", timeout=None)
        return result

    return flow


def begin(site, code):
    site.load(code)
    site.engine.start(code(), id="r")
    site.rest()


def test_a_run_stays_on_its_own_version(site):
    first, second = make(a), make(b, version=2)
    begin(site, first)
    site.load(first, second)
    fresh = site.engine.start(second(), signal=("go", None))
    assert (fresh.result(10), fresh.info().version) == ("b", 2)
    assert site.engine.start(second(), id="r").info().version == 1
    assert site.finish() == "a"


def test_without_its_version_a_run_says_so_and_waits(site):
    first, second = make(a), make(b, version=2)
    begin(site, first)
    site.load(second)
    site.run.signal("go")
    info = site.run.info()
    assert info.reason is None and "version 1 of the workflow 'order'" in info.detail
    site.load(second, first)
    assert site.run.result(10) == "a"
    assert calls == ["a"]


def test_a_renamed_workflow_takes_over_its_runs(site):
    begin(site, make(a))
    renamed = make(a, name="purchase", was=["order"])
    site.load(renamed)
    assert site.engine.start(renamed(), id="r").id == "r"
    assert site.finish() == "a"


def test_without_was_the_id_belongs_to_the_old_name(site):
    begin(site, make(a))
    renamed = make(a, name="purchase")
    site.load(renamed)
    with pytest.raises(Conflict, match="the workflow order"):
        site.engine.start(renamed(), id="r")


def child_of(**options):
    @workflow(**options)
    def child(ctx):
        return (yield from ctx.step(a))

    return lambda ctx: (yield from ctx.child(child()))


def test_a_renamed_child_halts_its_parent_until_was_is_added(site):
    site.start(child_of())
    site.until_it_waits_for_go()
    site.deploy(child_of(name="heir"))
    assert '@workflow(was=["child"])' in site.halt("diverged")
    site.deploy(child_of(name="heir", was=["child"]))
    assert site.finish() == "a"
    assert calls == ["a"]


def test_a_new_version_of_a_child_is_not_started_again(site):
    site.start(child_of())
    site.until_it_waits_for_go()
    site.deploy(child_of(version=2))
    assert site.finish() == "a"
    assert calls == ["a"]


def test_a_new_parameter_needs_a_default(site):
    @workflow(name="order")
    def required(ctx, rush):
        yield from ctx.step(a)

    @workflow(name="order")
    def optional(ctx, rush=False):
        yield from ctx.step(a)
        yield from ctx.receive("go", timeout=None)
        return rush

    begin(site, make(a))
    site.load(required)
    assert "give new parameters a default" in site.halt("error")
    site.load(optional)
    assert site.finish() is False


# upcast

UPCAST = {1: lambda text: [text], 2: lambda items: {"items": items}}


def recorded_results(run):
    return [record.value for record in run.history() if record.kind == "step_completed"]


def test_upcast_is_applied_on_each_read_and_the_record_is_left_alone(site):
    site.start(steps(a, b))
    site.deploy(steps((a, {"version": 3, "upcast": UPCAST}), b))
    assert site.finish() == [{"items": ["a"]}, "b"]
    assert recorded_results(site.run) == ["a", "b"]
    site.restart()
    assert calls == ["a", "b"]


def test_only_the_casts_from_the_recorded_version_on_are_applied(site):
    site.start(steps((a, {"version": 2})))
    site.deploy(steps((a, {"version": 3, "upcast": UPCAST}), (new, {"version": 3, "upcast": UPCAST})))
    assert site.finish() == [{"items": "a"}, "new"]


@pytest.mark.parametrize(
    ("options", "reason", "words"),
    [
        ({"version": 4, "upcast": UPCAST}, "undecodable", "add upcast={3: f}"),
        ({}, "undecodable", "deploy the newer code again"),
        ({"version": 3, "upcast": {2: int}}, "error", "upcast[2] raised ValueError"),
    ],
    ids=["missing", "older code", "broken"],
)
def test_a_result_that_cannot_be_brought_to_the_code_halts(site, options, reason, words):
    site.start(steps((a, {"version": 2})))
    site.deploy(steps((a, options), new))
    assert words in site.halt(reason)
    site.deploy(steps((a, {"version": 2})))
    assert site.finish() == ["a"]


def test_a_supplied_result_has_the_version_of_the_code_that_first_read_it(site):
    site.start(steps(a))
    site.deploy(steps((a, {"version": 2})))
    site.halt("undecodable")
    site.run.set_result("a", ["by hand"])
    site.rest()
    site.deploy(steps((a, {"version": 3, "upcast": UPCAST})))
    assert site.finish() == [{"items": ["by hand"]}]


def test_verify_gets_the_upcast_result(site):
    seen = []
    site.start(steps(a))
    site.deploy(steps((a, {"version": 2, "upcast": UPCAST, "verify": lambda value: not seen.append(value)}), b))
    site.wake()
    assert seen == [["a"]]
