"""A model's text, on the run's stream as it arrives."""

from collections.abc import AsyncIterable
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.messages import AgentStreamEvent, PartDeltaEvent, PartStartEvent, TextPart, TextPartDelta

from perdure._api.current import running_step


async def emit_text(ctx: RunContext[Any], events: AsyncIterable[AgentStreamEvent]) -> None:
    """An `event_stream_handler` that emits `{"response": id, "text": piece}`. Outside a run it does nothing.

    A call that is repeated answers anew under the same id, so a reader drops that id's items of an earlier `execution`.
    """
    step, has_begun = running_step.get(None), False
    async for event in events:
        if step is None or not isinstance(event, PartStartEvent | PartDeltaEvent) or (origin := event.origin) is None:
            continue
        text = _text_of(event)
        if text or not has_begun:  # an answer with no text must replace one that was cut off, too
            step.emit({"response": f"{origin.run_id}:{origin.run_step}:{origin.attempt}", "text": text})
            has_begun = True


def _text_of(event: PartStartEvent | PartDeltaEvent) -> str:
    if isinstance(event, PartStartEvent):
        return event.part.content if isinstance(event.part, TextPart) else ""
    return event.delta.content_delta if isinstance(event.delta, TextPartDelta) else ""
