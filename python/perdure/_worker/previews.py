"""Replaying a copy of a run with the records that an intervention would give it, to learn whether it could go on.

Which records a workflow asks for depends on its code, so the records alone can tell only that it may not.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from perdure._native import Core, LoadedRun, Records, pack_entry
from perdure._policy.halts import MISFITS, Halt
from perdure._program.dry import DryRun
from perdure._program.program import Program
from perdure._program.reconciling import asked_in
from perdure._storage.protocol import STATE_OF, Entry, Store, Summary, pieces
from perdure._worker.catalog import Catalog

_KEEP: Entry = {"kind": "operator", "verb": "resume", "mode": "keep", "by": "", "why": ""}


class Previews:
    def __init__(self, core: Core, store: Store, catalog: Catalog, search_code: Callable[[str], object]) -> None:
        self._core, self._store, self._catalog, self._search_code = core, store, catalog, search_code

    def has_code(self, run: LoadedRun) -> bool:
        """A child's may first have to be learned from its parent."""
        if self._catalog.find(run.group) is None and run.entry(0).get("parent") is not None:
            self._search_code(run.id)
        return self._catalog.find(run.group) is not None

    def fits(self, run_id: str, added: Sequence[Entry], *, to_the_end: bool = False) -> bool:
        """Whether the code fits the run's records and then these. True also if the code is not at hand.

        `to_the_end` asks that it comes to all of them, and does not stop to wait on the way.
        """
        if (copy := self._copy(run_id, added)) is None:
            return True
        return self._replay(copy) is not None and not (to_the_end and copy.run.missed)

    def fits_before(self, run_id: str, index: int, *, under_id: str) -> bool:
        """Likewise, for the records before that one, while `ctx.run_id` gives that id."""
        return (copy := self._copy(run_id, (), under_id)) is None or self._replay(copy.before(index)) is not None

    def aliases_to_keep(self, run_id: str) -> list[Entry] | None:
        """The records by which the run would keep its drifted results. None if the code does not fit it even so."""
        return None if (copy := self._copy(run_id, [_KEEP])) is None else self._replay(copy)

    def aliases_for_fork(self, run_id: str, group: str, entries: Sequence[Entry]) -> list[Entry] | None:
        """Likewise, for a run that has yet to be stored."""
        now = entries[-1]["time"]
        records = _packed([*entries, _KEEP | {"time": now}], 0)
        summary = Summary(STATE_OF["running"], None, group, now, now, 0, 0)
        return self._replay(DryRun(run_id, summary, len(records), partial(_from, records)))

    def slots_to_ask_for(self, run_id: str, added: Sequence[Entry]) -> list[int]:
        """Those that the code would have to come to, if it is to fit. It needs no code."""
        return [] if (copy := self._copy(run_id, added)) is None else copy.run.unclaimed()

    def _copy(self, run_id: str, added: Sequence[Entry], under_id: str | None = None) -> DryRun | None:
        self._core.flush()
        if (described := self._store.describe(run_id)) is None:
            return None
        length, summary = described[0], Summary(*described[1])
        more = _packed([{"time": self._core.now()[0]} | entry for entry in added], length)

        def read(start: int) -> Iterator[Records]:
            yield from pieces(self._store, run_id, start, length)
            yield from _from(more, max(start, length))

        running = summary._replace(state=STATE_OF["running"], mark=0)
        return DryRun(under_id or run_id, running, length + len(added), read)

    def _replay(self, copy: DryRun) -> list[Entry] | None:
        """Gives the aliases that the replay has made, or None if the code does not fit."""
        aliases: list[Entry] = []

        class Noting(Program):
            def alias(self, number: int, slot: int, kept: bytes | None) -> None:
                aliases.append({"kind": "alias", "slot": slot, "step_key": asked_in(self, number).key, "kept": kept})
                super().alias(number, slot, kept)

        if (workflow := self._catalog.find(copy.run.group)) is None:
            return []
        try:
            with copy.program(workflow, lambda _: None, Noting) as program:
                copy.replay(program)
        except Halt as halt:
            return None if halt.reason in MISFITS else []
        return aliases


def nearest(steps: Sequence[int], works: Callable[[int], bool]) -> int:
    """One of the last that works, or else the first. Each try is a replay, so it goes back in growing strides."""
    back = 1
    while back < len(steps) and not works(steps[-back]):
        back += max(1, back // 4)
    return steps[-min(back, len(steps))]


def _packed(entries: Sequence[Entry], first: int) -> Records:
    return Records([pack_entry(entry) for entry in entries], first=first)


def _from(records: Records, start: int) -> Iterator[Records]:
    if rest := [records[at] for at in range(start - records.first, len(records))]:
        yield Records(rest, first=start)
