"""Showing a replay to the policy on edits, and carrying out what that decides."""

from functools import partial
from typing import TypeVar

from perdure._api.steps import is_another_function
from perdure._native import BaseProgram
from perdure._policy import decisions
from perdure._policy.decisions import Asked, AskedStep, AskedUndo, Decisions
from perdure._program.stacks import line_of

T = TypeVar("T")


def asked_in(program: BaseProgram, number: int) -> Asked:
    opening, key, branch, names, is_effect, is_late, clock, step, position, arguments, steps = program.pending(number)
    if step is not None and step._spec.preview:
        opening["preview"] = step._preview()
        opening["find_parts"] = step._parts
    return Asked(
        number,
        opening,
        key,
        names,
        partial(program.request_as, number),
        is_effect,
        is_late,
        clock,
        line_of(branch, opening if step is None else step),
        None
        if step is None
        else AskedStep(step._spec.on_drift, partial(is_another_function, step._function), position or 0),
        None if arguments is None else AskedUndo(arguments, steps),
    )


def carry_out(program: BaseProgram, policy: Decisions[T]) -> T:
    while True:
        try:
            decision = next(policy)
        except StopIteration as stop:
            conclusion: T = stop.value
            return conclusion
        match decision:
            case decisions.Alias(asked, slot, kept):
                program.alias(asked.number, slot, kept)
            case decisions.PerformEarly(asked, order, clock):
                program.perform_early(asked.number, order, clock)
            case decisions.Replace(asked, slots):
                program.replace(asked.number, slots)
            case decisions.Excuse(slots):
                program.excuse(slots)
            case decisions.Defer(entry):
                program.defer(entry)
            case decisions.Restart(entry):
                program.restart(entry)
