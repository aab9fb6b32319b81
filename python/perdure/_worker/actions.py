"""What the core has Python do. The bindings call these by name, within a turn; `Action` in the core explains each."""

import logging
from collections.abc import Callable
from contextvars import Context
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from perdure._api.errors import JournalError
from perdure._api.starts import Start
from perdure._api.steps import StepSpec
from perdure._native import Attempt, Core, LoadedRun, unpack_entry
from perdure._policy import run_halts
from perdure._policy.halts import MISFITS, Halt
from perdure._program.compensations import Compensation, Function, compensation_in
from perdure._program.program import Environment, Program
from perdure._program.stacks import innermost_line
from perdure._storage.protocol import Closed, Entry, Store, entries_in, first_piece, pieces
from perdure._storage.signatures import Refused
from perdure._values.codec import error_text
from perdure._worker.code import Code
from perdure._worker.commits import Commits
from perdure._worker.config import Config, Host
from perdure._worker.hooks import Hooks
from perdure._worker.loading import Loader, is_queue
from perdure._worker.outcome_log import OutcomeLog
from perdure._worker.reading import unread_signals
from perdure._worker.reads import Reads
from perdure._worker.resources import find_resource
from perdure._worker.signals import Signals
from perdure._worker.status_calls import StatusCalls
from perdure._worker.step_starter import StepStarter
from perdure._worker.stop_signals import SubprocessStopped
from perdure._worker.timers import Timers

if TYPE_CHECKING:
    from perdure._worker.messaging import Messaging
    from perdure._worker.reopening import Reopening
    from perdure._worker.signal_backlogs import SignalBacklogs
    from perdure._worker.singletons import Singletons

_logger = logging.getLogger("perdure")

_SECRET_BYTES = 32
_PAUSE_AFTER_A_SIGNAL = 2_000_000
"""In microseconds. A program that is stopping has mostly closed its engine by then, and one that is not goes on."""


class Actions:
    def __init__(
        self, core: Core, store: Store, host: Host, config: Config, hooks: Hooks, timers: Timers, reads: Reads
    ) -> None:
        self._core, self._store, self._host, self._hooks = core, store, host, hooks
        self._catalog = config.catalog
        self.loader = loader = Loader(core, store, hooks)
        self.commits = Commits(core, hooks)
        self.code = Code(core, store, config.catalog, loader, hooks, timers, host.clock)
        self.signals = Signals(store, core.flush)
        self._slow_reads = reads if config.is_shared else None
        self.step_starter = StepStarter(core, host, config, hooks, timers, reads)
        self.status_calls = None if config.on_status is None else StatusCalls(config.on_status, core, store, host)
        self.outcome_log = OutcomeLog(host, timers)
        span_of = None if hooks.telemetry is None else hooks.telemetry.span_of
        self._environment = Environment(self.code.learn, config.strict, span_of, records=True)
        self.idle: Callable[[], None] | None = None

        self.commit, self.trim, self.alarm, self.drained = self.commits.commit, hooks.trim, timers.fire, hooks.drained
        self.wrap, self.launch = self.step_starter.wrap, self.step_starter.launch
        self.rerun_in_queue, self.resource = self.step_starter.rerun_in_queue, partial(find_resource, config)
        self.find_engine, self.release_engine = hooks.find_engine, hooks.release_engine
        self.line = innermost_line
        self.changed, self._timers = hooks.run_changed, timers

    # Made on first use

    @cached_property
    def singletons(self) -> "Singletons":
        from perdure._worker.singleton_keys import SingletonKeys
        from perdure._worker.singletons import Singletons

        keys = SingletonKeys(self._store, self.commits, self._host.clock, self._hooks.trim)
        return Singletons(self._core, self._store, keys)

    @cached_property
    def reopening(self) -> "Reopening":
        from perdure._worker.previews import Previews
        from perdure._worker.reopening import Reopening

        previews = Previews(self._core, self._store, self._catalog, self.code.search)
        return Reopening(
            self._core,
            self._store,
            self.loader,
            self.singletons,
            previews,
            self._hooks,
            self._host.entropy,
        )

    @cached_property
    def messaging(self) -> "Messaging":
        from perdure._worker.messaging import Messaging

        return Messaging(
            self._core, self.loader, self.reopening, self.singletons, self.signals, self._hooks, self._slow_reads
        )

    @cached_property
    def _backlogs(self) -> "SignalBacklogs":
        from perdure._worker.signal_backlogs import SignalBacklogs

        return SignalBacklogs(self._store, self._hooks)

    # Messages

    def read_receivers(self, run: LoadedRun, receivers: list[tuple[str, Start | None]]) -> bool:
        return self.messaging.read_receivers(run, receivers)

    def locate(self, to: str, group: str | None) -> Refused | bool | None:
        return self.messaging.locate(to, group)

    def divert(self, to: str, name: str, fields: tuple[Any, ...], sender: str | None, obstacle: Refused | bool) -> None:
        self.messaging.divert(to, name, fields, sender, obstacle)

    def receive(self, to: str, name: str, fields: tuple[Any, ...], sender: str | None) -> None:
        self.messaging.receive(to, name, fields, sender)

    # Runs and queues

    def place(self, run_id: str, group: str) -> tuple[bytes, bool]:
        return self._host.entropy(_SECRET_BYTES), self._hooks.would_own(run_id, group)

    def load(self, stream: str) -> bool:
        if self._hooks.reads_later(stream) or not self._hooks.owns(stream, None):
            return False
        if stream[0] == "\0":
            return self._load_own(stream)
        try:
            return self.loader.find(stream) is not None
        except Closed:
            raise
        except JournalError as error:
            _logger.error("run %r cannot be read: %s", stream, error, extra={"run_id": stream})
            self._hooks.run_interrupted(stream, error)
            return False

    def _load_own(self, stream: str) -> bool:
        """Only a worker loads queues and schedules. Slots and ticks given with no worker would be used in a burst."""
        if not self._core.moves_runs or self._core.is_closing or not self._store.describe(stream):
            return False
        try:
            if is_queue(stream):
                self.loader.load_queue(stream)
                return True
            self._hooks.move_stream(stream)
        except Refused as error:
            _logger.error("%s", error)
        return False

    def read_values(self, run: LoadedRun, index: int, may_wait: bool) -> bool:
        read = partial(first_piece, self._store, run.id, run.base + index, run.base + run.length)
        if may_wait and self._hooks.reads_values_later(run.id, read):
            return False
        run.supply(index, read())
        return True

    def read_backlog(self, run: LoadedRun, may_wait: bool) -> bool:
        return self._backlogs.read(run, may_wait)

    # A run's code

    def find_program(self, run: LoadedRun) -> Program | None:
        workflow = self.code.workflow(run) if self._hooks.may_move(run.id, run.group) else None
        return None if workflow is None else Program(run, workflow, self._environment)

    def find_compensations(self, run: LoadedRun, slots: list[int]) -> list[tuple[int, Function]] | None:
        return self.code.compensations(run, slots) if self._hooks.may_move(run.id, run.group) else None

    def find_undo(
        self, run: LoadedRun, slot: int, met: Function | None, program: Program | None
    ) -> tuple[Compensation, StepSpec, Context]:
        compensation = compensation_in(run, slot, met)
        return compensation, compensation.spec, Context() if program is None else program.variables.copy()

    def finish_rewind(self, run: LoadedRun) -> None:
        self.reopening.finish_rewind(run)

    def stopped(self, run: LoadedRun, error: BaseException) -> None:
        """An action for the run has raised this error."""
        if isinstance(error, KeyboardInterrupt | Refused):
            if isinstance(error, Refused):
                _logger.error("run %r cannot go on: %s", run.id, error, extra={"run_id": run.id})
            run.set_aside()
            self._hooks.run_interrupted(run.id, error)
        elif isinstance(error, Halt):
            is_misfit_fork = error.reason in MISFITS and run.entry(0).get("forks")
            if not (is_misfit_fork and self.reopening.finish_fork(run)):
                run.record_halt(error.entry(run.id))
        elif isinstance(error, Exception) and not isinstance(error, JournalError):
            run.record_halt(run_halts.replay_raised(error).entry(run.id))
        else:
            raise error

    # What has become of a run

    def halted(self, run: LoadedRun, index: int) -> None:
        self.outcome_log.log(run.id, logging.ERROR, run.entry(index)["detail"])
        if self.status_calls is not None:
            self.status_calls.recorded(run.id, index)

    def left_unread(self, run: LoadedRun, ending: int) -> None:
        _logger.warning("run %r has ended, and %s", run.id, unread_signals(run.entry(ending)), extra={"run_id": run.id})
        if run.has_asks_in_backlog:
            if not run.has_stored_its_start:
                self._core.flush()
            for records in pieces(self._store, run.id, run.backlog_start, run.base):
                self.messaging.tell_askers(run, entries_in(records))

    def replied(self, run: LoadedRun, reply: Entry, is_awaited: bool) -> None:
        if is_awaited:
            self._hooks.run_replied(run.id, reply)
        elif run.is_entity:
            self.outcome_log.log(
                run.id, logging.WARNING, f"a call sent to {run.id!r} failed: {error_text(reply['value'])}"
            )

    def out_of_spare_threads(self, attempt: Attempt, overdue: int, most: int) -> None:
        message = (
            "%d sync steps, such as %s in run %r, still run after they timed out or were stopped. Only %d such threads "
            "are replaced, so fewer steps can run, or none; give the calls in them timeouts, or restart the process"
        )
        _logger.error(message, overdue, attempt.name, attempt.run_id, most, extra={"run_id": attempt.run_id})

    def interrupted(self, run_id: str, error: BaseException) -> None:
        if not isinstance(error, SubprocessStopped):
            return self._hooks.run_interrupted(run_id, error)
        message = "a stop signal ended a subprocess of %s in run %r, so the step counts as interrupted"
        _logger.warning(message, error, run_id, extra={"run_id": run_id})
        when = self._host.clock() + _PAUSE_AFTER_A_SIGNAL
        self._timers.set((SubprocessStopped, run_id), when, lambda _: self._core.wake_later(run_id))

    def ended(self, run_id: str, kind: str, error: bytes | None) -> None:
        self.code.forget(run_id)
        self._hooks.run_ended(run_id)
        if self.status_calls is not None:
            self.status_calls.recorded(run_id, None)
        if error is None:
            _logger.debug("run %r is %s", run_id, kind, extra={"run_id": run_id})
        elif _logger.isEnabledFor(logging.WARNING):
            self.outcome_log.log(run_id, logging.WARNING, f"run {run_id!r} failed: {error_text(error)}")

    def traced(self, run: LoadedRun, started: bytes, ending: bytes, reopenings: int) -> None:
        if self._hooks.telemetry is not None:
            self._hooks.telemetry.run_ended(run, unpack_entry(started, 0), unpack_entry(ending, 0), reopenings)

    def continued(self, run: LoadedRun) -> None:
        self._hooks.run_continued(run_id := run.id)
        if not self._hooks.would_own(run_id, run.group):
            from perdure._worker.messages import Wake

            self._hooks.forward(run_id, None, Wake(), None)
            self._core.flush()
            run.forget()
