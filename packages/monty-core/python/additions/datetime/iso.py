"""`fromisoformat` with the compact forms, and with weeks."""

from datetime import date, datetime, time
from typing import Any

from _interpreter import native_method, unwrap
from additions.re.syntax import engine


def _clock(text: str) -> Any:
    found = engine.fullmatch(r"T?(\d\d):?(\d\d)?:?(\d\d)?([.,]\d+)?(?:(Z)|([-+]\d\d):?(\d\d)?)?", text)
    if found is not None:
        hour, minute, second, fraction, utc, offset, offset_minutes = [found[it] or "" for it in range(1, 8)]
        time(int(hour), int(minute or 0), int(second or 0))
        zone = f"{offset}:{offset_minutes or '00'}" if offset else utc
        return native_method(time, "fromisoformat")(
            f"{hour}:{minute or '00'}:{second or '00'}{fraction.replace(',', '.')[:7]}{zone}"
        )
    return None


def _unusual(kind: Any, text: str) -> Any:
    if kind is time:
        return _clock(text)
    found = engine.fullmatch(r"(?s)(\d{4})(-?)(?:(\d\d)\2(\d\d)|W(\d\d)(?:\2(\d))?)(?:.(.+))?", text)
    if found is None or (found[7] and kind is date):
        return None
    if found[5]:
        day = kind.fromisocalendar(int(found[1]), int(found[5]), int(found[6] or 1))
    else:
        day = kind(int(found[1]), int(found[3]), int(found[4]))
    return day if not found[7] else (clock := _clock(found[7])) and datetime.combine(day.date(), clock)


def from_iso(kind: Any, text: str) -> Any:
    try:
        return native_method(kind, "fromisoformat")(text)
    except ValueError:
        pass
    value = _unusual(kind, unwrap(text))
    if value is None:
        raise ValueError(f"Invalid isoformat string: {text!r}")
    return value
