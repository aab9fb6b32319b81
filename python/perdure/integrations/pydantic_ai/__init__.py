"""Durable pydantic-ai agents: add `PerdureDurability()` to an agent's capabilities, and run it in a workflow."""

from importlib.util import find_spec

if find_spec("pydantic_ai") is None:
    raise ModuleNotFoundError("this adapter needs pydantic-ai: pip install 'perdure[pydantic-ai]'", name="pydantic_ai")

from perdure.integrations.pydantic_ai._durability import PerdureDurability
from perdure.integrations.pydantic_ai._errors import MODEL_RETRY, is_transient, retry_after
from perdure.integrations.pydantic_ai._streaming import emit_text
from perdure.integrations.pydantic_ai._waiting import approvals

__all__ = ["MODEL_RETRY", "PerdureDurability", "approvals", "emit_text", "is_transient", "retry_after"]
