"""What happens when the code asks for something new while records are unclaimed: it has been edited.

Conclusions are only deferred records until the run is sure to go on. If it halts they are dropped, so that reverting
the edit is enough.
"""

import itertools
from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING

from perdure._api.steps import request_tag
from perdure._native import request_hash
from perdure._policy import code_halts
from perdure._policy.entries import key_of
from perdure._policy.halts import Halt
from perdure._policy.voiding import place_of
from perdure._replay.doubts import Call, Doubts, call_of, family_of
from perdure._replay.history import Entry, Ghost
from perdure._replay.leaf import Leaf
from perdure._replay.notes import OweUndo
from perdure._replay.other_runs import StartRun
from perdure._replay.step_leaf import StepLeaf

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


class Reconciler:
    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._deferred: list[Entry] = []
        self._kept = {call_of(driver.ledger.entry(slot)): slot for slot in driver.history.kept.values()}
        self._keys: dict[int, bytes] = driver.history.aliases.copy()
        self._doubts = Doubts(driver.ledger)
        self._indexed = False
        self._openings: dict[int, Entry] = {}
        self._by_call: dict[Call, deque[int]] = {}
        self._by_name: dict[tuple[str, str, str, str | None], deque[int]] = {}
        self._undos: dict[int, list[int]] = {}
        """For a step, the records of the `ctx.undo` that followed it."""
        self._undos_by_arguments: dict[tuple[str, str, bytes], list[int]] = {}
        self._excused: set[int] = set()

    def defer(self, entry: Entry) -> None:
        self._deferred.append(entry)
        self._driver.context._attention = True  # a stretch would not commit it

    def commit(self) -> None:
        for entry in self._deferred:
            self._driver.history.add(entry)
        self._deferred.clear()

    def reconcile(self, new: list[Leaf]) -> bool:
        """Given what is asked and not recorded: True if replay can go on, False if all of it is plainly new."""
        driver = self._driver
        self._index()
        if sum(self._claim_from_sibling(leaf) or self._follow_its_step(leaf) for leaf in new):
            return True
        if not driver.ledger.missed:
            return False
        accepting = driver.history.accepting
        if accepting == "accept":
            self.defer({"kind": "excused", "slots": driver.ledger.unclaimed()})
            self._excuse(driver.ledger.unclaimed())
            return False
        drifted = {leaf: slot for leaf in new if leaf.is_effect and (slot := self._drifted(leaf)) is not None}
        if sum(self._backfill(leaf, drifted.get(leaf)) for leaf in new):
            return True
        if sum(map(self._follow_policy, drifted)):
            return True
        for leaf, slot in drifted.items():
            opening, answered = self._openings[slot], slot not in driver.history.steps
            raise code_halts.drift(driver.history.base, opening, leaf.describe(), leaf.branch.line(), answered=answered)
        raise self._diverged(new)

    def _index(self) -> None:
        """Read the unclaimed records, once. Only an edit, or a wait that is never asked for again, leads here."""
        if self._indexed:
            return
        self._indexed, ledger = True, self._driver.ledger
        self.retire(before=len(ledger))
        missed = set(ledger.unclaimed())
        for opening in sorted(map(ledger.entry, ledger.unclaimed(excused=True)), key=place_of):
            self._openings[slot := opening["index"]] = opening
            self._by_call.setdefault(call_of(opening), deque()).append(slot)
            for step in opening.get("steps") or ():
                self._undos.setdefault(step, []).append(slot)
            path, name = opening.get("branch") or "", opening.get("name") or ""
            if opening["kind"] == OweUndo.kind and opening.get("undo"):
                self._undos_by_arguments.setdefault((path, name, opening["undo"]["value"]), []).append(slot)
            if slot in missed:
                self._by_name.setdefault((opening["kind"], path, name, opening.get("key")), deque()).append(slot)

    def retire(self, *, before: int) -> None:
        """Excuse the records that the workflow calls retired, and each `ctx.undo` of theirs. It stays owed."""
        driver, retired = self._driver, set[int]()
        for slot in driver.ledger.unclaimed() if driver.workflow._retired else ():
            opening = driver.ledger.entry(slot)
            undone = opening.get("steps")
            if (slot < before and opening.get("name") in driver.workflow._retired) or (undone and {*undone} <= retired):
                retired.add(slot)
                driver.history.edited = True
                driver.ledger.excuse(slot, True)

    def _is_unclaimed(self, slot: int) -> bool:
        return self._driver.ledger.find(self._keys.get(slot) or key_of(self._openings[slot])) == slot

    def _oldest_unclaimed(self, queues: Sequence[deque[int] | None], *, excused: bool) -> int | None:
        for slots in queues:
            while slots and not (self._is_unclaimed(slots[0]) and (excused or slots[0] not in self._excused)):
                slots.popleft()
        firsts = (slots[0] for slots in queues if slots)
        return min(firsts, key=lambda slot: place_of(self._openings[slot]), default=None)

    def _claim_from_sibling(self, leaf: Leaf) -> bool:
        """So that a shifted list pays nobody twice."""
        if not (leaf.is_effect or isinstance(leaf, OweUndo)):
            return False
        slot = self._oldest_unclaimed([self._by_call.get(call) for call in _calls_of(leaf)], excused=True)
        if slot is None:
            return False
        if self._kept.get(call := call_of(self._openings[slot])) == slot:
            del self._kept[call]
            self.defer(self._withdrawal_of_keep(slot))
        self._alias(leaf, slot, None)
        return True

    def _follow_its_step(self, leaf: Leaf) -> bool:
        """An edited `ctx.undo` stands as it was recorded, and one that follows a late step is performed with it."""
        if not isinstance(leaf, OweUndo):
            return False
        if (slot := self._recorded_undo(leaf)) is not None:
            self._alias(leaf, slot, None)
        elif any("order" in step for step in leaf._undone):
            self._perform_early(leaf, self._driver.position, leaf.clock)
        else:
            return False
        return True

    def _recorded_undo(self, leaf: OweUndo) -> int | None:
        """It has the same step and other arguments, or the same arguments and a step that it no longer follows."""
        names = (leaf.name, *leaf.request.spec.renamed_from)
        for step in leaf._undone:
            for slot in self._undos.get(step["index"], ()):
                if self._openings[slot]["name"] in names and self._is_unclaimed(slot):
                    return slot
        alike = (self._undos_by_arguments.get((leaf.branch.path, name, leaf.request.arguments), ()) for name in names)
        for slot in itertools.chain(*alike):
            steps = self._openings[slot].get("steps") or ()
            if self._is_unclaimed(slot) and not any(map(self._may_yet_be_claimed, steps)):
                return slot
        alone = None if leaf._undone else self._drifted(leaf)  # neither of the two follows a step
        return None if alone is None or self._openings[alone].get("steps") else alone

    def _may_yet_be_claimed(self, slot: int) -> bool:
        opening = self._openings.get(slot)
        return (
            opening is not None
            and opening.get("name") not in self._driver.workflow._retired
            and self._is_unclaimed(slot)
        )

    def _alias(self, leaf: Leaf, slot: int, kept: bytes | None) -> None:
        driver = self._driver
        driver.history.edited = True
        self.defer({"kind": "alias", "slot": slot, "step_key": leaf.key, "kept": kept})
        self._keys[slot] = leaf.key
        driver.ledger.rekey(slot, leaf.key)
        driver.held.pop(leaf, None)
        driver.claim(leaf, slot)

    def _drifted(self, leaf: Leaf) -> int | None:
        key = leaf.describe().get("key")
        queues = [self._by_name.get((leaf.kind, leaf.branch.path, name, key)) for name in leaf.names()]
        return self._oldest_unclaimed(queues, excused=False)

    def _backfill(self, leaf: Leaf, drifted: int | None) -> bool:
        if not (isinstance(leaf, StepLeaf) and leaf.spec.backfill):
            return False
        if drifted is not None and self._openings[drifted].get("backfill"):
            return False
        self._perform_early(leaf, leaf.asked_at, leaf.clock)
        return True

    def _perform_early(self, leaf: Leaf, order: int, clock: int | None) -> None:
        self._driver.history.edited = True
        ghost = leaf.ghost or Ghost(0, False, None, None, None)
        leaf.ghost = ghost._replace(order=order, clock=clock)
        del self._driver.held[leaf]
        self._driver.hold_early(leaf, order)

    def _follow_policy(self, leaf: Leaf) -> bool:
        policy = self._driver.history.accepting or (leaf.spec.on_drift if isinstance(leaf, StepLeaf) else "halt")
        if policy == "halt" or (slot := self._drifted(leaf)) is None:
            return False
        if policy == "keep":
            if slot in self._driver.history.steps:
                return False  # it has no result to keep, and its idempotency key is that of the other arguments
            self._keep(leaf, slot)
        elif isinstance(leaf, StepLeaf):
            self._rerun(leaf, slot)
        return True

    def _keep(self, leaf: Leaf, slot: int) -> None:
        opening = self._openings[slot]
        self._kept[call_of(opening)] = slot
        self._alias(leaf, slot, key_of(opening))

    def _rerun(self, leaf: StepLeaf, slot: int) -> None:
        ledger = self._driver.ledger
        leaf.replaces = [slot, *self._undos.get(slot, ())]
        self._excuse(leaf.replaces)
        if ledger.missed:
            opening, answer = self._openings[slot], ledger.answer(slot)
            clock = opening.get("clock") or (None if answer is None else ledger.entry(answer)["time"])
            self._perform_early(leaf, opening.get("order", answer or slot), clock)

    def _excuse(self, slots: list[int]) -> None:
        self._driver.history.edited = True
        self._excused.update(slots)
        for slot in slots:
            self._driver.ledger.excuse(slot, True)

    def opening_for(self, step: StepLeaf) -> Entry:
        opening = step.describe()
        return self._doubts.hand_on(opening, _calls_of(step)) if self._driver.history.ghosts else opening

    def check_kept(self, leaf: Leaf) -> None:
        """Halt if the record that matches this request exactly was kept for another, here or in a sibling branch."""
        if not self._kept:
            return
        if (slot := next((self._kept[call] for call in _calls_of(leaf) if call in self._kept), None)) is None:
            return
        if self._is_unclaimed(slot):
            return  # the call that it was kept for is gone
        driver = self._driver
        if driver.history.accepting != "accept":
            raise code_halts.kept_for_another(
                driver.history.base, driver.ledger.entry(slot), leaf.describe(), leaf.branch.line()
            )
        self._deferred.clear()
        driver.history.add(self._withdrawal_of_keep(slot))
        driver.stale = True

    def _withdrawal_of_keep(self, slot: int) -> Entry:
        return {"kind": "alias", "slot": slot, "step_key": key_of(self._driver.ledger.entry(slot))}

    def _diverged(self, new: list[Leaf]) -> Halt:
        driver = self._driver
        missed = sorted(map(driver.ledger.entry, driver.ledger.unclaimed()), key=place_of)
        if not new:
            assert driver.root.outcome is not None
            error, cancelled = driver.root.outcome[1], driver.history.cancel is not None
            return code_halts.ends_early(driver.history.base, missed, error, driver.workflow._line, cancelled=cancelled)
        # Another branch may simply have come to the end of its records, and is not to blame.
        leaf = next((leaf for leaf in new if driver.ledger.missed_around(leaf.branch.path)), new[0])
        here = (each for each in missed if (each["kind"], each.get("branch") or "") == (leaf.kind, leaf.branch.path))
        renamed = next((each for each in here if each["request"] == _request_as(leaf, each.get("name") or "")), None)
        return code_halts.asks_for_more(driver.history.base, missed, leaf.describe(), leaf.branch.line(), renamed)


def _calls_of(leaf: Leaf) -> list[Call]:
    """Under its name, and under those that it had before."""
    family = family_of(leaf.branch.path)
    earlier = filter(None, (_request_as(leaf, name) for name in leaf.names()[1:]))
    return [(family, request) for request in (leaf.hash, *earlier)]


def _request_as(leaf: Leaf, name: str) -> bytes | None:
    if isinstance(leaf, StepLeaf):
        return leaf.request_as(name)
    if isinstance(leaf, StartRun):
        return request_hash(request_tag(leaf.verb, name, leaf.request.id), leaf.request.start.fingerprint)
    return None
