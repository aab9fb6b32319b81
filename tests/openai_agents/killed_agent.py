"""A program that streams an agent's answer. Its provider is at OPENAI_BASE_URL."""

import sys

from agents import Agent, Runner, function_tool, set_trace_processors

import perdure
from perdure.integrations import openai_agents

set_trace_processors([])
openai_agents.install()


@function_tool
def weather(city: str) -> str:
    print("looked up", city, flush=True)
    return "sunny"


@perdure.workflow
async def forecast(ctx):
    result = Runner.run_streamed(Agent(name="Forecaster", model="mock", tools=[weather]), "Oslo?")
    async for _ in result.stream_events():
        pass
    return result.final_output


def main(journal):
    with perdure.Engine(journal) as engine:
        run = engine.start(forecast(), id="forecast")
        for item in run.stream():
            print(item.execution, item.value["text"].strip(), flush=True)
        print(run.result())


if __name__ == "__main__":
    main(sys.argv[1])
