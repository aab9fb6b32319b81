"""Telling a person where a crash fell, and what was recorded around it."""

import traceback
from collections.abc import Iterator, Sequence

from perdure._api.errors import DecodeError
from perdure._native import unpack_entry
from perdure._storage.protocol import Entry
from perdure._values.codec import decode_loosely, describe_error, preview
from perdure.testing._crashing_host import Change, CrashingHost

_SHOWN = 40


def _entries(changes: Sequence[Change]) -> Iterator[tuple[str, Entry]]:
    for change in changes:
        for stream, length, records, _ in change.batches:
            if not stream.startswith("\0"):
                yield from ((stream, unpack_entry(record, length + at)) for at, record in enumerate(records))


def shows_progress(changes: Sequence[Change]) -> bool:
    """Whether more has happened than the arrival of signals."""
    return any(entry["kind"] != "signal" for _, entry in _entries(changes))


def _lines(changes: Sequence[Change]) -> list[str]:
    entries = list(_entries(changes))
    several = len({run_id for run_id, _ in entries}) > 1
    generations: dict[str, list[Entry]] = {}
    lines = []
    for run_id, entry in entries:
        if entry["kind"] == "started":
            generations[run_id] = []
        (earlier := generations[run_id]).append(entry)
        opening = earlier[next((entry[field] for field in ("answers", "about") if field in entry), -1)]
        named = opening.get("undo", opening) if entry["kind"].startswith("undo_") else opening
        name = entry.get("workflow") or entry.get("verb") or entry.get("reason") or named.get("name") or ""
        place = f"{entry['index']} of {run_id}" if several else entry["index"]
        lines.append(f"{place}: {entry['kind']} {name}{_contents(entry)}".rstrip())
    return lines


def _contents(entry: Entry) -> str:
    if "preview" in entry:
        return f"({entry['preview']})"
    if "value" not in entry or entry["kind"] == "started":
        return ""
    try:
        if entry["kind"].endswith("failed") or entry.get("failed") or entry.get("status") == "failed":
            return " -> {}: {}".format(*describe_error(entry["value"]))
        return f" -> {preview(decode_loosely(entry['value']))}"
    except DecodeError:
        return ""


def _section(title: str, lines: list[str], *, from_end: bool = False) -> list[str]:
    if (extra := len(lines) - _SHOWN) > 0:
        lines = [f"({extra} earlier)", *lines[extra:]] if from_end else [*lines[:_SHOWN], f"({extra} more)"]
    return ["", title, *(f"  {line}" for line in lines)] if lines else []


def failure(point: int, host: CrashingHost, error: BaseException) -> str:
    problem = "".join(traceback.format_exception_only(error)).removeprefix("AssertionError: ").strip()
    lines = _lines(host.changes)
    if (crash := host.crash) is None:
        headline = f"Crash point {point} (no crash has happened): {problem}"
        sections = _section("History:", lines, from_end=True)
    else:
        kept = _lines(host.changes[: crash.kept])
        lost = _lines(host.changes[: crash.kept] + crash.lost)[len(kept) :]
        last = f"record {kept[-1]}" if kept else "nothing"
        where = f"after {last}" if crash.cause is None else f"{crash.cause}, with {last} the last on disk"
        headline = f"Crash point {point} ({where if kept else crash.cause}): {problem}"
        sections = [
            *_section("History up to the crash:", kept, from_end=True),
            *_section("Lost in the crash:", lost),
            *_section("After the restart:", lines[len(kept) :]),
        ]
    return "\n".join([headline, *sections, "", f"To try just this crash point: crash_everywhere(..., only={point})"])
