"""When an owner gives the directory to a guest. It does so only while it has nothing to do, so no step is cut off.

Each hand-over goes up in rank, or lets a run move that could not. So engines never pass it back and forth for nothing.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from perdure._ipc.messages import Offer
from perdure._storage.seam import Summary, workflow_of
from perdure._worker.code import lack_of
from perdure._worker.core import Core
from perdure._worker.territory import Territory

T = TypeVar("T")


class SharedTerritory(Territory):
    def __init__(self, core: Core, offers: Mapping[Any, Offer]) -> None:
        super().__init__(core)
        self._offers = offers

    def is_unknown(self, group: str) -> bool:
        return super().is_unknown(group) and self._who_has(group) is None

    def is_offered(self, group: str) -> bool:
        return self._who_has(group) is not None

    def why_lacking(self, group: str) -> str:
        if (process := self._who_has(group)) is None:
            return lack_of(group)
        name, version = workflow_of(group)
        return (
            f"the engine that owns this journal ({self._core.config.writer}) lacks version {version} of the workflow "
            f"{name!r}; the run moves once that one is idle and hands over to {process}, which has it. "
            "To avoid such waits, give every worker all the workflows"
        )

    def _who_has(self, group: str) -> str | None:
        return next((offer.process for offer in self._offers.values() if group in offer.groups), None)


def choose_heir(core: Core, own: Offer, offers: Mapping[T, Offer]) -> T | None:
    """Call it in a turn that has left no run ready."""
    if core.closing or core.failure is not None or core.dispatcher.executing or core.backlog:
        return None
    claims = [guest for guest, offer in offers.items() if offer.rank > own.rank or _can_move_a_run(core, offer)]
    if not claims or any(run.jobs or run.trip or run.barriers for run in core.roster.residents.values()):
        return None
    return max(claims, key=lambda guest: len(offers[guest].groups) + offers[guest].rank)


def _can_move_a_run(core: Core, offer: Offer) -> bool:
    lacking, catalog = core.mover.code.lacking, core.config.catalog
    for group in lacking.keys() & offer.groups:
        if catalog.find(group) is not None:
            continue
        for run_id in lacking[group]:
            if (described := core.store.describe(run_id)) is None:
                continue
            summary = Summary(*described[1])
            # A child is listed under its ancestors too. If replaying one of them did not find its code, that is gone.
            if summary.group != group and any(run_id in runs and catalog.find(g) for g, runs in lacking.items()):
                continue
            if summary.status in ("pending", "running", "waiting"):
                return True
            if summary.status == "halted" and group in offer.untried:
                return True
    return False
