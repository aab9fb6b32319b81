"""What the driver asks of whoever runs it. It does nothing of this itself."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from perdure._api.queues import Placement
from perdure._api.starts import Signal, Start

if TYPE_CHECKING:
    from perdure._replay.jobs import Job


@dataclass(slots=True)
class StopJob:
    job: "Job"


@dataclass(slots=True)
class ReachBarrier:
    slot: int
    level: int


@dataclass(slots=True)
class BeginRun:
    slot: int
    run_id: str
    start: Start
    child: bool
    is_fresh: bool = False
    """Its id was derived from the slot, so no run can have it yet."""


@dataclass(slots=True)
class Deliver:
    slot: int
    run_id: str
    signal: Signal


@dataclass(slots=True)
class StopRun:
    """Cancel a child."""

    run_id: str


@dataclass(slots=True)
class Queueing:
    """Join a queue for the step with this key; or, with no place, leave it."""

    holder: bytes
    place: Placement | None


Request: TypeAlias = "Job | StopJob | ReachBarrier | BeginRun | Deliver | StopRun | Queueing"
