"""Going back: which records a retry, a rewind, a supplied result or a failed `verify` sets aside. None is deleted.

A voided slot leaves word for its successor: whether to use a new idempotency key, and when to be answered.
A slot with an `order` was performed late, in the turn of that earlier record, and it is there that it counts.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from perdure._api.errors import Conflict, NotFound
from perdure._policy.entries import ENDINGS, Entry, key_of

_OF_THE_RUN = (*ENDINGS, "unwinding", "cancel_requested")
_EFFECTS = ("step_started", "child_started", "run_started", "signal_sent", "cancel_sent")
_NAMES_SHOWN = 10

_ByBranch: TypeAlias = Mapping[str, list[int]]


class Snapshot(NamedTuple):
    """One generation of a run, as an intervention finds it."""

    run_id: str
    base: int
    """The index in the run of the generation's first record."""
    entries: Mapping[int, Entry]
    """The records that are not void, in order, by their index in the generation."""
    aliases: Mapping[int, bytes]
    """The key that a slot is found by, where that is not its own."""
    cancel: int | None
    """The "cancel_requested" record that stands."""
    has_ended: bool


class LeftForSuccessor(NamedTuple):
    """What a voided slot leaves for whoever asks for its key again. A "voided" record lists them as `ghosts`."""

    redo: int
    cut_off: bool
    order: int | None
    """Set when later records still stand: the new answer takes the old one's turn, and its time."""
    clock: int | None
    arguments: bytes | None


def place_of(opening: Entry) -> tuple[int, int]:
    """Sorts slots as the workflow came to them."""
    index: int = opening["index"]
    return opening.get("order", index), index


def turn_of(opening: Entry, answer: Entry) -> int:
    """The record in whose turn the answer is delivered."""
    return int(next((entry["order"] for entry in (opening, answer) if "order" in entry), answer["index"]))


def _time_of(opening: Entry, answer: Entry) -> int:
    return answer.get("clock") or opening.get("clock") or answer["time"]  # type: ignore[no-any-return]


def _undos_of(openings: Iterable[Entry], steps: set[int]) -> list[Entry]:
    """Each `ctx.undo` that was given what these steps returned."""
    return [opening for opening in openings if opening.get("undo") and steps.intersection(opening.get("steps") or ())]


def _left_by(
    opening: Entry, redo: bool, cut_off: bool, answer: Entry | None, arguments: bytes | None
) -> LeftForSuccessor:
    """`answer` is given if the successor is to take its turn."""
    order, clock = (None, None) if answer is None else (turn_of(opening, answer), _time_of(opening, answer))
    return LeftForSuccessor((opening.get("redo") or 0) + redo, cut_off, order, clock, arguments)


def redo_unverified(compensations: Iterable[Entry], steps: list[tuple[bytes, Entry, Entry]]) -> Entry:
    """`compensations` are their openings. Each step is the key that asks for it, its opening and its answer."""
    left = [[key, *_left_by(opening, True, False, answer, opening.get("arguments"))] for key, opening, answer in steps]
    slots = {opening["index"] for _, opening, _ in steps}
    undos = _undos_of(compensations, slots)
    left += [[key_of(undo), *_left_by(undo, True, False, undo, None)] for undo in undos]
    records = sorted(slots.union(undo["index"] for undo in undos))
    return {"kind": "voided", "why": "verify", "records": records, "ghosts": left}


class Slot:
    def __init__(self, opening: Entry) -> None:
        self.opening = opening
        self.follow_ups: list[Entry] = []
        self.answer: Entry | None = None

    @property
    def branch(self) -> str:
        return self.opening.get("branch") or ""

    @property
    def is_late(self) -> bool:
        """It takes the turn of an earlier record, so the records since then depend on it, answered or not."""
        return "order" in self.opening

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

    def went_wrong_since(self, since: int) -> bool:
        """A late failure counts in its turn, where the code has dealt with it."""
        if (answer := self.answer) is None or not _is_bad(answer):
            return False
        return bool((answer["index"] if was_cancelled(answer) else turn_of(self.opening, answer)) > since)

    def handles_an_error_since(self, since: int) -> bool:
        """A saga's compensating, or whatever is no effect and was asked for once the error was thrown."""
        opening = self.opening
        return bool(
            opening["index"] > since and (opening["kind"] == "compensating" or opening.get("thrown_at", -1) >= since)
        )


class Plan:
    """A voiding in the making, over all the records of a generation that still stand."""

    def __init__(self, snapshot: Snapshot, run_exists: Callable[[str], bool]) -> None:
        self._snapshot, self._run_exists = snapshot, run_exists
        self.entries, self.cancel = snapshot.entries, snapshot.cancel
        self.slots: dict[int, Slot] = {}
        for index, entry in self.entries.items():
            if "request" in entry:
                self.slots[index] = Slot(entry)
            if entry.get("answers") in self.slots:
                self.slots[entry["answers"]].answer = entry
            elif entry.get("about") in self.slots:
                self.slots[entry["about"]].follow_ups.append(entry)
        self._void = {index for index, entry in self.entries.items() if entry["kind"] in _OF_THE_RUN}
        self._left: dict[int, tuple[bytes, LeftForSuccessor]] = {}
        self._failed_at: list[int] = []
        self.children_to_retry: list[str] = []
        self.children_to_cancel: list[str] = []

    def entry(self, why: str) -> Entry:
        void = self._void.union(self._published_since())
        for_successors = [[key, *left] for key, left in self._left.values()]
        entry = {"kind": "voided", "why": why, "records": sorted(void), "ghosts": for_successors}
        in_doubt = sorted(slot for slot, (_, left) in self._left.items() if left.cut_off)
        return entry | {"in_doubt": in_doubt or None}

    def preview(self, why: str) -> list[Entry]:
        """As if each step that runs again in its old place had given its old result, so that a replay gets past it."""
        entry = self.entry(why)
        in_place = self.redone_in_place()
        for_successors = [[key, *left] for key, left in self._left.values() if left.order is None]
        records = [index for index in entry["records"] if index not in in_place]
        voiding = entry | {"records": records, "ghosts": for_successors}
        return [voiding, {"kind": "excused", "slots": sorted(in_place)}]

    def sets_aside(self, index: int) -> bool:
        return index in self._void

    def awaits_a_child_again(self) -> bool:
        """One that is retried, and whose answer will not take an earlier turn."""
        return any(
            slot.opening.get("id") in self.children_to_retry and not slot.is_late for slot in self.slots.values()
        )

    def redone_in_place(self) -> set[int]:
        return {slot for slot, (_, left) in self._left.items() if left.order is not None}

    def steps_up_to(self, slot: Slot | None = None) -> list[int]:
        """In the order of the code. Without a slot, up to the first that is set aside for having failed, if any is."""
        failed = (each for each in self.slots.values() if each.answer and _is_bad(each.answer))
        lasts = [slot] if slot else [each for each in failed if each.opening["index"] in self._void]
        last = min(map(self.place_of, lasts), default=None)
        return [place[1] for place in sorted(map(self.place_of, self.slots.values())) if not last or place <= last]

    def end_of_code(self) -> int | None:
        """The record that began to end it or to rewind it. Its code has had no say in what follows."""
        return next((index for index, entry in self.entries.items() if entry["kind"] in (*ENDINGS, "unwinding")), None)

    def _published_since(self) -> list[int]:
        """State and tags go back to where the run does. Replay sets again what its code still comes to."""
        first = min([*self._void, *self._failed_at], default=None)
        later = (entry for index, entry in self.entries.items() if first is not None and index > first)
        return [each["index"] for each in later if each["kind"] in ("published", "tagged") and not each.get("carried")]

    def find(self, step: int | str) -> Slot:
        """The slot of a record, by its index in the run; or of the only step with this name."""
        run = f"run {self._snapshot.run_id!r}"
        if isinstance(step, str):
            found = [slot for slot in self.slots.values() if slot.opening.get("name") == step.strip()]
            if len(found) > 1:
                indexes = ", ".join(str(self._snapshot.base + slot.opening["index"]) for slot in found[:_NAMES_SHOWN])
                raise Conflict(f"{run} used the name {step!r} {len(found)} times; give an index, such as {indexes}")
            if not found:
                names = dict.fromkeys(slot.opening["name"] for slot in self.slots.values() if slot.opening.get("name"))
                known = ", ".join(list(names)[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
                raise NotFound(f"{run} has no step called {step!r}; it has {known or 'none yet'}")
            return found[0]
        if 0 <= step < self._snapshot.base:
            raise NotFound(
                f"record {step} of {run} is from before it continued as new, and there is no going back there"
            )
        entry = self.entries.get(step - self._snapshot.base, {})
        index = entry.get("index") if "request" in entry else entry.get("answers", entry.get("about"))
        if index not in self.slots:
            raise NotFound(f"record {step} of {run} is not that of a step, or is void; its history shows the indexes")
        return self.slots[index]

    def _void_slot(self, slot: Slot, *, in_place: bool = False, arguments: bytes | None = None) -> None:
        opening = slot.opening
        self._void.add(opening["index"])
        redo = slot.undone_at is not None or not slot.cut_off
        answer = (slot.answer or (opening if slot.is_late else None)) if in_place else None
        key = self._snapshot.aliases.get(opening["index"], key_of(opening))
        left = _left_by(opening, redo, not redo, answer, arguments or opening.get("arguments"))
        self._left[opening["index"]] = key, left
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
            if (slot.undone_at or -1) > since and "with_step" in slot.opening:
                self._void.update(entry["index"] for entry in slot.follow_ups)  # it is owed again if its step stands
            elif slot.answer and _is_bad(slot.answer):
                continue  # the code went on without its result, and would go another way with one
            elif (slot.undone_at or -1) > since:
                for each in (index, *(slot.opening.get("steps") or ())):
                    if each in self.slots and each not in self._void:
                        self._void_slot(self.slots[each], in_place=True)

    def retry(self, failure: Entry, is_refusal: Callable[[int], bool]) -> list[Entry]:
        """Set aside the failure, and all that followed from it. Gives the records that follow the voiding.

        `is_refusal` says whether the record that settled an approval refuses it.
        """
        since, effects = failure["since"], self._indexes_by_branch(_EFFECTS)
        self._failed_at.append(since)
        if failure.get("reacted"):
            raise self._reacted()
        earlier = self._redo_gathered(failure.get("gathered") or (), since, effects)
        if failure.get("cause") is None:
            earlier += self._ask_again(is_refusal, since, effects, is_only_cause=not earlier)
        for index, slot in self.slots.items():
            if index in self._void:
                continue
            answer = slot.answer
            if slot.handles_an_error_since(since):
                self._void_slot(slot)
            elif answer and (answer["index"] == failure.get("cause") or slot.went_wrong_since(since)):
                self._try_again(slot, answer)
            else:
                cancellations = (entry for entry in slot.follow_ups if entry["kind"] == "wait_cancelled")
                self._void.update(entry["index"] for entry in cancellations if entry["index"] > since)
        self._redo_compensated(since)
        if not earlier:
            return []
        # These may be asked for only once what is tried again has ended.
        first = min(earlier)
        later = [index for index in self.slots if index > first and index not in self._void]
        return [{"kind": "excused", "slots": later}] if later else []

    def _reacted(self) -> Conflict:
        return Conflict(
            f"run {self._snapshot.run_id!r} ran other steps after its failure, so it cannot simply go on from "
            "there; use rewind to say which step to run again from"
        )

    def _indexes_by_branch(self, kinds: Iterable[str]) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for index, slot in self.slots.items():
            if slot.opening["kind"] in kinds:
                found.setdefault(slot.branch, []).append(index)
        return found

    def _redo_gathered(self, gathered: Iterable[tuple[int, str]], end: int, effects: _ByBranch) -> list[int]:
        """Tries again the failures that a group gave as results, and gives their slots."""
        sagas, failed = self._indexes_by_branch(["compensating"]), []
        for answer, group in gathered:
            slot = self.slots[self.entries[answer]["answers"]]
            line = [branch for branch in _line_of(slot.branch) if len(branch) >= len(group)]
            # The group's own branch has the other members' steps, and waits for them.
            if _between(effects, [branch for branch in line if branch != group], answer, end):
                raise self._reacted()
            for saga in _between(sagas, line, answer, end):
                self._redo_saga(self.slots[saga], slot)
            self._try_again(slot, self.entries[answer])
            failed.append(slot.opening["index"])
        return failed

    def _redo_saga(self, compensating: Slot, failed: Slot) -> None:
        """The saga was left by that slot's failure."""
        self._void_slot(compensating)
        began, ended = compensating.opening["index"], (compensating.answer or compensating.opening)["index"]
        inside = [branch for branch in _line_of(failed.branch) if len(branch) > len(compensating.branch)]
        for undo in map(self.entries.get, range(began, ended)):
            if undo and undo["kind"] == "undo_completed" and (undone := self.slots.get(undo["about"])):
                for each in (undo["about"], *(undone.opening.get("steps") or ())):
                    if each in self.slots and not set(inside).isdisjoint(_line_of(undone.branch)):
                        self._void_slot(self.slots[each])

    def _ask_again(
        self, is_refusal: Callable[[int], bool], end: int, effects: _ByBranch, *, is_only_cause: bool
    ) -> list[int]:
        """Sets aside the refusals that led to the workflow's own exception, and gives their slots."""
        latest = {}
        for slot in self.slots.values():
            asker, is_approval, _ = slot.branch.partition("ctx.approval#")
            if is_approval and slot.answer and (source := slot.answer.get("source")) is not None:
                latest[asker.removesuffix("/")] = slot, slot.answer["index"], source
        asked: list[Slot] = []
        acted_on: list[Slot] = []
        for asker, (slot, answer, source) in latest.items():
            if answer <= end and is_refusal(source):
                line = _line_of(asker)
                after = [*line, *(branch for branch in effects if _begins_after(branch, asker, effects, answer))]
                (acted_on if _between(effects, after, answer, end) else asked).append(slot)
        if acted_on and is_only_cause and not asked:
            index = self._snapshot.base + acted_on[-1].opening["index"]
            raise Conflict(
                f"run {self._snapshot.run_id!r} ran other steps after an approval was refused, and a retry would keep "
                f"the refusal; to ask again, use run.rewind({index}), or rewind to a later step to keep it"
            )
        slots = [each for slot in asked for each in self._approval_around(slot)]
        for each in slots:
            self._void_slot(each)
        return [each.opening["index"] for each in slots]

    def _try_again(self, slot: Slot, answer: Entry) -> None:
        has_failed_child = answer.get("status") == "failed" and not answer.get("refused")
        if has_failed_child and not self._is_copied(slot, answer) and self._run_exists(slot.opening["id"]):
            self._void.add(answer["index"])
            self.children_to_retry.append(slot.opening["id"])
            return
        for each in self._approval_around(slot):
            self._void_slot(each, in_place=each.is_late and answer["kind"] != "step_failed")

    def _is_copied(self, slot: Slot, answer: Entry) -> bool:
        """From the run that this is a fork of. If it started a child, that child is the original's."""
        return any(turn_of(slot.opening, answer) <= until for until, _ in (self.entries[0].get("forks") or ())[-1:])

    def place_of(self, slot: Slot) -> tuple[int, int]:
        """Where a rewind to this slot begins."""
        return min(place_of(each.opening) for each in self._approval_around(slot))

    def start_of(self, slot: Slot) -> int:
        """The first record that a rewind to this slot may set aside."""
        turn, index = self.place_of(slot)
        return min(turn + 1, index)

    def check_rewind(self, slot: Slot) -> None:
        """A rewind sets the cancellation aside, and the workflow would not ask again for what it did in cleaning up."""
        if (cancel := self.cancel) is None:
            return
        place, later = self.place_of(slot), (each.opening for index, each in self.slots.items() if index > cancel)
        if kept := [each["index"] for each in later if each["kind"] in _EFFECTS and place_of(each) < place]:
            target, first = (self._snapshot.base + index for index in (slot.opening["index"], kept[0]))
            raise Conflict(
                f"step {target} belongs to the cleaning up after the run was cancelled; "
                f"to bring the run back, rewind to step {first} or an earlier one"
            )

    def rewind(self, target: int, arguments: bytes | None) -> None:
        place, since = self.place_of(self.slots[target]), self.start_of(self.slots[target])
        if self.cancel is not None:  # it goes, with what was asked for after it: no effects, by `check_rewind`
            place = min(place, (self.cancel, 0))
        for index, entry in self.entries.items():
            if index in self._void:
                continue
            if index in self.slots:
                for each in self._approval_around(self.slots[index]) if place_of(entry) >= place else ():
                    self._void_slot(each, arguments=arguments if each.opening["index"] == target else None)
            elif index >= since:
                self._void_if_decided(entry)
        self._redo_compensated(min(since, self.cancel or since))

    def _void_if_decided(self, entry: Entry) -> None:
        """A record from after a rewind's target, which may settle what was asked for before it."""
        if entry["kind"] in ("patched", "wait_cancelled"):
            self._void.add(entry["index"])
        elif entry["kind"] in ("wait_ended", "compensated") or ("answers" in entry and was_cancelled(entry)):
            for each in () if entry["answers"] in self._void else self._approval_around(self.slots[entry["answers"]]):
                self._void_slot(each, in_place=each.is_late)

    def set_result(self, slot: Slot, value: bytes) -> list[Entry]:
        """Later records are excused: what is asked again alike is not repeated, and the rest runs."""
        index, answer = slot.opening["index"], slot.answer
        if slot.opening["kind"] != "step_started":
            raise Conflict(f"record {self._snapshot.base + index} is no step, and only a step's result can be set")
        supplied = {"kind": "step_completed", "answers": index, "value": value, "supplied": True}
        # The result stands for an effect that holds, so what compensated the step no longer counts.
        self._void.update(entry["index"] for entry in slot.follow_ups if entry["kind"].startswith("undo_"))
        slot.follow_ups = []
        changed_at = [at for at, entry in self.entries.items() if _stops_the_code(entry)]
        if answer is None and self.cancel is not None and not self._snapshot.has_ended:
            self._void.discard(self.cancel)  # it is on its way to being cancelled
        elif self.cancel is not None:
            self._check_not_cleaning_up(slot, self.cancel)
            changed_at.append(self.cancel)
        if answer is not None:
            self._void.add(answer["index"])
            for undo in _undos_of(self.entries.values(), {index}):
                self._void_slot(self.slots[undo["index"]], in_place=True)
            supplied |= {"order": (turn := turn_of(slot.opening, answer)), "clock": _time_of(slot.opening, answer)}
            changed_at.append(turn)
        elif slot.is_late:
            changed_at.append(slot.opening["order"])
        return [supplied, self._go_on_from(min(changed_at), index)] if changed_at else [supplied]

    def _check_not_cleaning_up(self, slot: Slot, cancel: int) -> None:
        if place_of(slot.opening)[0] > cancel:
            raise Conflict(
                f"step {self._snapshot.base + slot.opening['index']} belongs to the cleaning up after the run was "
                "cancelled, and a result for it would take the cancellation back; to bring the run back, rewind to an "
                "earlier step"
            )

    def _go_on_from(self, since: int, supplied: int) -> Entry:
        """Whatever else failed, was cancelled or was compensated since then runs again. The rest is excused."""
        for index, slot in self.slots.items():
            if index == supplied:
                continue
            if slot.handles_an_error_since(since):
                self._void_slot(slot)
            elif slot.answer and slot.went_wrong_since(since) and index not in self._void:
                self._try_again(slot, slot.answer)
        self._redo_compensated(since)
        later = [index for index in self.slots if index > since and index not in self._void]
        return {"kind": "excused", "slots": later}


def _line_of(branch: str) -> list[str]:
    """The paths of the branch and of those above it."""
    return [*dict.fromkeys(["", *(branch[:at] for at, char in enumerate(branch) if char == "/"), branch])]


def _between(indexes: _ByBranch, branches: Iterable[str], after: int, until: int) -> list[int]:
    found = (indexes.get(branch, []) for branch in branches)
    return [index for each in found for index in each[bisect_right(each, after) : bisect_right(each, until)]]


def _begins_after(branch: str, above: str, effects: _ByBranch, position: int) -> bool:
    """Whether it is below the other branch, is no approval, and had no effect before that position."""
    is_below = not above or branch.startswith(f"{above}/")
    return is_below and effects[branch][0] > position and "ctx.approval#" not in branch


def _stops_the_code(entry: Entry) -> bool:
    """Whether it began a rewind or a termination, which cancel steps without the code's asking."""
    return entry["kind"] == "unwinding" and ("target" in entry or entry["ending"]["kind"] == "terminated")


def was_cancelled(answer: Entry) -> bool:
    return answer["kind"] == "step_cancelled" or answer.get("status") == "cancelled"


def _is_bad(answer: Entry) -> bool:
    return answer["kind"] == "step_failed" or answer.get("status", "completed") != "completed" or was_cancelled(answer)
