"""What a large array costs as a step's argument, in bytes a second."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any

from harness import Unavailable
from perdure._native import fingerprint


def _rate(work: Callable[[Any], object], size: int) -> float:
    try:
        import numpy
    except ImportError:
        raise Unavailable("numpy is not installed") from None
    array = numpy.random.default_rng(0).random(size // 8)
    work(array[:1])
    began = perf_counter()
    work(array)
    return array.nbytes / (perf_counter() - began)


def fingerprint_rate(folder: Path, size: int) -> float:
    return _rate(fingerprint, size)


def read_rate(folder: Path, size: int) -> float:
    return _rate(lambda array: array.sum(), size)
