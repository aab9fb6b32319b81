"""Durable agents with the OpenAI Agents SDK. Needs `pip install 'perdure[openai-agents]'`."""

try:
    import agents  # noqa: F401
except ModuleNotFoundError as error:
    if error.name != "agents":
        raise
    raise ImportError("this needs the OpenAI Agents SDK: pip install 'perdure[openai-agents]'") from None

from perdure.integrations.openai_agents._approvals import ask_approval
from perdure.integrations.openai_agents._runner import install
from perdure.integrations.openai_agents._tools import in_workflow

__all__ = ["ask_approval", "in_workflow", "install"]
