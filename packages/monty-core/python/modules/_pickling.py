"""How `pickle` takes apart the engine's own values, which have no `__reduce__` that it could use."""

import codecs
from collections import Counter, defaultdict, deque
from datetime import date, datetime, time, timedelta, timezone
from typing import Any

from _interpreter import engine_module

_CLOCK = ("hour", "minute", "second", "microsecond", "tzinfo")


def _by_attributes(*names: str) -> Any:
    return lambda value: (type(value), tuple([getattr(value, name) for name in names]))


def _zone(value: Any) -> Any:
    is_named = value.tzname(None) != timezone(value.utcoffset(None)).tzname(None)
    return (timezone, (value.utcoffset(None), *[value.tzname(None)] * is_named))


def _pattern(value: Any) -> Any:
    import re

    return (re.compile, (value.pattern, value.flags))


def _moment(value: Any) -> Any:
    names = ("year", "month", "day") * isinstance(value, date) + _CLOCK
    return (with_fold, (type(value), _by_attributes(*names)(value)[1])) if value.fold else _by_attributes(*names)(value)


def with_fold(cls: Any, parts: tuple[Any, ...]) -> Any:
    return cls(*parts, fold=1)


def from_state(cls: Any, args: tuple[Any, ...]) -> Any:
    """Calls what a pickle names. CPython writes a date or a time as packed bytes, which the engine cannot take."""
    if cls not in (date, datetime, time) or not args or not isinstance(args[0], bytes):
        return cls(*args)
    state = args[0]
    day = () if cls is time else (int.from_bytes(state[:2]), state[2] & 127, state[3])
    if cls is date:
        return date(*day)
    fold = state[0 if cls is time else 2] >> 7
    return cls(*day, state[-6] & 127, state[-5], state[-4], int.from_bytes(state[-3:]), *args[1:], fold=fold)


def escape_decode(data: bytes) -> tuple[bytes, int]:
    return (codecs.decode(data, "unicode_escape").encode("latin-1"), len(data))


REDUCERS = {
    type(len): lambda function: function.__name__,
    Counter: lambda value: (Counter, (dict(value),)),
    defaultdict: lambda value: (defaultdict, (value.default_factory,), None, None, iter(value.items())),
    deque: lambda value: (deque, ((), value.maxlen), None, iter(value)),
    datetime: _moment,
    time: _moment,
    timedelta: _by_attributes("days", "seconds", "microseconds"),
    timezone: _zone,
    range: _by_attributes("start", "stop", "step"),
    slice: _by_attributes("start", "stop", "step"),
    complex: _by_attributes("real", "imag"),
    engine_module("re").Pattern: _pattern,
}
