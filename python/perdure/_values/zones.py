"""The shapes of dateutil's and pytz's time zones."""

import os
import re
from datetime import timedelta
from importlib import import_module
from typing import Any

from perdure._values.library_shape import LibraryShape, uncopied

_KEY = re.compile(r"[\w+-]+(/[\w+-]+)*")


def _shape(cls: type, name: str, flatten: Any, build: Any) -> LibraryShape:
    return LibraryShape(cls, name, flatten, build, as_argument=uncopied(flatten))


def dateutil_shapes() -> list[LibraryShape]:
    tz: Any = import_module("dateutil.tz")

    def by_key(state: dict[str, Any]) -> Any:
        # Given a path, gettz would read that file.
        if not _KEY.fullmatch(state["key"]) or (zone := tz.gettz(state["key"])) is None:
            raise LookupError(f"this machine has no time zone {state['key']!r}")
        return zone

    def flatten_offset(zone: Any) -> dict[str, Any]:
        return {"name": zone.tzname(None), "offset": zone.utcoffset(None)}

    def flatten_rule(zone: Any) -> dict[str, Any]:
        return {"rule": zone._s, "posix_offset": zone != tz.tzstr(zone._s)}

    return [
        _shape(tz.tzutc, "dateutil.tzutc", lambda _: {}, lambda _: tz.tzutc()),
        _shape(tz.tzlocal, "dateutil.tzlocal", lambda _: {}, lambda _: tz.tzlocal()),
        _shape(tz.tzoffset, "dateutil.tzoffset", flatten_offset, lambda s: tz.tzoffset(s["name"], s["offset"])),
        _shape(tz.tzstr, "dateutil.tzstr", flatten_rule, lambda s: tz.tzstr(s["rule"], s["posix_offset"])),
        _shape(tz.tzfile, "dateutil.tzfile", _flatten_file, by_key),
    ]


def _flatten_file(zone: Any) -> dict[str, str]:
    """By its key, since machines keep the files in different places."""
    key = getattr(zone, "key", None) or zone._filename
    if os.path.isabs(key):
        key = (key if "zoneinfo/" in key else os.path.realpath(key)).rpartition("zoneinfo/")[2]
    if not _KEY.fullmatch(key):
        raise ValueError("a zone that was read from a file has no key to store; use tz.gettz(key)")
    return {"key": key}


def pytz_shapes() -> list[LibraryShape]:
    pytz: Any = import_module("pytz")

    def flatten(zone: Any) -> dict[str, Any]:
        # A zone has one instance for each offset that it has had, and `localize` picks among them.
        key, *variant = zone.__reduce__()[1]
        return {"key": key, "variant": variant}

    def flatten_offset(zone: Any) -> dict[str, Any]:
        return {"minutes": zone.utcoffset(None) / timedelta(minutes=1)}

    def build_offset(state: dict[str, Any]) -> Any:
        return pytz.FixedOffset(int(minutes) if (minutes := state["minutes"]).is_integer() else minutes)

    return [
        _shape(type(pytz.utc), "pytz.utc", lambda _: {}, lambda _: pytz.utc),
        _shape(type(pytz.FixedOffset(1)), "pytz.FixedOffset", flatten_offset, build_offset),
        _shape(pytz.BaseTzInfo, "pytz.timezone", flatten, lambda s: pytz.tzinfo.unpickler(s["key"], *s["variant"])),
    ]
