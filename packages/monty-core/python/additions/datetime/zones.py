"""The engine knows only fixed offsets. A time in any other zone holds one with the offset that is in force."""

from datetime import date, datetime, timezone
from typing import Any

from _interpreter import call_native, get_field, native_attribute, native_method, rewrap, set_field, takes_over, wrap

__all__ = ["MAXYEAR", "MINYEAR", "UTC", "tzinfo"]

MINYEAR = 1
MAXYEAR = 9999
UTC = timezone.utc
ZONE = 0
FOLD = 1


class _ZoneClass(type):
    def __instancecheck__(cls, value: Any) -> bool:
        return cls in type(value).__mro__ or (cls is tzinfo and type(value) is timezone)


class tzinfo(metaclass=_ZoneClass):
    def utcoffset(self, dt: Any, /) -> Any:
        raise NotImplementedError("a tzinfo subclass must implement utcoffset()")

    def dst(self, dt: Any, /) -> Any:
        raise NotImplementedError("a tzinfo subclass must implement dst()")

    def tzname(self, dt: Any, /) -> Any:
        raise NotImplementedError("a tzinfo subclass must implement tzname()")

    def fromutc(self, dt: Any, /) -> Any:
        standard = dt + (dt.utcoffset() - dt.dst())
        return standard + standard.dst()


def zone_of(moment: Any) -> Any:
    zone = get_field(moment, ZONE)
    return native_attribute(moment, "tzinfo") if zone is None else zone


def is_fixed(zone: Any) -> bool:
    return zone is None or type(zone) is timezone


def as_class(cls: Any, value: Any) -> Any:
    return value if type(value) is cls else wrap(cls, value)


def in_fixed(moment: Any, zone: Any) -> Any:
    return native_method(moment, "replace")(tzinfo=zone)


def placed(cls: Any, moment: Any, zone: Any, fold: int = 0) -> Any:
    """The same wall time, in `zone`. It is a `datetime` or a `time`."""
    if is_fixed(zone) and not fold:
        return as_class(cls, in_fixed(moment, zone))
    if fold not in (None, 0, 1):
        raise ValueError(f"fold must be either 0 or 1, not {fold}")
    if not is_fixed(zone) and not isinstance(zone, tzinfo):
        raise TypeError(f"tzinfo argument must be None or of a tzinfo subclass, not type {type(zone).__name__!r}")
    made = wrap(cls, in_fixed(moment, zone if is_fixed(zone) else None))
    set_field(made, FOLD, fold)
    if not is_fixed(zone):
        set_field(made, ZONE, zone)
        asked = made if isinstance(made, date) else None
        offset = zone.utcoffset(asked)
        if offset is not None:
            name = None if type(zone).tzname is tzinfo.tzname else zone.tzname(asked)
            rewrap(made, in_fixed(made, timezone(offset) if name is None else timezone(offset, name)))
    return made


def converted(cls: Any, moment: Any, zone: Any) -> Any:
    """The same instant, in `zone`."""
    if is_fixed(zone):
        return as_class(cls, native_method(moment, "astimezone")(zone))
    return zone.fromutc(placed(cls, native_method(moment, "astimezone")(UTC), zone))


def build(cls: Any, native: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    place = 7 if native is datetime else 4
    zone = args[place] if len(args) > place else kwargs.pop("tzinfo", None)
    return placed(cls, call_native(native, args[:place], kwargs), zone, kwargs.get("fold", 0))


@takes_over("datetime.datetime", "datetime.time")
def _in_any_zone(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return build(native, native, args, kwargs)
