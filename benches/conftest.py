import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def folder():
    """On the current directory's disk: the usual temporary directory may be in memory, where syncs are free."""
    with tempfile.TemporaryDirectory(prefix=".perdure-bench-", dir=Path.cwd()) as path:
        yield Path(path)
