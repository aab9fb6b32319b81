"""Halts for a step or a compensation that cannot go on by itself."""

from collections.abc import Sequence

from perdure._api.mistakes import CannotProceed
from perdure._policy.entries import Entry
from perdure._policy.halts import Halt, Line, Recorded
from perdure._policy.remedies import Intervention, Remedy, then_resume
from perdure._values.codec import describe_error

_SKIP = "undo it by hand, then skip it"
_UNDO_BY_HAND = Remedy(_SKIP, Intervention.ACCEPT, lead=f"{_SKIP} with", python_only=True)
_MEND = "remove the cause, then try it again"
_TRY_AGAIN = Remedy(_MEND, Intervention.RESUME, lead=f"{_MEND} with")


def interrupted(base: int, opening: Entry, line: Line | None, probe_error: BaseException | None = None) -> Halt:
    step = Recorded.of(base, opening)
    probe = "" if probe_error is None else f"its probe raised {probe_error!r}, so "
    problem = f"{step}, was interrupted, and {probe}nobody knows whether it had its effect"
    remedies = [
        Remedy("if it did, supply its result", Intervention.SET_RESULT, step.record),
        Remedy("if it did not, run it again", Intervention.RESUME),
    ]
    return Halt("interrupted", problem, line, step=step.record, remedies=remedies, slot=opening["index"])


def unstorable(base: int, opening: Entry, failure: Entry, line: Line | None) -> Halt:
    """`failure` is the "step_unstorable" record."""
    step = Recorded.of(base, opening)
    kind, text, _ = describe_error(failure["value"])
    if kind == CannotProceed.__name__:
        problem, remedy = f"{step}, cannot go on: {text}", then_resume("do that")
        return Halt("misuse", problem, line, step=step.record, remedies=[remedy], slot=opening["index"])
    if not failure.get("cut_off"):
        problem = f"the arguments do not fit {step}: {text}"
        remedy = then_resume("fix the call or the function (options go in ctx.step(...).options(...))")
        return Halt("misuse", problem, line, step=step.record, remedies=[remedy], slot=opening["index"])
    problem = f"{step}, ran, but {text}"
    remedies = [
        Remedy("supply the result", Intervention.SET_RESULT, step.record),
        Remedy("fix the step and run it again", Intervention.RESUME),
    ]
    return Halt("misuse", problem, line, step=step.record, remedies=remedies, slot=opening["index"])


def failed_among_recorded(base: int, opening: Entry, failure: Entry, line: Line | None) -> Halt:
    step, (kind, text, _) = Recorded.of(base, opening), describe_error(failure["value"])
    problem = f"{step}, had to be performed among steps already recorded, and failed with {kind}: {text}"
    return Halt("error", problem, line, step=step.record, remedies=[_TRY_AGAIN])


def child_failed_among_recorded(base: int, opening: Entry, ending: Entry) -> Halt:
    """`ending` is the "child_ended" record."""
    child, failure = Recorded.of(base, opening), {"since": ending["index"], "cause": ending["index"]}
    problem = (
        f"{child}, had to be performed among steps already recorded, and failed: "
        f"run {opening['id']!r} is {ending['status']}"
    )
    return Halt("error", problem, step=child.record, remedies=[_TRY_AGAIN], failure=failure)


def crash_loop(base: int, opening: Entry, deaths: int, line: Line | None) -> Halt:
    return _crash_loop(base, opening, deaths, line, str(Recorded.of(base, opening)))


def undo_crash_loop(base: int, opening: Entry, deaths: int) -> Halt:
    return _crash_loop(base, opening, deaths, None, f"the compensation {opening['undo']['name']}")


def _crash_loop(base: int, opening: Entry, deaths: int, line: Line | None, during: str) -> Halt:
    problem, slot = f"the process died {deaths} times in a row during {during}", opening["index"]
    remedy = then_resume("fix what kills it (memory, a native crash, a time limit)")
    return Halt("crash_loop", problem, line, step=base + slot, remedies=[remedy], slot=slot)


def undo_failed(base: int, opening: Entry, failure: Entry, attempt: int) -> Halt:
    kind, text, _ = describe_error(failure["value"])
    problem = f"the compensation {opening['undo']['name']} failed at attempt {attempt} with {kind}: {text}"
    return _undo_is_stuck(base, opening, problem, [then_resume("remove the cause"), _UNDO_BY_HAND])


def undo_is_unknown(base: int, opening: Entry) -> Halt:
    name = opening["undo"]["name"]
    problem = f"the compensation {name} is owed, and no function of that name is known"
    mark = then_resume(f"mark that function with @step (or its successor with @step(renamed_from={name!r}))")
    return _undo_is_stuck(base, opening, problem, [mark, _UNDO_BY_HAND])


def _undo_is_stuck(base: int, opening: Entry, problem: str, remedies: Sequence[Remedy]) -> Halt:
    return Halt("undo_failed", problem, step=base + opening["index"], remedies=remedies, slot=opening["index"])
