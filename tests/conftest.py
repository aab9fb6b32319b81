import pytest

from perdure import Engine


@pytest.fixture
def journal(tmp_path):
    """Where a real engine keeps its records. A test that uses it assumes nothing about the kind of store."""
    return str(tmp_path / "journal")


@pytest.fixture
def open_engine(journal):
    """Opens engines on the test's journal, and closes those that the test leaves open."""
    engines = []

    def open_one(**options):
        engines.append(Engine(journal, **options))
        return engines[-1]

    yield open_one
    for engine in engines:
        engine.close(grace=0)


@pytest.fixture
def engine(open_engine):
    return open_engine()
