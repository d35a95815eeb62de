"""`strptime`, with every directive of the C locale."""

import re
import time
from datetime import date, datetime, timedelta, timezone
from typing import Any

_DAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTHS = "january february march april may june july august september october november december".split()
_SHORTHANDS = {
    "c": "%a %b %d %H:%M:%S %Y",
    "x": "%m/%d/%y",
    "X": "%H:%M:%S",
    "T": "%H:%M:%S",
    "R": "%H:%M",
    "r": "%I:%M:%S %p",
}
_SYNONYMS = {"e": "d", "k": "H", "l": "I", "P": "p"}
_WEEK = r"5[0-3]|[0-4]?\d"
_FIELDS = {
    "Y": r"\d{4}",
    "G": r"\d{4}",
    "y": r"\d\d",
    "m": "1[0-2]|0?[1-9]",
    "d": r"3[01]|[12]\d|[0 ]?[1-9]",
    "j": r"36[0-6]|3[0-5]\d|[12]\d\d|0?[1-9]\d|0?0?[1-9]",
    "H": r"2[0-3]|[01 ]?\d",
    "I": "1[0-2]|[0 ]?[1-9]",
    "M": r"[0-5]?\d",
    "S": r"6[01]|[0-5]?\d",
    "f": "[0-9]{1,6}",
    "p": "am|pm",
    "U": _WEEK,
    "W": _WEEK,
    "V": r"5[0-3]|0[1-9]|[1-4]?\d",
    "w": "[0-6]",
    "u": "[1-7]",
    "A": "|".join(_DAYS),
    "a": "|".join([name[:3] for name in _DAYS]),
    "B": "|".join(_MONTHS),
    "b": "|".join([name[:3] for name in _MONTHS]),
    "z": r"[+-]\d\d:?[0-5]\d(?::?[0-5]\d(?:\.\d{1,6})?)?|(?-i:Z)",
}
_WEEKDAY = "a weekday directive ('%A', '%a', '%w', or '%u')."
_compiled: dict[str, tuple[Any, list[str]]] = {}


def _pattern(format: str, codes: list[str]) -> str:
    """A regular expression with one group for each code that it appends to `codes`."""
    parts = []
    for token in re.findall(r"%[-_0^#]*[0-9]*.?|\s+|[^%\s]+", format):
        code = _SYNONYMS.get(token[-1], token[-1])
        if token[0] != "%":
            parts.append(r"\s+" if token.isspace() else re.escape(token))
        elif token == "%%":
            parts.append("%")
        elif code in _SHORTHANDS:
            parts.append(_pattern(_SHORTHANDS[code], codes))
        elif code in codes:
            raise ValueError(f"'%{code}' appears twice in format '{format}'")
        elif code in _FIELDS or code == "Z":
            codes.append(code)
            zones = [] if code != "Z" else sorted(["utc", "gmt", *time.tzname], key=len, reverse=True)
            parts.append(f"({_FIELDS.get(code) or '|'.join([re.escape(name) for name in zones])})")
        elif code == "%" or code.isspace():
            raise ValueError(f"stray % in format '{format}'")
        else:
            raise ValueError(f"'{code}' is a bad directive in format '{format}'")
    return "".join(parts)


def _fields(text: str, format: str) -> dict[str, str]:
    if format not in _compiled:
        if len(_compiled) >= 64:
            _compiled.clear()
        codes: list[str] = []
        _compiled[format] = re.compile("(?i)" + _pattern(format, codes)), codes
    pattern, codes = _compiled[format]
    match = pattern.match(text)
    if match is None:
        raise ValueError(f"time data {text!r} does not match format {format!r}")
    if match.end() < len(text):
        raise ValueError(f"unconverted data remains: {text[match.end() :]}")
    return dict(zip(codes, match.groups()))


def _zone(offset: str, name: str | None) -> timezone:
    clock, _, fraction = offset[1:].partition(".")
    if len(clock) == 7:
        raise ValueError(f"Inconsistent use of : in {offset}")
    digits = clock.replace(":", "").ljust(6, "0")
    seconds = int(digits[:2]) * 3600 + int(digits[2:4]) * 60 + int(digits[4:])
    sign = -1 if offset[0] == "-" else 1
    delta = timedelta(seconds=sign * seconds, microseconds=sign * int(fraction.ljust(6, "0")))
    if name is not None:
        return timezone(delta, name)
    return timezone.utc if delta == timedelta(0) else timezone(delta)  # noqa: UP017


def _iso_date(fields: dict[str, str], weekday: int | None) -> date:
    if "G" not in fields:
        if weekday is None or ("Y" not in fields and "y" not in fields):
            raise ValueError(f"ISO week directive '%V' must be used with the ISO year directive '%G' and {_WEEKDAY}")
        raise ValueError(
            "ISO week directive '%V' is incompatible with the year directive '%Y'. Use the ISO year '%G' instead."
        )
    if "j" in fields:
        raise ValueError(
            "Day of the year directive '%j' is not compatible with ISO year directive '%G'. Use '%Y' instead."
        )
    if weekday is None or "V" not in fields:
        raise ValueError(f"ISO year directive '%G' must be used with the ISO week directive '%V' and {_WEEKDAY}")
    # The 4th of January is always in week 1, and a week belongs to the year of its Thursday.
    anchor = date(int(fields["G"]), 1, 4)
    thursday = anchor + timedelta(days=7 * (int(fields["V"]) - 1) + 3 - anchor.weekday())
    if thursday.year != anchor.year:
        raise ValueError(f"Invalid week: {int(fields['V'])}")
    return thursday + timedelta(days=weekday - 3)


def _month(fields: dict[str, str]) -> int:
    name = fields.get("b") or fields.get("B")
    return _FIELDS["b"].index(name[:3].lower()) // 4 + 1 if name else int(fields.get("m", "1"))


def _weekday(fields: dict[str, str]) -> int | None:
    if name := fields.get("a") or fields.get("A"):
        return _FIELDS["a"].index(name[:3].lower()) // 4
    number = fields.get("w") or fields.get("u")
    return (int(number) - 1) % 7 if number else None


def _date(fields: dict[str, str]) -> date:
    year, weekday = int(fields.get("Y", "1900")), _weekday(fields)
    if "y" in fields:
        year = int(fields["y"]) + (2000 if int(fields["y"]) < 69 else 1900)
    if "G" in fields or "V" in fields:
        return _iso_date(fields, weekday)
    if "j" in fields:
        return date(year, 1, 1) + timedelta(days=int(fields["j"]) - 1)
    if weekday is not None and ("U" in fields or "W" in fields):
        new_year = date(year, 1, 1)
        week, shift = (int(fields["U"]), 1) if "U" in fields else (int(fields["W"]), 0)
        lead = (new_year.weekday() + shift) % 7
        week_start = -lead if week == 0 else -lead % 7 + 7 * (week - 1)
        return new_year + timedelta(days=week_start + (weekday + shift) % 7)
    return date(year, _month(fields), int(fields.get("d", "1")))


def _read(text: str, format: str) -> tuple[dict[str, str], tuple[int, int, int]]:
    """The fields, and the time of day."""
    if not isinstance(text, str) or not isinstance(format, str):
        position, value = (2, format) if isinstance(text, str) else (1, text)
        kind = "None" if value is None else type(value).__name__
        raise TypeError(f"strptime() argument {position} must be str, not {kind}")
    fields = _fields(text, format)
    hour = int(fields.get("H", "0"))
    if "I" in fields:
        hour = int(fields["I"]) % 12 + (12 if fields.get("p", "").lower() == "pm" else 0)
    return fields, (hour, int(fields.get("M", "0")), int(fields.get("S", "0")))


def parse(text: str, format: str) -> datetime:
    fields, (hour, minute, second) = _read(text, format)
    day = _date(fields)
    microsecond = int(fields.get("f", "").ljust(6, "0"))
    zone = _zone(fields["z"], fields.get("Z")) if "z" in fields else None
    return datetime(day.year, day.month, day.day, hour, minute, second, microsecond, zone)


def parse_as_items(text: str, format: str) -> tuple[Any, ...]:
    """The items of a `struct_time`. Unlike a `datetime`, it can hold a leap second, or a leap day with no year."""
    fields, clock = _read(text, format)
    is_leap_day = fields.get("d") == "29" and _month(fields) == 2 and not fields.keys() & {"Y", "y"}
    day = _date(fields | {"Y": "1904"} if is_leap_day else fields)
    weekday, name = _weekday(fields), fields.get("Z")
    offset = _zone(fields["z"], None).utcoffset(None) // timedelta(seconds=1) if "z" in fields else None
    is_summer = -1 if name is None else int(name.lower() not in ("utc", "gmt", time.tzname[0].lower()))
    day_of_year = (day - date(day.year, 1, 1)).days + 1
    calendar = (1900 if is_leap_day else day.year, day.month, day.day)
    return (*calendar, *clock, day.weekday() if weekday is None else weekday, day_of_year, is_summer, name, offset)
