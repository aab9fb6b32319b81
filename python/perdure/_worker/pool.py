"""The threads that host a worker. They are all alike: each takes a turn, runs a step or leads a sync, whichever is due.

A thread wakes a spare only when it leaves work behind. The spare queues for the GIL, and so takes over just when the
first one blocks. A lone run therefore never changes thread, and any number of runs share a sync.
"""

import os
import threading
import time
from collections.abc import Callable
from contextvars import Context
from typing import TYPE_CHECKING

from perdure._api.current import current_step, running_step
from perdure._api.errors import JournalError, PerdureError
from perdure._api.times import SECOND
from perdure._storage.protocol import Closed
from perdure._worker.answers import Answer
from perdure._worker.commands import Command
from perdure._worker.performing.execution import Execution, Stage
from perdure._worker.performing.loop_thread import LoopThread
from perdure._worker.performing.trip import Trip, TripStep
from perdure._worker.worker import Worker

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

_STEPS_BEFORE_A_SYNC = 256
"""A sync waits for the steps that can run, so that their records share it; but not for more than this many."""
_LONGEST_NAP_SECONDS = 1.0
"""The wall clock can jump, so a far deadline is looked at again this often."""
_STUCK_TURN_SECONDS = 5.0
_NEVER = 2**63
_BEGUN = Stage.BEGUN


class Pool:
    """A host for a worker, and a link to it."""

    def __init__(self, loop: "AbstractEventLoop | None" = None) -> None:
        self._lock = threading.Lock()
        self._parked: list[threading.Lock] = []
        self._threads, self._rousing = 0, False
        self._turner: int | None = None
        self._turn_due = False
        self._passed_over = 0
        self._stopped = False
        self._loop = loop
        self._loop_thread: LoopThread | None = None
        self._alarm, self._alarm_moved = _NEVER, threading.Event()
        self._timekeeper: threading.Thread | None = None
        self._closing = threading.Lock()
        self.inherited = False

    def start(self, worker: Worker) -> None:
        """The worker was made with this as its host."""
        self.worker, self.core = worker, worker.scheduler.core
        self._syncing = [False] * (self.core.barriers.top + 1)
        self._most_threads = worker.config.threads + len(self._syncing)
        if self.worker.inbox:
            self.notice()

    # As a link

    def ask(self, command: Command, command_id: bytes | None = None) -> Answer:
        if self.inherited:
            raise JournalError("this engine was opened before the process forked; open a new one in the child")
        if self._turner == threading.get_ident():
            raise PerdureError(
                "workflow code cannot use an engine or a run handle; use ctx.child, ctx.start or ctx.signal, or a step"
            )
        return self.worker.ask(command, command_id)

    wait = staticmethod(Answer.wait)

    def learned(self) -> None:
        if not self.inherited:
            self.worker.learned()

    def close(self, grace: float) -> None:
        if self.inherited:
            return
        # No lock is held during the grace, so that Ctrl-C or exit can cut short another thread's close.
        try:
            if not self._stopped:
                self.worker.post(self.worker.begin_closing)
                if not self.worker.drained.wait(grace):
                    self._wait_for_inbox()
        finally:
            with self._closing:
                if not self._stopped:
                    self._stop()

    def puts_off(self, close: Callable[[float], None], grace: float) -> bool:
        """One of its own steps would wait for itself, so for that caller the closing goes on in another thread."""
        step = running_step.get(None) and current_step()
        if not (isinstance(step, Execution | TripStep) and self.core.roster.residents.get(step.run_id) is step.run):
            return False
        self.worker.post(self.worker.begin_closing)
        threading.Thread(target=Context().run, args=(close, grace), name="perdure-close").start()
        return True

    def abandon(self) -> None:
        """In a forked child, where its threads are gone and its locks may be held."""
        self.inherited = True
        self.worker.store.abandon()

    def _wait_for_inbox(self) -> None:
        """Outcomes that have been posted already are recorded even when there is no grace."""
        handled = Answer()
        self.worker.post(handled.settle)
        handled.wait(1.0 if self.worker.failure is None else 0)

    def _stop(self) -> None:
        with self._lock:
            self._stopped = True
            for bell in self._parked:
                bell.release()
            self._parked.clear()
        self._alarm_moved.set()
        patience = time.monotonic() + _STUCK_TURN_SECONDS
        while self._turner is not None and time.monotonic() < patience:
            time.sleep(0.0005)
        try:
            if self._turner is None:
                self.worker.close()
            else:  # workflow code hangs; all that was recorded before it ran is in the store
                self.worker.refuse(Closed("the engine is closed"))
                self.worker.store.close()
        finally:
            if self._loop_thread is not None:
                self._loop_thread.stop()

    # As a host

    @staticmethod
    def clock() -> int:
        return time.time_ns() // 1000

    @staticmethod
    def entropy(size: int) -> bytes:
        return os.urandom(size)

    def event_loop(self) -> "AbstractEventLoop":
        if self._loop is None or self._loop.is_closed():  # an engine may outlive the loop that opened it
            self._loop_thread = LoopThread()
            self._loop_thread.start()
            self._loop = self._loop_thread.loop
        return self._loop

    @staticmethod
    def offload(work: Callable[[], None]) -> None:
        threading.Thread(target=work, name="perdure-maintenance", daemon=True).start()

    def notice(self) -> None:
        with self._lock:
            if self._turner is None:  # or it will look at the inbox when its turn is over
                self._rouse()

    def _rouse(self) -> None:
        if self._rousing or self._stopped:
            return
        if self._parked:
            # Ctrl-C can strike after any call, so the release is the only one here.
            bell, self._rousing = self._parked[-1], True
            del self._parked[-1]
            bell.release()
        elif self._threads < self._most_threads:
            try:
                threading.Thread(target=self._serve, name=f"perdure-{self._threads}", daemon=True).start()
            except RuntimeError:  # the process may have no more; those that it has get to the work in time
                if self._threads:
                    return
                raise
            self._threads += 1
            self._rousing = True

    def _serve(self) -> None:
        bell, me, worker, core = threading.Lock(), threading.get_ident(), self.worker, self.core
        bell.acquire()
        inbox, runnable, barriers = worker.inbox, core.dispatcher.runnable, core.barriers
        may_start_steps = core.hooks.may_start_steps
        roused, turned = True, False
        while True:
            execution, level, parked = None, 0, False
            with self._lock:
                if turned:
                    self._turner = None
                if self._stopped or worker.failure is not None:
                    return
                if roused:
                    self._rousing = roused = False
                unsynced = self._unsynced_level() if barriers.unmet else 0
                may_turn = self._turner is None and bool(inbox or self._turn_due)
                if may_turn and not (turned and (runnable or unsynced)):
                    self._turner, self._turn_due, turned = me, False, True
                else:
                    turned = False
                    if unsynced and (not runnable or self._passed_over >= _STEPS_BEFORE_A_SYNC):
                        level, self._syncing[unsynced], self._passed_over = unsynced, True, 0
                        unsynced = self._unsynced_level()
                    elif runnable:
                        try:
                            execution = runnable.popleft()
                        except IndexError:  # others take from it without the lock
                            continue
                        self._passed_over += unsynced > 0
                    else:
                        self._parked.append(bell)
                        parked = True
                    if may_turn or runnable or unsynced:
                        self._rouse()
            if turned:
                self._take_turn()
            elif execution is not None and not may_start_steps():  # it may have been frozen since the hand-over
                inbox.append((core.dispatcher.put_off, (execution,)))
            elif type(execution) is Trip and not (runnable or unsynced):
                self._sprint(execution, me)
            elif execution is not None:
                inbox.append(execution.call())
                # While a spare is on its way, nothing is left unseen if one of these blocks.
                while self._rousing and runnable and self._passed_over < _STEPS_BEFORE_A_SYNC and may_start_steps():
                    try:
                        execution = runnable.popleft()
                    except IndexError:
                        break
                    self._passed_over += unsynced > 0
                    inbox.append(execution.call())
            elif level:
                self._sync(level)
            elif parked:
                roused = bell.acquire()

    def _sprint(self, trip: Trip, me: int) -> None:
        """A run that has the engine to itself goes from step to step with the least ado."""
        worker, core, lock = self.worker, self.core, self._lock
        inbox, express, may_start_steps = worker.inbox, core.express, core.hooks.may_start_steps
        while True:
            message = trip.call()
            with lock:
                if message[0] is not express.on_return or self._is_astir():
                    return inbox.append(message)
                self._turner = me
            try:
                goes_on = express.advance_alone(trip, me)
            except Exception as error:
                goes_on = False
                worker.stop_on(error)
            with lock:
                self._turner = None
                if not goes_on:
                    self._turn_due = True
                    return
                if inbox or self._stopped:  # whoever posted during that turn counts on this thread
                    break
                if not trip.level and may_start_steps():
                    trip.stage = _BEGUN
                    continue
                if not trip.level or self._syncing[trip.level] or worker.has_answered:
                    break
                self._syncing[trip.level] = True
            if not self._sync_for(trip):
                break
        inbox.append((express.rejoin, (trip,)))

    def _sync_for(self, trip: Trip) -> bool:
        """Whether it still has the engine to itself afterwards, and so has begun."""
        if not self._reach(trip.level):
            return False
        with self._lock:
            self._syncing[trip.level] = False
            if self._is_astir() or trip.execution or not self.core.hooks.may_start_steps():
                return False
            trip.stage = _BEGUN
        return True

    def _is_astir(self) -> object:
        worker, core = self.worker, self.core
        return self._turner or worker.inbox or self._turn_due or self._stopped or worker.failure or core.barriers.unmet

    def _unsynced_level(self) -> int:
        barriers = self.core.barriers
        for level in barriers.unmet:
            if barriers.needs[level] > barriers.reached[level] and not self._syncing[level]:
                return level
        return 0

    def _take_turn(self) -> None:
        if self.worker.turn():
            self._turn_due = True
        timers = self.core.timers
        if timers.heap and (alarm := timers.earliest()) is not None and alarm < self._alarm:
            self._alarm = alarm
            self._alarm_moved.set()
            if self._timekeeper is None:
                self._start_timekeeper()

    def _start_timekeeper(self) -> None:
        timekeeper = threading.Thread(target=self._keep_time, name="perdure-timers", daemon=True)
        try:
            timekeeper.start()
            self._timekeeper = timekeeper
        except RuntimeError:  # the process is exiting, or may have no more threads; the next turn tries again
            self._alarm = _NEVER

    def _sync(self, level: int) -> None:
        if self.worker.has_answered:
            # That caller is queuing for the GIL. Given it now, its next command shares this sync and not the next.
            self.worker.has_answered = False
            time.sleep(0)
            if self.worker.inbox:
                self._syncing[level] = False
                return
        if self._reach(level):
            self._syncing[level] = False
            self._turn_due = True

    def _reach(self, level: int) -> bool:
        """After a failure the level stays taken: a sync is never retried."""
        try:
            (self.core.telemetry or self.core.barriers).reach(level)
        except JournalError as error:
            self.worker.inbox.append((self.worker.fail, (error,)))
            return False
        return True

    def _keep_time(self) -> None:
        while not self._stopped and self.worker.failure is None:
            self._alarm_moved.clear()
            alarm = self._alarm
            if alarm <= self.clock():
                self._alarm = _NEVER
                self.worker.post(_nothing)  # the turn fires the timers, and sets the next alarm
            elif not self._stopped:
                nap = min((alarm - self.clock()) / SECOND, _LONGEST_NAP_SECONDS)
                self._alarm_moved.wait(None if alarm == _NEVER else max(nap, 0))


def _nothing() -> None:
    pass
