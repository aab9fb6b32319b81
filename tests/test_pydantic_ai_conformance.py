"""pydantic-ai's own tests for an engine of durable execution."""

import asyncio
from dataclasses import replace

import pytest
from pydantic_ai.durable_exec.conformance import DurableEngineSuite, EngineRun

import perdure
from perdure.integrations.pydantic_ai import PerdureDurability


class Adapter:
    name = "perdure"

    def __init__(self, open_engine):
        self._open_engine = open_engine

    def durability(self):
        return PerdureDurability(model_options={"retry": perdure.Retry(1)})

    async def run(self, agent, prompt):
        @perdure.workflow
        async def conform(ctx):
            try:
                output = (await agent.run(prompt)).output
            except Exception as error:
                output = error
            await ctx.emit(output)
            await ctx.receive("never", timeout=None)  # so that the run is there to recover
            return output

        self._workflow, self._agent = conform, agent.name
        self._engine = self._open_engine(workflows=[conform], strict=True)
        return await asyncio.to_thread(self._outcome, self._engine.start(conform()))

    async def recover(self, run, *, after=None):
        return await asyncio.to_thread(self._recover, run.id, after)

    def _recover(self, id, after):
        self._engine.close()
        self._engine = self._open_engine(workflows=[self._workflow], strict=True)
        run = self._engine.get(id)
        if after is not None:
            steps = [record.about for record in run.history() if record.kind == "step_completed"]
            return self._outcome(run.fork(steps[after]))
        run.signal("never")
        output = run.result(timeout=30)
        return replace(self._outcome(run), output=output)

    def _outcome(self, run):
        output = next(run.stream(timeout=30)).value
        history = run.history()

        def named(kind):
            return [each.name.removeprefix(f"{self._agent}.") for each in history if each.kind == kind]

        return EngineRun(run.id, output, named("step_completed"), failed=named("step_failed"))


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.parametrize("journal", ["directory"], indirect=True)
class TestConformance(DurableEngineSuite):
    @pytest.fixture
    def engine(self, open_engine):
        return Adapter(open_engine)
