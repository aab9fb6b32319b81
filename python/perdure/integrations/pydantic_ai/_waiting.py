"""An agent's waits for the outside world, as approvals and promises."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from pydantic import JsonValue
from pydantic_ai import DeferredToolRequests, DeferredToolResults, RunContext, ToolApproved, ToolDenied
from pydantic_ai.capabilities import HandleDeferredToolCalls
from pydantic_ai.durable_exec import ExternalEventError, ExternalEventWaiter
from pydantic_ai.messages import ToolCallPart
from pydantic_core import to_jsonable_python

from perdure._api.context import current_context
from perdure._api.errors import Timeout
from perdure._api.names import MAX_QUESTION_BYTES
from perdure._api.times import Duration, optional_micros
from perdure.integrations.pydantic_ai._scopes import enter_step, is_in_a_workflow


def approvals(
    *, timeout: Duration | None, notify: Callable[[str, str], Any] | None = None
) -> HandleDeferredToolCalls[Any]:
    """A capability that asks a person, with `ctx.approval`, about each tool call that requires approval.

    `notify` runs as a step, and gets the question and the token. A refusal or a timeout is told to the model.
    """
    optional_micros(timeout, "timeout")
    if notify is not None and not callable(notify):
        raise TypeError(f"notify must be a function that takes the question and the token, not {notify!r}")

    async def decide(call: ToolCallPart) -> ToolApproved | ToolDenied:
        question = f"{call.tool_name}({json.dumps(call.args_as_dict(), ensure_ascii=False)})"
        if len(question.encode()) > MAX_QUESTION_BYTES:  # nobody should approve what they cannot see
            return ToolDenied(f"The arguments are too long to show for approval: over {MAX_QUESTION_BYTES} bytes.")
        notice = None if notify is None else partial(notify, question)
        try:
            decision = await current_context().approval(question, timeout=timeout, notify=notice)
        except Timeout:
            return ToolDenied("Nobody approved the tool call in time.")
        if decision.approved:
            return ToolApproved()
        return ToolDenied(f"The tool call was denied. {decision.comment}".strip())

    async def handle(ctx: RunContext[Any], requests: DeferredToolRequests) -> DeferredToolResults | None:
        if not (requests.approvals and is_in_a_workflow()):
            return None
        async with asyncio.TaskGroup() as group:
            tasks = {call.tool_call_id: group.create_task(decide(call)) for call in requests.approvals}
        return DeferredToolResults(approvals={id: task.result() for id, task in tasks.items()})

    return HandleDeferredToolCalls(handle)


@dataclass
class PromiseWaiter(ExternalEventWaiter):
    """pydantic-ai's resume token is a promise, which `Engine.resolve` or `Engine.reject` settles."""

    agent: str

    async def wait(
        self, name: str, *, ask: Callable[[str], Awaitable[JsonValue]], timeout: timedelta | None
    ) -> JsonValue:
        context = current_context()
        token = await context.promise()

        async def hand_over() -> JsonValue:
            enter_step()
            return await ask(token)

        answer: Any = await context.step(hand_over).options(name=f"{self.agent}.ask.{name}", identity=())
        if answer is None:
            try:
                answer = await context.wait(token, timeout=timeout)
            except Exception as error:
                raise ExternalEventError(str(error)) from error
        payload: JsonValue = to_jsonable_python(answer, by_alias=True)
        return payload
