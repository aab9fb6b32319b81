"""Spans and metrics through the real SDK, and what the log tells an operator."""

import asyncio
import logging
import subprocess
import sys
from collections import Counter

import pytest
from opentelemetry import metrics, trace
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import SpanProcessor, TracerProvider, sampling
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from perdure import AsyncEngine, Engine, Halted, Retry, current_step, step, workflow
from support import eventually, until


class Sdk:
    """The global providers can be set only once in a process, so these stand in for them during one test."""

    def __init__(self, monkeypatch):
        self._exporter, self._reader = InMemorySpanExporter(), InMemoryMetricReader()
        self.tracers = TracerProvider(shutdown_on_exit=False)
        self.tracers.add_span_processor(SimpleSpanProcessor(self._exporter))
        meters = MeterProvider([self._reader], shutdown_on_exit=False)
        monkeypatch.setattr(trace, "get_tracer_provider", lambda: self.tracers)
        monkeypatch.setattr(metrics, "get_meter_provider", lambda: meters)

    def spans(self, last=None):
        eventually(lambda: last is None or any(span.name == last for span in self._exporter.get_finished_spans()))
        return self._exporter.get_finished_spans()

    def paths(self, last):
        """Each span's name, after those of its ancestors. They must be one trace."""
        spans = {span.context.span_id: span for span in self.spans(last)}
        assert len(spans) == len(self.spans()) and len({span.context.trace_id for span in spans.values()}) == 1

        def path(span):
            return f"{path(spans[span.parent.span_id])} / {span.name}" if span.parent else span.name

        return sorted(map(path, spans.values()))

    def points(self, name):
        [scope] = self._reader.get_metrics_data().resource_metrics[0].scope_metrics
        return [point for metric in scope.metrics if metric.name == name for point in metric.data.data_points]


@pytest.fixture
def sdk(monkeypatch):
    return Sdk(monkeypatch)


def span_named(name):
    return trace.get_tracer("shop").start_as_current_span(name)


@step(retry=Retry(2, delay=0.001))
def charge():
    with span_named("POST"):
        if current_step().attempt == 1:
            raise ConnectionError("reset")


async def ship():
    await asyncio.sleep(0)
    with span_named("PUT"):
        await asyncio.sleep(0)


def reserve():
    pass


def release():
    pass


async def refuse():
    raise ValueError("no stock")


@workflow
def delivery(ctx):
    yield ctx.step(ship)


@workflow
def order(ctx):
    yield ctx.step(charge)
    yield ctx.receive("paid", timeout=None)
    yield ctx.child(delivery())


@workflow
def doomed(ctx):
    yield ctx.step(reserve).undo(release)
    yield ctx.step(refuse)


@workflow
def rounds(ctx, left):
    yield ctx.step(reserve)
    if left:
        yield ctx.continue_as_new(rounds(left - 1))


@workflow
def buggy(ctx):
    yield ctx.step(reserve)
    return {}["total"]


def test_a_run_is_one_trace_under_its_caller_across_processes_restarts_and_children(sdk, open_engine):
    worker, client = open_engine(workflows=[order]), open_engine(worker=False)
    list(worker.runs())
    with span_named("request"):
        run = client.start(order(), id="a")
    eventually(lambda: (wait := run.info().waiting_on) and wait.name == "paid")
    worker.close()
    open_engine(workflows=[order])
    run.signal("paid")
    run.result(30)
    assert [path.removeprefix("request / run order") for path in sdk.paths("run order")] == [
        "request",
        "",
        " / run delivery",
        " / run delivery / step ship",
        " / run delivery / step ship / PUT",
        *[" / step charge"] * 2,
        *[" / step charge / POST"] * 2,
    ]
    attempts = [span for span in sdk.spans() if span.name == "step charge"]
    assert [(span.attributes["perdure.step.attempt"], span.status.is_ok) for span in attempts] == [
        (1, False),
        (2, True),
    ]
    whole = next(span for span in sdk.spans() if span.name == "run order")
    assert (whole.attributes["perdure.run.id"], whole.attributes["perdure.status"]) == ("a", "completed")
    assert whole.start_time <= attempts[0].start_time <= attempts[1].end_time <= whole.end_time
    assert "trace" not in run.history()[0].fields


def test_a_failure_its_compensation_and_its_retry_each_have_a_span(sdk, engine):
    run = engine.start(doomed())
    until(run, "failed")
    once = ["run doomed", "run doomed / step refuse", "run doomed / step reserve", "run doomed / undo release"]
    assert sdk.paths("run doomed") == once
    failures = {span.name: span.status.description for span in sdk.spans() if not span.status.is_ok}
    assert failures == {"step refuse": "ValueError: no stock", "run doomed": "ValueError: no stock"}
    run.retry()
    until(run, "failed")
    eventually(lambda: len(sdk.spans()) == 8)
    assert sdk.paths("run doomed") == sorted(once * 2)


def test_each_generation_has_a_span_under_an_async_caller(sdk, tmp_path):
    async def main():
        async with AsyncEngine(tmp_path) as engine:
            with span_named("request"):
                await engine.run(rounds(1), id="a")

    asyncio.run(main())
    assert Counter(sdk.paths("request")) == {
        "request": 1,
        "request / run rounds": 2,
        "request / run rounds / step reserve": 2,
    }
    assert [each.attributes["perdure.status"] for each in sdk.spans() if each.name == "run rounds"] == [
        "continued",
        "completed",
    ]


def test_a_run_is_sampled_whole_or_not_at_all(sdk, tmp_path):
    sdk.tracers.sampler = sampling.ParentBasedTraceIdRatio(0.5)
    with Engine(tmp_path) as engine:
        unsampled = trace.NonRecordingSpan(trace.SpanContext(1, 1, is_remote=True))
        with trace.use_span(unsampled):
            engine.run(delivery(), id="unsampled")
        assert not sdk.spans()
        for run in engine.start_many([delivery()] * 40):
            run.result(30)
    sizes = Counter(span.context.trace_id for span in sdk.spans())
    assert 0 < len(sizes) < 40 and set(sizes.values()) == {3}


def test_a_broken_span_processor_does_not_stop_the_engine(sdk, tmp_path, caplog):
    class Broken(SpanProcessor):
        def on_end(self, span):
            assert not span.name.startswith("run")

    sdk.tracers.add_span_processor(Broken())
    with Engine(tmp_path) as engine:
        engine.run(delivery(), id="a")
        engine.run(delivery(), id="b")
    assert "AssertionError" in caplog.text


def test_metrics_have_one_series_for_each_journal(sdk, open_engine, tmp_path):
    sdk.tracers = trace.NoOpTracerProvider()
    first, second = open_engine(workflows=[order]), open_engine(worker=False)
    run = first.start(order(), id="a")
    eventually(lambda: (wait := run.info().waiting_on) and wait.name == "paid")
    second.get("a")
    with Engine(tmp_path / "other") as other:
        other.run(delivery(), id="b")
        points = sdk.points("perdure.runs")
    counted = {(p.attributes["perdure.workflow"], p.attributes["perdure.status"]): p.value for p in points}
    assert len(points) == 18 and len({point.attributes["perdure.journal"] for point in points}) == 2
    assert +Counter(counted) == {("order", "waiting"): 1, ("delivery", "completed"): 1}
    steps = sdk.points("perdure.step.duration")
    assert {(p.attributes["perdure.step"], p.attributes.get("error.type"), p.count) for p in steps} == {
        ("charge", "ConnectionError", 1),
        ("charge", None, 1),
        ("ship", None, 1),
    }
    sizes = {point.attributes["perdure.journal"]: point.sum for point in sdk.points("perdure.sync.batch_size")}
    assert len(sizes) == 2 and sizes[str(tmp_path / "other")] == 4
    assert any(p.attributes["perdure.durability"] == "disk" and p.sum > 0 for p in sdk.points("perdure.sync.duration"))


def test_the_log_tells_of_retries_failures_and_halts(tmp_path, caplog):
    with caplog.at_level(logging.INFO, "perdure"), Engine(tmp_path) as engine:
        run = engine.start(order(), id="a")
        eventually(lambda: (wait := run.info().waiting_on) and wait.name == "paid")
        until(engine.start(doomed(), id="b"), "failed")
        with pytest.raises(Halted) as halt:
            engine.run(buggy(), id="c")
    assert [(record.run_id, record.getMessage()) for record in caplog.records] == [
        ("a", "attempt 1 at charge in run 'a' failed, and will be retried: ConnectionError: reset"),
        ("b", "run 'b' failed: ValueError: no stock"),
        ("c", str(halt.value)),
    ]


QUIET = """
import sys, perdure

@perdure.step(retry=perdure.Retry(2, delay=0.001))
def fail():
    raise ValueError

@perdure.workflow
def troubled(ctx, halts):
    try:
        yield ctx.step(fail)
    finally:
        halts and undefined

with perdure.Engine("journal") as engine:
    for halts in (False, True):
        try:
            engine.run(troubled(halts), id=str(halts))
        except (ValueError, perdure.Halted) as error:
            print(type(error).__name__)
print([name for name in sys.modules if "telemetry" in name])
"""


def test_a_program_that_sets_up_nothing_imports_and_prints_nothing(tmp_path):
    done = subprocess.run([sys.executable, "-c", QUIET], cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("ValueError\nHalted\n[]\n", "")


def test_a_tracestate_reaches_every_span_of_a_run_and_its_children(sdk, open_engine):
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    headers = {"traceparent": f"00-{'ab' * 16}-{'cd' * 8}-01", "tracestate": "vendor=7,other=x"}
    open_engine(workflows=[order])
    with trace.use_span(trace.get_current_span(TraceContextTextMapPropagator().extract(headers))):
        run = open_engine(worker=False).start(order(), id="a", signal=("paid", None))
    run.result(30)
    spans = sdk.spans("run order")
    assert {"run delivery", "step ship", "PUT"} <= {span.name for span in spans}
    assert {span.context.trace_state.to_header() for span in spans} == {"vendor=7,other=x"}


WITH_LOGFIRE = """
import sys, logfire
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from perdure import Engine, workflow

exporter, reader = InMemorySpanExporter(), InMemoryMetricReader()
logfire.configure(
    send_to_logfire=False,
    console=False,
    additional_span_processors=[SimpleSpanProcessor(exporter)],
    metrics=logfire.MetricsOptions(additional_readers=[reader]),
)

def charge():
    with logfire.span("POST"):
        pass

@workflow
def order(ctx):
    yield from ctx.step(charge)

with Engine(sys.argv[1]) as engine, logfire.span("request"):
    engine.run(order(), id="a")
spans = {span.context.span_id: span for span in exporter.get_finished_spans()}
print(sorted((span.name, span.parent and spans[span.parent.span_id].name) for span in spans.values()))
print("perdure.step.duration" in reader.get_metrics_data().to_json())
"""


def test_logfires_providers_get_the_same_spans_and_metrics(tmp_path):
    (tmp_path / "app.py").write_text(WITH_LOGFIRE)
    done = subprocess.run([sys.executable, "app.py", "journal"], cwd=tmp_path, capture_output=True, text=True)
    tree = [("POST", "step charge"), ("request", None), ("run order", "request"), ("step charge", "run order")]
    assert (done.stdout, done.stderr) == (f"{tree}\nTrue\n", "")
