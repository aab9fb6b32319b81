"""Going back: which records a retry, a rewind, a supplied result or a failed `verify` sets aside. None is deleted.

A voided slot leaves a ghost, which tells its successor whether to use a new idempotency key and when to be answered.
A slot with an `order` was performed late, in the turn of that earlier record, and it is there that it counts.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from perdure._api.errors import Conflict, NotFound
from perdure._replay.history import ENDINGS, Entry, Ghost, History
from perdure._replay.identity import key_of

_OF_THE_RUN = (*ENDINGS, "unwinding", "cancel_requested")
_NAMES_SHOWN = 10


def place_of(opening: Entry) -> tuple[int, int]:
    """Sorts slots as the workflow came to them."""
    index: int = opening["index"]
    return opening.get("order", index), index


def turn_of(opening: Entry, answer: Entry) -> int:
    """The record in whose turn the answer is delivered."""
    return int(next((entry["order"] for entry in (opening, answer) if "order" in entry), answer["index"]))


def _time_of(opening: Entry, answer: Entry) -> int:
    return answer.get("clock") or opening.get("clock") or answer["time"]  # type: ignore[no-any-return]


def _undos_of(history: History, steps: set[int]) -> list[int]:
    """The slots of each `ctx.undo` that was given what these steps returned."""
    return [slot for slot, each in history.compensations.items() if steps.intersection(each.opening.get("steps") or ())]


def _ghost(opening: Entry, redo: bool, cut_off: bool, answer: Entry | None, arguments: bytes | None) -> list[Any]:
    """`answer` is given if the successor is to take its turn."""
    order, clock = (None, None) if answer is None else (turn_of(opening, answer), _time_of(opening, answer))
    return list(Ghost((opening.get("redo") or 0) + redo, cut_off, order, clock, arguments))


def redo_unverified(history: History, steps: list[tuple[bytes, Entry, Entry]]) -> Entry:
    """Each step is given by the key that asks for it, its opening and its answer."""
    ghosts = [[key, *_ghost(opening, True, False, answer, opening.get("arguments"))] for key, opening, answer in steps]
    slots = {opening["index"] for _, opening, _ in steps}
    undos = [history.compensations[slot].opening for slot in _undos_of(history, slots)]
    ghosts += [[key_of(undo), *_ghost(undo, True, False, undo, None)] for undo in undos]
    records = sorted(slots.union(undo["index"] for undo in undos))
    return {"kind": "voided", "why": "verify", "records": records, "ghosts": ghosts}


@dataclass
class Slot:
    opening: Entry
    follow_ups: list[Entry] = field(default_factory=list)
    answer: Entry | None = None

    @property
    def undone_at(self) -> int | None:
        return next((entry["index"] for entry in self.follow_ups if entry["kind"] == "undo_completed"), None)

    @property
    def cut_off(self) -> bool:
        """Nobody knows whether it had its effect."""
        if self.opening["kind"] != "step_started" or (self.answer and self.answer["kind"] == "step_completed"):
            return False
        records = [self.opening, *self.follow_ups, *filter(None, [self.answer])]
        kinds = [entry["kind"] for entry in records if entry["kind"].startswith("step_")]
        return 2 * kinds.count("step_started") > len(kinds) or any(entry.get("cut_off") for entry in records)


class Plan:
    """A voiding in the making, over all the records of a generation that still stand."""

    def __init__(self, history: History, entries: Iterable[Entry], run_exists: Callable[[str], bool]) -> None:
        self.history, self._run_exists = history, run_exists
        self.entries = {entry["index"]: entry for entry in entries if not history.is_void(entry)}
        self.slots: dict[int, Slot] = {}
        for index, entry in self.entries.items():
            if "request" in entry:
                self.slots[index] = Slot(entry)
            if entry.get("answers") in self.slots:
                self.slots[entry["answers"]].answer = entry
            elif entry.get("about") in self.slots:
                self.slots[entry["about"]].follow_ups.append(entry)
        self._void = {index for index, entry in self.entries.items() if entry["kind"] in _OF_THE_RUN}
        self._ghosts: dict[int, list[Any]] = {}
        self.children_to_retry: list[str] = []
        self.children_to_cancel: list[str] = []

    def entry(self, why: str) -> Entry:
        entry = {"kind": "voided", "why": why, "records": sorted(self._void), "ghosts": list(self._ghosts.values())}
        in_doubt = [slot for slot, (_, *ghost) in sorted(self._ghosts.items()) if Ghost(*ghost).cut_off]
        return entry | {"in_doubt": in_doubt or None}

    def find(self, step: int | str) -> Slot:
        """The slot of a record, by its index in the run; or of the only step with this name."""
        run = f"run {self.history.run_id!r}"
        if isinstance(step, str):
            found = [slot for slot in self.slots.values() if slot.opening.get("name") == step.strip()]
            if len(found) > 1:
                indexes = ", ".join(str(self.history.base + slot.opening["index"]) for slot in found[:_NAMES_SHOWN])
                raise Conflict(f"{run} used the name {step!r} {len(found)} times; give an index, such as {indexes}")
            if not found:
                names = dict.fromkeys(slot.opening["name"] for slot in self.slots.values() if slot.opening.get("name"))
                known = ", ".join(list(names)[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
                raise NotFound(f"{run} has no step called {step!r}; it has {known or 'none yet'}")
            return found[0]
        if 0 <= step < self.history.base:
            raise NotFound(
                f"record {step} of {run} is from before it continued as new, and there is no going back there"
            )
        entry = self.entries.get(step - self.history.base, {})
        index = entry.get("index") if "request" in entry else entry.get("answers", entry.get("about"))
        if index not in self.slots:
            raise NotFound(f"record {step} of {run} is not that of a step, or is void; its history shows the indexes")
        return self.slots[index]

    def _void_slot(self, slot: Slot, *, in_place: bool = False, arguments: bytes | None = None) -> None:
        opening = slot.opening
        self._void.add(opening["index"])
        redo = slot.undone_at is not None or not slot.cut_off
        answer = slot.answer if in_place else None
        key = self.history.aliases.get(opening["index"], key_of(opening))
        ghost = _ghost(opening, redo, not redo, answer, arguments or opening.get("arguments"))
        self._ghosts[opening["index"]] = [key, *ghost]
        if opening["kind"] == "child_started" and slot.answer is None:
            self.children_to_cancel.append(opening["id"])

    def _approval_around(self, slot: Slot) -> list[Slot]:
        """An approval is asked afresh or not at all, so its slots go together."""
        head, found, tail = (slot.opening.get("branch") or "").partition("ctx.approval#")
        if not found:
            return [slot]
        path = f"{head}{found}{tail.partition('/')[0]}/"
        return [each for each in self.slots.values() if f"{each.opening.get('branch')}/".startswith(path)]

    def _redo_compensated(self, since: int) -> None:
        for index, slot in self.slots.items():
            # A `ctx.undo` may be void already, when the step that it has undone is from before a rewind.
            if (slot.undone_at or -1) > since:
                for each in (index, *(slot.opening.get("steps") or ())):
                    if each in self.slots and each not in self._void:
                        self._void_slot(self.slots[each], in_place=True)

    def retry(self, failure: Entry) -> None:
        """Set aside the failure, and all that followed from it."""
        since = failure["since"]
        if failure.get("reacted"):
            raise Conflict(
                f"run {self.history.run_id!r} ran other steps after its failure, so it cannot simply go on from "
                "there; use rewind to say which step to run again from"
            )
        for index, slot in self.slots.items():
            opening, answer = slot.opening, slot.answer
            if index in self._void:
                continue
            if index > since and (opening["kind"] == "compensating" or opening.get("thrown_at", -1) >= since):
                self._void_slot(slot)
            elif answer and (answer["index"] == failure.get("cause") or (answer["index"] > since and _is_bad(answer))):
                self._try_again(slot, answer)
            else:
                cancellations = (entry for entry in slot.follow_ups if entry["kind"] == "wait_cancelled")
                self._void.update(entry["index"] for entry in cancellations if entry["index"] > since)
        self._redo_compensated(since)

    def _try_again(self, slot: Slot, answer: Entry) -> None:
        if answer.get("status") == "failed" and not answer.get("refused") and self._run_exists(slot.opening["id"]):
            self._void.add(answer["index"])
            self.children_to_retry.append(slot.opening["id"])
            return
        for each in self._approval_around(slot):
            self._void_slot(each)

    def place_of(self, slot: Slot) -> tuple[int, int]:
        """Where a rewind to this slot begins."""
        return min(place_of(each.opening) for each in self._approval_around(slot))

    def start_of(self, slot: Slot) -> int:
        """The first record that a rewind to this slot may set aside."""
        turn, index = self.place_of(slot)
        return min(turn + 1, index)

    def rewind(self, target: int, arguments: bytes | None) -> None:
        place, since = self.place_of(self.slots[target]), self.start_of(self.slots[target])
        for index, entry in self.entries.items():
            if index < since or index in self._void:
                continue
            if index in self.slots:
                for each in self._approval_around(self.slots[index]) if place_of(entry) >= place else ():
                    self._void_slot(each, arguments=arguments if each.opening["index"] == target else None)
            elif entry["kind"] in ("patched", "wait_cancelled"):
                self._void.add(index)
            elif entry["kind"] in ("wait_ended", "compensated") or ("answers" in entry and _was_cancelled(entry)):
                if entry["answers"] in self._void:
                    continue
                # It was asked for before the target, but was decided by what happened after.
                for each in self._approval_around(self.slots[entry["answers"]]):
                    self._void_slot(each)
        self._redo_compensated(since)

    def set_result(self, slot: Slot, value: bytes) -> list[Entry]:
        """Later records are excused: what is asked again alike is not repeated, and the rest runs."""
        index, answer = slot.opening["index"], slot.answer
        if slot.opening["kind"] != "step_started":
            raise Conflict(f"record {self.history.base + index} is no step, and only a step's result can be set")
        supplied = {"kind": "step_completed", "answers": index, "value": value, "supplied": True}
        # The result stands for an effect that holds, so what compensated the step no longer counts.
        self._void.update(entry["index"] for entry in slot.follow_ups if entry["kind"].startswith("undo_"))
        slot.follow_ups = []
        if answer is None:
            if self.history.cancel is not None and self.history.ending is None:
                self._void.discard(self.history.cancel["index"])  # it is on its way to being cancelled
            return [supplied]
        self._void.add(answer["index"])
        since = turn_of(slot.opening, answer)
        for undo in _undos_of(self.history, {index}):
            self._void_slot(self.slots[undo], in_place=True)
        for other, each in self.slots.items():
            if other == index:
                continue
            if other > since and each.opening["kind"] == "compensating":
                self._void_slot(each)
            elif each.answer and each.answer["index"] > since and _is_bad(each.answer) and other not in self._void:
                self._try_again(each, each.answer)
        self._redo_compensated(since)
        later = [other for other in self.slots if other > since and other not in self._void]
        in_its_place = {"order": since, "clock": _time_of(slot.opening, answer)}
        return [supplied | in_its_place, {"kind": "excused", "slots": later}]


def _was_cancelled(answer: Entry) -> bool:
    return answer["kind"] == "step_cancelled" or answer.get("status") == "cancelled"


def _is_bad(answer: Entry) -> bool:
    return answer["kind"] == "step_failed" or answer.get("status", "completed") != "completed" or _was_cancelled(answer)
