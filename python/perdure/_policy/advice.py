"""What a person is told when code and record disagree. Each message offers only the ways on that fit the case."""

from collections.abc import Sequence

from perdure._policy import halts
from perdure._policy.halts import Halt, Line
from perdure._replay.history import Entry, History

_SHOWN = 5
_KEEP = "run.resume(keep=True) or `perdure resume RUN --keep`"
ACCEPT = "run.resume(accept=True) or `perdure resume RUN --accept`"


def recorded_text(history: History, opening: Entry) -> str:
    """A slot, with the index that `Run.history` shows and that `rewind` takes."""
    return f"{halts.request_text(opening)}, record {history.base + opening['index']}"


def set_result(history: History, opening: Entry) -> str:
    index = history.base + opening["index"]
    return f"run.set_result({index}, value) or `perdure set-result RUN {index} JSON`"


def rewind(history: History, opening: Entry) -> str:
    index = history.base + opening["index"]
    return f"run.rewind({index}) or `perdure rewind RUN {index}`"


def drift(history: History, recorded: Entry, asked: Entry, line: Line | None) -> Halt:
    facts = [("recorded", recorded_text(history, recorded)), ("asked", halts.request_text(asked))]
    if recorded.get("preview") == asked.get("preview"):
        facts.append(("note", "the arguments differ in a part or a type that is not shown here"))
    keep, policies = f"use the recorded result, with {_KEEP}", '.options(on_drift="keep") or .options(on_drift="rerun")'
    if recorded["index"] in history.steps:
        facts.append(("note", "the recorded call has no result to keep, and may have had its effect"))
        keep, policies = f"supply its result, with {set_result(history, recorded)}", '.options(on_drift="rerun")'
    ways = [
        f"{halts.REVERT}; if there was none, an argument comes from the clock, chance or the environment",
        keep,
        f"run it again with the new arguments, with {ACCEPT}",
    ]
    if asked["kind"] == "step_started":
        ways.append(f"say so for all runs, with {policies}")
        if not recorded.get("backfill"):
            ways.append("if it is a newly inserted call, add .options(backfill=True)")
    return Halt("drift", f"{asked['name']} was recorded with other arguments", line, facts=facts, ways=ways)


def kept_for_another(history: History, recorded: Entry, asked: Entry, line: Line | None) -> Halt:
    problem = f"the record of {asked['name']} was kept for an earlier call with other arguments, and matches this one"
    facts = [("recorded", recorded_text(history, recorded)), ("asked", halts.request_text(asked))]
    ways = [halts.REVERT, f"if the earlier call is new, run it and give this one its record back, with {ACCEPT}"]
    return Halt("drift", problem, line, facts=facts, ways=ways)


def cancelled_under_other_code(history: History, opening: Entry, line: Line | None) -> Halt:
    problem = f"{recorded_text(history, opening)}, was cancelled, and the code now waits for its result"
    ways = [
        halts.REVERT,
        f"supply a result, with {set_result(history, opening)}",
        f"run it again, with {rewind(history, opening)}",
    ]
    return Halt("diverged", problem, line, ways=ways)


def ends_early(history: History, missed: Sequence[Entry], ending: str, line: Line | None) -> Halt:
    facts = [*_listed(history, missed), ("asked", ending)]
    ways = [halts.REVERT, _retire(missed[:_SHOWN]), halts.ACCEPT]
    if history.cancel is not None:
        ways.append("compensate from the records alone, with run.cancel() or `perdure cancel RUN` once more")
    return Halt("diverged", "the code ends without asking for all that is recorded", line, facts=facts, ways=ways)


def asks_for_more(
    history: History, missed: Sequence[Entry], asked: Entry, line: Line | None, renamed: Entry | None
) -> Halt:
    """`renamed` is a record of the same call under another name."""
    facts = [*_listed(history, missed), ("asked", halts.request_text(asked))]
    name, ways = asked.get("name"), [halts.REVERT]
    if any(each["request"] == asked["request"] and each.get("branch") != asked.get("branch") for each in missed):
        problem = f"{name} is recorded in another branch: it was moved, or its helper was renamed"
        ways += [
            'keep the old shape for old runs, under `if not ctx.patched("a-name"):`',
            f"run it a second time, with {ACCEPT}",
        ]
        return Halt("diverged", problem, line, facts=facts, ways=ways)
    if renamed is not None:
        old = renamed["name"]
        keyword = f'.options(renamed_from="{old}")' if asked["kind"] == "step_started" else f'@workflow(was=["{old}"])'
        ways.append(f"if {name} was called {old}, add {keyword}")
    if asked["kind"] == "step_started":
        ways.append(f"if {name} was inserted and this run should perform it, add .options(backfill=True)")
    ways += [
        'if old runs should skip the new code, put it under `if ctx.patched("a-name"):`',
        _retire(missed[:1]),
        halts.ACCEPT,
    ]
    return Halt("diverged", "the code asks for something new before all that is recorded", line, facts=facts, ways=ways)


def _listed(history: History, missed: Sequence[Entry]) -> list[tuple[str, str]]:
    facts = [("recorded", recorded_text(history, opening)) for opening in missed[:_SHOWN]]
    return facts if len(missed) <= _SHOWN else [*facts, ("recorded", f"and {len(missed) - _SHOWN} more")]


def _retire(missed: Sequence[Entry]) -> str:
    names = list(dict.fromkeys(opening["name"] for opening in missed if opening.get("name")))
    if not names:
        return "if the approval or the wait was removed, raise the workflow's version and keep the old one loaded"
    quoted = ", ".join(f'"{name}"' for name in names)
    return f"if {' and '.join(names)} {'were' if names[1:] else 'was'} removed, add @workflow(retired=[{quoted}])"
