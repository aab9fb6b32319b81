"""What resuming does to a halted or paused run. The worker acts on this decision, and a form words it."""

from enum import Enum, auto

from perdure._policy.entries import Entry


class Resumption(Enum):
    GO_ON = auto()
    """It is replayed, with the mode in force."""
    RETRY_FAILURE = auto()
    """The halt stands in for a failure, so it goes back as a retry does. The mode has no effect."""
    REPEAT_STEP = auto()
    REPEAT_COMPENSATION = auto()
    SKIP_COMPENSATION = auto()


def resumption(halt: Entry, mode: str | None, *, is_compensating: bool) -> Resumption:
    """`halt` is the "halted" record, and is empty for a paused run."""
    if halt.get("since") is not None:
        return Resumption.RETRY_FAILURE
    if halt.get("slot") is None:
        return Resumption.GO_ON
    if not is_compensating:
        return Resumption.REPEAT_STEP
    return Resumption.SKIP_COMPENSATION if mode == "accept" else Resumption.REPEAT_COMPENSATION
