"""A halt, laid out so that what was recorded stands beside what is asked."""

import difflib
import re
from dataclasses import dataclass
from typing import TypeAlias

from perdure._policy.halts import Recorded
from perdure._tooling.details import DetailedInfo

Marked: TypeAlias = list[tuple[str, bool]]
"""The pieces of a line, each with whether the other side lacks it."""

_WORD = re.compile(r"\w+|.", re.DOTALL)


@dataclass
class Explained:
    problem: str
    source: str
    """The place in the code and any traceback; or the whole text, if that is all that the record has."""
    sides: dict[str, list[Marked]]
    notes: list[str]


def explained(info: DetailedInfo) -> Explained:
    if (halt := info.halt) is None:
        return Explained("", info.detail or "", {}, [])
    sides: dict[str, list[Marked]] = {}
    if halt.recorded:
        sides["recorded"] = [[(str(each), False)] for each in halt.recorded]
    if halt.requested is not None:
        requested: Marked = [(halt.requested, False)]
        if halt.recorded:
            sides["recorded"][0], requested = _compared(halt.recorded[0], halt.requested)
        sides[halt.requested_label] = [requested]
    source = "\n".join([*halt.place(), *filter(None, [halt.traceback])])
    return Explained(f"{halt.problem}.", source, sides, list(halt.notes))


def _compared(recorded: Recorded, requested: str) -> tuple[Marked, Marked]:
    old, new = _WORD.findall(recorded.words), _WORD.findall(requested)
    changes = difflib.SequenceMatcher(None, old, new).get_opcodes()
    left = [("".join(old[start:end]), kind != "equal") for kind, start, end, _, _ in changes if end > start]
    right = [("".join(new[start:end]), kind != "equal") for kind, _, _, start, end in changes if end > start]
    return [*left, (recorded.suffix, False)], right
