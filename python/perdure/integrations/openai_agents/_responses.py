"""A model's answer as plain data, and back.

Only the answer is kept. The provider's response also repeats the request, whose tools may hold credentials.
"""

from collections.abc import Iterator
from typing import Any

from agents import Model, ModelBehaviorError, ModelResponse, Usage
from agents.usage import deserialize_usage, serialize_usage
from openai.types import responses
from openai.types.responses import Response, ResponseUsage


def record_of(response: ModelResponse) -> dict[str, Any]:
    record = {
        "output": [_data(item) for item in response.output],
        "usage": serialize_usage(response.usage),
        "response_id": response.response_id,
        "request_id": response.request_id,
        "raw_usage": response.raw_usage,
        "checkpoint_reason": response.checkpoint_reason,
        "end_turn": response.end_turn,
    }
    return {name: value for name, value in record.items() if value is not None}


def response_from(record: dict[str, Any]) -> ModelResponse:
    # As lenient as the client is with what a provider sends.
    output = Response.model_construct(output=record["output"]).output
    others = {name: value for name, value in record.items() if name not in ("output", "usage", "response_id")}
    return ModelResponse(output, deserialize_usage(record["usage"]), record.get("response_id"), **others)


def record_of_stream(last: Any, items: list[Any]) -> dict[str, Any]:
    """`last` is the event that ended the stream, and `items` are those that were announced before it."""
    response, control = last.response, getattr(last, "_agents_control", None)
    checkpoint_reason = getattr(control, "checkpoint_reason", None)
    if last.type != "response.completed" and not checkpoint_reason:
        raise ModelBehaviorError(f"the stream ended with {last.type}: {response.error or response.incomplete_details}")
    counts = {} if response.usage is None else _data(response.usage)
    answer = ModelResponse(
        output=response.output or items,
        usage=Usage(requests=1, **{name: counts[name] for name in _COUNTS if counts.get(name) is not None}),
        response_id=response.id,
        request_id=getattr(response, "_request_id", None),
        checkpoint_reason=checkpoint_reason,
        end_turn=getattr(control, "end_turn", None),
    )
    return record_of(answer)


_COUNTS = "input_tokens", "input_tokens_details", "output_tokens", "output_tokens_details", "total_tokens"


def events_from(record: dict[str, Any]) -> Iterator[Any]:
    """A stream of the recorded answer, in which each text is one delta."""
    answer = response_from(record)
    usage = ResponseUsage.model_construct(**{name: getattr(answer.usage, name) for name in _COUNTS})
    begun = Response.model_construct(id=answer.response_id, object="response", status="in_progress", output=[])
    ended = begun.model_copy(update={"status": "completed", "output": answer.output, "usage": usage})
    ended._request_id = answer.request_id
    count = -1

    def event(kind: Any, name: str, **fields: Any) -> Any:
        nonlocal count
        count += 1
        return kind.model_construct(type=f"response.{name}", sequence_number=count).model_copy(update=fields)

    yield event(responses.ResponseCreatedEvent, "created", response=begun)
    for index, item in enumerate(answer.output):
        yield event(responses.ResponseOutputItemAddedEvent, "output_item.added", output_index=index, item=item)
        for place, part in enumerate(item.content if item.type == "message" else ()):
            if part.type == "output_text":
                where = {"output_index": index, "content_index": place, "item_id": getattr(item, "id", None)}
                yield event(
                    responses.ResponseTextDeltaEvent, "output_text.delta", delta=part.text, logprobs=[], **where
                )
        yield event(responses.ResponseOutputItemDoneEvent, "output_item.done", output_index=index, item=item)
    last = event(responses.ResponseCompletedEvent, "completed", response=ended)
    yield Model.with_turn_decision(last, end_turn=answer.end_turn, checkpoint_reason=answer.checkpoint_reason)


def _data(value: Any) -> Any:
    return value.model_dump(mode="json", by_alias=True, exclude_unset=True, warnings=False)
