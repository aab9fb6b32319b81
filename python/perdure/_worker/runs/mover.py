"""Moving one run as far as it can go: through its workflow, or through its compensations, and to its ending."""

import logging
from contextvars import Context
from typing import TYPE_CHECKING, Any

from perdure._api.errors import JournalError
from perdure._api.views import Status
from perdure._policy import run_halts
from perdure._policy.halts import Halt
from perdure._replay.driver import Driver
from perdure._replay.history import ENDINGS, THE_RUN
from perdure._replay.jobs import Job
from perdure._replay.nodes import WaitTree
from perdure._replay.outbox import BeginRun, Deliver, Queueing, ReachBarrier, Request, StopJob
from perdure._replay.unwinding import Unwinder, find_function
from perdure._storage.protocol import Closed
from perdure._storage.signatures import Refused
from perdure._worker.books import queueing
from perdure._worker.code import Code
from perdure._worker.performing.pacing import Onset
from perdure._worker.roster import Resident
from perdure._worker.runs import conclusion, relations, stopping

if TYPE_CHECKING:
    from perdure._worker.core import Core

_logger = logging.getLogger("perdure")

_WAITS_SHOWN = 100


class Mover:
    def __init__(self, core: "Core") -> None:
        self._core = core
        self.code = Code(core)
        self.untried: set[str] = set()
        """Halted runs that this engine has yet to try with its own code."""

    def move(self, run_id: str) -> None:
        core = self._core
        # Workflow code may hang, or kill the process, so what is recorded already goes to the store first.
        core.roster.flush()
        if run_id[0] == "\0":
            try:
                return core.books.move(run_id)
            except Refused as error:
                return _logger.error("%s", error)
        try:
            run = core.roster.find(run_id) if run_id in core.roster.residents or core.hooks.owns(run_id, None) else None
        except Closed:
            raise
        except JournalError as error:
            _logger.error("run %r cannot be read: %s", run_id, error, extra={"run_id": run_id})
            return core.hooks.run_interrupted(run_id, error)
        if run is None:
            return
        if (run.driver is not None or self._may_move(run)) and core.hooks.may_move(run_id, run.group):
            try:
                self._move(run)
            except Halt as halt:
                self._halt(run, halt)
            except KeyboardInterrupt as interrupt:
                core.set_aside(run, interrupt)
            except Refused as error:
                _logger.error("run %r cannot go on: %s", run_id, error, extra={"run_id": run_id})
                core.set_aside(run, error)
            except JournalError:
                raise
            except Exception as error:
                self._halt(run, run_halts.replay_raised(error))
            if run_id not in core.roster.residents:
                return  # it has continued as a workflow that is another core's
            core.changed(run)
        else:
            run.history.news.clear()
        if not (run.jobs or run.trip):
            core.roster.rest(run)

    def forget(self, run_id: str) -> None:
        """It has ended."""
        self.untried.discard(run_id)
        for runs in self.code.lacking.values():
            runs.pop(run_id, None)

    def _may_move(self, run: Resident) -> bool:
        history = run.history
        if not self._core.moves_runs or history.status in ENDINGS or history.status == "paused":
            return False
        return history.status != "halted" or (run.id in self.untried and not (history.halt or {}).get("sticky"))

    def _move(self, run: Resident) -> None:
        core, history = self._core, run.history
        if history.deadline is not None and history.deadline <= history.now and history.status != "halted":
            stopping.request_cancel(core, run, "its timeout passed")
        if history.unwinding is not None:
            return self._unwind(run, Context())
        rate, is_just_admitted = None, THE_RUN in run.rates
        if run.driver is None:
            if not self._make_driver(run):
                return
            rate = queueing.rate_of_run(run)
        driver, history = run.driver, run.history
        assert driver is not None
        driver.has_jobs = bool(run.jobs or rate)  # a stretch would pass the rate by
        try:
            driver.advance()
        except BaseException:
            # What it recorded before it stopped has to take effect, or the record would be false.
            self._carry_out(run, [request for request in driver.outbox if not isinstance(request, Job)])
            raise
        if driver.outbox:
            outbox, driver.outbox = driver.outbox, []
            is_beginning = rate and (is_just_admitted or not (driver.position or history.generation))
            self._carry_out(run, outbox, Onset(rate) if rate and is_beginning else None)
        if run.driver is not driver:
            return
        if driver.stretch is not None:
            core.express.board(run, driver.stretch)
            self._stand(run, "running", history.deadline)
        elif driver.stale:
            core.release(run)
            self._go_on(run)
        elif driver.ending is not None:
            conclusion.conclude(core, run, driver.ending)
            driver.dismantle()
            if history.unwinding is not None:
                self._unwind(run, driver.variables)
        elif driver.busy or history.news:
            self._go_on(run)
        else:
            self._pause_for(run, driver.wake, driver.root)

    def _make_driver(self, run: Resident) -> bool:
        core, history = self._core, run.history
        if history.status in ENDINGS:
            return False
        if (not_before := history.start.get("not_before") or 0) > history.now:
            self._stand(run, "pending", not_before)
            return False
        if history.start.get("queue") and history.cancel is None and not queueing.has_slot(core, run):
            if history.edited:  # it has run before, so cancelling it may take its workflow
                history.add({"kind": "waiting", "tree": ["queue", history.start["queue"][0], None, None, []]})
            self._stand(run, "waiting" if history.edited else "pending", history.deadline)
            return False
        if (workflow := self.code.workflow(run)) is None:
            return False
        self.untried.discard(run.id)
        if not history.pristine:
            core.roster.reload(run)
        run.driver = Driver(run.history, workflow, core.settings, run.in_flight, run.verified)
        return True

    def _carry_out(self, run: Resident, requests: list[Request], onset: Onset | None = None) -> None:
        core = self._core
        for request in requests:
            if isinstance(request, Job):
                core.dispatcher.submit(run, request, onset)
            elif isinstance(request, StopJob):
                if execution := run.jobs.get(request.job):
                    core.dispatcher.stop(execution)
            elif isinstance(request, BeginRun):
                relations.begin_run(core, run, request)
            elif isinstance(request, Deliver):
                relations.send_signal(core, run, request)
            elif isinstance(request, Queueing):
                if request.place is None:
                    queueing.leave(core, run, request.holder)
                else:
                    queueing.join(core, run, request.holder, request.place)
            elif isinstance(request, ReachBarrier):
                self._reach_barrier(run, request)
            else:
                stopping.cancel_child(core, run, request.run_id)

    def _reach_barrier(self, run: Resident, request: ReachBarrier) -> None:
        core, history = self._core, run.history

        def reached(driver: Driver | None) -> None:
            if driver is run.driver and driver is not None:
                run.leave_stretch()
                run.barriers -= 1
                history.tick(core.clock())
                history.report({"kind": "barrier_reached", "answers": request.slot})
                core.wake(run)

        # After a restart its slot is old, and only a new record has a position to wait for.
        if not history.unflushed:
            history.add({"kind": "barrier_resumed"})
        history.level_due = max(history.level_due, request.level)
        run.barriers += 1
        core.barriers.after(run.needs, reached, run.driver)

    def _unwind(self, run: Resident, variables: Context) -> None:
        core, history = self._core, run.history
        assert history.unwinding is not None
        if run.unwinder is None and not self._make_unwinder(run, variables):
            return
        unwinder = run.unwinder
        assert unwinder is not None
        for entry in history.news:
            unwinder.hear(entry.get("about", -1))
        history.news.clear()
        unwinder.advance()
        outbox, unwinder.outbox[:] = unwinder.outbox[:], ()
        self._carry_out(run, outbox)
        if unwinder.done:
            conclusion.after_unwinding(core, run)
        else:
            self._pause_for(run, unwinder.wake, unwinder)

    def _make_unwinder(self, run: Resident, variables: Context) -> bool:
        history = run.history
        assert history.unwinding is not None
        queueing.leave_for_steps(self._core, run)
        since = history.unwinding.get("since") or 0
        # Whether a step that is still running is owed its compensation depends on how it ends.
        if any(slot >= since or job.undoing for slot, job in run.in_flight.items()):
            self._stand(run, "running", None)
            return False
        slots = [] if history.unwinding.get("leave_owed") else history.owed(since)
        owed = [history.compensations[slot] for slot in slots]
        if any(compensation.request is None for compensation in owed):
            if (workflow := self.code.workflow(run)) is not None:
                aside = self.code.replay_aside(run, workflow)
                aside.share_undo_functions()
                replayed = aside.compensations
                for slot, compensation in zip(slots, owed, strict=True):
                    compensation.request = compensation.request or replayed[slot].request
            elif not all(map(find_function, owed)):
                return False
        self.untried.discard(run.id)
        run.unwinder = Unwinder(history, slots, [], run.in_flight, variables, self._core.settings.max_interruptions)
        return True

    def _go_on(self, run: Resident) -> None:
        run.history.status = "running"
        self._core.wake(run)

    def _pause_for(self, run: Resident, wake: int | None, waiter: Any) -> None:
        """It can do no more until a job ends, something arrives, or the time comes."""
        history = run.history
        if history.deadline is not None:
            wake = history.deadline if wake is None else min(wake, history.deadline)
        if run.jobs or run.barriers:
            return self._stand(run, "running", wake)
        queued = run.driver.queued if run.driver else {}
        if len(history.tickets) > len(queued) + (THE_RUN in history.tickets):
            queueing.leave_for_steps(self._core, run, queued)  # the code no longer asks for these
        tree: WaitTree | None = waiter.waits([_WAITS_SHOWN])
        if history.status != "waiting" or tree != history.tree:
            history.add({"kind": "waiting", "tree": tree, "line": run.driver and run.driver.root.main.line()})
        self._stand(run, "waiting", wake)

    def _stand(self, run: Resident, status: Status, wake: int | None) -> None:
        run.history.status, run.wake = status, wake
        self._core.arm(run.id, wake)

    def _halt(self, run: Resident, halt: Halt) -> None:
        core, history = self._core, run.history
        core.release(run)
        run.verified.clear()
        queueing.leave_for_steps(core, run)
        if history.cancel is not None and history.forced and history.unwinding is None:
            # A person wants it gone and its code cannot run, so it is compensated from its records alone.
            return stopping.abort(core, run, {"kind": "cancelled", "why": history.cancel.get("why")}, undo=True)
        entry, last = halt.entry(run.id), history.halt
        if last is None or last["index"] != history.length - 1 or last["detail"] != entry["detail"]:
            history.add(entry)
            _logger.info("%s", entry["detail"], extra={"run_id": run.id})
        self._stand(run, "halted", None)
