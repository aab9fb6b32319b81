"""Finding the code that a run needs, and keeping track of the runs whose code this engine lacks."""

import contextlib
import logging
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from perdure._api.workflow import Workflow
from perdure._policy.halts import Halt
from perdure._replay.driver import Driver
from perdure._replay.history import History
from perdure._worker.roster import Resident

if TYPE_CHECKING:
    from perdure._worker.core import Core

_logger = logging.getLogger("perdure")

_LONG_LIVED = 10_000_000
"""A script that opens a journal and then starts its workflow lacks nothing, so the log waits this long."""


class Code:
    def __init__(self, core: "Core") -> None:
        self._core = core
        self._catalog = core.config.catalog
        self.lacking: dict[str, dict[str, None]] = {}
        """By group, the runs that are due and may be able to move once its workflow is known."""
        self._replayed: dict[str, int] = {}
        """How long each run was when it was replayed aside. Another core may have moved it since."""
        self._logged: set[str] = set()

    def workflow(self, run: Resident) -> Workflow[..., Any] | None:
        """A child's workflow is learned by replaying its parent, which is found the same way."""
        if (workflow := self._catalog.find(run.group)) is not None:
            return workflow
        line, ids = [run], {run.id}
        while (
            self._catalog.find(line[-1].group) is None and (parent := self._parent(line[-1])) and parent.id not in ids
        ):
            ids.add(parent.id)
            line.append(parent)
        for ancestor in reversed(line[1:]):
            length = ancestor.history.base + ancestor.history.length
            if self._replayed.get(ancestor.id) != length and (known := self._catalog.find(ancestor.group)):
                self._replayed[ancestor.id] = length
                self.replay_aside(ancestor, known)
        if (workflow := self._catalog.find(run.group)) is None:
            for each in line:
                self.lacking.setdefault(each.group, {})[run.id] = None
            if run.group not in self._logged and self._catalog:
                self._logged.add(run.group)
                self._core.timers.set((Code, run.group), self._core.clock() + _LONG_LIVED, self._log)
        return workflow

    def _parent(self, run: Resident) -> Resident | None:
        parent = run.history.start.get("parent")
        return None if parent is None else self._core.roster.peek(parent)

    def replay_aside(self, run: Resident, workflow: Workflow[..., Any]) -> History:
        """Replay a copy of the run as far as it goes, to meet the functions and the workflows that it names."""
        history = self._core.roster.reread(run)
        with contextlib.suppress(Halt):
            driver = Driver(history, workflow, replace(self._core.settings, dry=True, strict=False), {}, set())
            try:
                driver.advance()
                while driver.busy:
                    driver.advance()
            finally:
                driver.drop()
        return history

    def refresh(self) -> None:
        """The catalog may have grown."""
        self._core.hooks.catalog_grew()
        for group in list(filter(self._catalog.find, self.lacking)):
            self._replayed.clear()
            for run_id in self.lacking.pop(group):
                self._core.wake_later(run_id)

    def _log(self, key: tuple[object, str]) -> None:
        if runs := self.lacking.get(key[1]):
            why = self._core.hooks.why_lacking(key[1])
            _logger.warning("%d unfinished runs, such as %r, wait: %s", len(runs), next(iter(runs)), why)
