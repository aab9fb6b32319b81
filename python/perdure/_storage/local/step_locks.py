"""The locks of steps, as files in the journal's directory."""

import contextlib
import fcntl
from collections.abc import Iterator
from pathlib import Path

from perdure._storage.step_locks import StepLocks


class FileStepLocks(StepLocks):
    def __init__(self, directory: str) -> None:
        self._directory = Path(directory)

    def _path(self, key: str) -> Path:
        return self._directory / f"owner.step-{key}"  # the journal overlooks the names that begin with "owner."

    @contextlib.contextmanager
    def hold(self, key: str) -> Iterator[None]:
        with self._path(key).open("a") as file:
            fcntl.flock(file, fcntl.LOCK_SH)
            try:
                yield
            finally:
                self._path(key).unlink(missing_ok=True)

    def is_held(self, key: str) -> bool:
        try:
            with self._path(key).open() as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                self._path(key).unlink()  # its process has ended
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False
