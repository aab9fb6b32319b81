"""What an engine's commands go through for a while: the journal itself, another engine, or a read-only copy."""

from typing import Any, NamedTuple, Protocol

from perdure._ipc.messages import Offer
from perdure._worker.answers import Answer


class Command(NamedTuple):
    id: bytes
    verb: str
    arguments: tuple[Any, ...]
    future: Answer


class Route(Protocol):
    def send(self, command: Command) -> None:
        """It never blocks. A command that is unanswered when the route ends is sent along the next."""

    def cancel(self, command: Command) -> None: ...
    def offer(self, offer: Offer) -> None:
        """The engine has learned a workflow."""

    def serve(self) -> bool:
        """Block until the route ends, and say whether another engine has been chosen to take over.

        A JournalError ends the engine.
        """

    def close(self, grace: float) -> None: ...
