"""A postgresql:// URL: libpq's part of it, and perdure's. No error here repeats it, since it may hold a password."""

import configparser
import contextlib
import os
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import Conninfo

# As libpq reads it: the credentials end at the first @ that comes before any /.
_URL = re.compile(r"[^:]*://(?P<place>(?:[^@/]*@)?[^?]*)\??(?P<query>.*)", re.DOTALL)
_OURS = ("schema", "lease")
_SCHEMA = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,62}")
_DEFAULTS = {
    "fallback_application_name": "perdure",
    # With several hosts, libpq would otherwise settle for a standby.
    "target_session_attrs": "read-write",
    # These notice a dead network within about ten seconds.
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_MALFORMED = (
    "the PostgreSQL URL is malformed; it should look like postgresql://user:password@host:5432/database, "
    "with any @ / ? # or % in the password percent-encoded, and with no parameters but libpq's, schema and lease"
)


@dataclass(frozen=True)
class Address:
    parameters: dict[str, Any] = field(repr=False)
    schema: str
    lease_seconds: float

    @classmethod
    def parse(cls, url: str) -> "Address":
        if (parts := _URL.fullmatch(url.strip())) is None or "\0" in url:
            raise ValueError(_MALFORMED)
        query = [parameter.partition("=") for parameter in parts["query"].split("&") if parameter]
        ours = {name.lower(): unquote(value) for name, _, value in query if name.lower() in _OURS}
        theirs = "&".join("".join(parameter) for parameter in query if parameter[0].lower() not in _OURS)
        try:
            given = conninfo_to_dict(f"postgresql://{parts['place']}?{theirs}")
        except (psycopg.Error, UnicodeError):
            given = None
        # A password that is not encoded ends up in the host, the port or the database, which errors do show.
        if given is None or _is_misread(given):
            raise ValueError(_MALFORMED)
        schema = ours.get("schema", "perdure")
        if not _SCHEMA.fullmatch(schema):
            raise ValueError("the URL's schema must be up to 63 letters, digits, _ and -, and not start with a digit")
        lease = ours.get("lease", "10")
        if not re.fullmatch(r"\d{1,4}(\.\d+)?", lease) or not 1 <= float(lease) <= 3600:
            raise ValueError("the URL's lease must be a number of seconds from 1 to 3600")
        # The encoding concerns only what passes between the server and this code, which speaks UTF-8.
        parameters = _DEFAULTS | _configured(given.get("service")) | given | {"client_encoding": "UTF8"}
        return cls(parameters, schema, float(lease))

    @property
    def wants_standby(self) -> bool:
        return self.parameters["target_session_attrs"] in ("read-only", "standby", "prefer-standby")

    def qualified(self, statement: str) -> str:
        return statement.replace("{s}", f'"{self.schema}"')

    def __str__(self) -> str:
        host, port, database = (self.parameters.get(part) for part in ("host", "port", "dbname"))
        return f"PostgreSQL at {host or 'the default host'}{f':{port}' if port else ''}/{database or ''}"


def _configured(service: object) -> dict[str, str]:
    """What `PG*` variables and the service file say of the parameters that have a default here, which would win."""
    found = {
        option.keyword.decode(): option.val.decode()
        for option in Conninfo.get_defaults()
        if option.keyword.decode() in _DEFAULTS
        and option.val
        and (option.val != option.compiled or os.fsdecode(option.envvar or b"") in os.environ)
    }
    if service:  # libpq's defaults include only the service that PGSERVICE names
        file = configparser.RawConfigParser(strict=False)
        with contextlib.suppress(configparser.Error, UnicodeError):  # libpq will say what is wrong
            file.read(os.environ.get("PGSERVICEFILE") or os.path.expanduser("~/.pg_service.conf"))
            found |= {name: value for name, value in file.items(str(service)) if name in _DEFAULTS}
    return found


def _is_misread(given: dict[str, Any]) -> bool:
    has_stray_at = "@" in str(given.get("host", "")) + str(given.get("dbname", ""))
    return has_stray_at or not re.fullmatch(r"[\d,]*", str(given.get("port", "")))
