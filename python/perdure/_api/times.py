"""Durations and moments. Inside perdure both are whole microseconds, and moments count from the Unix epoch."""

import math
from datetime import UTC, datetime, timedelta
from typing import TypeAlias

Duration: TypeAlias = timedelta | float
"""A number is seconds."""

SECOND = 1_000_000
_LONGEST_SECONDS = 1000 * 365 * 24 * 3600
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def micros(duration: Duration, what: str) -> int:
    """Check a user's duration, which `what` names in the error. Rounds up, so that nothing fires early."""
    if isinstance(duration, bool) or not isinstance(duration, timedelta | int | float):
        raise TypeError(f"{what} must be a number of seconds or a timedelta, not {duration!r}")
    seconds = duration.total_seconds() if isinstance(duration, timedelta) else duration
    if not 0 <= seconds <= _LONGEST_SECONDS:
        raise ValueError(f"{what} must be a duration between 0 seconds and 1,000 years, not {duration!r}")
    if isinstance(duration, timedelta):
        return duration // _MICROSECOND
    return math.ceil(round(seconds * SECOND, 3))


def optional_micros(duration: Duration | None, what: str) -> int | None:
    return None if duration is None else micros(duration, what)


def moment(when: datetime, what: str) -> int:
    if when.utcoffset() is None:
        raise ValueError(f"{what} is a naive datetime ({when}); give it a time zone, such as tzinfo=datetime.UTC")
    return (when - _EPOCH) // _MICROSECOND


def to_datetime(time: int) -> datetime:
    return _EPOCH + timedelta(microseconds=time)
