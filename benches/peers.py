"""The engines that perdure is shown beside with no target. Each is skipped, with a note, unless it is installed."""

import shutil
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from harness import Job, Unavailable


def _call(folder: Path, module: str, function: str, *args: object) -> float:
    """The peer is imported only in the process that measures it."""
    return getattr(import_module(module), function)(folder, *args)


def installed(package: str) -> str | None:
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        return None


@dataclass(frozen=True)
class Peer:
    name: str
    title: str
    module: str
    package: str
    program: str | None = None
    options: tuple[object, ...] = ()

    def job(self, function: str, *sizes: int) -> Job:
        if not installed(self.package):
            raise Unavailable(f"needs `pip install {self.package}`")
        if self.program and not shutil.which(self.program):
            raise Unavailable(f"needs `{self.program}` on the PATH")
        return _call, self.module, function, *sizes, *self.options


PEERS = [
    Peer("temporal", "Temporal, activities", "with_temporal", "temporalio", "temporal", (False,)),
    Peer("temporal", "Temporal, local activities (no sync a step)", "with_temporal", "temporalio", "temporal", (True,)),
    Peer("duroxide", "duroxide (no sync a step)", "with_duroxide", "duroxide"),
]
