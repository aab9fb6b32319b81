"""The SDK's interruptions as approvals."""

from collections.abc import Callable
from typing import Any

from agents import RunResult, RunResultStreaming, RunState, ToolApprovalItem

from perdure import Duration, current_context
from perdure._api.names import MAX_QUESTION_BYTES


async def ask_approval(
    result: RunResult | RunResultStreaming,
    *,
    timeout: Duration | None,
    notify: Callable[[str], Any] | None = None,
    escalate: tuple[Duration, Callable[[str], Any]] | None = None,
) -> RunState[Any]:
    """Ask a person about each of `result.interruptions` in turn, as `ctx.approval` does.

    Gives the state from which `Runner.run` goes on. The model is told the comment of a refusal.
    """
    ctx, state = current_context(), result.to_state()
    for item in result.interruptions:
        decision = await ctx.approval(_question(item), timeout=timeout, notify=notify, escalate=escalate)
        if decision.approved:
            state.approve(item)
        else:
            state.reject(item, rejection_message=decision.comment or None)
    return state


def _question(item: ToolApprovalItem) -> str:
    question = f"May {item.agent.name} call {item.name} with {item.arguments}?"
    if len(question.encode()) <= MAX_QUESTION_BYTES:
        return question
    ending = "... (cut short; the run's last call_model has the rest)?"
    return question.encode()[: MAX_QUESTION_BYTES - len(ending)].decode(errors="ignore") + ending
