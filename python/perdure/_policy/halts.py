"""A halt: its fields, the text that is made from them, and the record that stores both.

The `*_halts` modules beside this one word each halt, from plain data. There `base` is the index in the run of the
generation's first record, and an `opening` is the record that opened a step or a wait.
"""

import linecache
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from perdure._api.errors import HaltReason
from perdure._policy.entries import Entry, request_text
from perdure._policy.remedies import Remedy
from perdure._values.secrets import without_secrets

Line: TypeAlias = tuple[str, int]

MISFITS = ("diverged", "drift")
"""The reasons which say that the code does not ask for what is recorded."""


class Recorded(NamedTuple):
    """One thing that the history holds, where the code or the world now says otherwise."""

    words: str
    record: int | None = None
    """By the index that `Run.history` shows and that `rewind` takes."""

    @classmethod
    def of(cls, base: int, opening: Entry) -> "Recorded":
        return cls(request_text(opening), base + opening["index"])

    def __str__(self) -> str:
        return self.words + self.suffix

    @property
    def suffix(self) -> str:
        return "" if self.record is None else f", record {self.record}"


class Halt(BaseException):
    """Stops a run without failing it. It never passes through workflow code."""

    def __init__(
        self,
        reason: HaltReason,
        problem: str,
        line: Line | None = None,
        *,
        step: int | None = None,
        recorded: Sequence[Recorded] = (),
        requested: str | None = None,
        notes: Sequence[str] = (),
        traceback: str | None = None,
        remedies: Sequence[Remedy] = (),
        slot: int | None = None,
        failure: Entry | None = None,
    ) -> None:
        super().__init__(problem)
        self.reason: HaltReason = reason
        self.problem = without_secrets(problem).rstrip(".")
        self.line = line
        self.step = step
        """The record that opened the step or wait concerned, by the index that `Run.history` shows."""
        self.recorded = [each._replace(words=without_secrets(each.words)) for each in recorded]
        self.requested = requested and without_secrets(requested)
        """What the code asks for now, or what the world now answers."""
        self.notes = notes
        self.traceback = traceback and without_secrets(traceback)
        self.remedies = remedies
        self.slot = slot
        """The step or compensation that `resume` tries again, by its index in the generation.

        A halt with one is sticky: it waits for a person. Any other is tried again by each engine that has the workflow.
        """
        self.failure = failure
        """The fields of the "failed" record that it stands in for, which tell `resume` where to go back to."""
        self._line_text: str | None = None

    @property
    def line_text(self) -> str:
        # Not read at once: a halt may be made inside workflow code, where strict mode forbids opening a file.
        if self._line_text is None:
            self._line_text = without_secrets(linecache.getline(*self.line).strip()) if self.line else ""
        return self._line_text

    @property
    def requested_label(self) -> str:
        return "now" if self.reason == "world_changed" else "asked"

    def headline(self, run_id: str, *, foreseen: bool = False) -> str:
        return f"Run {run_id!r} {'would halt' if foreseen else 'is halted'} ({self.reason}): {self.problem}."

    def place(self) -> list[str]:
        """The file and line, and the code there."""
        if not self.line:
            return []
        return [f"at {self.line[0]}:{self.line[1]}", *([f"  {self.line_text}"] if self.line_text else [])]

    def evidence(self) -> list[str]:
        """The lines of the text between the headline and the remedies."""
        facts = [
            *(("recorded", str(each)) for each in self.recorded),
            (self.requested_label, self.requested),
            *(("note", note) for note in self.notes),
            ("trace", self.traceback),
        ]
        labelled = [f"{label + ':':<10} {text}" for label, text in facts if text is not None]
        return [line for each in (*self.place(), *labelled) for line in f"  {each}".split("\n")]

    def text(self, run_id: str, *, foreseen: bool = False) -> str:
        lines = [self.headline(run_id, foreseen=foreseen), *self.evidence()]
        if self.remedies:
            lines += ["To go on:", *(f"  - {remedy.text(run_id)}" for remedy in self.remedies)]
        return "\n".join(lines).encode(errors="backslashreplace").decode()

    def entry(self, run_id: str) -> Entry:
        return {
            "kind": "halted",
            "reason": self.reason,
            "detail": self.text(run_id),
            "problem": self.problem,
            "line": self.line and list(self.line),
            "line_text": self.line_text or None,
            "step": self.step,
            "recorded": [list(each) for each in self.recorded] or None,
            "requested": self.requested,
            "notes": list(self.notes) or None,
            "traceback": self.traceback,
            "remedies": [remedy.stored() for remedy in self.remedies] or None,
            "sticky": self.slot is not None or None,
            "slot": self.slot,
            **(self.failure or {}),
        }

    @classmethod
    def from_entry(cls, entry: Mapping[str, Any]) -> "Halt | None":
        """For showing its parts. None if the record has only its text, as those of earlier versions do."""
        if entry.get("problem") is None:
            return None
        halt = cls(
            entry["reason"],
            entry["problem"],
            tuple(entry["line"]) if entry.get("line") else None,
            step=entry.get("step"),
            recorded=[Recorded(*each) for each in entry.get("recorded") or ()],
            requested=entry.get("requested"),
            notes=entry.get("notes") or (),
            traceback=entry.get("traceback"),
            remedies=[Remedy.from_stored(each) for each in entry.get("remedies") or ()],
            slot=entry.get("slot"),
        )
        halt._line_text = entry.get("line_text") or ""  # the file may have changed since, or be on another machine
        return halt
