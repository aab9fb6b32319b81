"""A LangGraph agent as workflow code, with its model and tool calls as steps.

    pip install langgraph
    python langgraph_agent.py

The journal is kept in ./graph. The graph needs no checkpointer: after a crash it runs again from its start, and each
finished call is answered from the journal. `build` knows nothing of perdure; it is given a durable model and tools.
"""

from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, message_to_dict, messages_from_dict
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable, RunnableLambda
from langchain_core.tools import BaseTool, StructuredTool, tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

import perdure
from perdure import Context, Retry


def durable_model(model: Runnable[Any, BaseMessage]) -> Runnable[Any, BaseMessage]:
    """Each call of the model is a step. Bind its tools first."""

    async def call_model(messages: list[BaseMessage]) -> dict[str, Any]:
        return message_to_dict(await model.ainvoke(messages))

    async def invoke(messages: list[BaseMessage]) -> BaseMessage:
        # LangGraph gives each message a random id, which must not count as a change.
        asked = [(each.type, each.content, getattr(each, "tool_calls", None)) for each in messages]
        step = perdure.current_context().step(call_model, messages).options(identity=asked, retry=Retry(5))
        return messages_from_dict([await step])[0]

    return RunnableLambda(invoke)


def durable_tool(original: BaseTool) -> BaseTool:
    """Each call of the tool is a step."""

    async def call_tool(arguments: dict[str, Any]) -> Any:
        return await original.ainvoke(arguments)

    async def invoke(**arguments: Any) -> Any:
        return await perdure.current_context().step(call_tool, arguments).options(name=original.name)

    return StructuredTool(
        name=original.name, description=original.description, args_schema=original.args_schema, coroutine=invoke
    )


def build(model: Runnable[Any, BaseMessage], tools: list[BaseTool]) -> Any:
    """Two advisers answer in parallel. Then a planner calls tools until it is done."""

    def speaker(role: str) -> Any:
        async def speak(state: MessagesState) -> dict[str, Any]:
            return {"messages": [await model.ainvoke([SystemMessage(role), *state["messages"]])]}

        return speak

    graph = StateGraph(MessagesState)
    for role in "sights", "food", "planner":
        graph.add_node(role, speaker(role))
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "sights")
    graph.add_edge(START, "food")
    graph.add_edge(["sights", "food"], "planner")
    graph.add_conditional_edges("planner", tools_condition)
    graph.add_edge("tools", "planner")
    return graph.compile()


class ScriptedModel(BaseChatModel):
    """A script in the place of a model such as `ChatOpenAI(...).bind_tools([book])`."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages: list[BaseMessage], *args: Any, **kwargs: Any) -> ChatResult:
        role = messages[0].text
        if role != "planner":
            reply = AIMessage({"sights": "museum", "food": "bistro"}[role])
        elif messages[-1].type == "tool":
            reply = AIMessage(", ".join(each.text for each in messages if each.type == "tool"))
        else:
            places = [each.text for each in messages if each.type == "ai"]
            reply = AIMessage("", tool_calls=[{"name": "book", "args": {"place": each}, "id": each} for each in places])
        return ChatResult(generations=[ChatGeneration(message=reply)])


bookings: dict[str, str] = {}


@tool
def book(place: str) -> str:
    """Book a visit."""
    bookings[perdure.current_step().idempotency_key] = place
    return f"booked the {place}"


graph = build(durable_model(ScriptedModel()), [durable_tool(book)])


@perdure.workflow
async def plan_trip(ctx: Context, wish: str) -> str:
    return str((await graph.ainvoke({"messages": [("user", wish)]}))["messages"][-1].text)


if __name__ == "__main__":
    with perdure.Engine("graph") as engine:
        print(engine.run(plan_trip("A day in Lyon"), id="lyon"))
