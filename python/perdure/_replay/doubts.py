"""Steps that were voided after they were cut off. Each may have had its effect, so its successor must have its key.

The successor is whichever step makes the same call again, even if an edit has renamed it or shifted it to a sibling
branch. It names the record that it `continues`, so a key is handed on once.
"""

import re
from functools import cached_property

from perdure._native import Ledger
from perdure._policy.entries import key_of
from perdure._replay.history import Entry

_WHICH_SIBLING = re.compile(r"#[^/]*")

Call = tuple[str, bytes]
"""The family of a branch, and a request."""


def family_of(path: str) -> str:
    """The path of a branch, without what tells it from its siblings."""
    return _WHICH_SIBLING.sub("", path)


def call_of(opening: Entry) -> Call:
    return family_of(opening.get("branch") or ""), opening["request"]


class Doubts:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    @cached_property
    def _open(self) -> dict[Call, list[Entry]]:
        slots: dict[int, None] = {}
        for entry in map(self._ledger.entry, self._ledger.irregular()):
            slots.update(dict.fromkeys(entry.get("in_doubt") or ()))
            slots.pop(entry.get("continues"), None)
        found: dict[Call, list[Entry]] = {}
        for opening in map(self._ledger.entry, slots):
            found.setdefault(call_of(opening), []).append(opening)
        return found

    def hand_on(self, opening: Entry, calls: list[Call]) -> Entry:
        """The record that opens a new step, with the identity that it has to go on under."""
        earlier = [each for call in calls for each in self._open.get(call, ())]
        if not earlier:
            # If it was cut off itself, the same call in a sibling has taken over its key.
            return opening | {"redo": opening["redo"] + 1, "cut_off": None} if opening.get("cut_off") else opening
        own_key = key_of(opening)
        old = next((each for each in earlier if key_of(each) == own_key), earlier[0])
        self._open[call_of(old)].remove(old)
        key = old.get("step_key") or key_of(old)
        return opening | {"continues": old["index"], "step_key": key, "redo": old.get("redo"), "cut_off": True}
