"""Where a run's code stood, and what its variables held, just after one of its records."""

import linecache
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

from perdure._api import requests
from perdure._api.context import Context
from perdure._api.errors import NotFound
from perdure._client.engine import Run
from perdure._native import Records
from perdure._policy.diagnosis import summary
from perdure._policy.entries import request_text
from perdure._policy.halts import Halt
from perdure._replay.branch import Branch
from perdure._replay.driver import Driver
from perdure._replay.leaf import Leaf
from perdure._values.codec import preview
from perdure.testing import _sources
from perdure.testing._rehearsal import Rehearsal, Workflows, lack_of, replay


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
    rehearsal = Rehearsal(workflows, partial(_sources.from_same_engine, run))
    if (workflow := rehearsal.workflow_of(stored)) is None:
        raise NotFound(lack_of(stored))
    records = Records([stored.records[at] for at in range(index - first + 1)])
    try:
        with rehearsal.driver(stored._replace(records=records).history(), workflow) as driver:
            try:
                replay(driver)
            except Halt as halt:
                return Moment(_branches(driver), halt.text(run.id))
            return Moment(_branches(driver), None, _ending(driver))
    except Halt as halt:
        return Moment([], halt.text(run.id))


def _branches(driver: Driver) -> list[BranchState]:
    return [BranchState(each.path, list(map(_frame, each.frames())), _awaited(each)) for each in driver.branches]


def _frame(frame: FrameType) -> Frame:
    file, line = frame.f_code.co_filename, frame.f_lineno
    variables = {
        name: preview(value)
        for name, value in frame.f_locals.items()
        if name.isidentifier() and not isinstance(value, Context)
    }
    return Frame(file, line, frame.f_code.co_name, linecache.getline(file, line).strip(), variables)


def _awaited(branch: Branch) -> str | None:
    if isinstance(node := branch.child, Leaf):
        return request_text((node.opening or node.describe()) | {"branch": None})
    return None if node is None else type(node).__name__.lower()


def _ending(driver: Driver) -> str | None:
    if driver.root.outcome is None:
        return None
    value, error = driver.root.outcome
    if error is not None:
        return f"raises {summary(error)}"
    return "continues as new" if isinstance(value, requests.Continue) else f"returns {preview(value)}"
