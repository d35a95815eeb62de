"""Datetimes in a `ZoneInfo`. The engine knows only fixed offsets, so each is given the one in force at its time."""

from bisect import bisect_right
from datetime import datetime, timedelta, timezone
from typing import Any

__all__ = ["zoned_add", "zoned_subtract"]

_EPOCH = datetime(1970, 1, 1)
_SECOND = timedelta(seconds=1)
_LAST_YEAR = 2199
# For the id of each fixed offset that stands for a zone: that offset, the zone, and the size of its summer shift.
_MEANINGS: dict[int, tuple[timezone, Any, timedelta]] = {}


class Rules:
    """The periods of one zone, each as its start, its offset, whether it is summer time, and its abbreviation."""

    def __init__(self, zone: Any, periods: list[tuple[int, int, bool, str]]) -> None:
        self.starts = [period[0] for period in periods]
        self.offsets = [period[1] for period in periods]
        self.fixed = []
        made: dict[tuple[int, int, str], timezone] = {}
        standard = periods[0][1]
        for _, offset, is_summer, name in periods:
            standard = standard if is_summer else offset
            key = (offset, (offset - standard or 3600) if is_summer else 0, name)
            if key not in made:
                made[key] = timezone(offset * _SECOND, name)
                _MEANINGS[id(made[key])] = (made[key], zone, key[1] * _SECOND)
            self.fixed.append(made[key])

    def at_instant(self, moment: datetime) -> timezone:
        return self.fixed[bisect_right(self.starts, _seconds(moment.astimezone(timezone.utc))) - 1]

    def at_wall_time(self, moment: datetime, fold: int) -> timezone:
        """A time that is skipped or repeated takes the earlier offset, or with `fold` the later."""
        wall = _seconds(moment)
        index = bisect_right(self.starts, wall + 86400) - 1
        while index > 0 and wall < self.starts[index] + (min if fold else max)(self.offsets[index - 1 : index + 1]):
            index -= 1
        return self.fixed[index]


def _seconds(moment: datetime) -> int:
    if moment.year > _LAST_YEAR:
        raise NotImplementedError(f"time zones are known up to the year {_LAST_YEAR}; use a fixed `timezone` after it")
    return (moment.replace(tzinfo=None) - _EPOCH) // _SECOND


def is_zone(value: Any) -> bool:
    return hasattr(value, "__monty_rules__")


def zone_of(moment: Any) -> Any:
    """CPython's `moment.tzinfo`."""
    meaning = _MEANINGS.get(id(moment.tzinfo))
    return moment.tzinfo if meaning is None else meaning[1]


def summer_shift(moment: datetime) -> timedelta | None:
    meaning = _MEANINGS.get(id(moment.tzinfo))
    return None if meaning is None else meaning[2]


def placed(moment: datetime, zone: Any, fold: int = 0) -> datetime:
    """The same wall time, in `zone`."""
    return moment.replace(tzinfo=zone.__monty_rules__.at_wall_time(moment, fold) if is_zone(zone) else zone)


def converted(moment: datetime, zone: Any) -> datetime:
    """The same instant, in `zone`."""
    return moment.astimezone(zone.__monty_rules__.at_instant(moment) if is_zone(zone) else zone)


def zoned_add(left: Any, right: Any) -> Any:
    result = left + right
    return placed(result, zone_of(result)) if type(result) is datetime else result


def zoned_subtract(left: Any, right: Any) -> Any:
    if type(left) is not datetime:
        return left - right
    # Within one zone, CPython subtracts wall times.
    if type(right) is datetime and zone_of(left) is zone_of(right):
        return left.replace(tzinfo=None) - right.replace(tzinfo=None)
    result = left - right
    return placed(result, zone_of(result)) if type(result) is datetime else result
