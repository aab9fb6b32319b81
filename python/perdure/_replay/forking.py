"""The records of a fork: another run's results up to a step, without its compensations, tokens or children.

Records refer to each other by index, so one that is left out leaves a placeholder.
"""

from perdure._replay.history import Entry
from perdure._replay.voiding import Plan, Slot

_NOTES = ("patched", "alias", "excused", "observed", "emitted")
_STRIPPED = dict.fromkeys(("undo", "lane", "command", "id", "locals", "code"))


def fork(plan: Plan, target: Slot, secret: bytes, now: int) -> list[Entry]:
    """`secret` is 32 random bytes."""
    cut = _before_open_promises(plan, plan.start_of(target))
    kept: dict[int, Entry] = {}
    late: list[Entry] = []
    until = 0
    for index, slot in plan.slots.items():
        answer = slot.answer
        if index >= cut or answer is None or (turn := answer.get("order") or answer["index"]) >= cut:
            continue
        until = max(until, turn)
        kept[index] = slot.opening
        if answer["index"] < cut:
            kept[answer["index"]] = answer
        else:
            late.append(answer)  # a result that a person supplied, in the turn of the one that it corrects
        if (source := answer.get("source")) is not None:
            kept[source] = plan.entries[source]
    for index, entry in plan.entries.items():
        if index < cut and entry["kind"] in _NOTES:
            kept.setdefault(index, entry)

    old = plan.history.start
    started = {field: old.get(field) for field in ("kind", "time", "workflow", "version", "value", "origin", "tags")}
    started |= {field: old.get(field) for field in ("level", "seed", "generation")}
    started |= {"nonce": secret[:16], "forks": [*(old.get("forks") or ()), (until, secret[16:])]}
    placeholder = {"kind": "left_out", "time": now}
    return [started, *(_stripped(kept.get(index, placeholder)) for index in range(1, cut)), *late]


def _stripped(entry: Entry) -> Entry:
    return entry | _STRIPPED | ({"id": entry["id"]} if "request" in entry and "id" in entry else {})


def _before_open_promises(plan: Plan, cut: int) -> int:
    """A promise that was still to be settled has a token that leads to the original, so it is made afresh."""
    while True:
        answered = {
            slot.opening.get("token")
            for slot in plan.slots.values()
            if slot.opening["kind"] == "wait_started" and slot.answer and slot.answer["index"] < cut
        }
        still_open = (
            plan.start_of(slot)
            for index, slot in plan.slots.items()
            if index < cut and slot.opening["kind"] == "promise" and slot.opening["token"] not in answered
        )
        if (earliest := min(still_open, default=cut)) == cut:
            return cut
        cut = earliest
