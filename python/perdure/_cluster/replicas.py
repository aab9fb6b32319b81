"""Runs that wait for standbys. They hold up no others, and whoever waits on one is told when it takes too long."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from perdure._api.durability import DISK, tier_of, timeout_of
from perdure._api.errors import BarrierTimeout
from perdure._storage.postgres.names import to_column
from perdure._storage.seam import Batch
from perdure._worker.answers import Answer

if TYPE_CHECKING:
    from perdure._cluster.member import Member


class Replication:
    """A run's row is flagged until its standbys have confirmed, so that other cores, and its next owner, know too."""

    def __init__(self, member: "Member") -> None:
        self._member, self._core, self._store = member, member.core, member.store
        self._unconfirmed: dict[str, tuple[int, int]] = {}
        """For runs that this core owns: the level, and the position that has to reach it."""
        self.highest_written = 0
        self._held_since: dict[str, tuple[int, int]] = {}

    def flag(self, batches: Sequence[Batch], levels: Sequence[int]) -> list[tuple[str, int]]:
        """Call it before they are appended, and pass what it gives to `await_standbys` after."""
        flagged = []
        for (run_id, *_), level in zip(batches, levels, strict=True):
            if level > DISK:
                earlier = self._unconfirmed.get(run_id, (0, 0))[0]
                if level > earlier:
                    self._member.stage("unconfirmed", (to_column(run_id), level))
                flagged.append((run_id, max(level, earlier)))
        return flagged

    def await_standbys(self, flagged: list[tuple[str, int]], position: int) -> None:
        barriers = self._core.barriers
        for run_id, level in flagged:
            needs = [0] * len(barriers.needs)
            needs[tier_of(level)] = barriers.needs[tier_of(level)] = position
            self._unconfirmed[run_id] = (level, position)
            barriers.after(needs, self._confirmed, (run_id, position))

    def _confirmed(self, which: tuple[str, int]) -> None:
        run_id, position = which
        if self._unconfirmed.get(run_id, (0, 0))[1] == position:
            del self._unconfirmed[run_id]
            if self._member.owns(run_id):
                self._member.stage("unconfirmed", (to_column(run_id), 0))
                self._core.post(self._core.waiters.check, run_id)

    def held(self, run_id: str) -> int:
        run = self._core.roster.residents.get(run_id)
        if run is not None and run.history.level_due > DISK:
            return run.history.level_due
        if run_id in self._unconfirmed:
            return self._unconfirmed[run_id][0]
        level = 0 if run is not None else self._store.unconfirmed(run_id)
        if level and self._member.owns(run_id):
            # Its last owner never heard from the standbys. Any later commit stands for what that one wrote.
            self.await_standbys([(run_id, level)], self._store.append(()))
        return level

    def explain(self, level: int) -> str:
        return f"it is committed, and waits for standbys: {self._store.standbys.shortfall(tier_of(level) - DISK)}"

    def reply(self, future: Answer, value: Any, level: int) -> None:
        """Once all that has been flushed at that level is confirmed."""
        core = self._core
        needs = [0] * len(core.barriers.needs)
        needs[tier_of(level)] = core.barriers.needs[tier_of(level)]

        def confirmed(_: None) -> None:
            core.timers.clear(future)
            core.reply(future, value)

        core.barriers.after(needs, confirmed, None)
        core.timers.set(future, core.clock() + timeout_of(level), lambda _: core.reply(future, None, self._late(level)))

    def _late(self, level: int) -> BarrierTimeout:
        return BarrierTimeout(
            f"the record was not confirmed within {timeout_of(level) / 1e6:g} s; {self.explain(level)}"
        )

    def time_out_waiters(self, run_ids: Sequence[str]) -> None:
        """Fail those who wait for a run that has been held, at one and the same record, for its level's timeout."""
        now, earlier = self._core.clock(), self._held_since
        self._held_since = {}
        for run_id in run_ids:
            if (described := self._store.describe(run_id)) and (level := self.held(run_id)):
                length, since = earlier.get(run_id, (-1, now))
                since = since if length == described[0] else now
                self._held_since[run_id] = (described[0], since)
                if now - since >= timeout_of(level):
                    self._core.waiters.fail(run_id, self._late(level))
