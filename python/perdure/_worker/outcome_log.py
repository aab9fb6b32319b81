"""Logging halts and failures.

Where logging is not set up, Python prints them. A script that gets the exception from `result` would then show it
twice, so there they are held back for a moment, and dropped if a caller is told.
"""

import logging

from perdure._api.times import SECOND
from perdure._worker.config import Host
from perdure._worker.timers import Timers

_logger = logging.getLogger("perdure")

_HELD_FOR = SECOND


class OutcomeLog:
    def __init__(self, host: Host, timers: Timers) -> None:
        self._host, self._timers = host, timers
        self._held: dict[str, tuple[int, str]] = {}

    def log(self, run_id: str, level: int, text: str) -> None:
        if _logger.hasHandlers():
            return _logger.log(level, "%s", text, extra={"run_id": run_id})
        if not self._held and not self._host.has_virtual_clock:  # a timer would move that clock
            self._timers.set(self, self._host.clock() + _HELD_FOR, OutcomeLog.flush)
        self._held[run_id] = level, text

    def caller_was_told(self, run_id: str) -> None:
        self._held.pop(run_id, None)

    def flush(self) -> None:
        held, self._held = self._held, {}
        for run_id, (level, text) in held.items():
            _logger.log(level, "%s", text, extra={"run_id": run_id})
