"""Whether the program uses OpenTelemetry. Finding out imports nothing, so it costs nothing where it does not."""

import sys
from typing import TYPE_CHECKING

from perdure._api.starts import Trace

if TYPE_CHECKING:
    from perdure._runtime.core import Core
    from perdure._runtime.telemetry import Telemetry


def _is_set_up() -> bool:
    if "opentelemetry.sdk" not in sys.modules:
        return False
    from opentelemetry import metrics, trace

    providers = (trace.get_tracer_provider(), metrics.get_meter_provider())
    return any(hasattr(provider, "force_flush") for provider in providers)  # the API's stand-ins have none


def telemetry_for(core: "Core") -> "Telemetry | None":
    if not _is_set_up():
        return None
    from perdure._runtime.telemetry import Telemetry

    return Telemetry(core)


def callers_trace() -> Trace | None:
    if not _is_set_up():
        return None
    from perdure._runtime.telemetry import current_trace

    return current_trace()
