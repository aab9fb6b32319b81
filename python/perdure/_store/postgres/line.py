"""A connection that rides out a restart, a cut or a failover by sending its statement again.

Every statement is a transaction of its own, and none is prepared. So a frozen process holds no lock, and a pooler in
transaction mode is all the same to it.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

import psycopg
from psycopg import errors

from perdure._api.errors import JournalError
from perdure._store.postgres.address import Address
from perdure._store.seam import Closed

_logger = logging.getLogger("perdure")

_LONGEST_PAUSE_SECONDS = 0.5
_PATIENCE_SECONDS = 1.0
"""An outage is logged once it has lasted this long."""


class Lost(Closed):
    """What this session believes is no longer so: it was fenced, or the server lost commits. Start another."""


def connect(address: Address, *, deaf: bool = True) -> psycopg.Connection[Any]:
    connection = psycopg.connect(
        **address.parameters, autocommit=True, prepare_threshold=None, cursor_factory=psycopg.RawCursor
    )
    if deaf:
        # Behind a pooler, notifications reach connections that never asked, and would pile up there.
        connection.add_notify_handler(lambda notification: None)
    return connection


def one_line(error: Exception) -> str:
    return " ".join(str(error).split())


class Line:
    """One thread uses it at a time, and the others wait."""

    def __init__(self, address: Address, hung_up: threading.Event, reconnected: Callable[[], None]) -> None:
        self._address, self._hung_up, self._reconnected = address, hung_up, reconnected
        self._cursor: psycopg.Cursor[Any] | None = None
        self._lock = threading.Lock()

    def open(self) -> None:
        """Connect now, and only once, so that a wrong address is a quick error."""
        try:
            self._cursor = connect(self._address).cursor(binary=True)
        except psycopg.Error as error:
            raise JournalError(f"cannot connect to {self._address}: {one_line(error)}") from None

    def run(self, statement: str, *parameters: Any) -> Sequence[Any]:
        """Its rows. The statement must be safe to repeat. `{s}` in it stands for the schema."""
        statement = statement.replace("{s}", f'"{self._address.schema}"')
        with self._lock:
            try:
                return self._run(statement, parameters)
            except psycopg.Error as error:
                return self._run_again(statement, parameters, error)

    def _run(self, statement: str, parameters: Sequence[Any]) -> Sequence[Any]:
        if self._cursor is None:
            if self._hung_up.is_set():
                raise Closed("the engine is closed")
            self._cursor = connect(self._address).cursor(binary=True)
        cursor = self._cursor.execute(statement, parameters or None, binary=True)
        return cursor.fetchall() if cursor.pgresult and cursor.pgresult.nfields else ()

    def _run_again(self, statement: str, parameters: Sequence[Any], error: psycopg.Error) -> Sequence[Any]:
        began, pause, logged = time.monotonic(), 0.005, False
        while self._may_pass(error):
            self._drop()
            self._reconnected()
            if self._hung_up.wait(pause):
                raise Closed(f"the engine was closed while it could not use {self._address}: {one_line(error)}")
            if not logged and time.monotonic() - began > _PATIENCE_SECONDS:
                _logger.warning("waiting for %s: %s", self._address, one_line(error))
                logged = True
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
            try:
                return self._run(statement, parameters)
            except psycopg.Error as again:
                error = again
        if isinstance(error, errors.UniqueViolation):
            raise Lost("another engine has taken a run's id at the same moment, for another workflow")
        raise JournalError(f"{self._address} refused a statement: {one_line(error)}")

    def _may_pass(self, error: psycopg.Error) -> bool:
        is_cut = self._cursor is None or self._cursor.connection.closed
        is_over_a_limit = (error.sqlstate or "").startswith("54")
        passes = isinstance(error, psycopg.OperationalError | errors.ReadOnlySqlTransaction)
        return is_cut or (passes and not is_over_a_limit)

    def _drop(self) -> None:
        if self._cursor is not None:
            self._cursor.connection.close()
            self._cursor = None

    def close(self) -> None:
        if self._lock.acquire(timeout=1):  # or it waits on a dead network, and is closed when it is collected
            self._drop()
            self._lock.release()

    def abandon(self) -> None:
        if self._cursor is not None:
            abandon(self._cursor.connection)


def abandon(connection: psycopg.Connection[Any]) -> None:
    """In a forked child: let go of the socket, without telling the server goodbye on the parent's behalf."""
    if not connection.closed:
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, connection.fileno())
        os.close(nothing)
