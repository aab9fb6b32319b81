"""How a run ends, once its workflow has returned or raised and its tasks have stopped."""

from typing import TYPE_CHECKING, NamedTuple

from perdure._api import requests
from perdure._api.errors import CancelRequested, EncodeError
from perdure._native import Op
from perdure._policy import misuse_halts, run_halts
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
        raise misuse_halts.returned_operation(value._label, line)
    if isinstance(value, HELPERS):
        drop_helper(value)
        raise misuse_halts.returned_helper(value.__name__, line)
    try:
        entry = {"kind": "completed", "value": encode(value, "the workflow's result")}
    except EncodeError as problem:
        raise misuse_halts.unstorable_result(problem, line, has_unyielded=bool(driver.context._untaken)) from None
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
        raise run_halts.in_place_of_failing(error, fields)
    return Ending({"kind": "failed", **fields})
