"""The reads and writes of a session as steps, so that a replay sees the conversation as it was."""

import functools
from collections.abc import Callable
from typing import Any

from agents import Session

from perdure import current_context, current_step
from perdure.integrations.openai_agents._wrapping import leave_runner, wrap


def wrap_session(session: Session) -> None:
    for method in "get_items", "add_items", "pop_item", "clear_session":
        wrap(session, method, functools.partial(_call, session, method))


async def _call(session: Session, method: str, original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    async def use_session() -> Any:
        leave_runner()
        if method == "add_items" and current_step().interrupted:
            items = args[0] if args else kwargs["items"]
            if await session.get_items(len(items)) == items:  # the try that was cut off has added them
                return None
        return await original(*args, **kwargs)

    return await current_context().step(use_session).options(name=f"session.{method}")
