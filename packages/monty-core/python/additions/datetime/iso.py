"""`fromisoformat` with the compact forms, and with weeks."""

from datetime import date, datetime, time, timedelta, timezone
from typing import Any

from _interpreter import native_method, unwrap
from additions.re.syntax import engine

# Hours, and then minutes, seconds and a fraction, with colons between all of them or none.
_CLOCK = r"([0-9]{2})(?:(:?)([0-9]{2})(?:\%d([0-9]{2})(?:[.,]([0-9]+))?)?)?"
_TIME = rf"{_CLOCK % 2} ?(?:(Z)|([-+]){_CLOCK % 9})?"


def _parts(found: Any, first: int) -> tuple[int, int, int, int]:
    hour, _, minute, second, fraction = [found[it] or "0" for it in range(first, first + 5)]
    return int(hour), int(minute), int(second), int(fraction[:6].ljust(6, "0"))


def _clock(text: str) -> tuple[time, bool] | None:
    """The time, and whether it is the 24:00 that ends a day."""
    found = engine.fullmatch(_TIME, text)
    if found is None or text.endswith(" "):
        return None
    zone = timezone.utc if found[6] else None  # noqa: UP017
    if found[7]:
        hours, minutes, seconds, microseconds = _parts(found, 8)
        offset = timedelta(0, hours * 3600 + minutes * 60 + seconds, microseconds)
        zone = timezone(-offset if found[7] == "-" else offset) if offset else timezone.utc  # noqa: UP017
    parts = _parts(found, 1)
    is_midnight = parts == (24, 0, 0, 0)
    return time(*((0, 0, 0, 0) if is_midnight else parts), tzinfo=zone), is_midnight


def _unusual(kind: Any, text: str) -> Any:
    if kind is time:
        return (clock := _clock(text.removeprefix("T"))) and clock[0]
    found = engine.fullmatch(r"(?s)(\d{4})(-?)(?:(\d\d)\2(\d\d)|W(\d\d)(?:\2(\d))?)(?:.(.+))?", text)
    if found is None or (found[7] and kind is date):
        return None
    if found[5]:
        day = kind.fromisocalendar(int(found[1]), int(found[5]), int(found[6] or 1))
    else:
        day = kind(int(found[1]), int(found[3]), int(found[4]))
    if not found[7]:
        return day
    return (clock := _clock(found[7])) and datetime.combine(day.date(), clock[0]) + timedelta(int(clock[1]))


def from_iso(kind: Any, text: str) -> Any:
    if not isinstance(text, str):
        raise TypeError("fromisoformat: argument must be str")
    # The engine is quick with the usual form, but it also takes others that Python does not, such as a timestamp.
    if (text[2:3] == ":" if kind is time else text[4:5] == "-") and text[-1] != "z" and text.isascii():
        try:
            return native_method(kind, "fromisoformat")(text)
        except ValueError:
            pass
    value = _unusual(kind, unwrap(text))
    if value is None:
        raise ValueError(f"Invalid isoformat string: {text!r}")
    return value
