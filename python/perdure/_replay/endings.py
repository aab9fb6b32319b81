"""How a run ends, once its workflow has returned or raised and its tasks have stopped."""

from typing import TYPE_CHECKING, NamedTuple

from perdure._api import requests
from perdure._api.errors import CancelRequested, EncodeError
from perdure._native import Op
from perdure._policy import halts
from perdure._policy.diagnosis import raised_at, summary
from perdure._policy.halts import Halt, Line
from perdure._replay.dropping import HELPERS, drop_helper
from perdure._replay.history import Entry
from perdure._replay.nodes import Origin, origin_of
from perdure._values.codec import encode, encode_error

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


class Ending(NamedTuple):
    entry: Entry
    """The record that ends the run, once any compensations are done."""
    successor: requests.Continue | None = None

    @property
    def succeeded(self) -> bool:
        return self.entry["kind"] in ("completed", "continued")


def ending_of(driver: "Driver") -> Ending:
    assert driver.root.outcome is not None
    value, error = driver.root.outcome
    if cancel := driver.history.cancel:
        # Whoever was told that the cancellation came in time must see the run end so, whatever the workflow did.
        return Ending({"kind": "cancelled", "why": cancel.get("why")})
    error = next(iter(driver.unjoined.values()), None) if error is None else error
    if error is not None:  # an exception with a length, such as a list of problems, can be false
        return _failure(driver, error)
    if isinstance(value, requests.Continue):
        return Ending({"kind": "continued"}, value)
    line = driver.workflow._line
    if isinstance(value, Op):
        raise halts.misuse(f"the workflow returned {value._label} itself; write `return (yield from ...)`", line)
    if isinstance(value, HELPERS):
        drop_helper(value)
        problem = f"the workflow returned {value.__name__}(...) without running it; write `return (yield from ...)`"
        raise halts.misuse(f"{problem} or `return await ...`", line)
    try:
        entry = {"kind": "completed", "value": encode(value, "the workflow's result")}
    except EncodeError as problem:
        hint = "; is a `yield from` missing?" if driver.context._untaken else ""
        raise halts.misuse(f"{problem}{hint}", line) from None
    if not driver.world.due:
        driver.inside.warn_of_unyielded()
    return Ending(entry)


def _failure(driver: "Driver", error: BaseException) -> Ending:
    origin = origin_of(error) or Origin(driver.position, None)
    if isinstance(error, CancelRequested):  # or it would pass through the caller's `except Exception`
        cause, error = error, RuntimeError("the workflow raised CancelRequested, though nobody cancelled the run")
        error.__cause__ = cause
    fields: Entry = {
        "value": encode_error(error),
        "since": origin.position,
        "cause": origin.answer,
        "reacted": driver.reacted_to >= origin.position or None,
    }
    if driver.workflow._halts_on_error:
        ways = [
            f"remove the cause, then try again from what failed, with {halts.RESUME}",
            "give up and compensate, with run.cancel() or `perdure cancel RUN`",
        ]
        problem = f"the workflow raised {summary(error)}"
        raise Halt("error", problem, raised_at(error), ways=ways, sticky=False, **fields)
    return Ending({"kind": "failed", **fields})


def ending_text(driver: "Driver") -> tuple[str, Line | None]:
    """For the message of a run that ends too early."""
    assert driver.root.outcome is not None
    if (error := driver.root.outcome[1]) is not None:
        return f"nothing more; it raises {summary(error)}", raised_at(error)
    return "nothing more; it returns", driver.workflow._line
