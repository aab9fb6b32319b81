"""What pydantic-ai may do in workflow code, and in a step. It has no public switch for either."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic_ai._enqueue import _UNIT_BODIES_RUN_HERE
from pydantic_ai._utils import _disable_threads, disable_threads
from pydantic_ai.durable_exec import replay_scope

from perdure._api.context import Context, current_context
from perdure._api.current import running_step
from perdure._native import running_context


def is_in_a_workflow() -> bool:
    return isinstance(running_context(), Context)


@contextmanager
def as_workflow_code() -> Iterator[None]:
    """No threads, and no span for work that is only replayed."""
    context = current_context()
    with disable_threads(), replay_scope(is_replaying=lambda: running_step.get(None) is None and context.replaying):
        yield


def enter_step() -> None:
    """Call it first in a step, whose context variables are a copy of the workflow's."""
    # A simulation runs a sync tool as it does a sync step, on its one thread.
    _disable_threads.set(getattr(asyncio.get_running_loop(), "is_simulated", False))
    # A tool's events then reach the workflow with its result, at the same point as on replay.
    _UNIT_BODIES_RUN_HERE.set(None)
