"""An agent that takes 500 turns, with async steps, pydantic values and a transcript that can be followed live.

    python agent_loop.py

The journal is kept in ./agent. Stop it with Ctrl-C and run it again: no finished turn is asked of the model twice.
Each call is given the whole transcript, but a step's arguments are not stored, so the journal grows linearly.
"""

import asyncio
from typing import Literal

from pydantic import BaseModel

import perdure
from perdure import Context, Flow, Retry


class ToolCall(BaseModel):
    name: Literal["add"]
    arguments: list[int]


class Message(BaseModel):
    role: Literal["user", "assistant", "tool"]
    text: str
    calls: list[ToolCall] = []


@perdure.step(retry=Retry(5, on=(ConnectionError, TimeoutError)), timeout=60)
async def ask_model(transcript: list[Message]) -> Message:
    """A script in the place of a model: it adds up the numbers to the one in the task, one in each turn."""
    await asyncio.sleep(0)
    goal, turn = int(transcript[0].text.split()[-1]), len(transcript) // 2 + 1
    total = int(transcript[-1].text) if turn > 1 else 0
    if turn > goal:
        return Message(role="assistant", text=f"The sum is {total}.")
    return Message(role="assistant", text=f"Adding {turn}.", calls=[ToolCall(name="add", arguments=[total, turn])])


@perdure.step(timeout=60)
async def use_tool(call: ToolCall) -> Message:
    await asyncio.sleep(0)
    return Message(role="tool", text=str(sum(call.arguments)))


@perdure.workflow
def agent(ctx: Context, task: str, max_turns: int = 500) -> Flow[Message]:
    transcript = [Message(role="user", text=task)]
    for _ in range(max_turns):
        reply = yield from ctx.step(ask_model, transcript)
        yield from ctx.emit(reply)
        if not reply.calls:
            return reply
        results = yield from ctx.all(ctx.step(use_tool, call) for call in reply.calls)
        for result in results:
            yield from ctx.emit(result)
        transcript += [reply, *results]
    raise RuntimeError(f"no answer after {max_turns} turns")


async def main() -> None:
    async with perdure.AsyncEngine("agent") as engine:
        run = await engine.start(agent("Add up the numbers from 1 to 499"), id="sum")
        async for item in run.stream():
            print(f"{item.index:4} {item.value.role}: {item.value.text}")
        await run.result()


if __name__ == "__main__":
    asyncio.run(main())
