"""What each operation is asked, without timestamps, random ids, settings and keys. Replay compares this."""

from collections.abc import Sequence
from typing import Any

from pydantic_ai.durable_exec import (
    CapabilityOperationParams,
    DynamicToolsetCallToolParams,
    EventStreamHandlerParams,
    ModelCompactMessagesParams,
    ModelRequestContextProjection,
    ModelRequestParams,
    ToolsetCallToolParams,
    WorkspaceCallParams,
)
from pydantic_ai.messages import ModelMessage, ModelResponse

from perdure._values.codec import fingerprint

ToolCall = ToolsetCallToolParams | DynamicToolsetCallToolParams


def identity_of(params: object) -> Any:
    match params:
        case ModelRequestParams(messages=messages, model_request_parameters=offered):
            said = _said(messages)
            return {
                "last": said[-1][1] if said else None,  # for the preview
                "messages": fingerprint(said).hex(),
                "instructions": [part.content for part in offered.instruction_parts or ()],
                "tools": sorted(tool.name for tool in (*offered.function_tools, *offered.output_tools)),
            }
        case ToolsetCallToolParams() | DynamicToolsetCallToolParams():
            return _arguments_as_sent(params)
        case ModelCompactMessagesParams():
            return {"messages": _stable(params.request_context.messages), "instructions": params.instructions}
        case CapabilityOperationParams():
            return {name: _stable(value) for name, value in params.arguments.items()}
        case WorkspaceCallParams():
            return params.call
        case EventStreamHandlerParams():
            return params.event.event_kind
    return ()


def _said(messages: Sequence[ModelMessage]) -> list[tuple[Any, ...]]:
    return [
        (part.part_kind, (fields := part.__dict__).get("content"), fields.get("tool_name"), fields.get("args"))
        for message in messages
        for part in message.parts
    ]


def _arguments_as_sent(params: ToolCall) -> Any:
    """Validation fills in defaults, which may be new ids or the time."""
    response = next((each for each in reversed(params.ctx.messages) if isinstance(each, ModelResponse)), None)
    for call in response.tool_calls if response else ():
        if call.tool_call_id == params.ctx.tool_call_id and call.tool_name == params.name:
            return call.args_as_dict()
    return params.tool_args


def _stable(value: Any) -> Any:
    """A capability's argument. Any of the library's objects may hold a timestamp."""
    if isinstance(value, ModelRequestContextProjection):
        return _stable(value.messages)
    if isinstance(value, list | tuple):
        return [_stable(each) for each in value]
    if isinstance(value, dict):
        return {key: _stable(each) for key, each in value.items()}
    if not type(value).__module__.startswith("pydantic_ai."):
        return value
    return _said([value]) if hasattr(value, "parts") else type(value).__name__
