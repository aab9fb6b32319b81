"""What it means when the code asks for something new while records are unclaimed: it has been edited."""

import itertools
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from perdure._policy import code_halts, step_halts
from perdure._policy.claims import Claims
from perdure._policy.decisions import Alias, Asked, Decisions, Defer, Excuse, History, PerformEarly, Replace, Restart
from perdure._policy.entries import Entry, key_of
from perdure._policy.halts import Halt, Line
from perdure._policy.steps_in_doubt import Call, call_of, family_of
from perdure._policy.voiding import place_of

_RENAMEABLE = ("step_started", "child_started", "run_started")

_Rule: TypeAlias = Callable[[Asked], Decisions[bool]]


class Replay(NamedTuple):
    """Where the code stands."""

    position: int
    """The latest record that has been delivered."""
    error: BaseException | None
    """What the workflow has raised, if it has."""
    changes: Collection[str]
    """The names that it has given to `ctx.patched`."""


def calls_of(asked: Asked) -> list[Call]:
    """Under its name, and under those that it had before."""
    family = family_of(asked.path)
    return [(family, request) for request in (asked.opening["request"], *map(asked.request_as, asked.earlier_names))]


def _apply(rule: _Rule, requests: Iterable[Asked]) -> Decisions[bool]:
    """Apply the rule to each request. True if it has settled any."""
    has_settled = False
    for asked in requests:
        has_settled |= yield from rule(asked)
    return has_settled


class Edits:
    """Applies the rules for edited code to one replay."""

    def __init__(self, history: History, claims: Claims, retired: Collection[str], workflow_line: Line) -> None:
        self._history, self._retired, self._workflow_line = history, retired, workflow_line
        self._kept = {call_of(history.entry(slot)): slot for slot in history.kept()}
        self._claims = claims
        self._is_indexed = False
        self._openings: dict[int, Entry] = {}
        self._by_call: dict[Call, deque[int]] = {}
        self._by_name: dict[tuple[str, str, str, str | None], deque[int]] = {}
        self._undos: dict[int, list[int]] = {}
        """For a step, the records of the `ctx.undo` that followed it."""
        self._undos_by_arguments: dict[tuple[str, str, bytes], list[int]] = {}
        self._excused: set[int] = set()

    def reconcile(self, new: Sequence[Asked], replay: Replay) -> Decisions[bool]:
        """Given what is asked and not recorded: True if replay can go on, False if all of it is plainly new."""
        history = self._history
        yield from self._index()
        if (yield from _apply(lambda asked: self._match(asked, replay.position), new)):
            return True
        if not history.missed:
            return False
        if history.accepting == "accept":
            yield Defer({"kind": "excused", "slots": history.unclaimed()})
            yield self._excuse(history.unclaimed())
            return False
        drifted = [(asked, slot) for asked in new if asked.is_effect and (slot := self._drifted(asked)) is not None]
        if (yield from _apply(self._backfill, new)):
            return True
        if (yield from _apply(self._follow_policy, (asked for asked, _ in drifted))):
            return True
        self._check_late_children()
        for asked, slot in drifted:
            answered = not history.is_unanswered(slot)
            raise code_halts.drift(history.base, self._openings[slot], asked.opening, asked.line, answered=answered)
        raise self._diverged(new, replay)

    def retire(self, *, before: int) -> Decisions[None]:
        """Excuse the records that the workflow calls retired, and each `ctx.undo` of theirs. It stays owed."""
        retired: set[int] = set()
        for slot in self._history.unclaimed() if self._retired else ():
            opening = self._history.entry(slot)
            undone = opening.get("steps")
            if (slot < before and opening.get("name") in self._retired) or (undone and {*undone} <= retired):
                retired.add(slot)
        if retired:
            yield Excuse(sorted(retired))

    def check_kept(self, asked: Asked) -> Decisions[None]:
        """Halt if the record that matches this request exactly was kept for another, here or in a sibling branch."""
        slot = next((self._kept[call] for call in calls_of(asked) if call in self._kept), None)
        if slot is None or self._is_unclaimed(slot):  # then the call that it was kept for is gone
            return
        if self._history.accepting != "accept":
            raise code_halts.kept_for_another(self._history.base, self._history.entry(slot), asked.opening, asked.line)
        yield Restart(self._withdrawal_of_keep(slot))

    # Finding records

    def _index(self) -> Decisions[None]:
        """Read the unclaimed records, once. Only an edit, or a wait that is never asked for again, leads here."""
        if self._is_indexed:
            return
        self._is_indexed, history = True, self._history
        yield from self.retire(before=history.length)
        missed = set(history.unclaimed())
        for opening in sorted(map(history.entry, history.unclaimed(excused=True)), key=place_of):
            self._openings[slot := opening["index"]] = opening
            self._by_call.setdefault(call_of(opening), deque()).append(slot)
            for step in opening.get("steps") or ():
                self._undos.setdefault(step, []).append(slot)
            path, name = opening.get("branch") or "", opening.get("name") or ""
            if opening["kind"] == "undo_owed" and opening.get("undo"):
                self._undos_by_arguments.setdefault((path, name, opening["undo"]["value"]), []).append(slot)
            if slot in missed:
                self._by_name.setdefault((opening["kind"], path, name, opening.get("key")), deque()).append(slot)
            else:
                self._excused.add(slot)

    def _is_unclaimed(self, slot: int) -> bool:
        return self._history.is_unclaimed(slot)

    def _oldest_unclaimed(self, queues: Sequence[deque[int] | None], *, excused: bool) -> int | None:
        for slots in queues:
            while slots and not (self._is_unclaimed(slots[0]) and (excused or slots[0] not in self._excused)):
                slots.popleft()
        firsts = (slots[0] for slots in queues if slots)
        return min(firsts, key=lambda slot: place_of(self._openings[slot]), default=None)

    def _drifted(self, asked: Asked) -> int | None:
        """The record with its name and other arguments."""
        kind, key = asked.opening["kind"], asked.opening.get("key")
        queues = [self._by_name.get((kind, asked.path, name, key)) for name in asked.names]
        return self._oldest_unclaimed(queues, excused=False)

    def _recorded_undo(self, asked: Asked) -> int | None:
        """It has the same step and other arguments, or the same arguments and a step that it no longer follows."""
        assert asked.undo is not None
        for step, _ in asked.undo.steps:
            for slot in self._undos.get(step, ()):
                if self._openings[slot]["name"] in asked.names and self._is_unclaimed(slot):
                    return slot
        alike = (self._undos_by_arguments.get((asked.path, name, asked.undo.arguments), ()) for name in asked.names)
        for slot in itertools.chain(*alike):
            steps = self._openings[slot].get("steps") or ()
            is_free = self._is_unclaimed(slot) and not any(map(self._may_yet_be_claimed, steps))
            if is_free and not any(self._followed_a_withdrawn_keep(slot, step) for step in steps):
                return slot
        alone = None if asked.undo.steps else self._drifted(asked)  # neither of the two follows a step
        return None if alone is None or self._openings[alone].get("steps") else alone

    def _followed_a_withdrawn_keep(self, undo: int, step: int) -> bool:
        """Then it was recorded for a call that has since had a step of its own, and no other `ctx.undo` is that one."""
        entries = map(self._history.entry, range(undo - 1, step, -1))
        alias = next((each for each in entries if each["kind"] == "alias" and each["slot"] == step), {})
        return bool(alias.get("kept")) and step not in self._history.kept()

    def _may_yet_be_claimed(self, slot: int) -> bool:
        opening = self._openings.get(slot)
        return opening is not None and opening.get("name") not in self._retired and self._is_unclaimed(slot)

    # The rules

    def _match(self, asked: Asked, position: int) -> Decisions[bool]:
        return (yield from self._claim_from_sibling(asked)) or (yield from self._follow_its_step(asked, position))

    def _claim_from_sibling(self, asked: Asked) -> Decisions[bool]:
        """Take the record of the same call in a sibling branch, so that a reordered list repeats no effect."""
        if not (asked.is_effect or asked.undo):
            return False
        calls = calls_of(asked)
        queues = [self._by_call.get(call) for call in calls]
        if (oldest := self._oldest_unclaimed(queues, excused=True)) is None:
            return False
        others = itertools.chain(*filter(None, queues))
        if (slot := self._claims.choose(asked, calls, oldest, others, self._excused)) is None:
            return False
        if self._kept.get(call := call_of(self._openings[slot])) == slot:
            del self._kept[call]
            yield Defer(self._withdrawal_of_keep(slot))
        yield Alias(asked, slot)
        return True

    def _follow_its_step(self, asked: Asked, position: int) -> Decisions[bool]:
        """An edited `ctx.undo` stands as it was recorded, and one that follows a late step is performed with it."""
        if asked.undo is None:
            return False
        if (slot := self._recorded_undo(asked)) is not None:
            yield Alias(asked, slot)
        elif any(is_late for _, is_late in asked.undo.steps):
            yield PerformEarly(asked, position, asked.clock)
        else:
            return False
        return True

    def _backfill(self, asked: Asked) -> Decisions[bool]:
        if asked.step is None or not asked.opening.get("backfill"):
            return False
        if (drifted := self._drifted(asked)) is not None and self._openings[drifted].get("backfill"):
            return False
        yield PerformEarly(asked, asked.step.position, asked.clock)
        return True

    def _follow_policy(self, asked: Asked) -> Decisions[bool]:
        policy = self._history.accepting or (asked.step.on_drift if asked.step else "halt")
        if policy == "halt" or (slot := self._drifted(asked)) is None:
            return False
        if policy == "rerun":
            yield from self._rerun(asked, slot)
        elif self._history.is_unanswered(slot):
            return False  # it has no result to keep, and its idempotency key is that of the other arguments
        else:
            self._kept[call_of(self._openings[slot])] = slot
            yield Alias(asked, slot, key_of(self._openings[slot]))
        return True

    def _rerun(self, asked: Asked, slot: int) -> Decisions[None]:
        history, replaced = self._history, [slot, *self._undos.get(slot, ())]
        yield Replace(asked, replaced)
        yield self._excuse(replaced)
        if history.missed:
            opening, answer = self._openings[slot], history.answer(slot)
            clock = opening.get("clock") or (None if answer is None else history.entry(answer)["time"])
            yield PerformEarly(asked, opening.get("order", answer or slot), clock)

    def _excuse(self, slots: list[int]) -> Excuse:
        self._excused.update(slots)
        return Excuse(slots)

    def _withdrawal_of_keep(self, slot: int) -> Entry:
        return {"kind": "alias", "slot": slot, "step_key": key_of(self._history.entry(slot))}

    def _rolled_back(self, first_missed: Entry, met: Collection[str]) -> str | None:
        """The change whose new code made this record, if the code no longer asks about that change."""
        for entry in map(self._history.entry, range(first_missed["index"] - 1, 0, -1)):
            if entry["kind"] == "patched" and entry["answer"] and entry["name"] not in met:
                return str(entry["name"])
            if (
                entry["kind"] in _RENAMEABLE
                and "request" in entry
                and entry.get("branch") == first_missed.get("branch")
            ):
                break
        return None

    def _check_late_children(self) -> None:
        """It is no edit if a child that had to run among the records has failed, and the code has gone another way."""
        history = self._history
        last_missed = max(history.unclaimed())
        for ending in (history.entry(index) for index in history.standing() if index > last_missed):
            has_failed = ending["kind"] == "child_ended" and ending["status"] != "completed"
            if has_failed and "order" in (opening := history.entry(ending["answers"])):
                raise step_halts.child_failed_among_recorded(history.base, opening, ending)

    def _diverged(self, new: Sequence[Asked], replay: Replay) -> Halt:
        history, error = self._history, replay.error
        missed = sorted(map(history.entry, history.unclaimed()), key=place_of)
        if error is None and (change := self._rolled_back(missed[0], replay.changes)) is not None:
            first = new[0] if new else None
            line = self._workflow_line if first is None else first.line
            return code_halts.rolled_back(history.base, missed, change, first and first.opening, line)
        if not new:
            cancelled = history.cancel_request is not None
            return code_halts.ends_early(history.base, missed, error, self._workflow_line, cancelled=cancelled)
        # Another branch may simply have come to the end of its records, and is not to blame.
        asked = next((each for each in new if history.missed_around(each.path)), new[0])
        kind = asked.opening["kind"]
        here = (each for each in missed if (each["kind"], each.get("branch") or "") == (kind, asked.path))
        renamed = (each for each in here if kind in _RENAMEABLE and each["request"] == asked.request_as(each["name"]))
        return code_halts.asks_for_more(history.base, missed, asked.opening, asked.line, next(renamed, None))
