"""The libraries that have an adapter, which keeps what they read out of each step's identity."""

from collections.abc import Iterable
from types import FrameType

from perdure._determinism.inputs import INPUTS, PASSIVE
from perdure._determinism.names import author

_packages: set[str] = set()


def allow_clocks_and_ids(*packages: str) -> None:
    """Let these top-level packages read clocks, random ids and settings in strict mode.

    Files, the network and processes still halt the run, as does anything that the user's own code reads.
    """
    _packages.update(packages)


def is_allowed(name: str, frames: Iterable[FrameType]) -> bool:
    """Whether an adapted library asked for this input, and may have it. The frames are innermost first."""
    if not _packages or INPUTS[name].does not in PASSIVE:
        return False
    for frame in frames:
        if str(frame.f_globals.get("__name__")).partition(".")[0] in _packages:
            return True
        code = frame.f_code
        is_generated = code.co_name == "__init__" and code.co_filename.startswith("<")  # as a dataclass's is
        if author(code.co_filename) in ("user", "perdure") and not is_generated:
            return False
    return False
