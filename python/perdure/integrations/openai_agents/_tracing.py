"""The SDK's traces: a replay exports nothing again, and what follows it joins the same trace."""

from collections.abc import Callable
from typing import Any

from agents.tracing import get_trace_provider

from perdure import current_context
from perdure.integrations.openai_agents._wrapping import running_workflow, wrap


def wrap_tracing() -> None:
    provider = get_trace_provider()
    wrap(provider, "gen_trace_id", lambda original: f"trace_{_next_id()}")
    wrap(provider, "gen_span_id", lambda original: f"span_{_next_id()[:24]}")
    # The default provider tells all its processors through this one, those that are added later too.
    joint = getattr(provider, "_multi_processor", None)
    for processor in provider.get_processors() if joint is None else [joint]:
        for event in "on_trace_start", "on_trace_end", "on_span_start", "on_span_end":
            wrap(processor, event, _unless_replaying)


def _next_id() -> str:
    return current_context().uuid("openai_agents.tracing").hex


def _unless_replaying(original: Callable[[Any], None], item: Any) -> None:
    if (ctx := running_workflow()) is not None and not ctx.replaying:
        original(item)
