"""The exceptions that the core raises in workflow code. It asks for each by the function's name."""

from perdure._api.errors import Cancelled, NotFound, OutcomeUnknown, Terminated, Timeout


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


def outcome_unknown(step: str) -> OutcomeUnknown:
    return OutcomeUnknown(f"{step} was interrupted, and may or may not have had its effect")
