"""`verify`: what would become of a journal's runs under other code."""

import contextlib
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from perdure._api.errors import DecodeError, HaltReason, JournalError
from perdure._policy import code_halts, step_halts
from perdure._policy.entries import ENDINGS, Entry, request_text
from perdure._policy.halts import Halt
from perdure._replay.driver import Driver
from perdure._replay.history import Compensation, History
from perdure._replay.leaf import Leaf
from perdure._replay.unwinding import find_function
from perdure._storage.protocol import STATUSES
from perdure._values.codec import decode
from perdure.testing import _sources
from perdure.testing._export import read_export
from perdure.testing._rehearsal import Rehearsal, Workflows, lack_of, replay
from perdure.testing._sources import StoredRun


@dataclass(frozen=True)
class Verdict:
    """What the code makes of one run."""

    run_id: str
    ok: bool
    reason: HaltReason | None = None
    """Why it would halt. None with `ok` False: its workflow is missing, or its records cannot be read."""
    detail: str | None = None
    """For a person. With `ok` True, it says what could not be checked, or what else holds the run up."""


class Finding(NamedTuple):
    verdict: Verdict
    halt: Halt | None = None
    """What the verdict's detail was made from."""


def verify(source: str | PathLike[str], *, workflows: Workflows, finished: bool = False) -> list[Verdict]:
    """Replay the unfinished runs of a journal (all with `finished`), or an exported history, under this code.

    It also finds every owed compensation's function. It runs no step and writes nothing, so the journal may be in use.
    """
    return [finding.verdict for finding in findings(source, workflows=workflows, finished=finished)]


def findings(source: str | PathLike[str], *, workflows: Workflows, finished: bool) -> list[Finding]:
    if (path := Path(source).expanduser()).is_file():
        runs = {run.id: run for run in read_export(path)}
        rehearsal = Rehearsal(workflows, runs.get)
        return [_judge(rehearsal, run) for run in runs.values()]
    with contextlib.closing(_sources.open_to_read(source)) as store:
        find = partial(_sources.from_store, store)
        rehearsal, found = Rehearsal(workflows, find), []
        for run_id in _sources.ids_in(store, [status for status in STATUSES if finished or status not in ENDINGS]):
            try:
                if (run := find(run_id)) is not None:
                    found.append(_judge(rehearsal, run))
            except JournalError as error:
                found.append(Finding(Verdict(run_id, False, None, f"run {run_id!r} cannot be read: {error}")))
        return found


def _judge(rehearsal: Rehearsal, run: StoredRun) -> Finding:
    history, workflow = run.history(), rehearsal.workflow_of(run)
    # A run that is compensating on its way to an ending needs only the functions.
    is_ending = history.unwinding is not None and history.unwinding.get("ending") is not None
    if workflow is None and not (is_ending and all(map(find_function, _owed(history)))):
        return Finding(Verdict(run.id, False, None, lack_of(run)))
    note = None
    try:
        if workflow is not None:
            excused = [Halt] if history.unwinding is not None else []
            with contextlib.suppress(*excused), rehearsal.driver(history, workflow) as driver:
                replay(driver)
                note = _look_ahead(driver)
        if note is None:
            history.share_undo_functions()
            for compensation in _owed(history):
                _check_compensation(history.base, compensation)
    except Halt as halt:
        halt.__context__ = halt.__cause__ = halt.__traceback__ = None  # or every run's history would stay in memory
        return Finding(Verdict(run.id, False, halt.reason, halt.text(run.id, foreseen=True)), halt)
    if note is None and run.status == "halted" and history.halt and history.halt.get("sticky"):
        note = f"the code fits its records, but it stays halted ({history.halt['reason']}) until it is resumed"
    return Finding(Verdict(run.id, True, None, note))


def _owed(history: History) -> list[Compensation]:
    return [] if history.ending else [history.compensations[slot] for slot in history.owed()]


def _check_compensation(base: int, compensation: Compensation) -> None:
    undo = compensation.opening["undo"]
    if (function := find_function(compensation)) is None:
        raise step_halts.undo_is_unknown(base, compensation.opening)
    try:
        args, kwargs = decode(undo["value"])
        with contextlib.suppress(ValueError):  # it has no signature to be had
            inspect.signature(function, follow_wrapped=False).bind(*args, **kwargs)
    except DecodeError as error:
        raise code_halts.undecodable_undo_arguments(base, compensation.opening, error) from None
    except TypeError as error:
        raise code_halts.undo_arguments_do_not_fit(base, compensation.opening, error) from None


def _missed(driver: Driver) -> list[Entry]:
    openings = map(driver.ledger.entry, driver.ledger.unclaimed())
    return [opening for opening in openings if opening.get("name") not in driver.workflow._retired]


def _unanswered(driver: Driver) -> Iterator[Leaf]:
    yield from (leaf for leaf in driver._early if leaf.answer is None)
    if not driver._early:
        yield from (leaf for leaf in driver.held if leaf.opening is not None)


def _look_ahead(driver: Driver) -> str | None:
    """Replay has stopped at operations with no result yet. If records are unclaimed, will the code ask for them?

    Only going on can tell a step that was moved from one that was removed, so those operations are answered with None.
    Raises Halt, or gives a note if that proves nothing.
    """
    while (missed := _missed(driver)) and (leaves := list(_unanswered(driver))):
        first, line = leaves[0].describe(), leaves[0].branch.line()
        for leaf in leaves:
            driver.retire(leaf)
            leaf.settle()
        try:
            replay(driver)
        except Halt as halt:
            if not _missed(driver):
                return None
            if halt.reason == "diverged" and not (driver.root.outcome and driver.root.outcome[1]):
                raise
            if leaves[0].order is not None:
                return f"the records after {request_text(first)} could not be checked without its result"
            raise code_halts.passes_over(driver.history.base, missed, first, line) from None
    return None
