"""What an operator is told of runs: lines in the log.

A run's troubles are logged as INFO, since a script that has not set up logging hears of them from `result`.
"""

import logging

from perdure._replay.jobs import Failure, Job
from perdure._storage.protocol import Entry
from perdure._values.codec import describe_error

_logger = logging.getLogger("perdure")


def log_ending(run_id: str, ending: Entry) -> None:
    if ending["kind"] != "failed":
        _logger.debug("run %r is %s", run_id, ending["kind"], extra={"run_id": run_id})
    elif _logger.isEnabledFor(logging.INFO):
        _logger.info("run %r failed: %s", run_id, error_text(ending["value"]), extra={"run_id": run_id})


def log_retry(run_id: str, job: Job, outcome: object) -> None:
    if isinstance(outcome, Failure) and outcome.retry and _logger.isEnabledFor(logging.INFO):
        message = "attempt %d at %s in run %r failed, and will be retried: %s"
        _logger.info(message, job.attempt, job.spec.name, run_id, error_text(outcome.error), extra={"run_id": run_id})


def error_text(error: bytes) -> str:
    name, text, _ = describe_error(error)
    return f"{name}: {text}"
