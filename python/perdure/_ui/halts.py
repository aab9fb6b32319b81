"""A halt's detail, taken apart so that what was recorded can stand beside what is asked."""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import TypeAlias

from perdure import RunInfo
from perdure._tooling import advice

Marked: TypeAlias = list[tuple[str, bool]]
"""The pieces of a line, each with whether the other side lacks it."""

_FACT = re.compile(r"  (recorded|asked|now|note): +(.*)")
_RECORD = re.compile(r"(.*?)(, record \d+)?", re.DOTALL)
_WORD = re.compile(r"\w+|.", re.DOTALL)


@dataclass
class Explained:
    problem: str
    source: str
    """The place in the code, and whatever else the detail says."""
    sides: dict[str, list[Marked]]
    notes: list[str]


def explained(info: RunInfo) -> Explained:
    problem, *rest = advice.explanation(info.detail or "")
    source, facts = [], defaultdict[str, list[str]](list)
    for line in rest:
        if fact := _FACT.fullmatch(line):
            facts[fact[1]].append(fact[2])
        else:
            source.append(line.removeprefix("  "))
    notes = facts.pop("note", [])
    sides = {label: [[(text, False)] for text in texts] for label, texts in facts.items()}
    if len(facts) == 2:
        (left, (recorded, *_)), (right, (asked, *_)) = facts.items()
        sides[left][0], sides[right][0] = _compared(recorded, asked)
    return Explained(problem.partition(f"({info.reason}): ")[2] or problem, "\n".join(source), sides, notes)


def _compared(recorded: str, asked: str) -> tuple[Marked, Marked]:
    parts = _RECORD.fullmatch(recorded)
    assert parts is not None
    old, new = _WORD.findall(parts[1]), _WORD.findall(asked)
    changes = difflib.SequenceMatcher(None, old, new).get_opcodes()
    left = [("".join(old[start:end]), kind != "equal") for kind, start, end, _, _ in changes if end > start]
    right = [("".join(new[start:end]), kind != "equal") for kind, _, _, start, end in changes if end > start]
    return [*left, (parts[2] or "", False)], right
