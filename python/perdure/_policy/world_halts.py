"""Halts for what a run takes from outside: observations, verified results, and inputs that no record holds."""

from collections.abc import Sequence
from typing import Any

from perdure._policy.differences import between, told_apart
from perdure._policy.entries import Entry, call_text
from perdure._policy.halts import Halt, Line, Recorded
from perdure._policy.remedies import Intervention, Remedy, then_resume
from perdure._values.codec import preview


def changed(base: int, opening: Entry, before: Any, now: Any, error: BaseException | None, line: Line | None) -> Halt:
    """`error` is what the observation raised, in place of returning `now`."""
    step, recorded = base + opening["index"], preview(before)
    found = preview(now) if error is None else f"it raises {error!r}"
    changes = between(before, now) if recorded == found else []
    return Halt(
        "world_changed",
        f"the run relies on what {call_text(opening)} returned, and that has changed",
        line,
        step=step,
        recorded=[Recorded(recorded)],
        requested=told_apart(found, changes) if recorded == found else found,
        notes=list(map(str, changes)),
        remedies=[
            then_resume("put it back as it was"),
            Remedy("go on with the recorded value", Intervention.ACCEPT),
            Remedy("start over from the observation", Intervention.REWIND, step),
        ],
    )


def verify_raised(base: int, opening: Entry, name: str, error: BaseException, line: Line | None) -> Halt:
    problem = f"the `verify` function of {name} raised {error!r}"
    remedies = [
        then_resume("have it return False to run the step again, or remove the cause", ";"),
        Remedy("trust the recorded result this time", Intervention.ACCEPT),
    ]
    return Halt("error", problem, line, step=base + opening["index"], remedies=remedies)


def unrecorded_input(call: str, substitute: str, line: Line) -> Halt:
    problem = f"workflow code called {call}, which may give something else on replay"
    remedy = Remedy(f"use {substitute} instead, and start the program again")
    return Halt("nondeterminism", problem, line, remedies=[remedy])


def variables_differ(base: int, opening: Entry, names: Sequence[str], line: Line | None) -> Halt:
    step = Recorded.of(base, opening)
    problem = (
        f"the variable {', '.join(names)} has another value than when {step}, was first asked for, "
        "though the code is the same"
    )
    go_on = "if it comes from an edit in another file, go on"
    remedies = [
        Remedy("find the unrecorded input behind it, and read that in a step"),
        Remedy(go_on, Intervention.ACCEPT, lead=f"{go_on} with"),
    ]
    return Halt("nondeterminism", problem, line, step=step.record, remedies=remedies)
