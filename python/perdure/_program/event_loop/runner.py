"""Making a run's loop the running one while its code runs, and closing its tasks and generators afterwards."""

import asyncio
import contextlib
import sys
from asyncio import _enter_task, _get_running_loop, _leave_task, _set_running_loop
from collections.abc import Callable
from typing import Any

from perdure._api.context import Context
from perdure._native import Branch, Step
from perdure._program.closing import drop_async_generator, drop_stack
from perdure._program.event_loop.branch_task import BranchTask
from perdure._program.event_loop.loop import EventLoop
from perdure._program.event_loop.switching import running_loop
from perdure._program.inline_calls import InlineCalls


class Runner:
    def __init__(self, program: InlineCalls, is_bug: Callable[[BaseException], bool]) -> None:
        self.loop, self._is_bug = EventLoop(program), is_bug  # type: ignore[abstract]
        self.wait_for = self.loop.wait_for
        self._branches: dict[int, BranchTask] = {}
        """By the id of its stack."""
        self._count = 0

    def current_branch(self) -> Branch:
        """The branch of the running task; or the program's own, since a map's iterator runs in no task."""
        task = asyncio.current_task(self.loop)
        branch: Branch = self.loop.program.branch if task is None else self.loop.owner().branch
        return branch

    def resume_code(self, stack: list[Any] | None, code: Any, value: Any, error: BaseException | None) -> Any:
        """Without a stack, the code is the iterator of a map."""
        loop = self.loop
        if loop.is_used or error is not None or stack is None or _get_running_loop() is not None:
            with self._running():
                return self._resume(stack, code, value, error)
        # Most workflows never touch asyncio, and this is all that they pay for it.
        task: Any = self._branches.get(id(stack)) or self._add_branch(stack)
        _set_running_loop(loop)
        _enter_task(loop, task)
        try:
            yielded = code.send(value)
            return yielded if type(yielded) is Step and not task._must_cancel else task.wait_for(yielded, code)
        except BaseException as ending:
            if len(stack) > 1:
                raise
            return self._end(stack, task, ending)
        finally:
            _leave_task(loop, task)
            _set_running_loop(None)
            if loop.is_used:
                sys.set_asyncgen_hooks(None, None)

    def _resume(self, stack: list[Any] | None, code: Any, value: Any, error: BaseException | None) -> Any:
        if stack is None:
            return code.send(value)
        loop, task = self.loop, self._branches.get(id(stack)) or self._add_branch(stack)
        if loop.is_used and (error is not None or not task.is_parked):
            loop.note_progress()
        _enter_task(loop, task)  # type: ignore[arg-type]
        try:
            return task.resume(code, value, error)
        except BaseException as ending:
            if len(stack) > 1:
                raise
            return self._end(stack, task, ending)
        finally:
            _leave_task(loop, task)  # type: ignore[arg-type]
            if loop.is_used and not task.is_parked:  # from one future to the next, it may only be polling
                loop.note_progress()

    def _add_branch(self, stack: list[Any]) -> BranchTask:
        self._count -= 2  # apart from the numbers of futures, and never -1, which is no hash
        task = self._branches[id(stack)] = BranchTask(self.loop, self.loop.program.branch, self._count)
        self.loop.main = self.loop.main or task
        return task

    def _end(self, stack: list[Any], task: BranchTask, ending: BaseException) -> Any:
        """What has to halt the run does so before any task is cancelled for it."""
        has_failed, program = not isinstance(ending, StopIteration), self.loop.program
        try:
            has_leftovers = self.loop.is_used and task.has_leftovers(has_failed=has_failed)
            if has_leftovers and not (program.context._attention or (has_failed and self._stops_the_run(ending))):
                try:
                    return task.stop_leftovers(ending)
                except BaseException as ended:
                    ending = ended
            del self._branches[id(stack)]
            task.set_result(None)
            raise ending
        finally:
            del ending  # or this frame and its traceback would keep each other, and the whole run

    def _stops_the_run(self, error: BaseException) -> bool:
        return isinstance(error, KeyboardInterrupt) or self._is_bug(error)

    def run_callbacks(self) -> None:
        with self._running():
            self.loop.run_callbacks()

    def _running(self) -> contextlib.AbstractContextManager[None]:
        return running_loop(self.loop, self.loop.asyncgen_hooks() if self.loop.is_used else (None, None))

    def close(self, stacks: list[list[Any]], context: Context) -> None:
        """Close all code now, in order, or the collector would run `finally` clauses inside another run's code."""
        loop = self.loop
        loop.mark_closed()
        if stacks or loop.tasks or loop.generators:
            with self._running():
                for stack in stacks:
                    self._drop(self._branches.get(id(stack)), loop.program.variables, stack, context)
                while loop.tasks:
                    del loop.tasks[task := next(iter(loop.tasks))]
                    task._log_destroy_pending = False  # type: ignore[attr-defined]
                    self._drop(task, getattr(task, "variables", loop.program.variables), [task.get_coro()], context)
                for generator in list(loop.generators):
                    drop_async_generator(generator)
        loop.main = None
        loop.generators.clear()
        self._branches.clear()

    def _drop(self, task: Any, variables: Any, stack: list[Any], context: Context) -> None:
        if task is not None:
            _enter_task(self.loop, task)
        try:
            variables.run(drop_stack, stack, context)
        finally:
            if task is not None:
                _leave_task(self.loop, task)
