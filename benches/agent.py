"""A pydantic-ai agent whose every call takes the whole conversation: its journal's size, and the time of a replay.

python benches/agent.py [TURNS]
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from pydantic_ai import Agent, RequestUsage, UsageLimits
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

import perdure
from perdure.integrations.pydantic_ai import PerdureDurability
from perdure.testing import verify


def conversation(turns, *capabilities):
    async def respond(messages, info):
        turn = len(messages) // 2
        part = ToolCallPart("look_up", {"page": turn}) if turn < turns else TextPart("done")
        return ModelResponse([part], usage=RequestUsage(input_tokens=1))  # or it would count the words each time

    async def look_up(page: int):
        return f"{page:08} " * 100

    agent = Agent(FunctionModel(respond), name="reader", tools=[look_up], capabilities=capabilities)

    async def talk():
        return (await agent.run("Read the book.", usage_limits=UsageLimits(request_limit=None))).output

    return talk


def seconds(function):
    began = time.process_time()
    function()
    return time.process_time() - began


def measure(turns):
    """The journal's bytes, and the processor's seconds for the library alone and for a replay."""
    plain, durable = conversation(turns), conversation(turns, PerdureDurability())

    @perdure.workflow
    async def read(ctx):
        return await durable()

    def replay():
        [verdict] = verify(journal, workflows=[read], finished=True)
        assert verdict.ok, verdict

    with tempfile.TemporaryDirectory() as journal:
        with perdure.Engine(journal) as engine:
            engine.run(read(), id="read")
        # A segment may be made longer ahead of its records.
        size = sum(len(file.read_bytes().rstrip(b"\0")) for file in Path(journal).rglob("*") if file.is_file())
        return size, seconds(lambda: asyncio.run(plain())), seconds(replay)


if __name__ == "__main__":
    most = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    print("| Turns | Journal | A turn | The library alone | Replay | Ratio |\n|---|---|---|---|---|---|")
    for turns in most // 5, most:
        size, alone, replay = measure(turns)
        times = f"{alone:.2f} s | {replay:.2f} s | {replay / alone:.2f}"
        print(f"| {turns} | {size / 1e3:,.0f} kB | {size / turns:,.0f} B | {times} |", flush=True)
