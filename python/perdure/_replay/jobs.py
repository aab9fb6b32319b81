"""One call of a user's function outside the workflow, and the records that its outcome makes.

A job outlives the driver that asked for it: a step that is running when its run halts still has its result recorded.
`finish` and `fail` run wherever the function does; the rest runs where the history is.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextvars import Context
from typing import Any, ClassVar, NamedTuple, TypeAlias

from perdure._api.durability import MEMORY, OS
from perdure._api.errors import EncodeError, OutcomeUnknown
from perdure._api.options import Retry
from perdure._api.steps import StepSpec
from perdure._replay import identity
from perdure._replay.history import Entry, History, Tries
from perdure._values.codec import encode, encode_error

Arguments: TypeAlias = Callable[[], tuple[tuple[Any, ...], dict[str, Any]]]

_UNDO_RETRY = Retry(5)
_IN_DOUBT = (TimeoutError, ConnectionError, OutcomeUnknown)


class Failure(NamedTuple):
    error: bytes
    cut_off: bool
    """The effect may have happened all the same."""
    retry: bool
    unstorable: bool = False


class Job(ABC):
    def __init__(
        self, history: History, spec: StepSpec, function: Callable[..., Any], arguments: Arguments, variables: Context
    ) -> None:
        self.history = history
        self.spec = spec
        self.function = function
        self.arguments = arguments
        self.variables = variables
        self.slot: int | None = None
        self.attempt = 1
        self.interrupted = False
        self.level = self.intent_level = MEMORY
        """Its intent must reach the higher of the two, and its outcome the first."""
        self.careful = False
        """Its intent is written only once a thread is set aside for it."""
        self.suspect = False
        """It has often been running when the process died, so it runs apart from others of its kind."""
        self.holder: bytes | None = None
        """Of the ticket that it runs under, if it is in a queue."""
        self.announced = False
        self.cancelled = False

    @property
    def idempotency_key(self) -> str:
        return ""

    @property
    def undoing(self) -> str | None:
        return None

    def announce(self) -> None:
        """Record the intent."""
        self.announced = True

    def withdraw(self) -> None:  # noqa: B027
        """Record that the function was never called after all."""

    @abstractmethod
    def finish(self, value: Any) -> Any:
        """Turn the function's result into an outcome for `record`."""

    @abstractmethod
    def fail(self, error: BaseException) -> Any: ...

    @abstractmethod
    def record(self, outcome: Any) -> None: ...


class _Attempt(Job):
    """An attempt that is recorded, and that a retry policy may follow with another."""

    _kind: ClassVar[str]
    _retry: Retry | None
    opening: Entry

    def _go_on_from(self, tries: Tries, max_interruptions: int | None) -> None:
        self.attempt, self.interrupted = tries.attempt, tries.in_doubt
        self.suspect = max_interruptions is not None and tries.unfinished >= max(1, max_interruptions // 2)
        self.careful |= self.suspect
        if tries.unfinished:
            self.intent_level = max(self.intent_level, OS)  # or the next death would not be counted

    def announce(self) -> None:
        self.announced = True
        entry = {"kind": f"{self._kind}_started", "about": self.slot, "attempt": self.attempt, "name": self.spec.name}
        self.history.add(entry, max(self.level, self.intent_level))

    def withdraw(self) -> None:
        self.history.report({"kind": f"{self._kind}_withdrawn", "about": self.slot}, self.level)

    def fail(self, error: BaseException) -> Failure:
        if isinstance(error, StopIteration | StopAsyncIteration) or not isinstance(error, Exception):
            cause, error = error, RuntimeError(f"{self.spec.name} raised {error!r}")
            error.__cause__, error.__traceback__ = cause, cause.__traceback__
        assert isinstance(error, Exception)
        try:
            retry = self._retry is not None and self._retry._allows(self.attempt, error)
        except Exception as broken:
            error.add_note(f"It was not retried, because the `on` function of its Retry raised {broken!r}")
            retry = False
        return Failure(encode_error(error), isinstance(error, _IN_DOUBT), retry)

    def _failure_entry(self, failure: Failure) -> Entry:
        entry = {
            "kind": f"{self._kind}_failed",
            "about": self.slot,
            "value": failure.error,
            "attempt": self.attempt,
            "cut_off": failure.cut_off or None,
        }
        if failure.retry and self._retry is not None:
            noise = identity.digest(self.history.start["nonce"], self.slot or 0, self.attempt)
            chance = int.from_bytes(noise[:4]) / 2**32
            entry["retry_at"] = self.history.now + self._retry._pause(self.attempt, chance)
        return entry


class StepJob(_Attempt):
    _kind = "step"

    def prepare(
        self, opening: Entry, tries: Tries | None, max_interruptions: int | None, opened: Callable[[Entry], None]
    ) -> None:
        """`tries` is None for a first try, whose intent is `opening` itself; `opened` hears when that is recorded."""
        self.opening, self._opened, self._retry = opening, opened, self.spec.retry
        self.must_succeed = False
        self.interrupted = bool(opening.get("cut_off"))
        if tries is not None:
            self.slot = opening["index"]
            self._go_on_from(tries, max_interruptions)

    @property
    def idempotency_key(self) -> str:
        return identity.idempotency_key(self.history, self.opening)

    def announce(self) -> None:
        if self.slot is not None:
            return super().announce()
        self.announced = True
        self.slot = self.history.add(self.opening, max(self.level, self.intent_level))["index"]
        self._opened(self.opening)

    def finish(self, value: Any) -> bytes | Failure:
        try:
            return encode(value, "the result")
        except EncodeError as error:
            return Failure(encode_error(error), cut_off=True, retry=False, unstorable=True)

    def record(self, outcome: bytes | Failure | None) -> None:
        """None stands for an async step that gave way to its cancellation."""
        entry: Entry
        if isinstance(outcome, bytes):
            entry = completion(self.slot, self.spec, outcome)
        elif outcome is None:
            entry = {"kind": "step_cancelled", "answers": self.slot, "cut_off": True}
        else:
            entry = self._failure_entry(outcome)
            if outcome.unstorable:
                entry["kind"] = "step_unstorable"
            elif "retry_at" not in entry and not self.must_succeed:
                entry["answers"] = entry.pop("about")
        self.history.report(entry, self.level)


def completion(slot: int | None, spec: StepSpec, value: bytes) -> Entry:
    entry: Entry = {"kind": "step_completed", "answers": slot, "value": value}
    if spec.version != 1:
        entry["version"] = spec.version
    return entry


class UndoJob(_Attempt):
    _kind = "undo"

    def prepare(self, opening: Entry, undone: Entry, tries: Tries, max_interruptions: int | None) -> None:
        """`opening` recorded the compensation, and `undone` opened the step that it undoes."""
        self.opening, self._undone, self.slot = opening, undone, opening["index"]
        self._retry = self.spec.retry or _UNDO_RETRY
        self._go_on_from(tries, max_interruptions)

    @property
    def idempotency_key(self) -> str:
        return identity.idempotency_key(self.history, self.opening, "undo")

    @property
    def undoing(self) -> str:
        return identity.idempotency_key(self.history, self._undone)

    def finish(self, value: Any) -> bytes:
        return b""

    def record(self, outcome: bytes | Failure | None) -> None:
        if isinstance(outcome, Failure):
            self.history.report(self._failure_entry(outcome), self.level)
        elif outcome is not None:
            self.history.report({"kind": "undo_completed", "about": self.slot, "name": self.spec.name}, self.level)


class Reading(Job):
    """A look at the world, which leaves no record: a probe, a `verify`, an observation read again."""

    def prepare(self, opening: Entry, then: Callable[[Any, BaseException | None], None]) -> None:
        self._opening, self.then = opening, then

    @property
    def idempotency_key(self) -> str:
        return identity.idempotency_key(self.history, self._opening)

    def finish(self, value: Any) -> tuple[Any, None]:
        return value, None

    def fail(self, error: BaseException) -> tuple[None, BaseException]:
        return None, error

    def record(self, outcome: tuple[Any, BaseException | None] | None) -> None:
        if outcome is not None:
            self.history.news.append({"kind": "reading", "job": self, "outcome": outcome})
