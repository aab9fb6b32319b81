"""A call of a model, streamed or not, as one step."""

import contextlib
import functools
import inspect
import json
from collections.abc import AsyncIterator, Callable
from typing import Any

from agents import Model, ModelResponse
from agents.models._retry_runtime import provider_managed_retries_disabled
from agents.retry import ModelRetryAdvice, ModelRetryAdviceRequest
from openai import APIError, APIStatusError

from perdure import Retry, current_context, current_step
from perdure.integrations.openai_agents import _responses
from perdure.integrations.openai_agents._wrapping import leave_runner, step_options, wrap

_PARAMETERS = list(inspect.signature(Model.get_response).parameters)[1:]


def wrap_model(model: Model) -> None:
    wrap(model, "get_response", functools.partial(_get_response, model))
    wrap(model, "stream_response", functools.partial(_stream_response, model))
    # Otherwise the step would call back into the runner, which a replay does not repeat.
    wrap(model, "_reports_dispatch", lambda original, stream: False)


async def _get_response(model: Model, original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> ModelResponse:
    async def answer() -> dict[str, Any]:
        return _responses.record_of(await original(*args, **kwargs))

    return _responses.response_from(await _call(model, answer, args, kwargs, stream=False))


async def _stream_response(
    model: Model, original: Callable[..., Any], /, *args: Any, **kwargs: Any
) -> AsyncIterator[Any]:
    async def answer() -> dict[str, Any]:
        step, items, last = current_step(), [], None
        events = original(*args, **kwargs)
        async with contextlib.aclosing(events) if hasattr(events, "aclose") else contextlib.nullcontext():
            async for event in events:
                if event.type == "response.output_text.delta":
                    step.emit({"call": step.idempotency_key[-12:], "text": event.delta})
                elif event.type == "response.output_item.done":
                    items.append(event.item)
                elif event.type in ("response.completed", "response.incomplete", "response.failed"):
                    last = event
        if last is None:
            raise ConnectionError("the model's stream ended before its answer was complete")
        return _responses.record_of_stream(last, items)

    for event in _responses.events_from(await _call(model, answer, args, kwargs, stream=True)):
        yield event


async def _call(
    model: Model, answer: Callable[[], Any], args: tuple[Any, ...], kwargs: dict[str, Any], *, stream: bool
) -> Any:
    request = dict(zip(_PARAMETERS, args, strict=False)) | kwargs

    async def call_model() -> Any:
        leave_runner()
        try:
            with provider_managed_retries_disabled(True):  # the step's own retries outlast a restart
                return await answer()
        except APIError as error:
            _hide_key(error, str(getattr(getattr(model, "_client", None), "api_key", "")))
            raise

    def advice(error: Exception) -> ModelRetryAdvice:
        question = ModelRetryAdviceRequest(
            error=error,
            attempt=1,
            stream=stream,
            previous_response_id=request.get("previous_response_id"),
            conversation_id=request.get("conversation_id"),
            has_hosted_mcp=any(tool.name == "hosted_mcp" for tool in request["tools"]),
        )
        return model.get_retry_advice(question) or ModelRetryAdvice()

    def is_transient(error: Exception) -> bool:
        suggested = advice(error).suggested
        return isinstance(error, ConnectionError | TimeoutError) if suggested is None else suggested

    retry = Retry(6, on=is_transient, after=lambda error: advice(error).retry_after)
    options: dict[str, Any] = {"retry": retry} | step_options["model"]
    return await current_context().step(call_model).options(name="call_model", identity=_identity(request), **options)


def _hide_key(error: APIError, key: str) -> None:
    """Some gateways quote the key that they refuse, and the error is recorded."""
    if len(key) < 8:  # a placeholder, which may well be part of a word
        return
    error.message = error.message.replace(key, "***")
    error.args = (error.message,)
    error.body = json.loads(json.dumps(error.body, default=str).replace(key, "***"))
    if isinstance(error, APIStatusError) and (content := vars(error.response).get("_content")):
        error.response._content = content.replace(key.encode(), b"***")


def _identity(request: dict[str, Any]) -> list[Any]:
    """What the model is asked. Its settings are left out: they hold headers with secrets, and a random cache key."""
    items, schema = request["input"], request["output_schema"]
    return [
        items if isinstance(items, str) else items[::-1],  # the newest first, since a preview shows the beginning
        request["system_instructions"],
        request.get("prompt"),
        sorted([tool.name for tool in request["tools"]] + [handoff.tool_name for handoff in request["handoffs"]]),
        schema and schema.name(),
    ]
