"""What a person can do about a halt."""

import shlex
from enum import Enum
from typing import NamedTuple

from perdure._policy.entries import Entry


class Intervention(Enum):
    """The values are stored in "halted" records."""

    RESUME = "resume"
    ACCEPT = "accept"
    KEEP = "keep"
    CANCEL = "cancel"
    TERMINATE = "terminate"
    REWIND = "rewind"
    SET_RESULT = "set_result"


_SPELLINGS = {
    Intervention.RESUME: ("run.resume()", "perdure resume {run}"),
    Intervention.ACCEPT: ("run.resume(accept=True)", "perdure resume {run} --accept"),
    Intervention.KEEP: ("run.resume(keep=True)", "perdure resume {run} --keep"),
    Intervention.CANCEL: ("run.cancel()", "perdure cancel {run}"),
    Intervention.TERMINATE: ("run.terminate()", "perdure terminate {run}"),
    Intervention.REWIND: ("run.rewind({record})", "perdure rewind {run} {record}"),
    Intervention.SET_RESULT: ("run.set_result({record}, value)", "perdure set-result {run} {record} JSON"),
}


class Remedy(NamedTuple):
    words: str
    """They name no command, so that a button can stand beside them."""
    intervention: Intervention | None = None
    record: int | None = None
    """What a rewind or a supplied result applies to, by the index that `Run.history` shows."""
    lead: str | None = None
    """What comes before the command in a halt's text, if not the words and ", with"."""
    tail: str = ""
    """What comes after it."""
    python_only: bool = False

    def text(self, run_id: str) -> str:
        if self.intervention is None:
            return self.words
        call, command = (
            each.format(run=as_typed(run_id), record=self.record) for each in _SPELLINGS[self.intervention]
        )
        lead = self.lead or f"{self.words}, with"
        return f"{lead} {call}{self.tail}" if self.python_only else f"{lead} {call} or `{command}`{self.tail}"

    def stored(self) -> Entry:
        fields = {"words": self.words, "intervention": self.intervention and self.intervention.value}
        return {name: held for name, held in (fields | {"record": self.record}).items() if held is not None}

    @classmethod
    def from_stored(cls, stored: Entry) -> "Remedy":
        """Of an intervention that this version does not know, only the words are left."""
        known = next((each for each in Intervention if each.value == stored.get("intervention")), None)
        return cls(stored["words"], known, stored.get("record"))


FIX_THE_CODE = Remedy("fix the code and start the program again; the run goes on from where it was")
REVERT = Remedy("revert the edit and start the program again")


def then_resume(first: str, separator: str = ",") -> Remedy:
    return Remedy(f"{first}{separator} then resume", Intervention.RESUME, lead=f"{first}{separator} then")


def as_typed(run_id: str) -> str:
    """A command is pasted into a shell, so an id that would need more than plain quotes is left to the reader."""
    return shlex.quote(run_id) if run_id.isprintable() and "`" not in run_id and run_id[0] != "-" else "RUN"
