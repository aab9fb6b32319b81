"""The records of a fork: another run's results up to a step, without its compensations, tokens or children.

Records refer to each other by index, so one that is left out leaves a placeholder.
"""

from collections.abc import Iterable

from perdure._policy.entries import Entry
from perdure._policy.voiding import Plan, Slot, turn_of
from perdure._storage.tokens import run_of_token

_NOTES = ("patched", "emitted", "identified", "published", "tagged")
_OF_A_SLOT = ("alias", "observed")
_STRIPPED = dict.fromkeys(("undo", "lane", "command", "id", "locals", "code", "taken_from", "asker"))


def fork(plan: Plan, target: Slot, secret: bytes, now: int) -> list[Entry]:
    """`secret` is 32 random bytes."""
    place = _before_open_promises(plan, plan.place_of(target))
    kept: dict[int, Entry] = {}
    until = 0
    for slot in (copied := answered_before(plan, place)):
        assert slot.answer is not None
        until = max(until, turn_of(slot.opening, slot.answer))
        notes = [entry for entry in slot.follow_ups if entry["kind"] == "result_version"]
        source = [] if slot.answer.get("source") is None else [plan.entries[slot.answer["source"]]]
        kept |= {entry["index"]: entry for entry in (slot.opening, slot.answer, *notes, *source)}
    slots = {slot.opening["index"] for slot in copied}
    for index, entry in plan.entries.items():
        # What was settled about a copied slot holds, however late it was settled.
        if entry["kind"] == "excused" and (excused := sorted(slots.intersection(entry["slots"]))):
            kept[index] = entry | {"slots": excused}
        elif (
            entry.get("slot") in slots if entry["kind"] in _OF_A_SLOT else entry["kind"] in _NOTES and index < place[0]
        ):
            kept[index] = entry

    old = plan.entries[0]
    started = {field: old.get(field) for field in ("kind", "time", "workflow", "version", "value", "origin", "tags")}
    started |= {field: old.get(field) for field in ("level", "seed", "generation", "tick", "format", "source")}
    started["singleton"] = old.get("singleton")
    started["published"] = old.get("published")
    started |= {"nonce": secret[:16], "forks": [*(old.get("forks") or ()), (until, secret[16:])]}
    placeholder = {"kind": "left_out", "time": now}
    length = max(place[0], max(kept, default=0) + 1)
    return [started, *(_stripped(kept.get(index, placeholder)) for index in range(1, length))]


def _stripped(entry: Entry) -> Entry:
    return entry | _STRIPPED | ({"id": entry["id"]} if "request" in entry and "id" in entry else {})


def answered_before(plan: Plan, place: tuple[int, int]) -> list[Slot]:
    slots = plan.slots.items()
    return [slot for index, slot in slots if slot.answer and (turn_of(slot.opening, slot.answer), index) < place]


def _before_open_promises(plan: Plan, place: tuple[int, int]) -> tuple[int, int]:
    """A promise that was still to be settled has a token that leads to the original, so it is made afresh."""
    waits = [slot for slot in plan.slots.values() if slot.opening["kind"] == "wait_started"]
    while True:
        over = set(answered_before(plan, place))
        settled = _tokens(slot for slot in waits if slot in over and "source" in (slot.answer or ()))
        given_up = _tokens(over.intersection(waits)) - _tokens(slot for slot in waits if slot not in over)
        closed = settled | given_up
        still_open = (
            plan.place_of(slot)
            for slot in plan.slots.values()
            if slot.opening["kind"] == "promise" and slot.opening["token"] not in closed
        )
        if (earliest := min(still_open, default=place)) >= place:
            return place
        place = earliest


def promise_of_original(plan: Plan, run_id: str) -> Slot | None:
    """The first that a fork which goes back would wait for again, though its token leads to another run."""
    settled = {entry["token"] for entry in plan.entries.values() if entry["kind"] == "promise_settled"}
    awaited = _tokens(slot for index, slot in plan.slots.items() if plan.sets_aside(index)) - settled
    promises = (
        slot for index, slot in plan.slots.items() if slot.opening["kind"] == "promise" and not plan.sets_aside(index)
    )
    lost = (slot for slot in promises if (token := slot.opening["token"]) in awaited and run_of_token(token) != run_id)
    return min(lost, key=plan.place_of, default=None)


def _tokens(waits: Iterable[Slot]) -> set[str | None]:
    return {slot.opening.get("token") for slot in waits}
