"""What makes a retry, a rewind or a fork doubtful, for an engine that has only the records and cannot replay them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from perdure._policy.forking import answered_before
from perdure._policy.voiding import LeftForSuccessor, Plan, Slot, place_of, turn_of, was_cancelled


class Doubt(NamedTuple):
    slot: int
    """From here the code may go another way than the records."""
    why: str
    instead: int
    """A slot to go back to, which leaves no doubt."""


def doubt_about_retry(plan: Plan, asked_for: Iterable[int], rewind_target: Callable[[], int]) -> Doubt | None:
    """A slot that stays, though it began or was cancelled once the code could know of what is set aside.

    Of those that began, only the ones that the code must ask for again count.
    """
    in_place, turns = plan.redone_in_place(), [] if plan.cancel is None else [plan.cancel]
    acts = [place_of(plan.entries[index]) for index in asked_for]
    for index, slot in plan.slots.items():
        if slot.answer is None or index in in_place:
            continue
        if plan.sets_aside(index) or plan.sets_aside(slot.answer["index"]):
            turns.append(turn_of(slot.opening, slot.answer))
        elif was_cancelled(slot.answer):
            acts.append((slot.answer["index"], index))
    first = min(turns, default=None)
    later = [index for turn, index in acts if first is not None and turn >= first]
    return Doubt(min(later), "began or was cancelled after its failure", rewind_target()) if later else None


def doubt_about_rewind(plan: Plan, target: Slot) -> Doubt | None:
    """A rewind keeps nothing that began later, so only a lost cancellation can change the code's way."""
    if plan.cancel is None:
        return None
    places = sorted(map(plan.place_of, plan.slots.values()))
    last = max((place for place in places if place[0] < plan.cancel), default=places[0])
    if last >= plan.place_of(target):
        return None
    return Doubt(target.opening["index"], "began after it was cancelled", last[1])


def doubt_about_fork(plan: Plan, target: Slot, run_id: str) -> Doubt | None:
    """The first slot to be copied that the fork may not replay alike. It loses a cancellation too, as a rewind does."""
    of_cancellation, gap = doubt_about_rewind(plan, target), _first_turn_to_redo(plan)
    if of_cancellation is not None:
        target = plan.slots[of_cancellation.instead]
    for slot in sorted(answered_before(plan, plan.place_of(target)), key=plan.place_of):
        index = slot.opening["index"]
        if gap is not None and plan.place_of(slot)[0] > gap:
            return Doubt(index, "follows a step that has yet to run again", index)
        if why := _why_a_copy_may_differ(slot, run_id):
            return Doubt(index, why, index)
    return of_cancellation


def _why_a_copy_may_differ(slot: Slot, run_id: str) -> str | None:
    kind = slot.opening["kind"]
    if slot.answer and was_cancelled(slot.answer):  # perhaps by something that the fork does not have
        return "was cancelled"
    if kind == "compensating":  # the fork owes nothing, so its saga ends sooner
        return "ran a saga's compensations"
    # It has other arguments in the fork, and if it loses a race at once, replay never looks for its record.
    # The id counts within any text, since children's ids are often built from it.
    if kind != "step_started" and run_id in (slot.opening.get("preview") or ""):
        return "was given the run's id"
    return None


def _first_turn_to_redo(plan: Plan) -> int | None:
    """That of the first step which is to run again in its old place, and has no new answer yet."""
    ghosts = (ghost for entry in plan.entries.values() for ghost in entry.get("ghosts") or ())
    turns = {LeftForSuccessor(*left).order for _, *left in ghosts}
    turns -= {turn_of(slot.opening, slot.answer) for slot in plan.slots.values() if slot.answer}
    return min(filter(None, turns), default=None)
