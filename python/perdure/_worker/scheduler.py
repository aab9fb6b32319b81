"""The one way to runs, their steps and their barriers: by run id and plain data. `Hooks` is the way back.

All that is recorded between two flushes is one atomic batch, whichever streams it is in. Call it only within a turn,
unless a method says otherwise. A method that changes a run raises before it records anything, or not at all.
"""

import contextlib
from collections.abc import Callable, Collection, Hashable, Mapping
from typing import Any, NamedTuple, TypeVar

from perdure._api.durability import DISK, OS
from perdure._api.starts import Signal, Start
from perdure._api.views import Status
from perdure._storage.protocol import Entry, Store
from perdure._storage.signatures import Refused
from perdure._worker import commands, messages
from perdure._worker.config import Config, Host
from perdure._worker.core import Core
from perdure._worker.hooks import Hooks, Unflushed
from perdure._worker.messages import Message
from perdure._worker.performing.execution import Execution
from perdure._worker.roster import Resident
from perdure._worker.runs import lifecycle, revival, stopping
from perdure._worker.runs.letters import hold
from perdure._worker.timers import Timers

T = TypeVar("T")


class RunState(NamedTuple):
    """Of a run in memory, with what is unflushed."""

    status: Status
    group: str
    length: int
    outcome: Entry | None
    """The record of its halt if it is halted, and else that of its ending."""
    level_due: int
    """The level that its unflushed records must reach."""


class ReadyStep(NamedTuple):
    """A sync step that has a thread set aside."""

    name: str
    timeout: int | None
    call: Callable[[], tuple[Callable[..., None], tuple[Any, ...]]]
    """Runs it on this thread, outside a turn, and gives what has to go in the worker's inbox."""


def _state(run: Resident) -> RunState:
    history = run.history
    outcome = history.halt if history.status == "halted" else history.ending
    return RunState(history.status, run.group, run.length, outcome, history.level_due)


class Scheduler:
    def __init__(
        self, store: Store, host: Host, config: Config, timers: Timers, post: Callable[..., None], top_level: int
    ) -> None:
        self.top_level = top_level
        """The highest tier of durability that the store tells apart."""
        self.core = core = Core(store, host, config, timers, post, top_level)
        """For the pool's thread loop and telemetry alone."""
        self._roster, self._barriers, self._dispatcher = core.roster, core.barriers, core.dispatcher

    # The worker's life

    def connect(self, hooks: Hooks, telemetry: Any) -> None:
        """Once, before the first turn."""
        self.core.connect(hooks, telemetry)

    def turn(self) -> bool:
        """Fire the timers, move what is due, flush, and release what is durable. True if there is more to do now."""
        return self.core.turn()

    @property
    def moves_runs(self) -> bool:
        return self.core.moves_runs

    def stop_moving_runs(self) -> None:
        """Before any has moved. From then on it only records what it is told to."""
        self.core.moves_runs = False

    def begin_closing(self) -> None:
        """Start no more steps."""
        self.core.begin_closing()

    def is_drained(self) -> bool:
        """Whether no step is running and no run is ready."""
        return self.core.is_drained()

    def finish(self) -> None:
        """In place of a last turn: flush, sync, and release what waited for that."""
        self._roster.flush()
        for level in (DISK, OS):
            self._barriers.reach(level)
        self._barriers.release()

    def abort(self) -> None:
        """Tell the running steps to stop, and drop every run. Nothing is written."""
        self.core.abort()

    # Changing a run. The id of a command is recorded with its effect, so that a repeat has none.

    def create(self, run_id: str, start: Start, command_id: bytes | None = None, *, tick: int | None = None) -> None:
        """The id must be free. Unless a queue is to admit it, the run does not move before `set_going`."""
        lifecycle.create(self.core, run_id, start, command_id, **({} if tick is None else {"tick": tick}))

    def set_going(self, run_id: str, *, at_once: bool = True) -> None:
        """Have a run that was just created moved, here or wherever it belongs."""
        lifecycle.set_going(self.core, run_id, at_once=at_once)

    def check_signal(self, run_id: str, signal: Signal, command_id: bytes | None) -> None:
        """Raise what `signal` would."""
        lifecycle.check_signal(self._roster.get(run_id), signal, command_id)

    def signal(self, run_id: str, signal: Signal, level: int | None, command_id: bytes | None) -> bool:
        """False if a signal with its id was taken before."""
        return lifecycle.take_signal(self.core, self._roster.get(run_id), signal, level, command_id)

    def settle(self, command: commands.SettlePromise, command_id: bytes | None) -> bool:
        return lifecycle.settle(self.core, command, command_id)

    def intervene(self, command: commands.Intervention, command_id: bytes | None) -> bool | None:
        """False if the run is in no state for it."""
        core, run = self.core, self._roster.get(command.run_id)
        if command_id in run.history.commands:
            return True
        order = stopping.Order(command.by, command.why, command_id)
        match command:
            case commands.Cancel():
                return stopping.cancel(core, run, order)
            case commands.Terminate():
                return stopping.terminate(core, run, order, command.undo)
            case commands.Pause():
                return stopping.pause(core, run, order)
            case commands.Resume():
                return revival.resume(core, run, order, command.mode)
            case commands.Retry():
                return revival.retry(core, run, order)
            case commands.Rewind():
                revival.rewind(core, run, order, command.step, command.arguments, command.undo)
            case commands.SetResult():
                revival.set_result(core, run, order, command.step, command.value)
            case commands.Fork():
                revival.fork(core, run, order, command.step, command.new_id)
        return None

    # Messages

    def send(self, to: str, message: Message, group: str | None = None) -> None:
        """Deliver it, or forward it to the stream's owner. `group` says where the stream belongs if it is new."""
        self.core.letters.carry_to(None, to, *messages.to_wire(message), group)

    def deliver(self, to: str, message: Message, unconfirmed_level: int) -> None:
        """For a stream of this worker's. What it causes waits for the level that its sender still waited for."""
        self.core.letters.carry_out(None, to, *messages.to_wire(message))
        with contextlib.suppress(Refused):
            if unconfirmed_level and (run := self._roster.find(to)) is not None:
                hold(run, unconfirmed_level)

    # When runs, queues and the services' streams move

    def wake_later(self, stream: str) -> None:
        """It is due, and is read when there is room."""
        self.core.wake_later(stream)

    def wake_at(self, stream: str, time: int | None) -> None:
        """Set or clear its one timer. Nothing is recorded."""
        self.core.arm(stream, time)

    def catch_up(self, run_id: str) -> None:
        """Move the run now if it is due, so that what is reported of it is not out of date."""
        self.core.catch_up(run_id)

    def try_halted(self, run_id: str) -> None:
        """Let a run that another engine halted move once, when it is woken, since this one's code may differ."""
        self.core.mover.untried.add(run_id)

    def has_backlog(self) -> bool:
        return bool(self.core.backlog)

    # Looking at runs

    def exists(self, run_id: str) -> bool:
        return self._roster.exists(run_id)

    def group_of(self, run_id: str) -> str | None:
        return self._roster.group(run_id)

    def is_in_memory(self, run_id: str) -> bool:
        return run_id in self._roster.residents

    def state_of(self, run_id: str) -> RunState | None:
        """None unless it is in memory."""
        run = self._roster.residents.get(run_id)
        return None if run is None else _state(run)

    def load(self, run_id: str) -> RunState:
        """Bring a run of this worker's into memory. Raises NotFound, or why it cannot be read."""
        return _state(self._roster.get(run_id))

    def runs_in_memory(self) -> list[tuple[str, str]]:
        """Their ids and groups."""
        return [(run.id, run.group) for run in self._roster.residents.values()]

    def busy_runs(self) -> list[tuple[str, str]]:
        """Those with a step that waits or runs, even one that was given up on, or with a barrier to reach."""
        runs = self._roster.residents.values()
        return [(run.id, run.group) for run in runs if run.jobs or run.trip or run.overdue or run.barriers]

    def running_steps(self) -> dict[Hashable, tuple[str, str]]:
        """By an opaque key for the attempt, its run's id and group."""
        return {step: (step.run.id, step.run.group) for step in self._dispatcher.executing}

    def has_running_steps(self) -> bool:
        """Any thread may ask."""
        return bool(self._dispatcher.executing)

    # Letting go of runs. Each does nothing for a run that is not in memory.

    def release(self, run_id: str) -> None:
        """Drop its generators, and the steps that have not begun. Those that have go on, and are recorded."""
        if (run := self._roster.residents.get(run_id)) is not None:
            self.core.release(run)

    def give_up(self, run_id: str) -> None:
        """Like `release`, but its running steps are not recorded, its steps leave their queues, and it flushes."""
        if (run := self._roster.residents.get(run_id)) is not None:
            lifecycle.let_go(self.core, run)
            self._roster.flush()

    def forget(self, run_id: str) -> None:
        """Drop it from memory. It must be flushed."""
        if (run := self._roster.residents.get(run_id)) is not None:
            self._roster.forget(run)

    # Code

    def refresh_code(self) -> None:
        """The catalog may have grown."""
        self.core.mover.code.refresh()

    def lacking_code(self) -> Mapping[str, Collection[str]]:
        """By group, the runs that are due and may be able to move once its workflow is known."""
        return self.core.mover.code.lacking

    def learn_code_of(self, run_id: str) -> None:
        """Look for its workflow by replaying its ancestors. The run may be another worker's."""
        if (run := self._roster.peek(run_id)) is not None:
            self.core.mover.code.workflow(run)

    # Flushing

    def flush(self) -> None:
        self._roster.flush()

    def add_to_flush(self, stream: Unflushed) -> None:
        """The next flush takes its batch, once."""
        self._roster.books[stream] = None

    def request_flush(self) -> None:
        """The next flush commits even if it has no batch."""
        self._roster.has_mail = True

    def on_next_flush(self, callback: Callable[[], None]) -> None:
        """Call it once, after the next flush that writes anything."""
        self._roster.listeners[callback] = None

    def cancel_on_next_flush(self, callback: Callable[[], None]) -> bool:
        """Whether it had yet to be called."""
        return self._roster.listeners.pop(callback, False) is None

    # Durability

    def require(self, position: int, level: int) -> None:
        """This position, the latest, has to reach that level, whether or not anything waits for it."""
        self._barriers.needs[level] = position

    def required(self, level: int) -> int:
        return self._barriers.needs[level]

    def after_durable(self, callback: Callable[[T], None], argument: T, up_to: int = DISK) -> None:
        """Once all that is required after this turn's last flush, at levels up to that one, has been reached."""
        self._barriers.after(self._barriers.needs, callback, argument, up_to)

    def after_reaching(self, position: int, level: int, callback: Callable[[T], None], argument: T) -> None:
        """The position must have been required at that level."""
        needs = [0] * (self.top_level + 1)
        needs[level] = position
        self._barriers.after(needs, callback, argument)

    # For a host with no threads, between turns

    def next_deadline(self) -> int | None:
        """When a turn next has a timer to fire."""
        return self.core.timers.earliest()

    def unsynced_levels(self) -> list[int]:
        """Highest first."""
        barriers = self._barriers
        return [level for level in barriers.levels if barriers.needs[level] > barriers.reached[level]]

    def sync(self, level: int) -> None:
        self._barriers.reach(level)

    def take_step(self) -> ReadyStep | None:
        if not self._dispatcher.runnable:
            return None
        step = self._dispatcher.runnable.popleft()
        return ReadyStep(step.name, step.job.spec.timeout if isinstance(step, Execution) else None, step.call)

    def async_steps(self) -> dict[Hashable, str]:
        """By an opaque key, the names of the steps that are on the event loop."""
        return {task: task.name for task in self._dispatcher.tasks}

    def has_async_steps(self) -> bool:
        return bool(self._dispatcher.tasks)

    def substitute_steps(self, substitute: Callable[[Callable[..., Any]], Callable[..., Any]]) -> None:
        """It gives the function to call in another's place, for mocks."""
        self._dispatcher.substitute = substitute
