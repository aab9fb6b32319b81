"""Halting, and what a person is told about it: the step, the line, what was recorded, what is asked, the ways on."""

import linecache
import re
import shlex
from collections.abc import Sequence
from typing import Any, TypeAlias

from perdure._api.errors import HaltReason
from perdure._replay.history import Entry

Line: TypeAlias = tuple[str, int]

_RUN = re.compile(r"(?<= )RUN(?=[ `])")
_WORDS = {
    "step_started": "step",
    "child_started": "child run",
    "run_started": "start of",
    "signal_sent": "sent signal",
    "undo_owed": "compensation",
    "emitted": "emit",
}


class Halt(BaseException):
    """Stops the driver. It never passes through workflow code."""

    def __init__(
        self,
        reason: HaltReason,
        problem: str,
        line: Line | None = None,
        *,
        facts: Sequence[tuple[str, str]] = (),
        ways: Sequence[str] = (),
        sticky: bool = False,
        **fields: Any,
    ) -> None:
        """A `sticky` halt waits for a person; any other is tried again by each engine that has the workflow."""
        super().__init__(problem)
        self.reason: HaltReason = reason
        self._problem, self._line, self._facts, self._ways = problem, line, facts, ways
        self._fields = {"sticky": sticky or None, **fields}

    def entry(self, run_id: str) -> Entry:
        lines = [f"Run {run_id!r} is halted ({self.reason}): {self._problem.rstrip('.')}."]
        if self._line:
            lines.append(f"  at {self._line[0]}:{self._line[1]}")
            if source := linecache.getline(*self._line).strip():
                lines.append(f"    {source}")
        lines += [f"  {label + ':':<10} {text}" for label, text in self._facts]
        if self._ways:
            run = as_typed(run_id)
            lines += ["To go on:", *(f"  - {_RUN.sub(lambda _: run, way)}" for way in self._ways)]
        detail = "\n".join(lines).encode(errors="backslashreplace").decode()
        return {"kind": "halted", "reason": self.reason, "detail": detail, **self._fields}


def as_typed(run_id: str) -> str:
    """A command is pasted into a shell, so an id that would need more than plain quotes is left to the reader."""
    return shlex.quote(run_id) if run_id.isprintable() and "`" not in run_id and run_id[0] != "-" else "RUN"


FIX_THE_CODE = "fix the code and start the program again; the run goes on from where it was"
REVERT = "revert the edit and start the program again"
ACCEPT = "accept the code as it is, with run.resume(accept=True) or `perdure resume RUN --accept`"
RESUME = "run.resume() or `perdure resume RUN`"


def misuse(problem: str, line: Line | None) -> Halt:
    return Halt("misuse", problem, line, ways=[FIX_THE_CODE])


def undecodable(what: str, error: Exception, line: Line | None, *ways: str) -> Halt:
    restore = "import the class again; if it was renamed or moved, call perdure.register(NewClass, was=[old_name])"
    return Halt("undecodable", f"{what} cannot be rebuilt: {error}", line, ways=[restore, *ways])


def request_text(opening: Entry) -> str:
    """A slot as a person knows it, such as `step charge('A-1', 100) in branch pay#0`."""
    text = f"{opening.get('wait') or _WORDS.get(opening['kind'], opening['kind'])} {opening.get('name') or ''}".strip()
    if opening["kind"] in ("step_started", "child_started", "run_started", "signal_sent"):
        text += f"({'...' if opening.get('preview') is None else opening['preview']})"
    if opening.get("key") is not None:
        text += f" with key {opening['key']!r}"
    if opening.get("branch"):
        text += f" in branch {opening['branch']}"
    return text
