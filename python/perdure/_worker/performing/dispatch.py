"""A job's way from the driver to its recorded outcome: intent, barrier, thread, timeout.

An ordinary job records its intent at once, and waits for a thread once the barrier is reached. A careful one takes its
thread first, so that an intent on disk means that the step was about to run.
"""

from collections import deque
from collections.abc import Awaitable, Callable
from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.errors import Timeout
from perdure._api.times import SECOND
from perdure._replay.jobs import Job, UndoJob
from perdure._worker.books import queueing
from perdure._worker.observing import log_retry
from perdure._worker.performing.execution import Execution, Stage
from perdure._worker.performing.pacing import Onset, Pacer
from perdure._worker.performing.step_task import Launcher, StepTask
from perdure._worker.performing.trip import Trip
from perdure._worker.roster import Resident

if TYPE_CHECKING:
    from perdure._worker.core import Core

_WAITING, _BEGUN, _OVER = Stage
_LEASE_CHECK = SECOND // 20


class Dispatcher:
    def __init__(self, core: "Core", threads: int) -> None:
        self._core, self.post = core, core.post
        self.free_threads = threads
        self.runnable: deque[Execution | Trip] = deque()
        """Each of these has a thread set aside. The host calls them, and posts what they give."""
        self.threadless: deque[Execution | Trip] = deque()
        self.unlaunched: list[Trip] = []
        """Async ones, which need no thread."""
        self.executing: dict[Execution, None] = {}
        self.tasks: dict[StepTask, None] = {}
        """All that is on the event loop."""
        self.substitute: Callable[[Callable[..., Any]], Callable[..., Any]] | None = None
        """Gives the function to call in another's place, for mocks."""
        self._last_launcher: Launcher | None = None
        self._pacer = Pacer(core, self._line_up)
        self._suspects: deque[Execution] = deque()
        self._suspect: Execution | None = None
        self._closed = False

    def submit(self, run: Resident, job: Job, onset: Onset | None = None) -> None:
        """`onset` is given for the first steps of a run in a queue with a rate."""
        if job.cancelled:
            return
        execution = run.jobs[job] = Execution(self, run, job)
        if run.overdue and isinstance(job, UndoJob):
            for late, compensations in run.overdue.items():
                if late.job.slot == job.slot:
                    return compensations.append(execution)
        if self._closed:
            return
        if job.holder is not None and (rate := queueing.rate_of_step(run, job)):
            onset = Onset(rate)
        if onset is None:
            self._line_up(execution)
        else:
            self._pacer.hold(execution, onset)

    def _line_up(self, execution: Execution) -> None:
        if execution.job.suspect:
            self._suspects.append(execution)
        else:
            self._queue(execution)

    def adopt(self, run: Resident, job: Job, *, begun: bool) -> Execution:
        """Take on a job whose intent is recorded already."""
        assert job.slot is not None
        execution = run.jobs[job] = Execution(self, run, job)
        run.in_flight[job.slot] = job
        if begun:
            execution.stage = _BEGUN
            self.executing[execution] = None
        else:
            self._core.barriers.after(run.needs, self._cleared, execution)
        return execution

    def take_trips(self, trips: list[Trip]) -> None:
        """Their intents have reached their level."""
        for trip in trips:
            (self.unlaunched if trip.stretch.is_async else self.threadless).append(trip)

    def _queue(self, execution: Execution) -> None:
        if execution.job.careful and not execution.job.spec.is_async:
            self.threadless.append(execution)
        else:
            self._announce(execution)

    def _announce(self, execution: Execution) -> None:
        run, job, core = execution.run, execution.job, self._core
        job.history = run.history
        job.announce()
        if job.slot is not None:
            run.in_flight[job.slot] = job
        core.roster.changed[run] = None
        core.barriers.after(run.needs, self._cleared, execution)

    def _cleared(self, execution: Execution) -> None:
        if execution.stage is not _WAITING:
            return
        if execution.has_thread or execution.job.spec.is_async:
            self._begin(execution)
        elif self.free_threads and not self.threadless:
            self.free_threads -= 1
            execution.has_thread = True
            self._begin(execution)
        else:
            self.threadless.append(execution)

    def grant_threads(self) -> None:
        while self._suspects and self._suspect is None:
            if (suspect := self._suspects.popleft()).stage is _WAITING:
                self._suspect = suspect
                self._queue(suspect)
        threadless = self.threadless
        if not (threadless or self.unlaunched):
            return
        if not self._core.hooks.may_start_steps():
            return self._look_again_soon()
        if self.unlaunched:
            self._launch_trips()
        while self.free_threads and threadless:
            if (execution := threadless.popleft()).stage is not _WAITING:
                continue
            self.free_threads -= 1
            if isinstance(execution, Trip):
                execution.stage = _BEGUN
                self.runnable.append(execution)
            else:
                execution.has_thread = True
                if execution.job.announced:
                    self._begin(execution)
                else:
                    execution.run.history.tick(self._core.clock())
                    self._announce(execution)

    def _launch_trips(self) -> None:
        trips, self.unlaunched = [trip for trip in self.unlaunched if trip.stage is _WAITING], []
        launcher, tasks = self._launcher(), []
        for trip in trips:
            step = trip.stretch.step
            function = step._function if self.substitute is None else self.substitute(step._function)
            trip.task = task = StepTask(launcher.loop, trip, trip.stretch.variables.copy(), function, step._arguments)
            trip.stage, self.tasks[task] = _BEGUN, None
            tasks.append(task)
        launcher.launch(tasks)

    def _look_again_soon(self) -> None:
        self._core.timers.set_by(self, self._core.clock() + _LEASE_CHECK, Dispatcher.grant_threads)

    def _begin(self, execution: Execution) -> None:
        job, core = execution.job, self._core
        if not core.hooks.may_start_steps():
            return core.timers.set(execution, core.clock() + _LEASE_CHECK, self._begin_if_waiting)
        execution.stage = _BEGUN
        self.executing[execution] = None
        if self.substitute is not None:
            job.function = self.substitute(job.function)
        if core.telemetry is not None:
            core.telemetry.watch(execution)
        if job.spec.timeout is not None:
            core.timers.set(execution, core.clock() + job.spec.timeout, self._time_out)
        if execution.has_thread:
            self.runnable.append(execution)
        else:
            self._launch(execution, job.variables.copy(), None)

    def _begin_if_waiting(self, execution: Execution) -> None:
        if execution.stage is _WAITING:
            self._begin(execution)

    def _launch(self, execution: Execution, variables: Context, begun: Awaitable[Any] | None) -> None:
        launcher, job = self._launcher(), execution.job
        execution.task = task = StepTask(launcher.loop, execution, variables, job.function, job.arguments, begun)
        self.tasks[task] = None
        launcher.launch([task])

    def _launcher(self) -> Launcher:
        loop = self._core.host.event_loop()
        if self._last_launcher is None or self._last_launcher.loop is not loop:
            self._last_launcher = Launcher(loop)
        return self._last_launcher

    # What executions post

    def put_off(self, execution: Execution | Trip) -> None:
        """It was not called, since the lease may have run out."""
        self._core.timers.set((execution,), self._core.clock() + _LEASE_CHECK, self.runnable.extend)

    def hand_to_loop(self, execution: Execution, variables: Context, awaitable: Awaitable[Any]) -> None:
        self._free_thread(execution)
        was_stopped, execution.job.cancelled = execution.job.cancelled, False
        self._launch(execution, variables, awaitable)
        if was_stopped:
            execution.stop()

    def finished(self, execution: Execution, outcome: Any) -> None:
        self._returned(execution)
        if execution.stage is _BEGUN:
            self._strike_off(execution)
            self._record(execution, outcome)

    def interrupted(self, execution: Execution, interrupt: BaseException | None) -> None:
        """It is as if the process had died there, for this run alone."""
        self._returned(execution)
        if execution.stage is _BEGUN:
            self._strike_off(execution)
            self._core.set_aside(execution.run, interrupt)

    def emitted(self, execution: Execution, value: bytes) -> None:
        if execution.stage is _BEGUN:
            execution.run.leave_stretch()
            history = execution.run.history
            history.tick(self._core.clock())
            entry = {"kind": "emitted", "value": value, "number": history.emitted + 1}
            history.add(entry | {"name": execution.name, "attempt": execution.attempt})
            self._core.changed(execution.run)

    # Endings

    def _record(self, execution: Execution, outcome: Any) -> None:
        run, job = execution.run, execution.job
        run.leave_stretch()
        job.history = run.history
        run.history.tick(self._core.clock())
        job.record(outcome)
        log_retry(run.id, job, outcome)
        if job.holder is not None:
            queueing.leave(self._core, run, job.holder)
        self._core.wake(run)

    def _returned(self, execution: Execution) -> None:
        self._free_thread(execution)
        del self.executing[execution]
        if execution.task is not None:
            del self.tasks[execution.task]
        if (run := execution.run).overdue and (compensations := run.overdue.pop(execution, None)) is not None:
            for waiting in compensations:
                if waiting.stage is _WAITING:
                    self.submit(run, waiting.job)
            if not run.jobs:
                self._core.roster.rest(run)

    def _free_thread(self, execution: Execution) -> None:
        if execution.has_thread:
            execution.has_thread = False
            self.free_threads += 1

    def _strike_off(self, execution: Execution) -> None:
        run, job = execution.run, execution.job
        execution.stage = _OVER
        del run.jobs[job]
        if job.announced and job.slot is not None:
            del run.in_flight[job.slot]
        if job.spec.timeout is not None:
            self._core.timers.clear(execution)
        if self._pacer.onsets:
            self._pacer.count(execution)
        if execution is self._suspect:
            self._suspect = None

    def _time_out(self, execution: Execution) -> None:
        job = execution.job
        seconds = (job.spec.timeout or 0) / SECOND
        self.give_up(execution)
        self._record(execution, job.fail(Timeout(f"{job.spec.name} took longer than its timeout of {seconds:g} s")))

    def stop(self, execution: Execution) -> None:
        """Its outcome is still recorded, if it has begun."""
        if execution.stage is _BEGUN:
            execution.stop()
        elif execution.stage is _WAITING:
            self._withdraw(execution)

    def give_up(self, execution: Execution) -> None:
        """Whatever it goes on to do is not recorded."""
        self.stop(execution)
        if execution.stage is _BEGUN:
            self._strike_off(execution)
            execution.run.overdue[execution] = []

    def withdraw_unbegun(self, run: Resident) -> None:
        for execution in [each for each in run.jobs.values() if each.stage is _WAITING]:
            self._withdraw(execution)

    def _withdraw(self, execution: Execution) -> None:
        run, job = execution.run, execution.job
        self._free_thread(execution)
        self._strike_off(execution)
        if job.announced:
            job.history = run.history
            job.withdraw()
            self._core.roster.changed[run] = None

    def close(self) -> None:
        """Begin no more. The runs that are cut short stay "running", so the next engine moves them."""
        self._closed = True
        for run in list(self._core.roster.residents.values()):
            run.leave_stretch()
            if any(execution.stage is _WAITING for execution in run.jobs.values()):
                self._core.release(run)
