"""What happens when the code asks for something new while records are unclaimed: it has been edited.

Conclusions are only deferred records until the run is sure to go on. If it halts they are dropped, so that reverting
the edit is enough.
"""

import re
from collections import deque
from typing import TYPE_CHECKING, NoReturn

from perdure._replay import halts
from perdure._replay.endings import ending_text
from perdure._replay.halts import Halt, Line
from perdure._replay.history import Entry, Ghost
from perdure._replay.identity import key_of
from perdure._replay.leaf import Leaf
from perdure._replay.step_leaf import StepLeaf

if TYPE_CHECKING:
    from perdure._replay.driver import Driver

_WHICH_SIBLING = re.compile(r"#[^/]*")
_SHOWN = 5


class Reconciler:
    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._deferred: list[Entry] = []
        self._kept = driver.history.kept.copy()
        self._openings: dict[int, Entry] = {}
        self._by_family: dict[tuple[str, bytes], deque[int]] | None = None
        self._by_name: dict[tuple[str, str, str, str | None], deque[int]] = {}
        self._keys: dict[int, bytes] = driver.history.aliases.copy()
        self._excused: set[int] = set()

    def defer(self, entry: Entry) -> None:
        self._deferred.append(entry)

    def commit(self) -> None:
        for entry in self._deferred:
            self._driver.history.add(entry)
        self._deferred.clear()

    def reconcile(self, new: list[Leaf]) -> bool:
        """Given what is asked and not recorded: True if replay can go on, False if all of it is plainly new."""
        driver = self._driver
        self._index()
        if sum(self._claim_from_sibling(leaf) for leaf in new if leaf.is_effect):
            return True
        if not driver.ledger.missed:
            return False
        accepting = driver.history.accepting
        if accepting == "accept":
            self._excuse(driver.ledger.unclaimed())
            return False
        drifted = {leaf: slot for leaf in new if leaf.is_effect and (slot := self._drifted(leaf)) is not None}
        if sum(self._backfill(leaf, drifted.get(leaf)) for leaf in new):
            return True
        for leaf, slot in drifted.items():
            policy = accepting or (leaf.spec.on_drift if isinstance(leaf, StepLeaf) else "halt")
            if policy != "halt":
                (self._keep if policy == "keep" else self._rerun)(leaf, slot)
                return True
        for leaf, slot in drifted.items():
            self._drift(leaf, slot)
        self._diverged(new[0] if new else None)

    def _index(self) -> None:
        """Read the unclaimed records, once. Only an edit, or a wait that is never asked for again, leads here."""
        if self._by_family is not None:
            return
        driver, self._by_family = self._driver, {}
        missed = set(driver.ledger.unclaimed())
        for slot in driver.ledger.unclaimed(excused=True):
            opening = self._openings[slot] = driver.ledger.entry(slot)
            path, name = opening.get("branch") or "", opening.get("name") or ""
            self._by_family.setdefault((_WHICH_SIBLING.sub("", path), opening["request"]), deque()).append(slot)
            if name in driver.workflow._retired:
                driver.history.edited = True
                driver.ledger.excuse(slot, True)
            elif slot in missed:
                self._by_name.setdefault((opening["kind"], path, name, opening.get("key")), deque()).append(slot)

    def _oldest_unclaimed(self, slots: deque[int] | None, *, excused: bool) -> int | None:
        while slots:
            slot = slots[0]
            unclaimed = self._driver.ledger.find(self._keys.get(slot) or key_of(self._openings[slot])) == slot
            if unclaimed and (excused or slot not in self._excused):
                return slot
            slots.popleft()
        return None

    def _claim_from_sibling(self, leaf: Leaf) -> bool:
        """So that a shifted list pays nobody twice."""
        assert self._by_family is not None
        family = _WHICH_SIBLING.sub("", leaf.branch.path)
        slot = self._oldest_unclaimed(self._by_family.get((family, leaf.hash)), excused=True)
        if slot is not None:
            self._alias(leaf, slot, None)
        return slot is not None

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
        queues = (self._by_name.get((leaf.kind, leaf.branch.path, name, key)) for name in leaf.names())
        slots = [slot for queue in queues if (slot := self._oldest_unclaimed(queue, excused=False)) is not None]
        return min(slots, default=None)

    def _backfill(self, leaf: Leaf, drifted: int | None) -> bool:
        if not (isinstance(leaf, StepLeaf) and leaf.spec.backfill):
            return False
        if drifted is not None and self._openings[drifted].get("backfill"):
            return False
        self._perform_early(leaf, 0, leaf.clock)
        return True

    def _perform_early(self, leaf: Leaf, order: int, clock: int | None) -> None:
        self._driver.history.edited = True
        ghost = leaf.ghost or Ghost(0, False, None, None, None)
        leaf.ghost = ghost._replace(order=order, clock=clock)
        del self._driver.held[leaf]
        self._driver.hold_early(leaf, order)

    def _keep(self, leaf: Leaf, slot: int) -> None:
        own_key = key_of(self._openings[slot])
        self._kept[own_key] = slot
        self._alias(leaf, slot, own_key)

    def _rerun(self, leaf: Leaf, slot: int) -> None:
        ledger = self._driver.ledger
        self._excuse([slot])
        if ledger.missed:
            opening, answer = self._openings[slot], ledger.answer(slot)
            clock = opening.get("clock") or (None if answer is None else ledger.entry(answer)["time"])
            self._perform_early(leaf, opening.get("order", answer or slot), clock)

    def _excuse(self, slots: list[int]) -> None:
        self._driver.history.edited = True
        self.defer({"kind": "excused", "slots": slots})
        self._excused.update(slots)
        for slot in slots:
            self._driver.ledger.excuse(slot, True)

    def check_kept(self, leaf: Leaf) -> None:
        """Halt if the record that matches this request exactly was kept for another."""
        if not self._kept or (slot := self._kept.get(leaf.key)) is None:
            return
        driver = self._driver
        if driver.history.accepting == "accept":
            self._deferred.clear()
            driver.history.add({"kind": "alias", "slot": slot, "step_key": leaf.key})
            driver.stale = True
            return
        recorded = halts.recorded_text(driver.ledger.entry(slot))
        problem = f"the record of {leaf.name} was kept for an earlier call with other arguments, and matches this one"
        facts = [("recorded", recorded), ("asked", halts.request_text(leaf.describe()))]
        ways = [halts.REVERT, f"if the earlier call is new and should run, {halts.ACCEPT}"]
        raise Halt("drift", problem, leaf.branch.line(), facts=facts, ways=ways)

    def cancelled_under_other_code(self, leaf: Leaf) -> NoReturn:
        assert leaf.opening is not None
        problem = f"{halts.recorded_text(leaf.opening)}, was cancelled, and the code now waits for its result"
        ways = [halts.REVERT, f"supply a result, with {halts.SET_RESULT}", "run it again, with run.rewind(step)"]
        raise Halt("diverged", problem, leaf.branch.line(), ways=ways)

    def _drift(self, leaf: Leaf, slot: int) -> NoReturn:
        facts = [
            ("recorded", halts.recorded_text(self._openings[slot])),
            ("asked", halts.request_text(leaf.describe())),
        ]
        ways = [
            f"{halts.REVERT}; if there was none, an argument comes from the clock, chance or the environment",
            "use the recorded result, with run.resume(keep=True) or `perdure resume RUN --keep`",
            "run it with the new arguments, with run.resume(accept=True) or `perdure resume RUN --accept`",
        ]
        if isinstance(leaf, StepLeaf):
            ways += [
                'say so for all runs, with .options(on_drift="keep") or .options(on_drift="rerun")',
                "if it is a newly inserted call, add .options(backfill=True)",
            ]
        problem = f"{leaf.name} was recorded with other arguments"
        raise Halt("drift", problem, leaf.branch.line(), facts=facts, ways=ways)

    def _diverged(self, leaf: Leaf | None) -> NoReturn:
        driver = self._driver
        slots = driver.ledger.unclaimed()
        missed = [driver.ledger.entry(slot) for slot in slots[:_SHOWN]]
        facts = [("recorded", halts.recorded_text(opening)) for opening in missed]
        if len(slots) > _SHOWN:
            facts.append(("recorded", f"and {len(slots) - _SHOWN} more"))
        old, ways = missed[0].get("name"), [halts.REVERT]
        line: Line | None
        if leaf is None:
            asked, line = ending_text(driver)
            problem = "the code ends without asking for all that is recorded"
        else:
            asked, line = halts.request_text(leaf.describe()), leaf.branch.line()
            problem = "the code asks for something new before all that is recorded"
            if isinstance(leaf, StepLeaf):
                ways.append(f"if {leaf.name} was inserted and this run should perform it, add .options(backfill=True)")
                if missed[0]["kind"] == leaf.kind and old != leaf.name:
                    ways.append(f'if {leaf.name} was called {old}, add .options(renamed_from="{old}")')
            ways.append('if old runs should skip the new code, put it under `if ctx.patched("a-name"):`')
        ways += [f'if {old} was removed, add @workflow(retired=["{old}"])', halts.ACCEPT]
        raise Halt("diverged", problem, line, facts=[*facts, ("asked", asked)], ways=ways)
