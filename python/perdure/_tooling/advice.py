"""What a person can do about a run, each with the command that does it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from perdure import Record, RunInfo, Wait
from perdure._tooling import words

_WAYS = "\nTo go on:\n"
_COMMAND = re.compile(
    r"(?:,? with (?:run\.)?|run\.)(resume|retry|cancel|terminate|rewind|set_result)\((.*?)\)(?: or `perdure .*?`)?"
)
"""As a halt's detail gives one: the call in Python, and perhaps the same for the shell."""
_MOST_WAITS = 5


class Command(NamedTuple):
    verb: str
    given: Sequence[str]
    option: str = ""


class Way(NamedTuple):
    what: str
    command: Command | None = None


def mark_of(info: RunInfo, records: Sequence[Record]) -> Record | None:
    """The record that gave the run its status."""
    return next((record for record in reversed(records) if record.kind == info.status), None)


def explanation(detail: str) -> list[str]:
    """A halt's detail without its ways on."""
    return (detail.rpartition(_WAYS)[0] or detail).split("\n")


def ways_in(detail: str) -> list[str]:
    lines = detail.rpartition(_WAYS)[2].split("\n") if _WAYS in detail else []
    return [line.strip().removeprefix("- ") for line in lines]


def ways_on(info: RunInfo, records: Sequence[Record]) -> list[Way]:
    mark = mark_of(info, records)
    ways: list[Way] = []
    waits = list(words.leaves(info.waiting_on))
    answered = _answered(waits, records[mark.index - records[0].index :]) if mark else []
    if words.lacks_a_worker(info):
        what = f"start a worker that has version {info.version} of {info.workflow}"
        ways.append(Way(what, Command("worker", ["APP"])))
    elif answered:
        ways.append(Way("an answer has arrived; if no worker is up to read it, start one", Command("worker", ["APP"])))
    if info.status == "halted":
        slot = mark.fields.get("slot") if mark else None
        step = None if slot is None else records[0].index + slot
        ways += _ways_past_a_halt(info.id, info.detail or "", step)
    elif info.status == "failed" and mark:
        ways += _ways_past_a_failure(mark, records)
    elif info.status == "paused":
        ways.append(Way("let it go on", Command("resume", [info.id])))
    # A signal that has arrived may not fit the wait's `where`, so another may still be needed.
    waits = [wait for wait in waits if wait.kind == "signal" or wait not in answered]
    has_one_question = sum(wait.kind == "approval" for wait in waits) == 1
    distinct = {(wait.kind, wait.name, wait.token): wait for wait in waits if wait.kind not in ("timer", "retry")}
    for wait in list(distinct.values())[:_MOST_WAITS]:
        ways += _ways_past_a_wait(info.id, wait, has_one_question)
    return ways


def _answered(waits: Sequence[Wait], since: Sequence[Record]) -> list[Wait]:
    signals = {record.name for record in since if record.kind == "signal"}
    tokens = {record.fields["token"] for record in since if record.kind == "promise_settled"}
    return [wait for wait in waits if (wait.name in signals if wait.kind == "signal" else wait.token in tokens)]


def _ways_past_a_halt(run_id: str, detail: str, step: int | None) -> Iterator[Way]:
    for way in ways_in(detail):
        if not (call := _COMMAND.search(way)):
            yield Way(way)
            continue
        verb, given = call[1].replace("_", "-"), call[2].partition(",")[0]
        target = given if given.isdecimal() else "STEP" if step is None else str(step)
        arguments = {"rewind": [target], "set-result": [target, "JSON"]}.get(verb, [])
        option = next((f"--{flag}" for flag in ("accept", "keep") if f"{flag}=True" in given), "")
        what = way.replace(call[0], "" if "with" in call[0] else verb)
        yield Way(what, Command(verb, [run_id, *arguments], option))


def _ways_past_a_failure(failure: Record, records: Sequence[Record]) -> Iterator[Way]:
    run_id, cause = failure.run_id, failure.fields.get("cause")
    answer = None if cause is None else records[cause]
    step = "STEP" if answer is None or answer.about is None else str(answer.about)
    if failure.fields.get("reacted"):
        what = "it ran other steps after the failure, so choose where it runs again from"
        yield Way(what, Command("rewind", [run_id, step]))
    else:
        yield Way("remove the cause, then try again from what failed", Command("retry", [run_id]))
    if answer and answer.kind == "step_failed":
        yield Way(f"supply the result of {answer.name} yourself", Command("set-result", [run_id, step, "JSON"]))


def _ways_past_a_wait(run_id: str, wait: Wait, has_one_question: bool) -> Iterator[Way]:
    name, token = wait.name or "", wait.token or ""
    if wait.kind == "signal":
        yield Way(f"send it {name!r}; the value is optional", Command("signal", [run_id, name, "JSON"]))
    elif wait.kind == "promise":
        yield Way("settle the promise", Command("resolve", [token, "JSON"]))
    elif wait.kind == "approval":
        for verb in ("approve", "deny"):
            yield Way(f"{verb} {name!r}", Command(verb, [run_id if has_one_question else token]))
    elif wait.kind == "child":
        yield Way("see what its child is doing", Command("show", [name]))
