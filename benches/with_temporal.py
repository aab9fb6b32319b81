"""The same work on Temporal: its development server on SQLite (WAL, synchronous=FULL), on a loopback port.

It is given eager starts, an unsandboxed worker and no rate limits. Local activities are much faster than activities,
but their results are recorded only when a workflow task ends, so a crash runs many finished steps again.
"""

import asyncio
import shutil
import statistics
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path
from time import perf_counter
from typing import Any

from temporalio import activity, workflow
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from perdure._cli.measure import expect

PRAGMAS = ["journal_mode=WAL", "synchronous=FULL"]
SETTINGS = [
    "frontend.enableServerVersionCheck=false",
    "system.enableEagerWorkflowStart=true",
    "system.enableActivityEagerExecution=true",
    *(f"{limit}=1000000" for limit in ("frontend.rps", "frontend.namespaceRPS", "history.rps", "matching.rps")),
]


@activity.defn
async def increment(x: int) -> int:
    return x + 1


@workflow.defn
class Count:
    @workflow.run
    async def run(self, steps: int, local: bool) -> int:
        execute = workflow.execute_local_activity if local else workflow.execute_activity
        x = 0
        for _ in range(steps):
            x = await execute(increment, x, start_to_close_timeout=timedelta(minutes=1))
        return x


@asynccontextmanager
async def _launched(folder: Path, local: bool) -> AsyncIterator[Callable[[int], Awaitable[Any]]]:
    """A function that starts the counting workflow."""
    arguments = [f"--sqlite-pragma={each}" for each in PRAGMAS] + [
        f"--dynamic-config-value={each}" for each in SETTINGS
    ]
    async with (
        await WorkflowEnvironment.start_local(
            dev_server_existing_path=shutil.which("temporal"),
            dev_server_database_filename=str(folder / "temporal.sqlite"),
            dev_server_log_level="never",
            dev_server_extra_args=arguments,
        ) as server,
        Worker(
            server.client,
            task_queue="bench",
            workflows=[Count],
            activities=[increment],
            workflow_runner=UnsandboxedWorkflowRunner(),
        ),
    ):

        async def start(steps: int) -> Any:
            return await server.client.start_workflow(
                Count.run, args=[steps, local], id=str(uuid.uuid4()), task_queue="bench", request_eager_start=True
            )

        await (await start(1)).result()  # the server loads a task queue at its first use
        yield start


def started_in_a_loop_rate(folder: Path, runs: int, steps: int, local: bool) -> float:
    async def measure() -> float:
        async with _launched(folder, local) as start:
            started = perf_counter()
            for handle in [await start(steps) for _ in range(runs)]:
                expect(await handle.result(), steps)
            return runs * steps / (perf_counter() - started)

    return asyncio.run(measure())


def one_step_seconds(folder: Path, runs: int, local: bool) -> float:
    async def measure() -> float:
        times = []
        async with _launched(folder, local) as start:
            for _ in range(runs):
                started = perf_counter()
                expect(await (await start(1)).result(), 1)
                times.append(perf_counter() - started)
        return statistics.median(times)

    return asyncio.run(measure())
