"""OpenTelemetry spans and metrics. This is imported only if the program has set up the SDK before opening an engine.

A run's span may begin in one process and end in another, a month later. So its ids are derived from its records, its
steps and children name it as their parent, and it is exported once, when its ending is durable.
"""

import functools
import logging
import time
import weakref
from collections.abc import Awaitable, Iterator
from typing import Any

from opentelemetry import context, metrics, trace
from opentelemetry.sdk.trace import Tracer
from opentelemetry.sdk.trace.id_generator import IdGenerator
from opentelemetry.sdk.trace.sampling import Decision
from opentelemetry.trace import NonRecordingSpan, Span, SpanContext, StatusCode, TraceFlags

from perdure._api.durability import DISK, LEVEL_NAMES
from perdure._api.errors import JournalError
from perdure._api.starts import Trace
from perdure._native import Op, __version__
from perdure._replay import identity
from perdure._replay.history import Entry, History
from perdure._replay.jobs import Reading
from perdure._storage.protocol import STATUSES, Batch, workflow_of
from perdure._worker.commands import CountRuns
from perdure._worker.observing import error_text
from perdure._worker.performing.execution import Execution
from perdure._worker.roster import Resident
from perdure._worker.worker import Worker

_logger = logging.getLogger("perdure")

_COUNTING_SECONDS = 5
_RECORDS = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 4096, 16384]
_SECONDS = [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 600]

_workers: "weakref.WeakSet[Worker]" = weakref.WeakSet()


def current_trace() -> Trace | None:
    span = trace.get_current_span().get_span_context()
    return _as_data(span) if span.is_valid else None


def _as_data(span: SpanContext) -> Trace:
    return Trace(span.trace_id.to_bytes(16), span.span_id.to_bytes(8), span.trace_flags.sampled)


def _under(parent: Trace | None) -> context.Context:
    if parent is None:
        return context.Context()
    flags = TraceFlags(TraceFlags.SAMPLED if parent.sampled else TraceFlags.DEFAULT)
    span = SpanContext(int.from_bytes(parent.trace_id), int.from_bytes(parent.span_id), True, flags)
    return trace.set_span_in_context(NonRecordingSpan(span), context.Context())


class _GivenIds(IdGenerator):
    def __init__(self, ids: Trace) -> None:
        self._ids = ids

    def generate_span_id(self) -> int:
        return int.from_bytes(self._ids.span_id)

    def generate_trace_id(self) -> int:
        return int.from_bytes(self._ids.trace_id)


def _count_runs(options: metrics.CallbackOptions) -> Iterator[metrics.Observation]:
    """Each journal once, however many engines have it open. A status that no run has any more reads 0."""
    for journal, worker in {each.config.journal: each for each in list(_workers) if each.failure is None}.items():
        try:
            rows = worker.ask(CountRuns()).result(_COUNTING_SECONDS)
        except (JournalError, TimeoutError):  # it is being closed, or its server is away
            continue
        counts = {(group, state): count for group, state, count in rows}
        for group in {group for group, _ in counts}:
            labels = {"perdure.journal": journal, **_of_workflow(group)}
            for state, status in enumerate(STATUSES):
                yield metrics.Observation(counts.get((group, state), 0), {**labels, "perdure.status": status})


@functools.cache
def _instruments(provider: metrics.MeterProvider) -> tuple[metrics.Histogram, metrics.Histogram, metrics.Histogram]:
    meter = provider.get_meter("perdure", __version__)
    meter.create_observable_gauge("perdure.runs", [_count_runs], "{run}", "The runs in the journal, by status")
    seconds = functools.partial(meter.create_histogram, unit="s", explicit_bucket_boundaries_advisory=_SECONDS)
    records = functools.partial(meter.create_histogram, unit="{record}", explicit_bucket_boundaries_advisory=_RECORDS)
    return (
        seconds("perdure.step.duration", description="One attempt at a step or a compensation"),
        seconds("perdure.sync.duration", description="Bringing the journal to a level of durability"),
        records("perdure.sync.batch_size", description="The records that share one sync"),
    )


def _of_workflow(group: str) -> dict[str, str | int]:
    workflow, version = workflow_of(group)
    return {"perdure.workflow": workflow, "perdure.workflow.version": version}


class Telemetry:
    def __init__(self, worker: Worker) -> None:
        self._barriers = worker.scheduler.core.barriers
        self._tracer = trace.get_tracer("perdure", __version__)
        self._step_time, self._sync_time, self._batch_size = _instruments(metrics.get_meter_provider())
        self._appended = self._synced = 0
        self._labels = {"perdure.journal": worker.config.journal}
        if worker.config.journal:
            _workers.add(worker)

    # Runs

    def span_of(self, history: History) -> Trace | None:
        """Each generation has a span, and so has each time that a run goes on after it had ended."""
        nonce, parent = history.start["nonce"], _parent_of(history)
        if not isinstance(self._tracer, Tracer):  # the program has only metrics
            return parent
        span_id = identity.digest(nonce, "span", history.generation, history.revivals)[:8]
        trace_id = identity.digest(nonce, "trace") if parent is None else parent.trace_id
        sampling = self._tracer.sampler.should_sample(_under(parent), int.from_bytes(trace_id), _name_of(history))
        return Trace(trace_id, span_id, sampling.decision is Decision.RECORD_AND_SAMPLE)

    def run_ended(self, run: Resident, ending: Entry) -> None:
        history, group, ids = run.history, run.group, self.span_of(run.history)
        if ids is None or not ids.sampled or not isinstance(self._tracer, Tracer):
            return

        def export(ending: Entry) -> None:
            try:
                self._export(group, history, ids, ending)
            except Exception:  # the program's span processors run here, and must not stop the engine
                _logger.exception("the span of run %r was lost", run.id, extra={"run_id": run.id})

        self._barriers.after(run.needs, export, ending)

    def _export(self, group: str, history: History, ids: Trace, ending: Entry) -> None:
        # The API has no way to choose a span's ids, so a copy of the tracer is made to draw them.
        tracer = Tracer.__new__(Tracer)
        vars(tracer).update(vars(self._tracer), id_generator=_GivenIds(ids))
        attributes = {**_of_workflow(group), "perdure.run.id": history.run_id, "perdure.status": ending["kind"]}
        span = tracer.start_span(
            _name_of(history),
            _under(_parent_of(history)),
            attributes={**attributes, "perdure.run.generation": history.generation},
            start_time=history.start["time"] * 1000,
        )
        if ending["kind"] == "failed":
            span.set_status(StatusCode.ERROR, error_text(ending["value"]))
        span.end(ending["time"] * 1000)

    # Steps

    def watch(self, execution: Execution) -> None:
        """Have its function called within a span, under which the function's own spans then lie."""
        job, run = execution.job, execution.run
        if isinstance(job, Reading):
            return
        function, parent = job.function, _under(self.span_of(run.history))
        name = f"{'step' if job.undoing is None else 'undo'} {job.spec.name}"
        labels = {**self._labels, **_of_workflow(run.group), "perdure.step": job.spec.name}
        attributes = {**labels, "perdure.run.id": run.id, "perdure.step.attempt": job.attempt}

        def traced(*args: Any, **kwargs: Any) -> Any:
            attempt = _Attempt(self._tracer.start_span(name, parent, attributes=attributes), self._step_time, labels)
            with attempt:
                value = function(*args, **kwargs)
                attempt.goes_on = hasattr(type(value), "__await__") and not isinstance(value, Op)
            return attempt.finish(value) if attempt.goes_on else value

        job.function = traced

    # The store

    def appended(self, batches: list[Batch]) -> None:
        self._appended += sum(len(batch[2]) for batch in batches)

    def reach(self, level: int) -> None:
        began, appended = time.perf_counter(), self._appended
        self._barriers.reach(level)
        name = LEVEL_NAMES[level] if level <= DISK else f"Replicas({level - DISK})"
        self._sync_time.record(time.perf_counter() - began, {**self._labels, "perdure.durability": name})
        if level == DISK and appended > self._synced:
            self._batch_size.record(appended - self._synced, self._labels)
            self._synced = appended


def _name_of(history: History) -> str:
    return f"run {history.start['workflow']}"


def _parent_of(history: History) -> Trace | None:
    parent = history.start.get("trace")
    return None if parent is None else Trace(*parent)


class _Attempt:
    """Its span is current while it is entered, and ends when it is left, unless the attempt `goes_on`."""

    def __init__(self, span: Span, durations: metrics.Histogram, labels: dict[str, str | int]) -> None:
        self._span, self._durations, self._labels = span, durations, labels
        self._began = time.perf_counter()
        self.goes_on = False

    def __enter__(self) -> None:
        self._use = trace.use_span(self._span)
        self._use.__enter__()

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        self._use.__exit__(kind, error, traceback)
        if not self.goes_on:
            self._span.end()
            failure = {} if error is None else {"error.type": type(error).__name__}
            self._durations.record(time.perf_counter() - self._began, {**self._labels, **failure})

    async def finish(self, awaitable: Awaitable[Any]) -> Any:
        self.goes_on = False
        with self:
            return await awaitable
