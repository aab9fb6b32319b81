"""What an engine's commands go through for a while: the journal itself, another engine, or a read-only copy."""

from typing import Protocol

from perdure._ipc.messages import Offer
from perdure._worker.answers import Submission


class Route(Protocol):
    def send(self, submission: Submission) -> None:
        """It never blocks. A command that is unanswered when the route ends is sent along the next."""

    def cancel(self, submission: Submission) -> None: ...
    def offer(self, offer: Offer) -> None:
        """The engine has learned a workflow."""

    def serve(self) -> bool:
        """Block until the route ends, and say whether another engine has been chosen to take over.

        A JournalError ends the engine.
        """

    def close(self, grace: float) -> None: ...
