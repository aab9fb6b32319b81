"""Telling a person what an intervention will repeat or skip."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from perdure._policy.halts import MISFITS
from perdure._policy.remedies import Intervention
from perdure._policy.resuming import Resumption, resumption
from perdure._tooling.details import DetailedInfo
from perdure._worker.commands import Command, ListOwed

_NEW_CODE = (
    "New or changed steps run, with their effects, and recorded steps that the code no longer asks for are skipped."
)
_MODES = {
    None: "",
    "accept": f"If the code has changed, it is accepted too. {_NEW_CODE}",
    "keep": "A step that is asked with other arguments does not run, and is answered with its recorded result.",
}


def of_resuming(ask: Callable[[Command], Any], info: DetailedInfo, mode: str | None) -> str:
    halt, mark = info.halt, info.mark if info.status == "halted" else {}
    owed, is_compensating = ask(ListOwed(info.id)) if mark.get("slot") is not None else ([], False)
    undo = " ".join(["The compensation", *(name for slot, name in owed if slot == mark["slot"])])
    match resumption(mark, mode, is_compensating=is_compensating):
        case Resumption.RETRY_FAILURE:
            return "The run goes back to what failed, which runs again with its effects, as do compensated steps."
        case Resumption.SKIP_COMPENSATION:
            return f"{undo} is skipped for good, so what it undoes stays done. The others run."
        case Resumption.REPEAT_COMPENSATION:
            return f"{undo} runs again, and then the others."
        case Resumption.REPEAT_STEP:
            step = "The step" if halt is None else f"The step at #{halt.step}"
            return f"{step} runs again. If it has already had its effect, that is repeated. {_MODES[mode]}".strip()
    remedies = halt.remedies if halt and mode else ()
    if offered := next((each.words for each in remedies if each.intervention is Intervention(mode)), None):
        is_about_code = mode == "accept" and info.reason in MISFITS
        return f"{offered[0].upper()}{offered[1:]}. {_NEW_CODE if is_about_code else _MODES[mode]}"
    going_on = "The run goes on, and halts again if the cause is still there." if mark else "The run goes on."
    return f"{going_on} {_MODES[mode]}".strip()


def of_terminating(owed: Sequence[tuple[int, str]], *, undo: bool) -> str:
    """To follow the run's id. Empty if there is nothing to add."""
    if not owed:
        return "it owes no compensation" if undo else ""
    counts = Counter(name for _, name in reversed(owed))
    names = ", ".join(name if count == 1 else f"{name} ({count:,} times)" for name, count in counts.items())
    return (
        f"it ends once these compensations have run: {names}" if undo else f"these compensations are skipped: {names}"
    )
