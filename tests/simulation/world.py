"""The world that generated workflows act on, which is also the model that the engine is held to.

Whenever something is acknowledged, or an effect begins, it notes which records must by then be safe, and at which
level. It believes no claim of the engine's or the journal's: it looks for those records after the next crash.
"""

import asyncio
import contextlib
import gc
import traceback
from collections import Counter
from typing import NamedTuple

from perdure import JournalError, current_step
from perdure._api.durability import DISK, level_of
from perdure._native import unpack_entry
from perdure._policy.halts import Halt
from perdure._storage.protocol import STATUSES, Summary
from perdure._values.codec import decode, decode_loosely
from perdure._worker.actions import Actions
from perdure.testing._rehearsal import Rehearsal
from perdure.testing._sources import StoredRun, ids_in

_UNSHOWN = ("index", "kind", "time", "request", "locals", "code", "command", "by", "token", "undo", "tree", "ghosts")
_MISFITS = ("drift", "diverged")


class Violation(AssertionError):
    pass


class Refused(Exception):
    pass


class Effect(NamedTuple):
    life: tuple
    """A run's nonce and generation."""
    label: str
    result: dict
    has_undo: bool


class History:
    """The records of a run's current generation."""

    def __init__(self, store, run_id):
        summary = Summary(*store.describe(run_id)[1])
        self.id = run_id
        self.stored = stored = StoredRun(run_id, summary.status, summary.base, store.read(run_id, summary.base))
        self.entries = [unpack_entry(stored.records[at], at) for at in range(len(stored.records))]
        self.start = self.entries[0]
        self.life = self.start["nonce"], self.start.get("generation")
        void = {index for entry in self.of("voided", self.entries) for index in entry["records"]}
        self.standing = [
            entry for entry in self.entries if void.isdisjoint(map(entry.get, ("index", "answers", "about")))
        ]
        self.interventions = {entry["verb"] for entry in self.of("operator")}
        self.edited = bool(self.interventions & {"retry", "rewind", "set_result"} or self.start.get("forks"))
        # A fork has its original's supplied results, but not the operator's records.
        self.may_differ = "set_result" in self.interventions or any(entry.get("supplied") for entry in self.entries)
        """Its steps may rightly have come to other arguments than the recorded ones."""
        self.replaced_a_supplied_result = any(each.get("supplied") and each["answers"] in void for each in self.entries)
        """That step has run again, and what followed was recorded with another result than it has now."""
        self.abandons = any(entry["why"] in ("rewind", "set_result") for entry in self.of("voided"))

    def __str__(self):
        lines = [f"{self.id}, {self.stored.status}, at level {self.start['level']}: {decode(self.start['value'])[0]}"]
        for entry in self.entries[1:]:
            shown = entry | {"value": decode_loosely(entry["value"])} if "value" in entry else entry
            fields = " ".join(f"{name}={str(value)[:60]}" for name, value in shown.items() if name not in _UNSHOWN)
            void, epoch = "" if entry in self.standing else " (void)", self.stored.records.epoch(entry["index"])
            lines.append(f"  {entry['index']}{void} in epoch {epoch}: {entry['kind']} {fields}")
        return "\n".join(lines)

    def of(self, kind, entries=None):
        return [entry for entry in entries or self.standing if entry["kind"] == kind]


def comes_before(first, second):
    """Whether the program always has one label's node end before the other's begins."""
    ours, theirs = first.split("."), second.split(".")
    at = next((at for at, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]), None)
    if at is None or not (ours[at].startswith("s") and theirs[at].startswith("s")):
        return False
    return ours[at] < theirs[at] and "t0" not in ours[at:]


class World:
    def __init__(self, decays=lambda: False):
        """`decays()` says whether a result that is checked again turns out not to hold."""
        global current
        current = self
        self.decays = decays
        self.effects = {}
        """Those that have not been undone, by idempotency key."""
        self.undone = {}
        self.violations = []
        self.calls = 0
        self._promises = {}
        self._keys = {}

    def require(self, holds, problem):
        """An exception would only fail the step that found it."""
        if not holds:
            self.violations.append(problem)

    @contextlib.contextmanager
    def at_work(self):
        """A fault in the model must not pass for a step that failed."""
        try:
            yield self
        except (Refused, ConnectionError, JournalError):
            raise
        except Exception:
            self.violations.append(traceback.format_exc())
            raise

    def raise_violations(self):
        if self.violations:
            raise Violation("; ".join(self.violations))

    # What must be safe

    def promise(self, store, run_id, index, level, why):
        if level and index > self._promises.get((run_id, level), (-1,))[0]:
            self._promises[run_id, level] = index, store.read(run_id, index, index + 1)[0], why

    def release(self, run_id):
        self._promises = {key: promise for key, promise in self._promises.items() if key[0] != run_id}

    def recovered(self, store, surviving_level):
        for (run_id, level), (index, record, why) in list(self._promises.items()):
            length = (store.describe(run_id) or [0])[0]
            found = store.read(run_id, index, index + 1) if index < length else None
            if found is None or (len(found) and found[0] != record):  # empty, if an old generation was trimmed
                del self._promises[run_id, level]
                self.require(level < surviving_level, f"{why}, and record {index} of {run_id} was lost")

    # Effects

    def _begin(self, kind, level, intent_on_disk=False):
        """The history of the calling step's run, unless the engine has given the step up."""
        step = current_step()
        self.calls += 1
        if step.cancelled:
            return None
        store, slot = _store_behind(step), step._slot
        if store.describe(step.run_id) is None:
            return self.require(False, f"an effect began ahead of its barrier: {step.run_id} has no record at all")
        history = History(store, step.run_id)
        self.check_effect_of(store, history)
        intent = [
            each["index"] for each in history.of(kind, history.entries) if each.get("about", each["index"]) == slot
        ]
        if not intent:
            return self.require(
                False, f"an effect began ahead of its barrier: {history.id} has no record of its intent"
            )
        level = DISK if intent_on_disk else history.start["level"] if level is None else level_of(level)
        self.promise(store, history.id, history.stored.base + intent[-1], level, "an effect began ahead of its barrier")
        for entry in history.of("step_completed"):
            if entry["index"] < intent[-1] and isinstance(result := decode(entry["value"]), dict):
                why = "an effect began ahead of an earlier step's barrier"
                level = 0 if entry.get("supplied") or history.start.get("forks") else _level(result, history)
                self.promise(store, history.id, history.stored.base + entry["index"], level, why)
        return history

    def check_effect_of(self, store, history):
        """For a model that asks more of a run whose effect begins."""

    def act(self, label, digest, options):
        step, result = current_step(), {"step": label, "digest": digest, "level": options.get("durability")}
        life, mended = (step._nonce, step._generation or None), False
        intent_on_disk = "undo" in options or "if_interrupted" in options
        if history := self._begin("step_started", options.get("durability"), intent_on_disk):
            recorded = [decode(entry["value"]) for entry in history.of("step_completed")]
            self.require(result not in recorded, f"the recorded step {label} of {history.id} ran again")
            mended = history.edited
            if (
                not history.of("voided")
                and history.start["level"] == DISK
                and options.get("durability", "disk") == "disk"
            ):
                key = self._keys.setdefault((life, label), step.idempotency_key)
                self.require(key == step.idempotency_key, f"step {label} of {history.id} changed its idempotency key")
        does = None if mended else options.get("does")
        if does == "refuses":
            raise Refused(label)
        self.effects[step.idempotency_key] = Effect(life, label, result, "undo" in options)
        self.undone.pop(step.idempotency_key, None)
        if does == "drops" or (does == "retries" and step.attempt == 1):
            raise ConnectionError(label)
        if does == "emits":
            step.emit("progress")
        return result

    def found(self):
        effect = self.effects.get(current_step().idempotency_key)
        return effect and effect.result

    def still_holds(self):
        key = current_step().idempotency_key
        if self.decays():
            self.effects.pop(key, None)
        return key in self.effects

    def undo(self, label, how):
        step = current_step()
        history = self._begin("undo_started", None)
        if how == "flaky" and step.attempt == 1:
            raise ConnectionError(label)
        if history and not history.abandons:
            later = [each.label for each in self._owed(history) if self.always_precedes(history, label, each.label)]
            self.require(not later, f"{label} of {history.id} was undone before {later}")
        if how != "alone" and (effect := self.effects.pop(step.undoing, None)):
            self.undone[step.undoing] = effect

    def always_precedes(self, history, first, second):
        return comes_before(first, second)

    def _owed(self, history):
        return [effect for effect in self.effects.values() if effect.life == history.life and effect.has_undo]

    # At the end

    def audit(self, store, *workflows):
        rehearsal = Rehearsal(workflows, lambda run_id: None)
        for run_id in ids_in(store, list(STATUSES)):
            history = History(store, run_id)
            self._audit_ending(history)
            self._audit_once_only(store, history)
            if history.stored.status != "halted":
                self._audit_replay(history, rehearsal)
        self.raise_violations()

    def check_fits_its_code(self, history):
        """Also before an intervention, which may take the halt away before the audit."""
        if history.stored.status == "halted" and (halt := history.stored.load().run.halt)["reason"] in _MISFITS:
            self.require(history.replaced_a_supplied_result or _redo_failed(halt), halt["detail"])

    def _audit_ending(self, history):
        status, loaded = history.stored.status, history.stored.load().run
        self.check_fits_its_code(history)
        if status == "halted":
            halt = loaded.halt
            is_about_the_world = history.may_differ and halt["reason"] == "world_changed"
            self.require(_redo_failed(halt) or is_about_the_world or halt["reason"] in _MISFITS, halt["detail"])
        elif status in ("failed", "cancelled"):
            owed = loaded.owed() or (not history.abandons and self._owed(history))
            self.require(not owed, f"{history.id} is {status}, and still owes {owed}")
        if status == "completed" and not history.abandons and history.start["level"] == DISK:
            standing = {each.label for each in self.effects.values() if each.life == history.life}
            undone = {each.label for each in self.undone.values() if each.life == history.life} - standing
            wrongly = undone.intersection(
                result["step"] for result in _results(decode(loaded.ending["value"])["value"])
            )
            self.require(not wrongly, f"{history.id} returned the results of {wrongly}, which were undone")
        self.require(
            not loaded.cancel_request or status != "completed", f"{history.id} was cancelled in time, and completed"
        )

    def _audit_once_only(self, store, history):
        signals = [entry for entry in history.of("signal") if not entry.get("carried")]
        once = {
            "signal": [entry["command"] for entry in signals if entry.get("command")],
            "consumption of a signal": [
                entry["source"] for entry in history.of("wait_ended") if entry.get("source") and entry.get("name")
            ],
            "emitted item": [entry["value"] for entry in history.of("emitted") if "name" not in entry],
            "number of an item": [entry["number"] for entry in history.of("emitted", history.entries)],
            "intervention": [entry["command"] for entry in history.of("operator") if entry.get("command")],
            "answer": [entry["answers"] for entry in history.standing if "answers" in entry],
            "compensation": [entry["about"] for entry in history.of("undo_completed")],
        }
        for what, found in once.items():
            twice = [each for each, count in Counter(found).items() if count > 1]
            self.require(
                not twice or (history.may_differ and what == "emitted item"), f"{history.id} has one {what} twice"
            )

    def _audit_replay(self, history, rehearsal):
        copy = history.stored.load()
        try:
            with rehearsal.program(copy, rehearsal.workflow_of(copy)) as program:
                copy.replay(program)
                outcome = program.outcome
        except Halt as halt:
            was_cut_short = "terminate" in history.interventions or (copy.run.is_forced and history.may_differ)
            return self.require(was_cut_short, f"on replay: {halt.entry(history.id)['detail']}")
        if history.stored.status == "completed":
            self.require(outcome == (decode(copy.run.ending["value"]), None), f"{history.id} replays to another result")


def _redo_failed(halt):
    return "among steps already recorded, and failed" in halt["detail"]


def _store_behind(step):
    """`crash_everywhere` makes its own engines, so only the step leads to the one that is running."""
    (actions,) = (each for each in gc.get_referents(step._core) if isinstance(each, Actions))
    return actions._store


def _level(result, history):
    return history.start["level"] if result["level"] is None else level_of(result["level"])


def _results(value):
    """Those of this run's own steps."""
    if isinstance(value, list):
        return [result for each in value for result in _results(each)]
    return [value] if isinstance(value, dict) and "step" in value else []


current: World


def act(label, digest, options):
    with current.at_work():
        return current.act(label, digest, options)


async def act_slowly(label, digest, options):
    result = act(label, digest, options)
    await asyncio.sleep(options["seconds"])
    return result


def undo(label, how):
    with current.at_work():
        current.undo(label, how)


def still_holds(result):
    return current.still_holds()


def notify(token):
    pass
