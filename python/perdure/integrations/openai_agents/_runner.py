"""The SDK's runner, which in workflow code first makes steps of all that the agent calls."""

from collections.abc import Callable
from typing import Any

from agents import Agent, Handoff, Model, RunConfig, RunState
from agents.run import get_default_agent_runner
from agents.sandbox import SandboxAgent

from perdure._api.options import StepOptions
from perdure._api.steps import check_option
from perdure._determinism.adapted import allow_clocks_and_ids
from perdure.integrations.openai_agents._mcp import wrap_server
from perdure.integrations.openai_agents._models import wrap_model
from perdure.integrations.openai_agents._sessions import wrap_session
from perdure.integrations.openai_agents._tools import wrap_tool
from perdure.integrations.openai_agents._tracing import wrap_tracing
from perdure.integrations.openai_agents._wrapping import step_options, wrap


def install(*, model: StepOptions | None = None, tools: StepOptions | None = None) -> None:
    """Make `Runner.run` and `Runner.run_streamed` durable in workflow code. Elsewhere they work as before.

    `model` and `tools` are the options of the steps that call models and tools. Calling it again replaces them.
    """
    step_options.update(model=_checked(model, "model"), tools=_checked(tools, "tools"))
    allow_clocks_and_ids("agents", "openai")
    runner = get_default_agent_runner()
    wrap(runner, "run", _run)
    wrap(runner, "run_streamed", _run)
    wrap(runner, "run_sync", _run_sync)
    wrap_tracing()


def _checked(options: StepOptions | None, what: str) -> dict[str, Any]:
    if not isinstance(options, dict | None):
        raise TypeError(f'{what} must be a dict of step options, such as {{"timeout": 60}}, not {options!r}')
    for option, value in (options or {}).items():
        if option in ("name", "identity"):
            raise TypeError(f"{what} cannot have the option {option!r}, which is set for each call")
        check_option(option, value)
    return dict(options or {})


def _run_sync(original: object, /, *args: Any, **kwargs: Any) -> None:
    raise TypeError("Runner.run_sync cannot be workflow code; write `await Runner.run(...)` in an async def workflow")


def _run(original: Callable[..., Any], /, starting_agent: Agent[Any], input: Any, **options: Any) -> Any:
    config = options.get("run_config") or RunConfig()
    if isinstance(config, dict):
        config = RunConfig(**config)
    wrap(config.model_provider, "get_model", _get_model)
    if isinstance(config.model, Model):
        wrap_model(config.model)
    if options.get("session") is not None:
        wrap_session(options["session"])
    wrap_tracing()  # the application may have set another provider since
    seen: set[int] = set()
    _wrap_agent(starting_agent, seen)
    if isinstance(input, RunState) and input._current_agent is not None:
        _wrap_agent(input._current_agent, seen)
    return original(starting_agent, input, **options | {"run_config": config})


def _get_model(original: Callable[..., Model], /, *args: Any, **kwargs: Any) -> Model:
    wrap_model(model := original(*args, **kwargs))
    return model


def _wrap_agent(agent: Agent[Any], seen: set[int]) -> None:
    if id(agent) in seen:
        return
    seen.add(id(agent))
    if isinstance(agent, SandboxAgent):
        raise TypeError(f"the sandbox of agent {agent.name!r} cannot be replayed; run that agent inside one step")
    if isinstance(agent.model, Model):
        wrap_model(agent.model)
    for server in agent.mcp_servers:
        wrap_server(server)
    for tool in agent.tools:
        wrap_tool(tool)
    for target in agent.handoffs:
        if isinstance(target, Handoff):
            wrap(target, "on_invoke_handoff", _hand_off)
        else:
            _wrap_agent(target, seen)
    wrap(agent, "get_all_tools", _get_all_tools)


async def _hand_off(original: Callable[..., Any], /, *args: Any) -> Any:
    _wrap_agent(agent := await original(*args), set())
    return agent


async def _get_all_tools(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Each turn begins with this, so it sees the tools of MCP servers, and what a hook has added to the agent."""
    _wrap_agent(original.__self__, set())
    tools = await original(*args, **kwargs)
    for tool in tools:
        wrap_tool(tool)
    return tools
