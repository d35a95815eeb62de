"""What dates and times lack."""

from collections import namedtuple
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from runtime.attributes import get
from runtime.durations import of_microseconds, ratio
from runtime.members import class_method, constant, method

__all__ = [
    "ctime",
    "fromisocalendar",
    "fromordinal",
    "fromtimestamp",
    "isocalendar",
    "max",
    "min",
    "resolution",
    "timetuple",
    "today",
    "toordinal",
    "utcfromtimestamp",
    "utcnow",
    "utctimetuple",
]

IsoCalendarDate = namedtuple("IsoCalendarDate", "year week weekday")
struct_time = namedtuple("struct_time", "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

min = {date: date(1, 1, 1), datetime: datetime(1, 1, 1), time: time(0), timedelta: timedelta(-999999999)}
max = {
    date: date(9999, 12, 31),
    datetime: datetime(9999, 12, 31, 23, 59, 59, 999999),
    time: time(23, 59, 59, 999999),
    timedelta: timedelta(999999999, 86399, 999999),
}
resolution = {date: timedelta(1), datetime: timedelta(0, 0, 1), time: timedelta(0, 0, 1), timedelta: timedelta(0, 0, 1)}
for _kind in min:
    constant(_kind, "min", min[_kind])
    constant(_kind, "max", max[_kind])
    constant(_kind, "resolution", resolution[_kind])


@method(date, datetime)
def toordinal(self: date) -> int:
    return (date(self.year, self.month, self.day) - date(1, 1, 1)).days + 1


@class_method(date, datetime)
def fromordinal(cls: Any, ordinal: int, /) -> Any:
    if ordinal < 1:
        raise ValueError("ordinal must be >= 1")
    return cls(1, 1, 1) + timedelta(int(ordinal) - 1)


@method(date, datetime)
def isocalendar(self: date) -> Any:
    thursday = fromordinal(date, toordinal(self) + 3 - self.weekday())
    return IsoCalendarDate(thursday.year, (thursday - date(thursday.year, 1, 1)).days // 7 + 1, self.isoweekday())


@class_method(date, datetime)
def fromisocalendar(cls: Any, year: int, week: int, day: int) -> Any:
    if not 1 <= week <= isocalendar(date(year, 12, 28)).week:
        raise ValueError(f"Invalid week: {week}")
    if not 1 <= day <= 7:
        raise ValueError(f"Invalid weekday: {day} (range is [1, 7])")
    anchor = date(year, 1, 4)
    return fromordinal(cls, toordinal(anchor) - anchor.weekday() + 7 * (week - 1) + day - 1)


@class_method(date, datetime)
def fromtimestamp(cls: Any, timestamp: float, tz: Any = None) -> Any:
    if not isinstance(timestamp, (int, float)):
        raise TypeError(f"'{type(timestamp).__name__}' object cannot be interpreted as an integer")
    if not -62135596800 <= timestamp < 253402300800:
        raise ValueError(f"year {1970 + int(timestamp // 31556952)} is out of range")
    top, bottom = ratio(timestamp)
    moment = _EPOCH + of_microseconds(top * 1_000_000, bottom)
    if tz is not None:
        return get(moment, "astimezone")(tz)
    local = moment.astimezone().replace(tzinfo=None)
    return local if cls is datetime else local.date()


@class_method(datetime)
def utcfromtimestamp(cls: Any, timestamp: float, /) -> Any:
    return fromtimestamp(cls, timestamp, UTC).replace(tzinfo=None)


@class_method(datetime)
def utcnow(cls: Any) -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


@class_method(datetime)
def today(cls: Any) -> datetime:
    return datetime.now()


@method(date, datetime)
def ctime(self: date) -> str:
    return self.strftime("%a %b %e %H:%M:%S %Y")


def _struct(moment: Any, is_summer: int) -> Any:
    hours = (moment.hour, moment.minute, moment.second) if isinstance(moment, datetime) else (0, 0, 0)
    day_of_year = toordinal(moment) - toordinal(date(moment.year, 1, 1)) + 1
    return struct_time(moment.year, moment.month, moment.day, *hours, moment.weekday(), day_of_year, is_summer)


@method(date, datetime)
def timetuple(self: Any) -> Any:
    shift = get(self, "dst")() if isinstance(self, datetime) else None
    return _struct(self, -1 if shift is None else int(bool(shift)))


@method(datetime)
def utctimetuple(self: datetime) -> Any:
    return _struct(self if self.tzinfo is None else self.astimezone(UTC), 0)
