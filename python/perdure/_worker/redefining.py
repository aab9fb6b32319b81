"""A workflow has been defined again while its engine runs."""

from collections.abc import Collection

from perdure._native import Core
from perdure._storage.protocol import STATE_OF, Store, Summary

_SCAN_PAGE = 10_000


def use_new_definitions(core: Core, store: Store, groups: Collection[str]) -> None:
    """Idle runs are replayed when they next move, and halted ones are tried again. A busy run keeps its code."""
    if not core.moves_runs:
        return
    for run_id, group, is_busy in core.runs():
        if group in groups and not is_busy and (run := core.find(run_id)) is not None and run.status == "waiting":
            run.release()
    cursor = 0
    while page := store.scan(states=[STATE_OF["halted"]], waking=False, after=cursor, limit=_SCAN_PAGE):
        for _, run_id, summary in page:
            if Summary(*summary).group in groups:
                core.try_halted(run_id)
                core.wake_later(run_id)
        cursor = page[-1][0]
