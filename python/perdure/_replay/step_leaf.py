"""A step: its attempts, what happens when one was interrupted, and the reading of its result."""

from collections.abc import Callable, Sequence
from contextvars import Context, copy_context
from dataclasses import replace
from typing import Any

from perdure._api.durability import DISK, MEMORY, OS
from perdure._api.errors import CancelRequested, EncodeError, OutcomeUnknown
from perdure._api.options import Done
from perdure._api.queues import Placement, placement
from perdure._api.steps import LAMBDA, StepSpec, request_tag
from perdure._native import Step, request_hash, step_key
from perdure._policy import code_halts, misuse_halts, step_halts
from perdure._policy.halts import Halt
from perdure._replay.history import Entry, Tries
from perdure._replay.jobs import Reading, StepJob, completion
from perdure._replay.leaf import Leaf
from perdure._replay.nodes import WaitTree
from perdure._replay.outbox import StopJob
from perdure._replay.unwinding import keeps_crashing, owe, undo_fields
from perdure._values.codec import decode, encode, encode_error

_WATCHED_RECORDS = 200


class StepLeaf(Leaf):
    __slots__ = ("_job", "_probed", "_probing", "asked_at", "replaces", "spec", "variables")
    request: Step[Any]
    kind = "step_started"
    is_effect = True

    def start(self) -> None:
        step = self.request
        spec: StepSpec = step._take()
        if spec.name == LAMBDA:
            raise misuse_halts.unnamed_lambda(self.branch.line())
        self._prepare(spec, copy_context())
        self.ask(spec.name, spec.tag, step._fingerprint)

    def _prepare(self, spec: StepSpec, variables: Context) -> None:
        self.spec, self.variables = spec, variables
        self._job: StepJob | None = None
        self._probing = self._probed = False
        self.asked_at = self.driver.position
        self.replaces: Sequence[int] = ()
        """The slots that it is a rerun of. They are excused together with its intent, so no crash parts the two."""

    def adopt(self, opening: Entry, variables: Context) -> StepJob:
        """In place of `start`, for a step whose intent a stretch has recorded."""
        self._prepare(self.request._take(), variables)
        self.identify(self.spec.name, opening["request"], opening.get("count") or 0)
        self.opened(opening)
        job = self._job = StepJob(self.driver.history, self.spec, self.request._function, self.arguments, variables)
        job.prepare(opening, None, None, self.opened)
        job.level, job.slot, job.announced = self.driver.history.level, opening["index"], True
        return job

    def names(self) -> tuple[str, ...]:
        return (self.name, *self.spec.renamed_from)

    def earlier_slot(self) -> int | None:
        if not (names := self.spec.renamed_from):
            return None
        slot = self.slot_under("step", names, self.spec.key, self.request._fingerprint)
        if slot is None and self.driver.history.ghosts:
            self._take_over_ghost()
        return slot

    def request_as(self, name: str) -> bytes:
        return request_hash(request_tag("step", name, self.spec.key), self.request._fingerprint)

    def _take_over_ghost(self) -> None:
        """If it was voided under an earlier name, it goes on under that request, and so finds what was left for it."""
        driver = self.driver
        if self.key in driver.history.ghosts or driver.ledger.find(self.key) is not None:
            return
        for request in map(self.request_as, self.spec.renamed_from):
            if (key := step_key(self.branch.path, request, self.count)) in driver.history.ghosts:
                self.hash, self.key = request, key
                return

    def describe(self) -> Entry:
        entry, spec = super().describe(), self.spec
        if spec.preview:
            entry["preview"] = self.request._preview()
        if spec.key is not None:
            entry["key"] = spec.key
        if spec.backfill:
            entry["backfill"] = True
        if spec.observes:
            entry["observes"] = True
        if self.request._undo is not None:
            entry.update(undo_fields(self.request._undo, self.place))
        if self.ghost and self.ghost.arguments:
            entry["arguments"] = self.ghost.arguments
        return entry

    def opened(self, opening: Entry) -> None:
        super().opened(opening)
        if self.replaces:
            self.driver.history.add({"kind": "excused", "slots": self.replaces})
        if opening.get("undo"):
            owe(self, self.request._undo)

    # Performing

    def _tries(self) -> Tries | None:
        return self.opening and self.driver.history.steps.get(self.opening["index"])  # type: ignore[return-value]

    @property
    def in_doubt(self) -> bool:
        tries = self._tries()
        if tries is None or not tries.unfinished or self.cancelling or self._probed:
            return False
        return self.spec.if_interrupted != "rerun" and self._running() is None

    def _running(self) -> Any:
        return self.opening and self.driver.in_flight.get(self.opening["index"])

    def perform(self) -> None:
        if self.opening is None:
            if self._job is None:
                self._attempt(None, None)
            return
        tries, history = self._tries(), self.driver.history
        if tries is None:
            return  # its answer is on its way
        if job := self._running():
            if self.cancelling and self.order is None:
                self.driver.outbox.append(StopJob(job))
        elif self.cancelling and self.order is None:
            self._drop_job()
            cut_off = tries.unfinished > 0 or None
            history.report({"kind": "step_cancelled", "answers": self.opening["index"], "cut_off": cut_off})
        elif self._job is not None and not (self._job.announced or self._job.cancelled):
            return  # a try is waiting for a thread, and has no record yet
        elif tries.stuck and (tries.stuck["kind"] == "step_unstorable" or self._job is not None):
            raise self._stuck(tries.stuck)
        elif self.in_doubt:
            self._settle_doubt(tries)
        elif tries.retry_at is not None and tries.retry_at > history.now:
            self.driver.back_off(self, tries.retry_at)
        else:
            if keeps_crashing(tries, self.driver.settings.max_interruptions):
                raise step_halts.crash_loop(history.base, self.opening, tries.unfinished, self.branch.line())
            self._attempt(self.opening, tries)

    def _attempt(self, opening: Entry | None, tries: Tries | None) -> None:
        driver, spec = self.driver, self.spec
        if self.order is not None and driver.world.holds_back(self):
            return
        if (place := self._placement()) is not None and not driver.has_slot(self, place):
            return
        opening = opening or driver.reconciler.opening_for(self)
        self._probed = False
        job = self._job = StepJob(driver.history, spec, self.request._function, self.arguments, self.variables)
        job.holder = None if place is None else self.key
        job.careful = spec.if_interrupted != "rerun" or self.request._undo is not None
        job.level, job.intent_level = self._level(), DISK if job.careful else OS if self._may_be_crashing() else MEMORY
        job.prepare(opening, tries, driver.settings.max_interruptions, self.opened)
        job.must_succeed = self.order is not None and driver.ledger.missed > 0
        driver.outbox.append(job)

    def _placement(self) -> Placement | None:
        try:
            return placement(self.spec.queue, self.spec.queue_key)
        except TypeError as error:
            raise misuse_halts.bad_queue(self.name, error, self.branch.line()) from None

    def _may_be_crashing(self) -> bool:
        """It was resumed a moment ago. If this step killed it, an intent left in memory would never be counted."""
        loaded = len(self.driver.ledger)
        return loaded > 1 and self.driver.history.length < loaded + _WATCHED_RECORDS

    def _level(self) -> int:
        spec, level = self.spec, self.driver.history.level
        if spec.level is not None and (spec.level_from_call or level <= DISK or spec.level > level):
            level = spec.level
        if level > self.driver.settings.highest_level:
            raise misuse_halts.step_needs_replicas(self.name, self.branch.line())
        return level

    def arguments(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        args, kwargs = self.request._arguments()
        if replacement := self.opening and self.opening.get("arguments"):
            return (*args[: self.spec.method], *decode(replacement)), kwargs
        return args, kwargs

    def _drop_job(self) -> None:
        """Take back a job that is still waiting for a thread."""
        if self._job is not None and not self._job.announced:
            self.driver.outbox.append(StopJob(self._job))
            self._job.cancelled = True

    def give_way(self) -> None:
        self._drop_job()
        super().give_way()

    def _stuck(self, failure: Entry) -> Halt:
        assert self.opening is not None
        halt = step_halts.unstorable if failure["kind"] == "step_unstorable" else step_halts.failed_among_recorded
        return halt(self.driver.history.base, self.opening, failure, self.branch.line())

    # After an interruption

    def _settle_doubt(self, tries: Tries) -> None:
        assert self.opening is not None
        way = self.spec.if_interrupted
        if callable(way):
            if not self._probing:
                self._probing = True
                self._probe(way, tries)
        elif way == "raise" and not (self.order is not None and self.driver.ledger.missed):
            # Among steps already recorded it must succeed, so there it waits for a person instead.
            error = OutcomeUnknown(f"{self.name} was interrupted, and may or may not have had its effect")
            entry = {"kind": "step_failed", "value": encode_error(error), "attempt": tries.attempt, "cut_off": True}
            self.driver.history.report(entry | {"answers": self.opening["index"]}, self._level())
        else:
            raise step_halts.interrupted(self.driver.history.base, self.opening, self.branch.line())

    def _probe(self, probe: Callable[..., Any], tries: Tries) -> None:
        def arguments() -> tuple[tuple[Any, ...], dict[str, Any]]:
            args, kwargs = self.arguments()
            # A method's object goes only to a probe from the same class body.
            owner = self.request._function.__qualname__.rpartition(".")[0] if self.spec.method else None
            takes_object = getattr(probe, "__qualname__", "").rpartition(".")[0] == owner
            return (args if takes_object and not hasattr(probe, "__self__") else args[self.spec.method :]), kwargs

        job = self.reading(probe, arguments, self._probe_ended)
        job.attempt, job.interrupted = tries.attempt, True

    def _probe_ended(self, found: Any, error: BaseException | None) -> None:
        assert self.opening is not None
        self._probing = False
        if self._tries() is None:
            return
        if error is not None:
            raise step_halts.interrupted(self.driver.history.base, self.opening, self.branch.line(), error)
        if found is None:
            self._probed = True
            return self.driver.hold(self)
        if not isinstance(found, Done):
            raise misuse_halts.bad_probe_result(self.name, found, self.branch.line())
        try:
            entry = completion(self.opening["index"], self.spec, encode(found.value, "what the probe found"))
        except EncodeError as problem:
            raise misuse_halts.misuse(problem, self.branch.line()) from None
        self.driver.history.report(entry | {"probed": True}, self._level())

    def reading(self, function: Any, arguments: Any, then: Callable[[Any, BaseException | None], None]) -> Reading:
        """Call a function on this step's behalf. No effect starts until `then` has its outcome."""
        assert self.opening is not None
        spec = replace(self.spec, is_async=False)  # a thread finds out, and passes a coroutine on
        job = Reading(self.driver.history, spec, function, arguments, self.variables)
        job.prepare(self.opening, then)
        self.driver.readings.add(job)
        self.driver.outbox.append(job)
        return job

    # Answering

    def deliver(self, answer: Entry) -> None:
        assert self.opening is not None
        self._job = None
        driver = self.driver
        if self.order is not None and self.order < driver.position and answer["index"] >= len(driver.ledger):
            driver.stale = True  # other branches were answered out of turn, as no later replay will answer them
        elif answer["kind"] == "step_completed":
            self.clock = answer.get("clock") or self.clock  # a corrected result keeps the time of the one before
            value = self.result(answer)
            self.sources = [self.opening | {"order": answer["order"]} if "order" in answer else self.opening]
            if self.spec.verify or self.spec.observes:
                self.driver.world.assume(self, answer)
            self.settle(value)
        elif answer["kind"] == "step_failed":
            self.fail(self.decoded(answer["value"], error=True), answer)
        elif self.cancelling:
            self.settle(None, CancelRequested())
        else:
            raise code_halts.cancelled_under_other_code(self.driver.history.base, self.opening, self.branch.line())

    def result(self, answer: Entry) -> Any:
        value, spec = self.decoded(answer["value"]), self.spec
        version = answer.get("version") or (self._version_supplied(answer) if answer.get("supplied") else 1)
        if version == spec.version:
            return value
        self.driver.history.edited = True
        assert self.opening is not None
        about = self.driver.history.base, self.opening, self.name, (version, spec.version)
        if version > spec.version:
            raise code_halts.result_is_newer(*about, self.branch.line())
        for old in range(version, spec.version):
            if spec.upcast is None or old not in spec.upcast:
                raise code_halts.upcast_is_missing(*about, old, self.branch.line())
            try:
                value = spec.upcast[old](value)
            except Exception as error:
                raise code_halts.upcast_raised(*about, old, error, self.branch.line()) from None
        return value

    def _version_supplied(self, answer: Entry) -> int:
        """A person supplies a result for the code that first reads it, which leaves a note for later code."""
        driver = self.driver
        note = {"kind": "result_version", "about": answer["answers"]}
        for index in driver.ledger.irregular():
            if index > answer["index"] and note.items() <= (entry := driver.ledger.entry(index)).items():
                return entry["version"]  # type: ignore[no-any-return]
        driver.reconciler.defer(note | {"version": self.spec.version})
        return self.spec.version

    def waits(self, room: list[int]) -> WaitTree | None:
        if self.spec.queue is not None and self.key in self.driver.queued:
            room[0] -= 1
            return ["queue", self.spec.queue.name, None, None, []]
        if (tries := self._tries()) is None or tries.retry_at is None:
            return None
        room[0] -= 1
        return ["retry", self.name, tries.retry_at, None, []]
