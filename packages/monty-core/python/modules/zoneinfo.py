"""Time zones by name, from the database that the engine carries."""

from bisect import bisect_right
from datetime import datetime, timedelta, tzinfo
from typing import Any

from _interpreter import service
from additions.datetime.zones import in_fixed, placed

__all__ = ["ZoneInfo", "ZoneInfoNotFoundError"]

_EPOCH = datetime(1970, 1, 1)
_SECOND = timedelta(seconds=1)
_LAST_YEAR = 2199
_known: dict[str, Any] = {}


class ZoneInfoNotFoundError(KeyError):
    pass


def _seconds(moment: datetime) -> Any:
    if moment.year > _LAST_YEAR:
        raise NotImplementedError(f"time zones are known up to the year {_LAST_YEAR}; use a fixed `timezone` after it")
    return (in_fixed(moment, None) - _EPOCH) // _SECOND


class ZoneInfo(tzinfo):
    key: str
    _starts: list[int]
    # For each period: its offset, the summer shift in that, and its abbreviation.
    _periods: list[tuple[int, int, str]]

    def __new__(cls, key: str) -> Any:
        if key not in _known:
            periods = service("zone", key)
            if periods is None:
                raise ZoneInfoNotFoundError(f"No time zone found with key {key}")
            zone = _known[key] = super().__new__(cls)
            zone.key, zone._starts, zone._periods = key, [period[0] for period in periods], []
            standard = periods[0][1]
            shared: dict[Any, Any] = {}
            for _, offset, is_summer, name in periods:
                standard = standard if is_summer else offset
                period = (offset, (offset - standard or 3600) if is_summer else 0, name)
                zone._periods.append(shared.setdefault(period, period))
        return _known[key]

    def _at(self, moment: datetime | None) -> Any:
        """A time that is skipped or repeated takes the earlier offset, or with `fold` the later."""
        if moment is None:
            return self._periods[0] if len(self._periods) == 1 else None
        wall, choose = _seconds(moment), min if moment.fold else max
        index = bisect_right(self._starts, wall + 86400) - 1
        while index > 0 and wall < self._starts[index] + choose(self._periods[index - 1][0], self._periods[index][0]):
            index -= 1
        return self._periods[index]

    def utcoffset(self, dt: datetime | None, /) -> Any:
        period = self._at(dt)
        return period and period[0] * _SECOND

    def dst(self, dt: datetime | None, /) -> Any:
        period = self._at(dt)
        return period and period[1] * _SECOND

    def tzname(self, dt: datetime | None, /) -> Any:
        period = self._at(dt)
        return period and period[2]

    def fromutc(self, dt: datetime, /) -> Any:
        instant = _seconds(dt)
        index = bisect_right(self._starts, instant) - 1
        offset = self._periods[index][0]
        is_repeated = index > 0 and instant - self._starts[index] < self._periods[index - 1][0] - offset
        return placed(type(dt), in_fixed(dt, None) + offset * _SECOND, self, int(is_repeated))

    def __reduce__(self) -> Any:
        return (type(self), (self.key,))

    def __str__(self) -> str:
        return self.key

    def __repr__(self) -> str:
        return f"zoneinfo.ZoneInfo(key={self.key!r})"
