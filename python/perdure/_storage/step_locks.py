"""Locks by which a closed engine shows that a step of its own still runs. They end with its process."""

from contextlib import AbstractContextManager, nullcontext


class StepLocks:
    """By idempotency key. These are for a journal that no other engine can have."""

    def hold(self, key: str) -> AbstractContextManager[object]:
        """From any thread, and also once the store is closed. Raises JournalError or OSError."""
        return nullcontext()

    def is_held(self, key: str) -> bool:
        return False
