"""Naming the process that wrote a record."""

import os
import platform
from typing import Protocol


def this_process() -> str:
    return f"{platform.node()}:{os.getpid()}"


class WriterNames(Protocol):
    def name(self, epoch: int) -> str: ...
