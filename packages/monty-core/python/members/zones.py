"""The methods of `datetime` that take or give a `ZoneInfo`."""

# when: zones

from datetime import UTC, datetime, timedelta
from typing import Any

from runtime.base import MISSING
from runtime.members import attribute, class_method, method
from runtime.zones import converted, is_zone, placed, summer_shift, zone_of

__all__ = ["astimezone", "combine", "dst", "fold", "now", "replace", "tzinfo"]


@attribute(datetime)
def tzinfo(self: datetime) -> Any:
    return zone_of(self)


@attribute(datetime)
def fold(self: datetime) -> int:
    return int(placed(self, zone_of(self)).utcoffset() != self.utcoffset())


@method(datetime)
def dst(self: datetime) -> timedelta | None:
    return summer_shift(self)


@method(datetime)
def astimezone(self: datetime, tz: Any = None) -> datetime:
    return converted(self, tz)


@method(datetime)
def replace(self: datetime, *args: Any, tzinfo: Any = MISSING, **changes: Any) -> datetime:
    later = changes.pop("fold", fold(self))
    return placed(self.replace(*args, **changes), zone_of(self) if tzinfo is MISSING else tzinfo, later)


@class_method(datetime)
def now(cls: Any, tz: Any = None) -> datetime:
    return converted(datetime.now(UTC), tz) if is_zone(tz) else datetime.now(tz)


@class_method(datetime)
def combine(cls: Any, date: Any, time: Any, tzinfo: Any = MISSING) -> datetime:
    moment = datetime.combine(date, time)
    return placed(moment, zone_of(moment) if tzinfo is MISSING else tzinfo)
