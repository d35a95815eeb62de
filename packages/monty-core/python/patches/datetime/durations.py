"""A `timedelta` of floats."""

from datetime import timedelta
from typing import Any

from runtime.durations import of_microseconds, ratio

__all__ = ["timedelta_"]

_MICROSECONDS = (86_400_000_000, 1_000_000, 1, 1000, 60_000_000, 3_600_000_000, 604_800_000_000)


def timedelta_(
    days: Any = 0,
    seconds: Any = 0,
    microseconds: Any = 0,
    milliseconds: Any = 0,
    minutes: Any = 0,
    hours: Any = 0,
    weeks: Any = 0,
) -> timedelta:
    amounts = (days, seconds, microseconds, milliseconds, minutes, hours, weeks)
    if not isinstance(days + seconds + microseconds + milliseconds + minutes + hours + weeks, float):
        return timedelta(
            days, seconds, microseconds, milliseconds=milliseconds, minutes=minutes, hours=hours, weeks=weeks
        )
    top, bottom = 0, 1
    for amount, unit in zip(amounts, _MICROSECONDS):
        numerator, denominator = ratio(amount)
        top, bottom = top * denominator + numerator * unit * bottom, bottom * denominator
    return of_microseconds(top, bottom)
