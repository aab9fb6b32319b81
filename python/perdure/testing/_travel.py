"""Where a run's code stood, and what its variables held, just after one of its records."""

import linecache
from dataclasses import dataclass
from types import FrameType
from typing import Any

from perdure._api.context import Context
from perdure._api.errors import NotFound
from perdure._client.engine import Run
from perdure._native import Records
from perdure._policy.diagnosis import summary
from perdure._policy.entries import request_text
from perdure._policy.halts import Halt
from perdure._program.dry import DryRun
from perdure._program.program import Program
from perdure._program.reconciling import asked_in
from perdure._program.stacks import frames, waits_of_tasks
from perdure._values.codec import preview
from perdure._values.secrets import MASK, is_secret_name, without_secrets
from perdure.testing import _sources
from perdure.testing._rehearsal import Rehearsal, Workflows, lack_of


@dataclass(frozen=True)
class Frame:
    file: str
    line: int
    function: str
    source: str
    variables: dict[str, str]
    """A one-line preview of each."""


@dataclass(frozen=True)
class BranchState:
    path: str
    """Empty for the workflow itself."""
    frames: list[Frame]
    """Outermost first."""
    waits_for: str | None
    task: str | None = None
    """The name of the asyncio task that this is, within that branch."""


@dataclass(frozen=True)
class Moment:
    branches: list[BranchState]
    halt: str | None = None
    """Why this code cannot replay that far. The branches are then where it stopped."""
    ending: str | None = None
    """What the workflow has returned or raised, if it has."""


def travel(run: Run[Any], index: int, workflows: Workflows) -> Moment:
    """Replay the records up to and including `index`. No step runs, and nothing is written."""
    stored = _sources.from_handle(run)
    first, last = stored.base, stored.base + len(stored.records) - 1
    if not first <= index <= last:
        raise NotFound(f"the history of run {run.id!r} has records {first} to {last}, and {index} is not among them")

    def load(run_id: str) -> DryRun | None:
        other = _sources.from_same_engine(run, run_id)
        return other and other.load()

    copy = stored._replace(records=Records([stored.records[at] for at in range(index - first + 1)])).load()
    rehearsal = Rehearsal(workflows, load)
    if (workflow := rehearsal.workflow_of(copy)) is None:
        raise NotFound(lack_of(copy.run))
    try:
        with rehearsal.program(copy, workflow) as program:
            try:
                copy.replay(program)
            except Halt as halt:
                return Moment(_branches(program), halt.text(run.id))
            return Moment(_branches(program), None, _ending(program))
    except Halt as halt:
        return Moment([], halt.text(run.id))


def _branches(program: Program) -> list[BranchState]:
    states = [
        BranchState(branch.path, list(map(_frame, frames(branch.stack))), group or _awaited(program, request))
        for branch, request, group in program.branches()
    ]
    if (runner := program.context._event_loop) is not None:
        states += [_task(task) for task in runner.loop.tasks if not task.done()]
    return states


def _task(task: Any) -> BranchState:
    branch, code = task.owner.branch, task.get_coro()
    labels = (operation._label for operation, coroutine in waits_of_tasks(branch).values() if coroutine is code)
    return BranchState(branch.path, list(map(_frame, frames([code]))), next(labels, None), task.get_name())


def _frame(frame: FrameType) -> Frame:
    file, line = frame.f_code.co_filename, frame.f_lineno
    variables = {
        name: MASK if is_secret_name(name) else f"<{type(value).__name__}>" if name == "self" else preview(value)
        for name, value in frame.f_locals.items()
        if name.isidentifier() and not isinstance(value, Context)
    }
    return Frame(file, line, frame.f_code.co_name, without_secrets(linecache.getline(file, line).strip()), variables)


def _awaited(program: Program, request: int | None) -> str | None:
    return None if request is None else request_text(asked_in(program, request).opening | {"branch": None})


def _ending(program: Program) -> str | None:
    if program.outcome is None:
        return None
    value, error = program.outcome
    if error is not None:
        return f"raises {summary(error)}"
    return "continues as new" if value is ... else f"returns {preview(value)}"
