"""pydantic-ai agents as workflow code."""

import asyncio
import subprocess
import sys
import threading
import uuid
from datetime import timedelta
from typing import Annotated

import pytest
from mcp.server.mcpserver import MCPServer
from openai import AsyncOpenAI
from pydantic import Field
from pydantic_ai import Agent, DeferredToolResults, FunctionToolset, ModelRetry, RunContext, UserError
from pydantic_ai.capabilities import HandleDeferredToolCalls
from pydantic_ai.exceptions import ModelHTTPError, ModelRateLimitError
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.models.test import TestModel as EchoModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.toolsets import DynamicToolset

import perdure
from mock_model import CUT, MockModel
from perdure.integrations.pydantic_ai import PerdureDurability, approvals, emit_text
from perdure.testing import SimEngine, crash_everywhere, verify
from support import until

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
KEY = "sk-kept-out-of-the-journal"


def calling(*calls):
    """A model that makes these calls at once, and then says what they gave."""

    def respond(messages, info):
        if len(messages) == 1 and calls:
            return ModelResponse([ToolCallPart(name, arguments) for name, arguments in calls])
        return ModelResponse([TextPart(", ".join(str(part.content) for part in messages[-1].parts))])

    return FunctionModel(respond)


def durable(model, *capabilities, name="bot", **options):
    return Agent(model, name=name, capabilities=[*capabilities, PerdureDurability()], **options)


def workflow_of(agent, **options):
    @perdure.workflow
    async def ask(ctx):
        return (await agent.run("hello", **options)).output

    return ask


def steps(run):
    return [record.name for record in run.history() if record.kind == "step_completed"]


def test_parallel_tools_give_the_same_answer_after_any_crash():
    agent, keys = durable(calling(("double", {"n": 1}), ("double", {"n": 2}), ("shy", {}))), set()

    @agent.instructions
    def manners():
        return "Be brief."

    @agent.tool_plain
    async def double(n: int, id: Annotated[uuid.UUID, Field(default_factory=uuid.uuid4)]):
        keys.add(perdure.current_step().idempotency_key)
        await asyncio.sleep(0.3 / n)
        return 2 * n

    @agent.tool_plain
    async def shy():
        raise ModelRetry("not now")

    def check(run):
        assert run.result().startswith("2, 4, not now") and len(keys) == 2

    assert crash_everywhere(workflow_of(agent)(), setup=keys.clear, check=check, strict=False).points > 10


def test_sync_tools_run_at_once_on_threads_and_the_steps_are_named(engine):
    agent, both = durable(calling(("meet", {}), ("meet", {}))), threading.Barrier(2)

    @agent.tool_plain
    def meet():
        both.wait(30)
        return "met"

    run = engine.start(workflow_of(agent)())
    assert run.result() == "met, met"
    assert steps(run) == ["bot.model", "bot.tool.meet", "bot.tool.meet", "bot.model"]
    assert "hello" in next(each for each in run.history() if each.kind == "step_started").fields["preview"]


def test_outside_a_workflow_the_agent_runs_as_it_did():
    agent = Agent(EchoModel(), name="bot", capabilities=[PerdureDurability(event_stream_handler=emit_text)])
    assert asyncio.run(agent.run("hello")).output == "success (no tool calls)"


@pytest.mark.parametrize(
    ("edit", "reason"),
    [({}, None), ({"instructions": "Be rude."}, "drift"), ({"system_prompt": "Hi"}, "drift"), ({"retries": 7}, None)],
)
def test_a_changed_prompt_is_drift_and_timestamps_are_not(journal, engine, edit, reason):
    engine.run(workflow_of(durable(calling(), instructions="Be kind."))(), id="ask")
    edited = workflow_of(durable(calling(), **{"instructions": "Be kind."} | edit))
    assert [verdict.reason for verdict in verify(journal, workflows=[edited], finished=True)] == [reason]


def test_a_conversation_goes_on_in_a_new_generation():
    agent = durable(calling())

    @perdure.workflow
    async def chat(ctx, history):
        result = await agent.run(f"turn {len(history) // 2}", message_history=history)
        if len(history) < 4:
            await ctx.continue_as_new(chat(result.all_messages()))
        return result.output

    with SimEngine() as engine:
        assert engine.start(chat([])).result() == "turn 2"


def test_strict_mode_allows_the_librarys_timestamps_and_not_the_users():
    agent = durable(calling())

    @perdure.workflow
    async def chat(ctx):
        first = await agent.run("one")
        saved = first.all_messages_json()
        await ctx.receive("more", timeout=None)
        return (await agent.run("two", message_history=first.all_messages())).output, bool(saved)

    with SimEngine() as engine:
        run = engine.start(chat())
        engine.settle()
        engine.restart()
        run.signal("more")
        assert run.result() == ("two", True)

        agent.instructions(lambda: f"You are {uuid.uuid4()}")
        with pytest.raises(perdure.Halted, match=r"uuid\.uuid4"):
            engine.start(chat()).result()


@pytest.mark.parametrize(
    ("approved", "answer"), [(True, "paid 5"), (False, "The tool call was denied. Too dear."), (None, "Nobody")]
)
def test_a_person_decides_about_a_tool_across_a_restart(approved, answer):
    asked = {}
    agent = durable(calling(("pay", {"cents": 5})), approvals(timeout=3600, notify=lambda q, t: asked.update({q: t})))

    @agent.tool_plain(requires_approval=True)
    async def pay(cents: int):
        return f"paid {cents}"

    with SimEngine() as engine:
        run = engine.start(workflow_of(agent)())
        assert run.info().waiting_on.name == 'pay({"cents": 5})'
        engine.restart()
        if approved is not None:
            engine.decide(asked['pay({"cents": 5})'], approved, comment="Too dear.")
        assert run.result().startswith(answer)
        assert ("bot.tool.pay" in steps(run)) == bool(approved)


@pytest.mark.parametrize("is_resolved", [True, False])
def test_the_librarys_resume_token_is_a_promise(is_resolved):
    asked = []

    async def hand_on(ctx, requests, token):
        asked.append((token, requests.approvals[0].tool_call_id))

    agent = durable(calling(("pay", {})), HandleDeferredToolCalls(hand_on, timeout=timedelta(days=1)))
    agent.tool_plain(name="pay", requires_approval=True)(lambda: "paid")
    with SimEngine() as engine:
        run = engine.start(workflow_of(agent)())
        engine.settle()
        engine.restart()
        [(token, call)] = asked
        if is_resolved:
            engine.resolve(token, DeferredToolResults(approvals={call: True}))
        assert (run.result() == "paid") == is_resolved


@pytest.mark.parametrize(("is_a_step", "inner"), [(True, "bot.tool.consult"), (False, "expert.model")])
def test_an_agent_hands_work_to_another_and_its_usage_counts_on_replay(is_a_step, inner):
    expert, agent = durable(calling(), name="expert"), durable(calling(("consult", {})))

    @agent.tool(**{} if is_a_step else {"durable": False})
    async def consult(ctx: RunContext):
        return (await expert.run("advice", usage=ctx.usage)).output

    @perdure.workflow
    async def delegate(ctx):
        result = await agent.run("hello")
        await ctx.receive("go", timeout=None)
        return result.output, result.usage.requests

    with SimEngine() as engine:
        run = engine.start(delegate())
        engine.settle()
        engine.restart()
        run.signal("go")
        assert run.result() == ("advice", 3)
        assert steps(run) == ["bot.model", inner, "bot.model"]


@pytest.mark.parametrize("is_dynamic", [False, True])
def test_an_mcp_servers_tools_are_steps(journal, open_engine, is_dynamic):
    server, called = MCPServer("sums"), []

    @server.tool()
    def add(a: int, b: int) -> int:
        called.append((a, b))
        return a + b

    toolset = MCPToolset(server, id="sums")
    given = DynamicToolset(lambda ctx: toolset, per_run_step=False, id="made") if is_dynamic else toolset
    ask = workflow_of(durable(calling(("add", {"a": 1, "b": 2}), ("add", {"a": 3, "b": 4})), toolsets=[given]))
    assert open_engine(strict=True).run(ask(), id="ask") == "3, 7"
    assert [verdict.ok for verdict in verify(journal, workflows=[ask], finished=True)] == [True]
    assert sorted(called) == [(1, 2), (3, 4)]


def test_a_tool_has_step_options_of_its_own():
    agent = durable(calling(("flaky", {})))

    @agent.tool_plain(metadata={"perdure": {"retry": perdure.Retry(3)}})
    async def flaky():
        return 1 // (perdure.current_step().attempt // 3)

    with SimEngine() as engine:
        assert engine.start(workflow_of(agent)()).result() == "1"


def test_what_cannot_be_durable_is_refused():
    with pytest.raises(TypeError, match="timeuot"):
        PerdureDurability(model_options={"timeuot": 1})
    with pytest.raises(ValueError, match="tool_options cannot have name"):
        PerdureDurability(tool_options={"name": "mine"})
    with pytest.raises(UserError, match="unique `name`"):
        durable(calling(), name=None)
    late = workflow_of(durable(calling()), toolsets=[FunctionToolset([steps], id="late")])
    with SimEngine() as engine, pytest.raises(UserError, match="cannot be added at runtime"):
        engine.start(late()).result()


def test_importing_perdure_does_not_load_the_library():
    code = "import sys, perdure, perdure.integrations; assert 'pydantic_ai' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.fixture
def provider():
    with MockModel() as server:
        client = AsyncOpenAI(base_url=server.url, api_key=KEY, max_retries=0)
        server.model = OpenAIChatModel("mock", provider=OpenAIProvider(openai_client=client))
        yield server


def test_a_rate_limit_is_waited_out_for_as_long_as_the_provider_asks(provider):
    provider.answers += [429, 503, ["done"]]
    with SimEngine() as engine:
        run = engine.start(workflow_of(durable(provider.model))())
        assert run.result() == "done"
        assert run.info().updated - run.info().created == timedelta(seconds=180)


@pytest.mark.filterwarnings("ignore:The 'x-key' header")  # other engines record it
def test_a_rejected_request_fails_the_run_at_once_and_no_key_is_recorded(provider, tmp_path):
    provider.answers += [["fine"], 401]
    ask = workflow_of(durable(provider.model, model_settings={"extra_headers": {"x-key": KEY}}))
    with perdure.Engine(tmp_path) as engine:
        assert engine.run(ask(), id="first") == "fine"
        with pytest.raises(ModelHTTPError, match="401"):
            engine.run(ask(), id="second")
        assert engine.get("second").info().status == "failed"
    assert [request["authorization"] for request in provider.requests] == [f"Bearer {KEY}"] * 2
    stored = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert b"status_code: 401" in stored and KEY.encode() not in stored


def test_an_error_comes_back_with_its_status_and_its_category(provider):
    provider.answers += [429] * 5
    with SimEngine() as engine, pytest.raises(ModelRateLimitError) as caught:
        engine.start(workflow_of(durable(provider.model))()).result()
    assert isinstance(caught.value, ModelHTTPError) and caught.value.status_code == 429


def test_a_cut_stream_is_asked_for_again_and_a_reader_can_drop_its_text(provider):
    provider.answers += [["Good ", "mor", CUT], ["Hello ", "there"]]
    agent = Agent(provider.model, name="bot", capabilities=[PerdureDurability(event_stream_handler=emit_text)])
    with SimEngine() as engine:
        run = engine.start(workflow_of(agent)())
        assert run.result() == "Hello there"
        items = list(run.stream())
    assert len({item.value["response"] for item in items}) == 1
    texts = [(item.execution, item.value["text"]) for item in items]
    assert texts == [(1, "Good "), (1, "mor"), (2, "Hello "), (2, "there")]


def test_run_stream_works_with_a_model_given_by_name(provider, monkeypatch, open_engine):
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    provider.answers += [["Hello ", "there"]]
    agent = durable("openai-chat:mock")
    agent.output_validator(lambda text: text.upper())

    @perdure.workflow
    async def streamed(ctx):
        async with agent.run_stream("hello") as result:
            return [text async for text in result.stream_output()][-1]

    assert open_engine(strict=True).run(streamed(), id="streamed") == "HELLO THERE"


def test_a_model_that_owns_its_client_serves_one_run_after_another(provider, open_engine):
    provider.answers += [["one"], ["two"]]
    ask = workflow_of(durable(OpenAIChatModel("mock", provider=OpenAIProvider(provider.url, KEY))))
    engine = open_engine(strict=True)
    assert [engine.run(ask(), id=id) for id in "ab"] == ["one", "two"]


def test_cancelling_the_run_stops_its_tool(engine):
    agent, began = durable(calling(("hang", {}))), threading.Event()

    @agent.tool_plain
    async def hang():
        began.set()
        await asyncio.Event().wait()

    run = engine.start(workflow_of(agent)())
    assert began.wait(30)
    run.cancel()
    until(run, "cancelled")


def test_an_agents_timeout_is_on_the_runs_clock():
    agent = durable(calling(("nap", {})))

    @agent.tool_plain(durable=False)
    async def nap():
        await asyncio.sleep(86400)

    @perdure.workflow
    async def hurried(ctx):
        began = ctx.now()
        try:
            await agent.run("hello", timeout=3600)
        except TimeoutError:
            return round((ctx.now() - began).total_seconds())

    with SimEngine() as engine:
        run = engine.start(hurried())
        engine.advance(1000)
        engine.restart()
        assert run.result() == 3600
