"""Fixtures for pytest. pytest loads this in every project that has perdure installed, so it imports perdure late."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from perdure import Engine
    from perdure.testing import SimEngine


@pytest.fixture
def perdure_options() -> dict[str, Any]:
    """The options of `perdure_sim` and `perdure_engine`. Override it to give your own, such as `workflows`."""
    return {}


@pytest.fixture
def perdure_sim(perdure_options: dict[str, Any]) -> Iterator["SimEngine"]:
    """An engine on a virtual clock and a disk in memory."""
    from perdure.testing import SimEngine

    engine = SimEngine(**perdure_options)
    yield engine
    engine.close(grace=0)


@pytest.fixture
def perdure_engine(perdure_options: dict[str, Any], tmp_path_factory: pytest.TempPathFactory) -> Iterator["Engine"]:
    """A real engine on a journal in a temporary directory."""
    from perdure import Engine

    engine = Engine(tmp_path_factory.mktemp("journal"), **perdure_options)
    yield engine
    engine.close(grace=0)
