"""Going back: which records a retry, a rewind, a supplied result or a failed `verify` sets aside. None is deleted.

A voided slot leaves a ghost, which tells its successor whether to use a new idempotency key and when to be answered.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from perdure._api.errors import Conflict, NotFound
from perdure._replay.history import ENDINGS, Entry, Ghost, History
from perdure._replay.identity import key_of

_OF_THE_RUN = (*ENDINGS, "unwinding", "cancel_requested", "halted")
_NEVER_VOID = ("started", "signal", "promise_settled", "watched", "operator", "voided", "waiting", "signal_set_aside")


def _ghost(opening: Entry, redo: bool, cut_off: bool, answer: Entry | None, arguments: bytes | None) -> list[Any]:
    """`answer` is given if the successor is to take its turn."""
    order = answer and opening.get("order", answer["index"])
    clock = answer and (opening.get("clock") or answer["time"])
    return [key_of(opening), *Ghost((opening.get("redo") or 0) + redo, cut_off, order, clock, arguments)]  # type: ignore[arg-type]


def redo_unverified(steps: list[tuple[Entry, Entry]]) -> Entry:
    ghosts = [_ghost(opening, True, False, answer, opening.get("arguments")) for opening, answer in steps]
    return {"kind": "voided", "why": "verify", "records": [opening["index"] for opening, _ in steps], "ghosts": ghosts}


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
        return {"kind": "voided", "why": why, "records": sorted(self._void), "ghosts": list(self._ghosts.values())}

    def find(self, step: int | str) -> Slot:
        """The slot of a record, by its index in the run; or of the only step with this name."""
        run = f"run {self.history.run_id!r}"
        if isinstance(step, str):
            found = [slot for slot in self.slots.values() if slot.opening.get("name") == step]
            if len(found) > 1:
                indexes = ", ".join(str(self.history.base + slot.opening["index"]) for slot in found[:10])
                raise Conflict(f"{run} used the name {step!r} {len(found)} times; give an index, such as {indexes}")
            if not found:
                raise NotFound(f"{run} has no step called {step!r}; its history shows the names")
            return found[0]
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
        ghost = _ghost(opening, redo, not redo, answer, arguments or opening.get("arguments"))
        ghost[0] = self.history.aliases.get(opening["index"], ghost[0])
        self._ghosts[opening["index"]] = ghost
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
            if (slot.undone_at or -1) > since and index not in self._void:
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

    def start_of(self, slot: Slot) -> int:
        """The first record that a rewind to this slot sets aside."""
        return min(each.opening["index"] for each in self._approval_around(slot))  # type: ignore[no-any-return]

    def rewind(self, target: int, arguments: bytes | None) -> None:
        since = self.start_of(self.slots[target])
        for index, entry in self.entries.items():
            if index < since or index in self._void or entry["kind"] in _NEVER_VOID:
                continue
            if index in self.slots:
                for each in self._approval_around(self.slots[index]):
                    self._void_slot(each, arguments=arguments if each.opening["index"] == target else None)
            elif entry["kind"] in ("patched", "wait_cancelled"):
                self._void.add(index)
            elif entry["kind"] in ("wait_ended", "compensated") or ("answers" in entry and _was_cancelled(entry)):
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
        since = answer["index"]
        for other, each in self.slots.items():
            if other > since and each.opening["kind"] == "compensating":
                self._void_slot(each)
            elif each.answer and each.answer["index"] > since and _is_bad(each.answer) and other not in self._void:
                self._try_again(each, each.answer)
        self._redo_compensated(since)
        later = [other for other in self.slots if other > since and other not in self._void]
        return [supplied | {"order": answer.get("order", since)}, {"kind": "excused", "slots": later}]


def _was_cancelled(answer: Entry) -> bool:
    return answer["kind"] == "step_cancelled" or answer.get("status") == "cancelled"


def _is_bad(answer: Entry) -> bool:
    return answer["kind"] == "step_failed" or answer.get("status", "completed") != "completed" or _was_cancelled(answer)
