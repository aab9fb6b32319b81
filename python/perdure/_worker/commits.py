"""Python's part in a commit: the services' streams, signing, and whatever the store stages beside records."""

from collections.abc import Callable

from perdure._api.durability import OS
from perdure._native import Core
from perdure._storage.protocol import Batch, Labelling
from perdure._worker.hooks import Hooks, Unflushed


class OneBatch:
    """For `Scheduler.add_to_flush`: a single write to one of the engine's own streams."""

    level_due = OS

    def __init__(self, batch: Batch) -> None:
        self._batch = batch

    def take_batch(self) -> Batch:
        return self._batch


class Commits:
    def __init__(self, core: Core, hooks: Hooks) -> None:
        self._core, self._hooks = core, hooks
        self._streams: dict[Unflushed, None] = {}
        self._listeners: dict[Callable[[], None], None] = {}
        self._is_committing = False

    def add(self, stream: Unflushed) -> None:
        self._streams[stream] = None
        self.request()

    def request(self) -> None:
        if not self._is_committing:
            self._core.commit_through_actions(True)

    def listen(self, callback: Callable[[], None]) -> None:
        self._listeners[callback] = None
        self._core.commit_through_actions(False)

    def stop_listening(self, callback: Callable[[], None]) -> bool:
        return self._listeners.pop(callback, False) is None

    def commit(self, batches: list[Batch], levels: list[int], labellings: list[Labelling]) -> int:
        streams, self._streams, own_level = self._streams, {}, 0
        for stream in streams:
            levels.append(stream.level_due)
            own_level = max(own_level, levels[-1])
            batches.append(stream.take_batch())
        self._is_committing = True
        try:
            position = self._hooks.commit(batches, levels, labellings)
        finally:
            self._is_committing = False
        self._core.require(position, own_level)
        self._hooks.after_commit()
        while self._listeners:
            self._listeners.popitem()[0]()
        return position
