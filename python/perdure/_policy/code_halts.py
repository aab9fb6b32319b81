"""Halts for code that disagrees with the records. Each offers only the remedies that fit the case."""

from collections.abc import Sequence

from perdure._policy.diagnosis import raised_at, summary
from perdure._policy.differences import differences, told_apart
from perdure._policy.entries import Entry, request_text
from perdure._policy.halts import Halt, Line, Recorded
from perdure._policy.remedies import FIX_THE_CODE, REVERT, Intervention, Remedy

_SHOWN = 5
_ACCEPT = Remedy("accept the code as it is", Intervention.ACCEPT)
_RESTORE = Remedy("import the class again; if it was renamed or moved, call perdure.register(NewClass, was=[old_name])")


# Other requests


def drift(base: int, opening: Entry, asked: Entry, line: Line | None, *, answered: bool) -> Halt:
    recorded, requested = Recorded.of(base, opening), request_text(asked)
    found = differences(opening.get("parts") or b"", asked["find_parts"]()) if "find_parts" in asked else []
    reads_the_same = opening.get("preview") == asked.get("preview")
    notes = [str(each) for each in found if reads_the_same or each.is_certain]
    if opening["request"] == asked["request"] and opening.get("module") != asked.get("module"):
        notes = [f"the recorded function is in {opening.get('module')}, and this one is in {asked.get('module')}"]
        requested += f" of {asked.get('module')}"
    elif reads_the_same:
        requested = told_apart(requested, found)
    keep = Remedy("use the recorded result", Intervention.KEEP)
    policies = '.options(on_drift="keep") or .options(on_drift="rerun")'
    if not answered:
        notes.append("the recorded call has no result to keep, and may have had its effect")
        keep = Remedy("supply its result", Intervention.SET_RESULT, recorded.record)
        policies = '.options(on_drift="rerun")'
    remedies = [
        Remedy(f"{REVERT.words}; if there was none, an argument comes from the clock, chance or the environment"),
        keep,
        Remedy("run it again with the new arguments", Intervention.ACCEPT),
    ]
    if asked["kind"] == "step_started":
        remedies.append(Remedy(f"say so for all runs, with {policies}"))
        if not opening.get("backfill"):
            remedies.append(Remedy("if it is a newly inserted call, add .options(backfill=True)"))
    return Halt(
        "drift",
        f"{asked['name']} was recorded with other arguments",
        line,
        step=recorded.record,
        recorded=[recorded],
        requested=requested,
        notes=notes,
        remedies=remedies,
    )


def kept_for_another(base: int, opening: Entry, asked: Entry, line: Line | None) -> Halt:
    recorded = Recorded.of(base, opening)
    give_back = Remedy("if the earlier call is new, run it and give this one its record back", Intervention.ACCEPT)
    return Halt(
        "drift",
        f"the record of {asked['name']} was kept for an earlier call with other arguments, and matches this one",
        line,
        step=recorded.record,
        recorded=[recorded],
        requested=request_text(asked),
        remedies=[REVERT, give_back],
    )


def cancelled_under_other_code(base: int, opening: Entry, line: Line | None) -> Halt:
    step = Recorded.of(base, opening)
    problem = f"{step}, was cancelled, and the code now waits for its result"
    remedies = [
        REVERT,
        Remedy("supply a result", Intervention.SET_RESULT, step.record),
        Remedy("run it again", Intervention.REWIND, step.record),
    ]
    return Halt("diverged", problem, line, step=step.record, remedies=remedies)


def ends_early(
    base: int, missed: Sequence[Entry], error: BaseException | None, line: Line | None, *, cancelled: bool
) -> Halt:
    """`error` is what the workflow raised, if it did not return, and `line` is that of its definition."""
    ending = "nothing more; it returns"
    if error is not None:
        ending, line = f"nothing more; it raises {summary(error)}", raised_at(error)
    remedies = [REVERT, _retire(missed[:_SHOWN]), _ACCEPT]
    if cancelled:
        words = "compensate from the records alone"
        remedies.append(Remedy(f"{words} once more", Intervention.CANCEL, lead=f"{words}, with", tail=" once more"))
    return _diverged("the code ends without asking for all that is recorded", base, missed, ending, line, remedies)


def asks_for_more(base: int, missed: Sequence[Entry], asked: Entry, line: Line | None, renamed: Entry | None) -> Halt:
    """`renamed` is a record of the same call under another name."""
    name, remedies = asked.get("name"), [REVERT]
    if any(each["request"] == asked["request"] and each.get("branch") != asked.get("branch") for each in missed):
        problem = f"{name} is recorded in another branch: it was moved, or its helper was renamed"
        remedies += [
            Remedy('keep the old shape for old runs, under `if not ctx.patched("a-name"):`'),
            Remedy("run it a second time", Intervention.ACCEPT),
        ]
        return _diverged(problem, base, missed, request_text(asked), line, remedies)
    if renamed is not None:
        old = renamed["name"]
        keyword = f'.options(renamed_from="{old}")' if asked["kind"] == "step_started" else f'@workflow(was=["{old}"])'
        remedies.append(Remedy(f"if {name} was called {old}, add {keyword}"))
    if asked["kind"] == "step_started":
        remedies.append(Remedy(f"if {name} was inserted and this run should perform it, add .options(backfill=True)"))
    remedies += [
        Remedy('if old runs should skip the new code, put it under `if ctx.patched("a-name"):`'),
        _retire(missed[:1]),
        _ACCEPT,
    ]
    problem = "the code asks for something new before all that is recorded"
    return _diverged(problem, base, missed, request_text(asked), line, remedies)


def rolled_back(base: int, missed: Sequence[Entry], change: str, asked: Entry | None, line: Line | None) -> Halt:
    problem = f'the run took the new way at ctx.patched("{change}"), and the code no longer has that call'
    remedies = [
        Remedy("if the deploy was rolled back, deploy the newer code again; the run goes on from where it was"),
        _retire(missed[:1]),
        _ACCEPT,
    ]
    requested = "nothing more; it returns" if asked is None else request_text(asked)
    return _diverged(problem, base, missed, requested, line, remedies)


def passes_over(base: int, missed: Sequence[Entry], reached: Entry, line: Line | None) -> Halt:
    """`verify` went on beyond `reached`, which has no result yet, and the code never asked for these records."""
    recorded = [Recorded.of(base, opening) for opening in missed[:_SHOWN]]
    return Halt(
        "diverged",
        f"the code reaches {request_text(reached)} without asking for all that is recorded, and must ask for that next",
        line,
        step=recorded[0].record,
        recorded=recorded,
        remedies=[REVERT, Remedy(f'if it was removed, add @workflow(retired=["{missed[0].get("name")}"])')],
    )


def _diverged(
    problem: str, base: int, missed: Sequence[Entry], requested: str, line: Line | None, remedies: Sequence[Remedy]
) -> Halt:
    recorded = [Recorded.of(base, opening) for opening in missed[:_SHOWN]]
    if len(missed) > _SHOWN:
        recorded.append(Recorded(f"and {len(missed) - _SHOWN} more"))
    step = recorded[0].record if recorded else None
    return Halt("diverged", problem, line, step=step, recorded=recorded, requested=requested, remedies=remedies)


def _retire(missed: Sequence[Entry]) -> Remedy:
    names = list(dict.fromkeys(opening["name"] for opening in missed if opening.get("name")))
    if not names:
        return Remedy(
            "if the approval or the wait was removed, raise the workflow's version and keep the old one loaded"
        )
    quoted, were = ", ".join(f'"{name}"' for name in names), "were" if names[1:] else "was"
    return Remedy(f"if {' and '.join(names)} {were} removed, add @workflow(retired=[{quoted}])")


# Other signatures


def arguments_do_not_fit(error: Exception) -> Halt:
    remedy = Remedy("give new parameters a default, or raise the workflow's version and keep the old one loaded")
    return Halt("error", f"the recorded arguments no longer fit the workflow: {error}", remedies=[remedy])


def undo_arguments_do_not_fit(base: int, opening: Entry, error: Exception) -> Halt:
    name = opening["undo"]["name"]
    problem = f"the compensation {name} is owed, and its recorded arguments no longer fit it: {error}"
    remedy = Remedy("give its new parameters a default")
    return Halt("undo_failed", problem, step=base + opening["index"], remedies=[remedy])


# Other classes


def undecodable_arguments(error: Exception) -> Halt:
    return _undecodable("the run's arguments", error, None, None)


def undecodable_undo_arguments(base: int, opening: Entry, error: Exception) -> Halt:
    what = f"the arguments of the compensation {opening['undo']['name']}"
    return _undecodable(what, error, None, base + opening["index"])


def undecodable_answer(base: int, opening: Entry, error: Exception, line: Line | None, *, failed: bool) -> Halt:
    step = Recorded.of(base, opening)
    return _undecodable(f"the {'exception' if failed else 'result'} of {step},", error, line, step.record)


def undecodable_signal(base: int, signal: Entry, error: Exception, line: Line | None) -> Halt:
    what = f"the signal {signal['name']!r}, record {base + signal['index']},"
    return _undecodable(what, error, line, None, Remedy("set it aside", Intervention.ACCEPT))


def undecodable_value(error: Exception, line: Line | None) -> Halt:
    """Workflow code met it, so nobody knows which record it is from."""
    return _undecodable("a recorded value", error, line, None)


def _undecodable(what: str, error: Exception, line: Line | None, step: int | None, *remedies: Remedy) -> Halt:
    return Halt("undecodable", f"{what} cannot be rebuilt: {error}", line, step=step, remedies=[_RESTORE, *remedies])


# Other versions of a result


def result_is_newer(base: int, opening: Entry, name: str, versions: tuple[int, int], line: Line | None) -> Halt:
    """`versions` are the record's and the code's. `name` is the step's in the code, where it may have been renamed."""
    remedy = Remedy("deploy the newer code again")
    return Halt("undecodable", _versions_differ(name, versions), line, step=base + opening["index"], remedies=[remedy])


def upcast_is_missing(
    base: int, opening: Entry, name: str, versions: tuple[int, int], old: int, line: Line | None
) -> Halt:
    remedy = Remedy(f"add upcast={{{old}: f}} to the step, where f turns a version {old} result into the next")
    return Halt("undecodable", _versions_differ(name, versions), line, step=base + opening["index"], remedies=[remedy])


def upcast_raised(
    base: int, opening: Entry, name: str, versions: tuple[int, int], old: int, error: Exception, line: Line | None
) -> Halt:
    problem = f"{_versions_differ(name, versions)}; upcast[{old}] raised {error!r}"
    return Halt("error", problem, line, step=base + opening["index"], remedies=[FIX_THE_CODE])


def _versions_differ(name: str, versions: tuple[int, int]) -> str:
    return f"the result of {name} was recorded as version {versions[0]}, and the code has version {versions[1]}"
