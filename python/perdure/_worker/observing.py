"""What an operator is told of runs: lines in the log, and OpenTelemetry if the program uses that.

A run's troubles are logged as INFO, since a script that has not set up logging hears of them from `result`.
"""

import logging
import sys
from typing import TYPE_CHECKING

from perdure._api.starts import Trace
from perdure._replay.history import Entry
from perdure._replay.jobs import Failure, Job
from perdure._values.codec import describe_error

if TYPE_CHECKING:
    from perdure._services.telemetry import Telemetry
    from perdure._worker.core import Core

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


def _is_set_up() -> bool:
    """Finding out imports nothing, so it costs nothing where the answer is no."""
    if "opentelemetry.sdk" not in sys.modules:
        return False
    from opentelemetry import metrics, trace

    providers = (trace.get_tracer_provider(), metrics.get_meter_provider())
    return any(hasattr(provider, "force_flush") for provider in providers)  # the API's stand-ins have none


def telemetry_for(core: "Core") -> "Telemetry | None":
    if not _is_set_up():
        return None
    from perdure._services.telemetry import Telemetry

    return Telemetry(core)


def callers_trace() -> Trace | None:
    if not _is_set_up():
        return None
    from perdure._services.telemetry import current_trace

    return current_trace()
