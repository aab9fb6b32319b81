import faulthandler
import gc
import os
import signal
import uuid

import pytest

from perdure import Engine, _late
from servers import Database, Server

_late.import_all()  # or that would happen in the middle of some test, which may be counting calls or memory


STDERR = pytest.StashKey[int]()


def pytest_configure(config):
    config.stash[STDERR] = os.dup(2)  # while it is not being captured
    # A shell's background job ignores SIGINT, and so would the programs that tests interrupt.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


# What these test lies above the store, so only `make soak` repeats them on PostgreSQL.
ABOVE_THE_STORE = {
    *("test_bounds", "test_concurrency", "test_halts", "test_mistakes", "test_pydantic_ai", "test_redefining"),
    *("test_steps", "test_strict", "test_threads", "test_cli_acting", "test_cli_looking", "test_ui_browser"),
    *("test_cli_asking", "test_cli_outbox", "test_cli_schedules", "test_openai_agents", "test_ui_pages"),
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_repeat = hasattr(item, "callspec") and item.callspec.params.get("journal") == "postgres"
        if is_repeat and item.path.stem in ABOVE_THE_STORE:
            item.add_marker(pytest.mark.soak)


@pytest.hookimpl(tryfirst=True)
def pytest_timeout_set_timer(item, settings):
    """pytest-timeout needs the GIL. If some thread keeps that, this prints all stacks and ends the process."""
    faulthandler.dump_traceback_later(settings.timeout + 60, file=item.config.stash[STDERR], exit=True)


def pytest_runtest_logfinish():
    faulthandler.cancel_dump_traceback_later()


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all the libraries that the tests import


@pytest.fixture(scope="session")
def postgres():
    """A server that tests share. One that stops or promotes servers makes its own."""
    if url := os.environ.get("TEST_POSTGRES"):  # Wine cannot start one
        yield Database(url)
        return
    server = Server(fsync="off", autovacuum="off")
    yield server
    server.remove()


@pytest.fixture
def postgres_journal(postgres):
    return f"{postgres.url}?schema=test_{uuid.uuid4().hex}&lease=4"


@pytest.fixture(params=["directory", "postgres"])
def journal(request, tmp_path):
    """Where a real engine keeps its records. A test that uses it assumes nothing about the kind of store."""
    return str(tmp_path / "journal") if request.param == "directory" else request.getfixturevalue("postgres_journal")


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
