"""When a schedule ticks."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from perdure._api.names import MAX_NAME_BYTES, check_text
from perdure._api.times import SECOND, moment, to_datetime

_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_LOOK_BACK = (60 * SECOND, 3600 * SECOND, 86_400 * SECOND, 32 * 86_400 * SECOND)


def check_cron(cron: str) -> str:
    """The expression in one spelling, so that declaring it again in another changes nothing."""
    if not isinstance(cron, str):
        raise TypeError(f'cron must be a str, such as "30 2 * * *", not {cron!r}')
    cron = check_text(cron, "a cron expression", MAX_NAME_BYTES)
    expression = " ".join(_NICKNAMES.get(cron.strip().lower(), cron).upper().split())
    try:
        next(CronSim(expression, datetime(2000, 1, 1, tzinfo=UTC)))
    except (CronSimError, StopIteration) as error:
        raise ValueError(
            f"{cron!r} is no cron expression ({str(error).lower() or 'it never ticks'}); give the minute, hour, day, "
            'month and weekday, such as "30 2 * * MON-FRI", with the second first if you want six'
        ) from None
    return expression


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in (*available_timezones(), "UTC")}


def check_zone(tz: str) -> str:
    if not isinstance(tz, str):
        raise TypeError(f'tz must be the name of a time zone, such as "Europe/Paris", not {tz!r}')
    if tz == "UTC" or (tz := _zones().get(tz.strip().lower().replace(" ", "_"), tz)).lower() in _zones():
        return tz
    raise ValueError(f'there is no time zone {tz!r}; give its IANA name, such as "Europe/Paris" or "UTC"')


def ticks_after(cron: str, tz: str, after: int) -> Iterator[int]:
    start = to_datetime(after).astimezone(UTC if tz == "UTC" else ZoneInfo(tz))
    return (time for tick in CronSim(cron, start) if (time := moment(tick, "a tick")) > after)


def last_tick(cron: str, tz: str, after: int, until: int) -> int | None:
    """It looks back a little at first, so that a long gap costs no more than a short one."""
    for start in (*(until - span for span in _LOOK_BACK if until - span > after), after):
        last = None
        for tick in ticks_after(cron, tz, start):
            if tick > until:
                break
            last = tick
        if last is not None:
            return last
    return None
