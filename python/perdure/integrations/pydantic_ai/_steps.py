"""Runs each of pydantic-ai's durable operations as a step."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic_ai import RunUsage, UserError
from pydantic_ai.durable_exec import (
    JSON_CODEC,
    DurableOperation,
    DurableOperationBackend,
    JournalOperationNamer,
    ModelRequestId,
    ParameterTransports,
    ToolsetCallToolId,
    durable_unit_scope,
)

from perdure._api.context import current_context
from perdure._api.current import current_step
from perdure._api.steps import check_option
from perdure.integrations.pydantic_ai._identity import ToolCall, identity_of
from perdure.integrations.pydantic_ai._scopes import enter_step

METADATA_KEY = "perdure"
Options = dict[str, Any]
Operation = DurableOperation[Any, Any, Any]

_USAGE = "usage_in_step"
# These name a step, or are given its arguments or its recorded result, all of which are the adapter's own.
_NOT_OFFERED = frozenset({"name", "identity", "verify", "version", "upcast", "isolate", "runs_on"})


def checked(options: Any, what: str) -> Options:
    if not isinstance(options, Mapping | None):
        raise TypeError(f'{what} must be a dict of step options, such as {{"timeout": 60}}, not {options!r}')
    for option, value in (options or {}).items():
        if option in _NOT_OFFERED or (option == "if_interrupted" and callable(value)):
            raise ValueError(f"{what} cannot have {option}={value!r}: the adapter makes the step's call and result")
        check_option(option, value)
    return dict(options or {})


class _Unchanged:
    def dump(self, params: Any) -> Any:
        return params

    def load(self, payload: Any, *, runtime: object) -> Any:
        return payload


class _Transports(ParameterTransports):
    def dynamic_get_tools(self, toolset: Any) -> Any:
        """With the default one, a run would keep a step's connection, and close it on the workflow's loop."""
        return _Unchanged()


@dataclass
class StepBackend(DurableOperationBackend[Options]):
    agent: str
    model_options: Options
    tool_options: Options

    parameter_transports = _Transports()

    def bind(self, operation: Operation) -> "_BoundStep":
        by_role = {"model": self.model_options, "tool": self.tool_options}
        return _BoundStep(operation, self.agent, by_role.get(operation.config_role, {}))

    def config_for_tool(self, operation: Operation, *, tool: Any, tool_name: str) -> Options | Literal[False]:
        own = None if tool is None else (tool.tool_def.metadata or {}).get(METADATA_KEY)
        if own is False:
            if getattr(operation.operation_id, "toolset_kind", None) != "function":
                raise UserError(f"only a function tool can run as workflow code: remove the metadata of {tool_name!r}")
            return False
        return self.tool_options | checked(own, f"the {METADATA_KEY!r} metadata of the tool {tool_name!r}")

    def registrations(self) -> Sequence[Callable[..., object]]:
        return ()

    def execution_attempt(self) -> int:
        return current_step().execution


class _BoundStep:
    def __init__(self, operation: Operation, agent: str, options: Options) -> None:
        self.operation, self._agent, self._options = operation, agent, options

    async def __call__(self, params: Any, *, config: Any = None) -> Any:
        operation = self.operation

        async def perform() -> Any:
            enter_step()
            with durable_unit_scope():
                if isinstance(params, ToolCall):
                    return await _call_tool(operation, params)
                return operation.result_codec.dump(await operation.handler(params))

        options = self._options if config is None else config
        step = current_context().step(perform)
        result = await step.options(**options, name=self._name(params), identity=identity_of(params))
        if isinstance(params, ToolCall) and _USAGE in result:
            params.ctx.usage.incr(JSON_CODEC.load(RunUsage, result.pop(_USAGE)))
        return operation.result_codec.load(result)

    def _name(self, params: Any) -> str:
        match what := self.operation.operation_id:
            case ModelRequestId():
                return f"{self._agent}.model_stream" if what.streaming else f"{self._agent}.model"
            case ToolsetCallToolId():
                return f"{self._agent}.tool.{params.name}"
        return f"{self._agent}.{JournalOperationNamer('').operation_name(what).lstrip('_')}"


async def _call_tool(operation: Operation, params: ToolCall) -> Any:
    """What an agent inside the tool adds to `ctx.usage` is recorded, or a replay would reach other limits."""
    before = deepcopy(params.ctx.usage)
    usage = deepcopy(before)
    result: Any = operation.result_codec.dump(
        await operation.handler(replace(params, ctx=replace(params.ctx, usage=usage)))
    )
    return result if usage == before else result | {_USAGE: JSON_CODEC.dump(RunUsage, usage - before)}
