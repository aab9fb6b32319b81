"""What each operation other than a step asks of the driver. The context has checked all of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from perdure._api.starts import Signal, Start
from perdure._api.steps import StepSpec
from perdure._api.workflow import Workflow


@dataclass(slots=True)
class Sleep:
    name: str
    duration: int | None
    until: int | None


@dataclass(slots=True)
class Receive:
    name: str
    timeout: int | None
    where: Mapping[str, Any] | None


@dataclass(slots=True)
class Promise:
    question: str | None = None
    """Set for an approval."""


@dataclass(slots=True)
class Await:
    token: str
    timeout: int | None


@dataclass(slots=True)
class Barrier:
    level: int


@dataclass(slots=True)
class Emit:
    value: bytes


@dataclass(slots=True)
class Undo:
    function: Callable[..., Any]
    spec: StepSpec
    arguments: bytes


@dataclass(slots=True)
class StartRun:
    workflow: Workflow[..., Any]
    start: Start
    id: str | None
    child: bool


@dataclass(slots=True)
class SendSignal:
    run_id: str
    signal: Signal
    fingerprint: bytes
    preview: str


@dataclass(slots=True)
class Continue:
    workflow: Workflow[..., Any]
    start: Start


@dataclass(slots=True)
class All:
    work: Sequence[Any]
    return_exceptions: bool


@dataclass(slots=True)
class Map:
    function: Callable[[Any], Any]
    items: Sequence[Any]
    keys: Sequence[str] | None
    concurrency: int
    return_exceptions: bool


@dataclass(slots=True)
class Race:
    work: Sequence[Any]


@dataclass(slots=True)
class Saga:
    work: Any


@dataclass(slots=True)
class Spawn:
    work: Any


@dataclass(slots=True)
class Join:
    task: Any


@dataclass(slots=True)
class Approval:
    flow: Callable[[], Any]

    @property
    def generator(self) -> Any:
        """A new one each time: like any other operation, an approval that is yielded again is asked again."""
        return self.flow()
