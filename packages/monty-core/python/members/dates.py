"""What dates and datetimes lack, and their time zones."""

from collections import namedtuple
from datetime import date, datetime, timedelta
from typing import Any

from _interpreter import extends, get_field, native_method, unwrap
from additions.datetime.durations import of_microseconds
from additions.datetime.iso import from_iso
from additions.datetime.strptime import parse
from additions.datetime.zones import FOLD, UTC, ZONE, as_class, build, converted, in_fixed, is_fixed, placed, zone_of
from additions.time import struct_time
from core.values import index_of

_IsoCalendarDate = namedtuple("_IsoCalendarDate", "year week weekday")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_FIELDS = ("year", "month", "day", "hour", "minute", "second", "microsecond", "tzinfo")
_KEPT: Any = object()


class IsoCalendarDate(_IsoCalendarDate):
    __slots__ = ()

    def __repr__(self) -> str:
        return "datetime." + super().__repr__()


def _day(moment: Any) -> date:
    return date(moment.year, moment.month, moment.day)


def _constructed(cls: Any, day: Any) -> Any:
    """A subclass may set attributes of its own as it makes an instance."""
    return day if cls is date else cls(day.year, day.month, day.day)


def _struct(moment: Any, is_summer: int) -> Any:
    hours = (moment.hour, moment.minute, moment.second) if isinstance(moment, datetime) else (0, 0, 0)
    day_of_year = (_day(moment) - date(moment.year, 1, 1)).days + 1
    return struct_time((moment.year, moment.month, moment.day, *hours, moment.weekday(), day_of_year, is_summer))


def _instant(timestamp: Any) -> datetime:
    if not isinstance(timestamp, (int, float)):
        raise TypeError(f"'{type(timestamp).__name__}' object cannot be interpreted as an integer")
    top, bottom = timestamp.as_integer_ratio()
    if not -62135596800 <= timestamp < 253402300800:
        raise ValueError(f"year must be in 1..9999, not {1970 + int(timestamp // 31556952)}")
    return _EPOCH + of_microseconds(top * 1_000_000, bottom)


def _moved(moment: Any, result: Any) -> Any:
    """The result of arithmetic, in the class and the zone of `moment`."""
    if type(result) is datetime:
        return placed(type(moment), result, zone_of(moment))
    return _constructed(type(moment), result) if type(result) is date else result


def _comparison(name: str) -> Any:
    """Within one zone, CPython compares wall times. Across zones, a time that is skipped or repeated equals none."""

    def compare(self: Any, other: Any) -> Any:
        if isinstance(other, datetime) and zone_of(self) is zone_of(other):
            self, other = in_fixed(self, None), in_fixed(other, None)
        elif (
            name not in ("__eq__", "__ne__")
            and isinstance(other, datetime)
            and (self.utcoffset() is None) != (other.utcoffset() is None)
        ):
            raise TypeError("can't compare offset-naive and offset-aware datetimes")
        elif name in ("__eq__", "__ne__") and (_is_ambiguous(self) or _is_ambiguous(other)):
            return name == "__ne__"
        return getattr(date, name)(self, other)

    return compare


def _is_ambiguous(moment: Any) -> bool:
    is_zoned = isinstance(moment, datetime) and get_field(moment, ZONE) is not None
    return is_zoned and moment.replace(fold=1 - moment.fold).utcoffset() != moment.utcoffset()


def zoned_repr(moment: Any) -> str:
    zone, fold = zone_of(moment), get_field(moment, FOLD)
    name, _, parts = repr(in_fixed(moment, None)).partition("(")
    name = name if type(moment) is type(unwrap(moment)) else type(moment).__name__
    return f"{name}({parts[:-1]}{', fold=1' if fold else ''}{'' if zone is None else f', tzinfo={zone!r}'})"


@extends("datetime.date")
class Date:
    NATIVE = """isoformat isoweekday strftime weekday __eq__ __format__ __ge__ __gt__ __hash__ __le__ __lt__ __ne__
    __str__"""

    def __new__(cls: Any, *args: Any, **kwargs: Any) -> Any:
        return as_class(cls, date(*args, **kwargs))

    @classmethod
    def today(cls: Any) -> Any:
        return as_class(cls, native_method(date, "today")())

    @classmethod
    def fromisoformat(cls: Any, text: str, /) -> Any:
        return as_class(cls, from_iso(datetime if issubclass(cls, datetime) else date, text))

    @classmethod
    def strptime(cls: Any, text: str, format: str, /) -> Any:
        return as_class(cls, parse(text, format) if issubclass(cls, datetime) else parse(text, format).date())

    @classmethod
    def fromtimestamp(cls: Any, timestamp: float, /) -> Any:
        return as_class(cls, _day(_instant(timestamp).astimezone()))

    @classmethod
    def fromordinal(cls: Any, ordinal: int, /) -> Any:
        if ordinal < 1:
            raise ValueError("ordinal must be >= 1")
        return cls(1, 1, 1) + timedelta(index_of(ordinal) - 1)

    @classmethod
    def fromisocalendar(cls: Any, year: int, week: int, day: int) -> Any:
        if not 1 <= week <= date(year, 12, 28).isocalendar()[1]:
            raise ValueError(f"Invalid week: {week}")
        if not 1 <= day <= 7:
            raise ValueError(f"Invalid weekday: {day} (range is [1, 7])")
        anchor = date(year, 1, 4)
        return cls.fromordinal(anchor.toordinal() - anchor.weekday() + 7 * (week - 1) + day - 1)

    def replace(self: Any, *args: Any, **changes: Any) -> Any:
        return _constructed(type(self), native_method(self, "replace")(**dict(zip(_FIELDS, args)), **changes))

    def __replace__(self: Any, /, **changes: Any) -> Any:
        return self.replace(**changes)

    def toordinal(self: Any) -> int:
        return (_day(self) - date(1, 1, 1)).days + 1

    def isocalendar(self: Any) -> Any:
        thursday = _day(self) + timedelta(3 - self.weekday())
        return IsoCalendarDate(thursday.year, (thursday - date(thursday.year, 1, 1)).days // 7 + 1, self.isoweekday())

    def ctime(self: Any) -> Any:
        return self.strftime("%a %b %e %H:%M:%S %Y")

    def timetuple(self: Any) -> Any:
        shift = self.dst() if isinstance(self, datetime) else None
        return _struct(self, -1 if shift is None else int(bool(shift)))

    def __add__(self: Any, other: Any) -> Any:
        return _moved(self, unwrap(self) + unwrap(other)) if isinstance(other, timedelta) else NotImplemented

    __radd__ = __add__

    def __sub__(self: Any, other: Any) -> Any:
        if not isinstance(other, (date, timedelta)):
            return NotImplemented
        # Within one zone, CPython subtracts wall times.
        if isinstance(self, datetime) and isinstance(other, datetime) and zone_of(self) is zone_of(other):
            return in_fixed(self, None) - in_fixed(other, None)
        return _moved(self, unwrap(self) - unwrap(other))

    def __reduce__(self: Any) -> Any:
        return (type(self), tuple([getattr(self, name) for name in _FIELDS if hasattr(self, name)]))

    def __repr__(self: Any) -> str:
        if isinstance(self, datetime):
            return zoned_repr(self)
        return (
            repr(self) if type(self) is date else type(self).__name__ + repr(unwrap(self)).removeprefix("datetime.date")
        )


@extends("datetime.datetime")
class DateTime:
    NATIVE = "date time timestamp timetz tzname utcoffset"
    __eq__ = _comparison("__eq__")
    __ne__ = _comparison("__ne__")
    __lt__ = _comparison("__lt__")
    __le__ = _comparison("__le__")
    __gt__ = _comparison("__gt__")
    __ge__ = _comparison("__ge__")

    def __hash__(self: Any) -> int:
        return hash(unwrap(self.replace(fold=0) if self.fold else self))

    def __new__(cls: Any, *args: Any, **kwargs: Any) -> Any:
        return build(cls, datetime, args, kwargs)

    @property
    def tzinfo(self: Any) -> Any:
        return zone_of(self)

    @property
    def fold(self: Any) -> Any:
        return get_field(self, FOLD) or 0

    @classmethod
    def now(cls: Any, tz: Any = None) -> Any:
        read = native_method(datetime, "now")
        return as_class(cls, read(tz)) if is_fixed(tz) else converted(cls, read(UTC), tz)

    @classmethod
    def today(cls: Any) -> Any:
        return cls.now()

    @classmethod
    def utcnow(cls: Any) -> Any:
        return cls.now(UTC).replace(tzinfo=None)

    @classmethod
    def fromtimestamp(cls: Any, timestamp: float, tz: Any = None) -> Any:
        moment = converted(cls, _instant(timestamp), tz)
        return placed(cls, moment, None) if tz is None else moment

    @classmethod
    def utcfromtimestamp(cls: Any, timestamp: float, /) -> Any:
        return placed(cls, _instant(timestamp), None)

    @classmethod
    def combine(cls: Any, date: Any, time: Any, tzinfo: Any = _KEPT) -> Any:
        moment = native_method(datetime, "combine")(date, time)
        return placed(cls, moment, time.tzinfo if tzinfo is _KEPT else tzinfo, time.fold)

    def replace(self: Any, *args: Any, **changes: Any) -> Any:
        if args:
            changes = dict(zip(_FIELDS, args), **changes)
        zone, fold = changes.pop("tzinfo", zone_of(self)), changes.pop("fold", get_field(self, FOLD))
        return placed(type(self), native_method(self, "replace")(**changes), zone, fold)

    def astimezone(self: Any, tz: Any = None) -> Any:
        return self if tz is not None and tz is get_field(self, ZONE) else converted(type(self), self, tz)

    def dst(self: Any) -> Any:
        zone = get_field(self, ZONE)
        return None if zone is None else zone.dst(self)

    def utctimetuple(self: Any) -> Any:
        return _struct(self if self.tzinfo is None else self.astimezone(UTC), 0)
