"""Telling that another process has loaded newer code, as the child of a development server's reloader has."""

import os
import sys
from collections.abc import Mapping
from types import ModuleType

_MOST_FILES = 2000
_INSTALLED = (os.path.dirname(os.__file__) + os.sep, os.path.dirname(os.path.dirname(__file__)) + os.sep)

_modified: dict[str, int | None] = {}
"""When each file had last been changed as this process first saw it. None for Python's own and for libraries."""


def loaded_sources() -> dict[str, int]:
    for module in sys.modules.copy().values():
        file = vars(module).get("__file__") if type(module) is ModuleType else None
        if isinstance(file, str) and file not in _modified:
            _modified[file] = _time_of(file)
    own = [(file, time) for file, time in _modified.copy().items() if time is not None]
    return dict(own[:_MOST_FILES])


def _time_of(file: str) -> int | None:
    if file.startswith(_INSTALLED) or "-packages" + os.sep in file or not file.isprintable():
        return None
    try:
        return max(0, os.stat(file).st_mtime_ns // 1000)
    except OSError:
        return None


def is_newer(sources: Mapping[str, int], others: Mapping[str, int]) -> bool:
    """Whether some file that both have is later in the first, and none is earlier."""
    differences = [time - others[file] for file, time in sources.items() if others.get(file, time) != time]
    return min(differences, default=0) > 0
