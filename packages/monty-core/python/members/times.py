"""Times of day, durations and fixed offsets."""

from datetime import time, timedelta
from typing import Any

from _interpreter import extends, native_method, unwrap
from additions.datetime.durations import MICROSECOND, of_microseconds
from additions.datetime.iso import from_iso
from additions.datetime.strptime import parse
from additions.datetime.zones import as_class, build, placed, zone_of
from members.dates import zoned_repr


@extends("datetime.time")
class Time:
    NATIVE = """isoformat strftime tzname utcoffset __eq__ __format__ __ge__ __gt__ __hash__ __le__ __lt__ __ne__
    __str__"""

    def __new__(cls: Any, *args: Any, **kwargs: Any) -> Any:
        return build(cls, time, args, kwargs)

    @property
    def tzinfo(self: Any) -> Any:
        return zone_of(self)

    @classmethod
    def fromisoformat(cls: Any, text: str, /) -> Any:
        return as_class(cls, from_iso(time, text))

    @classmethod
    def strptime(cls: Any, text: str, format: str, /) -> Any:
        return as_class(cls, parse(text, format).timetz())

    def replace(self: Any, *args: Any, **changes: Any) -> Any:
        changes = dict(zip(("hour", "minute", "second", "microsecond", "tzinfo"), args), **changes)
        zone = changes.pop("tzinfo", zone_of(self))
        return placed(type(self), native_method(self, "replace")(**changes), zone)

    def __replace__(self: Any, /, **changes: Any) -> Any:
        return self.replace(**changes)

    def dst(self: Any) -> Any:
        return None if self.tzinfo is None else self.tzinfo.dst(None)

    def __repr__(self: Any) -> str:
        return zoned_repr(self)


@extends("datetime.timedelta")
class TimeDelta:
    NATIVE = """total_seconds __abs__ __bool__ __divmod__ __eq__ __floordiv__ __ge__ __gt__ __hash__ __le__ __lt__
    __mod__ __ne__ __neg__ __pos__ __repr__ __rfloordiv__ __rmod__ __str__ __sub__"""

    def __new__(cls: Any, *args: Any, **kwargs: Any) -> Any:
        return as_class(cls, timedelta(*args, **kwargs))

    def __add__(self: Any, other: Any) -> Any:
        return unwrap(self) + unwrap(other) if isinstance(other, timedelta) else NotImplemented

    def __mul__(self: Any, other: Any) -> Any:
        if not isinstance(other, (int, float)):
            return NotImplemented
        top, bottom = other.as_integer_ratio()
        return of_microseconds(unwrap(self) // MICROSECOND * top, bottom)

    __rmul__ = __mul__

    def __truediv__(self: Any, other: Any) -> Any:
        if not isinstance(other, float):
            return unwrap(self) / unwrap(other) if isinstance(other, (int, timedelta)) else NotImplemented
        top, bottom = other.as_integer_ratio()
        return of_microseconds(unwrap(self) // MICROSECOND * bottom, top)


@extends("datetime.timezone")
class TimeZone:
    NATIVE = "dst tzname utcoffset __eq__ __hash__ __repr__ __str__"

    def fromutc(self: Any, dt: Any, /) -> Any:
        return dt + self.utcoffset(None)
