"""The exceptions that the core raises in workflow code. It asks for each by the function's name."""

from contextlib import suppress

from perdure._api.errors import Cancelled, NotFound, OutcomeUnknown, Terminated, Timeout
from perdure._api.steps import StepSpec


def signal_timed_out(name: str) -> Timeout:
    return Timeout(f"the wait for the signal {name!r} timed out")


def promise_timed_out(question: str | None) -> Timeout:
    return Timeout(f"the wait for {'a promise' if question is None else f'the approval {question!r}'} timed out")


def unknown_token() -> NotFound:
    return NotFound("ctx.wait was given a token that ctx.promise() did not make in this generation of this run")


def child_cancelled(run_id: str) -> Cancelled:
    return Cancelled(f"the child run {run_id!r} was cancelled")


def child_terminated(run_id: str) -> Terminated:
    return Terminated(f"the child run {run_id!r} was terminated")


def task_cancelled() -> Cancelled:
    return Cancelled("the task was cancelled")


def outcome_unknown(step: StepSpec, attempt: int) -> tuple[OutcomeUnknown, int | None]:
    """With the pause before the next attempt, if there is to be one."""
    error = OutcomeUnknown(f"{step.name} was interrupted, and may or may not have had its effect")
    with suppress(Exception):  # an `on` that was written for other errors
        if step.retry is not None and step.retry._singles_out(error) and step.retry._allows(attempt, error):
            return error, step.retry._pause(attempt, 0)
    return error, None
