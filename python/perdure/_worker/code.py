"""Finding the code that a run needs, and keeping track of the runs whose code this engine lacks."""

import contextlib
import logging
from collections.abc import Callable
from typing import Any

from perdure._api.times import SECOND
from perdure._api.workflow import Workflow
from perdure._native import Core, LoadedRun
from perdure._policy.halts import Halt
from perdure._program.compensations import Function, known_by_name, met_in_replay
from perdure._worker.catalog import Catalog
from perdure._worker.hooks import Hooks
from perdure._worker.loading import Loader
from perdure._worker.timers import Timers
from perdure._worker.unused_slots import UnusedSlots

_logger = logging.getLogger("perdure")

_LONG_LIVED = 10 * SECOND
"""A script that opens a journal and then starts its workflow lacks nothing, so the log waits this long."""


class Code:
    def __init__(
        self, core: Core, catalog: Catalog, loader: Loader, hooks: Hooks, timers: Timers, clock: Callable[[], int]
    ) -> None:
        self._core, self._catalog, self._loader, self._hooks = core, catalog, loader, hooks
        self._timers, self._clock = timers, clock
        self.lacking: dict[str, dict[str, None]] = {}
        """By group, the runs that are due and may be able to move once its workflow is known."""
        self._replayed: dict[str, int] = {}
        """How long each run was when it was replayed aside. Another worker may have moved it since."""
        self._logged: set[str] = set()
        self._unused_slots = UnusedSlots(loader, hooks, timers, clock)

    def learn(self, workflow: Workflow[..., Any]) -> None:
        if self._catalog.add(workflow):
            self.refresh()

    def refresh(self) -> None:
        """The catalog may have grown."""
        self._hooks.catalog_grew()
        for group in list(filter(self._catalog.find, self.lacking)):
            self._replayed.clear()
            for run_id in self.lacking.pop(group):
                self._core.wake_later(run_id)
            self._unused_slots.forget(group)
        self._unused_slots.look_again()

    def forget(self, run_id: str) -> None:
        """It has ended."""
        for runs in self.lacking.values():
            runs.pop(run_id, None)

    def workflow(self, run: LoadedRun) -> Workflow[..., Any] | None:
        """A child's workflow is learned by replaying its parent, which is found the same way."""
        if (workflow := self._catalog.find(run.group)) is not None:
            return workflow
        line, last = {run.id: run}, run
        while self._catalog.find(last.group) is None and (parent := self._parent(last)) and parent.id not in line:
            line[parent.id] = last = parent
        for ancestor in reversed(list(line.values())[1:]):
            length = ancestor.base + ancestor.length
            if self._replayed.get(ancestor.id) != length and (known := self._catalog.find(ancestor.group)):
                self._replayed[ancestor.id] = length
                self._replay_aside(ancestor.id, known)
        if (workflow := self._catalog.find(run.group)) is None:
            for each in line.values():
                self.lacking.setdefault(each.group, {})[run.id] = None
            self._unused_slots.note(run)
            if run.group not in self._logged and self._catalog:
                self._logged.add(run.group)
                self._timers.set((Code, run.group), self._clock() + _LONG_LIVED, self._log)
        return workflow

    def compensations(self, run: LoadedRun, slots: list[int]) -> list[tuple[int, Function]] | None:
        """The functions that a replay meets for these. None if the run has to wait for its workflow."""
        if not slots:
            return []
        if (workflow := self.workflow(run)) is None:
            return [] if all(known_by_name(run, slot) for slot in slots) else None
        met = met_in_replay(self._replay_aside(run.id, workflow))
        return [(slot, met[slot]) for slot in slots if slot in met]

    def _parent(self, run: LoadedRun) -> LoadedRun | None:
        parent = run.entry(0).get("parent")
        return None if parent is None else self._loader.peek(parent)

    def _replay_aside(self, run_id: str, workflow: Workflow[..., Any]) -> LoadedRun:
        """Replay a copy of the run as far as it goes, to meet the functions and the workflows that it names."""
        copy = self._loader.copy(run_id)
        assert copy is not None
        with contextlib.suppress(Halt), copy.program(workflow, self.learn) as program:
            copy.replay(program)
        return copy.run

    def _log(self, key: tuple[object, str]) -> None:
        if runs := self.lacking.get(key[1]):
            why = self._hooks.why_lacking(key[1])
            _logger.warning("%d unfinished runs, such as %r, wait: %s", len(runs), next(iter(runs)), why)
