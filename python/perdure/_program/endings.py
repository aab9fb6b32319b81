"""What is recorded of a workflow that has returned or raised."""

from typing import Any, NamedTuple

from perdure._api.errors import CancelRequested, EncodeError
from perdure._api.workflow import Workflow
from perdure._native import Op
from perdure._policy import misuse_halts, run_halts
from perdure._program.dropping import drop_helper
from perdure._program.origins import Origin
from perdure._program.stacks import HELPERS
from perdure._values.codec import encode, encode_error
from perdure._values.exceptions import forget_raising


class Failure(NamedTuple):
    """The fields of a "failed" record."""

    value: bytes
    since: int
    cause: int | None
    reacted: bool
    """The workflow went on to another effect after the exception."""


def result_of(workflow: Workflow[..., Any], value: Any, *, has_unyielded: bool) -> bytes:
    try:
        return encode(value, "the workflow's result")
    except EncodeError as problem:
        if isinstance(value, Op):
            raise misuse_halts.returned_operation(value._label, workflow._line) from None
        if isinstance(value, HELPERS):
            drop_helper(value)
            raise misuse_halts.returned_helper(value.__name__, workflow._line) from None
        raise misuse_halts.unstorable_result(problem, workflow._line, has_unyielded=has_unyielded) from None


def failure_of(workflow: Workflow[..., Any], error: BaseException, origin: Origin, reacted_to: int | None) -> Failure:
    if isinstance(error, CancelRequested):  # or it would pass through the caller's `except Exception`
        cause, error = error, RuntimeError("the workflow raised CancelRequested, though nobody cancelled the run")
        error.__cause__ = cause
    failure = Failure(encode_error(error), *origin, reacted_to is not None and reacted_to >= origin.position)
    try:
        if workflow._halts_on_error:
            raise run_halts.in_place_of_failing(error, failure._asdict() | {"reacted": failure.reacted or None})
    finally:
        forget_raising(error)
    return failure
