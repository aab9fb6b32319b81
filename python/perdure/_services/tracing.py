"""Using OpenTelemetry only if the program has set it up. Finding that out imports nothing."""

import sys
from typing import TYPE_CHECKING

from perdure._api.starts import Trace
from perdure._worker.worker import Worker

if TYPE_CHECKING:
    from perdure._services.telemetry import Telemetry


def _is_set_up() -> bool:
    if "opentelemetry.sdk" not in sys.modules:
        return False
    from opentelemetry import metrics, trace

    providers = (trace.get_tracer_provider(), metrics.get_meter_provider())
    return any(hasattr(provider, "force_flush") for provider in providers)  # the API's stand-ins have none


def telemetry_for(worker: Worker) -> "Telemetry | None":
    if not _is_set_up():
        return None
    from perdure._services.telemetry import Telemetry

    return Telemetry(worker)


def callers_trace() -> Trace | None:
    if not _is_set_up():
        return None
    from perdure._services.telemetry import current_trace

    return current_trace()
