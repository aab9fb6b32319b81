"""Making a run go on, or go back: resume, retry, rewind, a supplied result, and forks."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from perdure._api.approval import Decision
from perdure._api.errors import Conflict, NotFound
from perdure._native import Core, LoadedRun, Records, pack_entry
from perdure._policy import forking
from perdure._policy.resuming import Resumption, resumption
from perdure._policy.voiding import Plan, Slot, Snapshot
from perdure._policy.without_code import Doubt, doubt_about_fork, doubt_about_retry, doubt_about_rewind
from perdure._storage.protocol import ENDINGS, Entry, Store, entries_in, pieces
from perdure._values.codec import decode_loosely
from perdure._worker.hooks import Hooks
from perdure._worker.loading import Loader
from perdure._worker.previews import Previews, nearest
from perdure._worker.reading import entry_at
from perdure._worker.singletons import Singletons

_OTHER_WAY = "its code would then go another way than the records that stay"
_OF_ORIGINAL = "it is a fork, and would wait again for a promise whose token leads to its original"


class Order(NamedTuple):
    """Who intervenes, and why."""

    by: str
    why: str
    command: bytes | None = None

    def entry(self, verb: str, **fields: Any) -> Entry:
        return {"kind": "operator", "verb": verb, **self._asdict(), **fields}


class Reopening:
    def __init__(
        self,
        core: Core,
        store: Store,
        loader: Loader,
        singletons: Singletons,
        previews: Previews,
        hooks: Hooks,
        entropy: Callable[[int], bytes],
    ) -> None:
        self._core, self._store, self._loader, self._hooks, self._entropy = core, store, loader, hooks, entropy
        self._singletons, self._previews = singletons, previews

    def resume(self, run: LoadedRun, order: Order, mode: str | None) -> bool:
        if run.status not in ("paused", "halted"):
            return False
        halt = (run.halt or {}) if run.status == "halted" else {}
        if _is_retried(run, halt, mode):
            self._retry(run, halt, order, "resume")
        else:
            run.resume(order.entry("resume", mode=mode, slot=halt.get("slot")))
        return True

    def retry(self, run: LoadedRun, order: Order) -> bool:
        if run.status != "failed" or (ending := run.ending) is None:
            return False
        self._retry(run, ending, order, "retry")
        return True

    def set_result(self, run: LoadedRun, order: Order, step: int | str, value: bytes) -> None:
        if any(is_undo for _, is_undo in run.jobs()):
            raise Conflict(f"run {run.id!r} is in the middle of a compensation; pause it or let it end, and try again")
        plan = self._plan(run)
        slot = plan.find(step)
        entries = plan.set_result(slot, value)
        self._check_children(plan, self._loader.peek)
        with self._reopening(run):
            self._apply(run, plan, order, "set_result", *entries, step=run.base + slot.opening["index"])

    def rewind(self, run: LoadedRun, order: Order, step: int | str, arguments: bytes | None, undo: bool) -> None:
        plan = self._plan(run)
        slot = plan.find(step)
        if arguments is not None and slot.opening["kind"] != "step_started":
            raise Conflict(f"only a step can be given other arguments, and {step!r} of run {run.id!r} is none")
        self._check_rewind(run, plan, slot)
        if not self._can_rewind(run, target := slot.opening["index"], arguments):
            asked, planned = f"be rewound to step {run.base + target}", self._plan(run)
            planned.rewind(target, arguments)
            self._check_promises(run, planned, asked)
            if self._is_code_unchanged(run, plan):
                raise self._rewind_instead(run, plan, slot, asked)
        with self._reopening(run):
            self._rewind(run, order, plan, slot, arguments, undo)

    def _rewind(
        self, run: LoadedRun, order: Order, plan: Plan, slot: Slot, arguments: bytes | None, undo: bool
    ) -> None:
        target, since = slot.opening["index"], plan.start_of(slot)
        run.release()
        if any((later or 0) >= since or is_undo for later, is_undo in run.jobs()) or (undo and run.owed(since)):
            # What is running has to end, and what is owed has to be undone, before their records are set aside.
            phase = {"kind": "unwinding", "since": since, "target": target, "arguments": arguments}
            phase["leave_owed"] = not undo or None
            return run.compensate(since, [order.entry("rewind", step=run.base + target), phase])
        plan.rewind(target, arguments)
        self._apply(run, plan, order, "rewind", step=run.base + target)

    def finish_rewind(self, run: LoadedRun) -> None:
        plan, phase = self._plan(run), run.compensation_phase
        assert phase is not None
        plan.rewind(phase["target"], phase.get("arguments"))
        self._apply(run, plan, None, "rewind")

    def fork(self, run: LoadedRun, order: Order, step: int | str, new_id: str) -> None:
        if run.is_entity:
            raise Conflict(f"{run.id!r} is an entity, and only a workflow's run can be forked")
        if (taken := self._loader.peek(new_id)) is not None:
            if taken.has_command(order.command):
                return
            raise Conflict(f"the id {new_id!r} is taken; give the fork another")
        self._singletons.check_free(run.entry(0), new_id)
        plan, now = self._plan(run, self._entries_with_values(run).__getitem__), max(run.now, self._core.now()[0])
        slot, secret, made = plan.find(step), self._entropy(32), order.entry("fork", time=now, of=run.id)
        if not self._previews.has_code(run) and (doubt := doubt_about_fork(plan, slot, run.id)):
            raise _unsure(run, doubt, "fork")

        def settle(index: int) -> list[Entry] | None:
            forked = [*forking.fork(plan, plan.slots[index], secret, now), made]
            return self._previews.aliases_for_fork(new_id, run.group, forked)

        entries = [*forking.fork(plan, slot, secret, now), made]
        aliases = settle(slot.opening["index"])
        if aliases != [] and self._is_code_unchanged(run, plan):
            if aliases is None:
                other = run.base + nearest(plan.steps_up_to(slot), lambda index: settle(index) is not None)
                raise Conflict(
                    f"run {run.id!r} cannot be forked at step {run.base + slot.opening['index']}: {_OTHER_WAY}; "
                    f"use run.fork({other})"
                )
            entries += [alias | {"time": now} for alias in aliases]
        records = Records([pack_entry(entry) for entry in entries])
        self._core.create_fork(new_id, run.group, records, self._hooks.would_own(new_id, run.group))
        run.note(order.entry("fork", into=new_id))
        self._singletons.rejoin(entries[0], new_id, len(entries))

    def finish_fork(self, run: LoadedRun) -> bool:
        """For a fork that its code does not fit: whether it was made without the code, and fits now."""
        if not self._is_code_unchanged(run, self._plan(run)):
            return False
        if aliases := self._previews.aliases_to_keep(run.id):
            run.reopen(aliases, [], [], [], None)
        return bool(aliases)

    def _entries_with_values(self, run: LoadedRun) -> list[Entry]:
        self._core.flush()
        base = run.base
        stored = pieces(self._store, run.id, base, base + run.length)
        return [entry | {"index": entry["index"] - base} for piece in stored for entry in entries_in(piece)]

    def _plan(self, run: LoadedRun, entry_at: Callable[[int], Entry] | None = None) -> Plan:
        entries = {index: (entry_at or run.entry)(index) for index in run.standing()}
        for placed in [entry for entry in entries.values() if entry["kind"] == "start_placed"]:
            if placed["about"] in entries:
                entries[placed["about"]] = entries[placed["about"]] | {"id": placed["id"]}
        cancel = None if (request := run.cancel_request) is None else request["index"]
        snapshot = Snapshot(run.id, run.base, entries, dict(run.aliases()), cancel, run.ending is not None)
        return Plan(snapshot, self._loader.exists)

    def _retry(self, run: LoadedRun, failure: Entry, order: Order, verb: str) -> None:
        plan, then = self._plan_retry(run, failure)
        self._check_children(plan, self._loader.peek)
        with self._reopening(run):
            self._apply(run, plan, order, verb, *then)

    def _plan_retry(self, run: LoadedRun, failure: Entry) -> tuple[Plan, list[Entry]]:
        """With the records that follow the voiding."""
        plan = self._plan(run)
        then = plan.retry(failure, partial(self._is_refusal, run))
        self._check_promises(run, plan, "be retried")
        preview = [*plan.preview("retry"), *then]
        if self._previews.has_code(run):
            fits = self._previews.fits(run.id, preview, to_the_end=plan.awaits_a_child_again())
            if not fits and self._is_code_unchanged(run, plan):
                raise self._rewind_instead(run, plan, None, "be retried")
        else:
            asked_for = self._previews.slots_to_ask_for(run.id, preview)
            if doubt := doubt_about_retry(plan, asked_for, partial(self._nearest_to_rewind_to, run, plan, None)):
                raise _unsure(run, doubt, "rewind")
        return plan, then

    def _can_rewind(self, run: LoadedRun, target: int, arguments: bytes | None = None) -> bool:
        plan = self._plan(run)
        try:
            self._check_rewind(run, plan, plan.slots[target])
        except Conflict:
            return False
        plan.rewind(target, arguments)
        return not forking.promise_of_original(plan, run.id) and self._previews.fits(run.id, plan.preview("rewind"))

    def _check_promises(self, run: LoadedRun, plan: Plan, asked: str) -> None:
        if promise := forking.promise_of_original(plan, run.id):
            raise self._rewind_instead(run, plan, promise, asked, _OF_ORIGINAL)

    def _check_rewind(self, run: LoadedRun, plan: Plan, slot: Slot) -> None:
        if not self._previews.has_code(run) and (doubt := doubt_about_rewind(plan, slot)):
            raise _unsure(run, doubt, "rewind")
        plan.check_rewind(slot)

    def _is_code_unchanged(self, run: LoadedRun, plan: Plan) -> bool:
        """If it was edited, the run halts as for any edit, and the halt gives the ways to go on."""
        end, ids = plan.end_of_code() or run.length, itertools.chain([run.id], self._originals_of(run))
        return any(self._previews.fits_before(run.id, end, under_id=each) for each in ids)

    def _originals_of(self, run: LoadedRun) -> Iterator[str]:
        """The run that it is a fork of, and so on. The calls that it has copied were given the id of one of them."""
        for _ in run.entry(0).get("forks") or ():
            made = (entry for entry in map(run.entry, range(run.length)) if entry["kind"] == "operator")
            if (original := next((entry["of"] for entry in made if entry.get("of")), None)) is None:
                return
            yield original
            if (copy := self._copy(original)) is None:
                return
            run = copy

    def _rewind_instead(
        self, run: LoadedRun, plan: Plan, slot: Slot | None, asked: str, why: str = _OTHER_WAY
    ) -> Conflict:
        other = run.base + self._nearest_to_rewind_to(run, plan, slot)
        return Conflict(f"run {run.id!r} cannot {asked}: {why}; use run.rewind({other})")

    def _nearest_to_rewind_to(self, run: LoadedRun, plan: Plan, slot: Slot | None) -> int:
        return nearest(plan.steps_up_to(slot), partial(self._can_rewind, run))

    def _apply(self, run: LoadedRun, plan: Plan, order: Order | None, verb: str, *then: Entry, **said: int) -> None:
        """`then` follows the voiding, and `said` goes in the operator's record."""
        voiding = plan.entry(verb)
        settled = [*voiding["records"], *(entry["answers"] for entry in then if "answers" in entry)]
        entries = [*([] if order is None else [order.entry(verb, **said)]), voiding, *then]
        run.reopen(entries, settled, plan.children_to_cancel, plan.children_to_retry, order)

    @contextmanager
    def _reopening(self, run: LoadedRun) -> Iterator[None]:
        """A run that is over has given up its singleton key, and needs it again."""
        started = run.entry(0) if run.status in ENDINGS else {}
        self._singletons.check_free(started, run.id)
        yield
        self._singletons.rejoin(started, run.id, run.base + run.length)

    def _is_refusal(self, run: LoadedRun, settlement: int) -> bool:
        self._core.flush()
        entry = entry_at(self._store, run.id, run.base + settlement)  # a long value is not kept in memory
        return isinstance(decision := decode_loosely(entry["value"]), Decision) and not decision.approved

    def read_ahead(self, run_id: str, step: int | str | None) -> None:
        """Plan a retry, or a result for that step, for what this reads. It uses copies, so it may leave the turn."""
        if (run := self._copy(run_id)) is None:
            return
        with suppress(Conflict, NotFound):
            plan = self._plan(run)
            if step is not None:
                plan.set_result(plan.find(step), b"")
            elif run.status == "failed" and (ending := run.ending) is not None:
                plan.retry(ending, partial(self._is_refusal, run))
            elif run.status == "halted" and _is_retried(run, halt := run.halt or {}, None):
                plan.retry(halt, partial(self._is_refusal, run))
            self._check_children(plan, self._copy)

    def _copy(self, run_id: str) -> LoadedRun | None:
        return None if (copy := self._loader.copy(run_id)) is None else copy.run

    def _check_children(self, plan: Plan, peek: Callable[[str], LoadedRun | None]) -> None:
        """Raise Conflict now if a failed run below it cannot be retried."""
        plans, seen = [plan], set()
        for above in plans:
            for child in filter(None, map(peek, above.children_to_retry)):
                if child.id not in seen and child.status == "failed" and (ending := child.ending) is not None:
                    seen.add(child.id)
                    self._singletons.check_free(child.entry(0), child.id)
                    plans.append(self._plan_retry(child, ending)[0])


def _unsure(run: LoadedRun, doubt: Doubt, method: str) -> Conflict:
    return Conflict(
        f"step {run.base + doubt.slot} of run {run.id!r} {doubt.why}, so its code may go another way from there, "
        "and this engine lacks the workflow to find out; "
        f"try again while a worker has the workflow, or use run.{method}({run.base + doubt.instead})"
    )


def _is_retried(run: LoadedRun, halt: Entry, mode: str | None) -> bool:
    return resumption(halt, mode, is_compensating=run.compensation_phase is not None) is Resumption.RETRY_FAILURE
