"""`strptime` with every directive, and `fromisoformat` with the compact forms and CPython's errors."""

import re
from datetime import date, datetime, time
from typing import Any

from patches.datetime.strptime import _parse
from runtime.members import class_method

__all__ = ["fromisoformat", "strptime"]

_COMPACT = re.compile(r"(?s)(\d{4})(-?)(\d\d)\2(\d\d)(?:.(.+))?")


def _with_colons(clock: str) -> str:
    found = re.fullmatch(r"(\d\d):?(\d\d)?:?(\d\d)?([.,]\d+)?(?:(Z)|([-+]\d\d):?(\d\d)?)?", clock)
    if found is None:
        return clock
    hour, minute, second, fraction, utc, offset, offset_minutes = [part or "" for part in found.groups()]
    zone = f"{offset}:{offset_minutes or '00'}" if offset else utc
    return f"{hour}:{minute or '00'}:{second or '00'}{fraction.replace(',', '.')[:7]}{zone}"


def _reworded(error: ValueError) -> ValueError:
    text = str(error)
    if " must be in " not in text:
        return error
    return ValueError("day is out of range for month" if text.startswith("day ") else text.split(", not ")[0])


@class_method(datetime)
def strptime(cls: Any, text: str, format: str, /) -> datetime:
    try:
        return _parse(text, format)
    except ValueError as error:
        raise _reworded(error) from None


@class_method(date, datetime, time)
def fromisoformat(cls: Any, text: str, /) -> Any:
    try:
        return _from_iso(cls, text)
    except ValueError as error:
        raise _reworded(error) from None


def _from_iso(cls: Any, text: str) -> Any:
    try:
        return cls.fromisoformat(text)
    except ValueError:
        found = _COMPACT.fullmatch(text)
        if cls is not time and (found is None or (found[5] and cls is date)):
            raise
    if cls is time:
        return time.fromisoformat(_with_colons(text))
    assert found is not None
    day = cls(int(found[1]), int(found[3]), int(found[4]))
    if not found[5]:
        return day
    clock = _with_colons(found[5])
    if re.match(r"\d\d:\d\d:\d\d", clock):
        time(int(clock[:2]), int(clock[3:5]), int(clock[6:8]))
    try:
        return datetime.fromisoformat(f"{day.date()}T{clock}")
    except ValueError:
        raise ValueError(f"Invalid isoformat string: {text!r}") from None
