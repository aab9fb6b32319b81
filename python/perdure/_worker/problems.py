"""The halt for each problem that the core meets. The bindings call these functions by name."""

from perdure._api.queues import NEEDS_A_QUEUE
from perdure._native import Branch, LoadedRun
from perdure._policy import code_halts, misuse_halts, run_halts, step_halts
from perdure._policy.halts import Halt
from perdure._program.stacks import line_of


def too_many_records(limit: int) -> Halt:
    return run_halts.too_many_records(limit)


def nested_too_deep(limit: int, branch: Branch | None) -> Halt:
    return run_halts.nested_too_deep(limit, line_of(branch))


def no_replicas(kind: str, name: str, branch: Branch | None) -> Halt:
    if kind == "barrier":
        return misuse_halts.barrier_needs_replicas(line_of(branch))
    halt = misuse_halts.step_needs_replicas if kind == "step_started" else misuse_halts.run_needs_replicas
    return halt(name, line_of(branch))


def queue_key_without_queue(step: str, branch: Branch | None) -> Halt:
    return misuse_halts.bad_queue(step, TypeError(NEEDS_A_QUEUE), line_of(branch))


def crash_loop(run: LoadedRun, slot: int, deaths: int, is_undo: bool, branch: Branch | None) -> Halt:
    if is_undo:
        return step_halts.undo_crash_loop(run.base, run.entry(slot), deaths)
    return step_halts.crash_loop(run.base, run.entry(slot), deaths, line_of(branch, run.entry(slot)))


def interrupted(run: LoadedRun, slot: int, branch: Branch | None) -> Halt:
    return step_halts.interrupted(run.base, run.entry(slot), line_of(branch, run.entry(slot)))


def step_stuck(run: LoadedRun, slot: int, failure: int, branch: Branch | None) -> Halt:
    entry = run.entry(failure)
    halt = step_halts.unstorable if entry["kind"] == "step_unstorable" else step_halts.failed_among_recorded
    return halt(run.base, run.entry(slot), entry, line_of(branch, run.entry(slot)))


def undo_stuck(run: LoadedRun, slot: int, failure: int, attempt: int) -> Halt:
    return step_halts.undo_failed(run.base, run.entry(slot), run.entry(failure), attempt)


def cancelled_under_other_code(run: LoadedRun, slot: int, branch: Branch | None) -> Halt:
    return code_halts.cancelled_under_other_code(run.base, run.entry(slot), line_of(branch, run.entry(slot)))


def promise_of_original(run: LoadedRun, slot: int, branch: Branch | None) -> Halt:
    return run_halts.promise_of_original(run.base + slot, line_of(branch))


def deadlock(branch: Branch | None) -> Halt:
    problem = (
        "its asyncio tasks all wait for each other, or for another thread, so nothing could ever move it; "
        "wait for the outside world with ctx.receive, and use threads only in a step"
    )
    return misuse_halts.misuse(problem, line_of(branch))
