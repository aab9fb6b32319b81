"""A chat with an agent that streams its answers, asks before it refunds, and outlasts a killed server.

    pip install 'perdure[pydantic-ai]' 'pydantic-ai-slim[openai]' fastapi uvicorn
    OPENAI_API_KEY=... uvicorn web_chat:app --timeout-graceful-shutdown 1

Open http://localhost:8000 and ask for a refund of order 42. Kill the server in the middle of an answer, and start it
again: only that answer is asked for again, and the page replaces the part that it had shown.

There is no login here. Add yours, since whoever knows a chat's id can read it and approve its tools.
"""

import json
import os
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path
from typing import Annotated

from fastapi import Body, FastAPI, Header
from fastapi.responses import FileResponse, JSONResponse, StreamingResponse
from pydantic_ai import Agent, AgentRunError

from perdure import AsyncEngine, NotFound, current_step, workflow
from perdure.integrations.pydantic_ai import PerdureDurability, approvals, emit_text


def show_question(question: str, token: str) -> None:
    current_step().emit({"question": question, "token": token})


agent = Agent(
    os.environ.get("CHAT_MODEL", "openai:gpt-5"),
    name="support",
    instructions="You help the customers of a shop.",
    capabilities=[
        approvals(timeout=timedelta(days=1), notify=show_question),
        PerdureDurability(event_stream_handler=emit_text),
    ],
)


@agent.tool_plain(requires_approval=True)
async def refund(order: str) -> str:
    """Refund an order."""
    # A real one passes the key to the payment provider, so that a repeat after a crash pays nothing twice.
    return f"order {order} refunded, reference {current_step().idempotency_key[:8]}"


@workflow
async def chat(ctx):
    history = []
    while True:
        text = await ctx.receive("message", timeout=None)
        await ctx.emit({"said": text})
        try:
            history = (await agent.run(text, message_history=history)).all_messages()
        except AgentRunError as error:
            await ctx.emit({"ended": f"No answer: {type(error).__name__}"})
        else:
            await ctx.emit({"ended": ""})


engine = AsyncEngine(os.environ.get("PERDURE_JOURNAL", "chats"), workflows=[chat])


@asynccontextmanager
async def lifespan(app):
    async with engine:
        yield


app = FastAPI(lifespan=lifespan)
app.add_exception_handler(NotFound, lambda request, error: JSONResponse({"detail": str(error)}, 404))
app.add_exception_handler(ValueError, lambda request, error: JSONResponse({"detail": str(error)}, 422))


@app.get("/")
async def page():
    return FileResponse(Path(__file__).with_suffix(".html"))


@app.put("/chats/{id}", status_code=204)
async def begin(id: str):
    await engine.start(chat(), id=f"chat-{id}")


@app.put("/chats/{id}/messages/{message}", status_code=204)
async def say(id: str, message: str, text: Annotated[str, Body(embed=True)]):
    """The browser chooses the message's id, so sending it again is harmless."""
    run = await engine.get(f"chat-{id}")
    await run.signal("message", text, id=message)


@app.put("/approvals/{token}", status_code=204)
async def decide(token: str, approved: Annotated[bool, Body(embed=True)]):
    await engine.decide(token, approved, by="customer")


@app.get("/chats/{id}/events")
async def events(id: str, last_event_id: Annotated[int, Header(ge=0)] = 0):
    """A browser reconnects by itself, and says which event it saw last."""
    run = await engine.get(f"chat-{id}")

    async def follow():
        yield "retry: 500\n\n"
        async for item in run.stream(after=last_event_id):
            yield f"id: {item.index}\ndata: {json.dumps(item.value | {'execution': item.execution})}\n\n"

    return StreamingResponse(follow(), media_type="text/event-stream", headers={"Cache-Control": "no-store"})
