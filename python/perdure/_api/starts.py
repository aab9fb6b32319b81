"""Requests to start or signal a run, checked and turned into plain data that can cross to another process."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from perdure._api.durability import optional_level
from perdure._api.names import check_name, refuse_unknown
from perdure._api.options import StartOptions
from perdure._api.queues import Placement, placement
from perdure._api.times import optional_micros
from perdure._api.workflow import Call, Workflow
from perdure._values.codec import encode


class Signal(NamedTuple):
    name: str
    value: bytes
    id: str | None


class Trace(NamedTuple):
    """An OpenTelemetry span."""

    trace_id: bytes
    span_id: bytes
    sampled: bool


class Start(NamedTuple):
    names: tuple[str, ...]
    """The workflow's name, then its earlier ones."""
    version: int
    arguments: bytes
    fingerprint: bytes
    level: int | None
    delay: int | None
    timeout: int | None
    tags: dict[str, str] | None
    signal: Signal | None
    retry_failed: bool
    queue: Placement | None = None
    trace: Trace | None = None
    """The span within which it is started."""


def signal_request(name: str, value: Any, id: str | None) -> Signal:
    name = check_name(name, "a signal's name")
    return Signal(name, encode(value, f"the signal {name!r}"), None if id is None else check_name(id, "a signal's id"))


def check_call(call: Call[Any]) -> Workflow[..., Any]:
    if isinstance(call, Workflow):
        raise TypeError(f"give the workflow its arguments: {call.name}(...), not {call.name}")
    if not isinstance(call, Call):
        raise TypeError(
            f"expected a call of a workflow, such as order(42), and got {type(call).__name__}; "
            "is @workflow missing from the function?"
        )
    return call._workflow


def check_tags(tags: Mapping[str, str]) -> dict[str, str]:
    return {
        check_name(tag, "a tag"): text if text == "" else check_name(text, f"the value of the tag {tag!r}")
        for tag, text in tags.items()
    }


def start_request(call: Call[Any], options: StartOptions, default_level: int | None = None) -> Start:
    workflow = check_call(call)
    level = default_level if workflow._level is None else workflow._level
    what = (workflow._names, workflow.version, call._arguments, call._fingerprint)
    if not options:
        return Start(*what, level, None, None, None, None, False)
    refuse_unknown(options, StartOptions.__annotations__, "a start")
    signal = None
    if (pair := options.get("signal")) is not None:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise TypeError(f'signal must be a name and a value, such as ("deposit", 10), not {pair!r}')
        signal = signal_request(pair[0], pair[1], options.get("signal_id"))
    elif options.get("signal_id") is not None:
        raise TypeError("signal_id needs a signal: add signal=(name, value)")
    chosen = optional_level(options.get("durability"))
    return Start(
        *what,
        level if chosen is None else chosen,
        optional_micros(options.get("delay"), "a start's delay"),
        optional_micros(options.get("timeout"), "a run's timeout"),
        check_tags(options.get("tags") or {}) or None,
        signal,
        bool(options.get("retry_failed")),
        placement(options.get("queue"), options.get("queue_key"), options.get("priority")),
    )
