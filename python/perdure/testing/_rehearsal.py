"""Replaying stored runs under given code, with nothing performed and nothing written."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import Any, TypeAlias

from perdure._api.workflow import Workflow
from perdure._policy import run_halts
from perdure._policy.halts import Halt
from perdure._replay.driver import Driver, Settings
from perdure._replay.history import History
from perdure._worker.catalog import Catalog, workflows_in
from perdure.testing._sources import StoredRun

Workflows: TypeAlias = Sequence[Workflow[..., Any] | ModuleType]


def replay(driver: Driver) -> None:
    """As far as the records go. Raises Halt."""
    try:
        driver.advance()
        while driver.busy:
            driver.advance()
    except Exception as error:
        raise run_halts.replay_raised(error, with_traceback=False) from error


class Rehearsal:
    def __init__(self, workflows: Workflows, find: Callable[[str], StoredRun | None]) -> None:
        self._find = find
        self._given, self._met = Catalog(), Catalog()
        for workflow in workflows_in(workflows):
            self._given.add(workflow)
            self._met.add(workflow)
        self._started_by: dict[str, Catalog] = {}

    @contextlib.contextmanager
    def driver(self, history: History, workflow: Workflow[..., Any]) -> Iterator[Driver]:
        """Raises Halt if the workflow cannot be called."""

        def learn(started: Workflow[..., Any]) -> None:
            self._met.add(started)  # refuses a second definition, as an engine does
            self._started_by.setdefault(history.run_id, Catalog()).add(started)

        driver = Driver(history, workflow, Settings(dry=True, learn=learn), {}, set())
        try:
            yield driver
        finally:
            driver.drop()

    def workflow_of(self, run: StoredRun) -> Workflow[..., Any] | None:
        """One that was given, or for a child the one that its parent names: all that a new engine is sure to find."""
        line, seen = [run], {run.id}
        while self._known(line[-1]) is None and (parent := self._parent(line[-1])) and parent.id not in seen:
            line.append(parent)
            seen.add(parent.id)
        for ancestor in reversed(line[1:]):
            if ancestor.id not in self._started_by and (workflow := self._known(ancestor)):
                self._started_by[ancestor.id] = Catalog()
                with contextlib.suppress(Halt), self.driver(ancestor.history(), workflow) as driver:
                    replay(driver)
        return self._known(run)

    def _parent(self, run: StoredRun) -> StoredRun | None:
        parent = run.start.get("parent")
        return None if parent is None else self._find(parent)

    def _known(self, run: StoredRun) -> Workflow[..., Any] | None:
        named = self._started_by.get(run.start.get("parent") or "")
        return self._given.find(run.group) or (None if named is None else named.find(run.group))


def lack_of(run: StoredRun) -> str:
    start = run.start
    return f"run {run.id!r} needs version {start['version']} of the workflow {start['workflow']!r}, which was not given"
