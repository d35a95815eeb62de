"""The environment, the clock and the time zone, as the host's settings have them."""

import ctypes
import gc
import os
import random
import time
from collections.abc import Callable, Iterator, MutableMapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import wraps
from typing import Any
from zoneinfo import ZoneInfo

from pyodide.ffi import create_proxy

from . import calls, channel, files

LIBRARY_ENVIRONMENT = {"HOME": "/.python", "MPLBACKEND": "agg", "JOBLIB_MULTIPROCESSING": "0"}
"""What a library sees while it is imported."""


@dataclass
class Settings:
    clock: str | float = "system"
    """Or `host`, or a frozen instant in milliseconds."""
    timezone: str | None = None
    seed: object = None
    cwd: str = "/"


settings = Settings()


class Environ(MutableMapping[str, str]):
    """The host's variables, under whatever the script has set or deleted."""

    def __init__(self) -> None:
        self.changes: dict[str, str | None] = {}

    def __getitem__(self, name: str) -> str:
        if name in self.changes:
            value = self.changes[name]
        else:
            value = calls.os_call("os.getenv", name, None) if channel.is_in_run else LIBRARY_ENVIRONMENT.get(name)
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        if not isinstance(value, str):
            raise TypeError(f"str expected, not {type(value).__name__}")
        self.changes[name] = value

    def __delitem__(self, name: str) -> None:
        self[name]
        self.changes[name] = None

    def copy(self) -> dict[str, str]:
        given = calls.os_call("os.environ") if channel.is_in_run else LIBRARY_ENVIRONMENT
        return {name: value for name, value in {**given, **self.changes}.items() if value is not None}

    def __iter__(self) -> Iterator[str]:
        return iter(self.copy())

    def __len__(self) -> int:
        return len(self.copy())

    def __repr__(self) -> str:
        return f"environ({self.copy()!r})"


environ = Environ()


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    if channel.is_in_run:
        calls.os_call("time.sleep", seconds)


def after_reading_clock(function: Callable[..., Any]) -> Callable[..., Any]:
    """C code reads the clock in JavaScript, which cannot wait for the host. So the host's time is fetched first."""

    @wraps(function)
    def read(*args: Any, **kwargs: Any) -> Any:
        if settings.clock == "host" and channel.is_in_run:
            channel.clock.frozenAt = calls.os_call("time.time") * 1000
        return function(*args, **kwargs)

    return read


def follow_host_clock() -> None:
    if hasattr(time.time, "__wrapped__"):
        return
    for name in ("time", "time_ns", "localtime", "gmtime", "strftime", "ctime"):
        setattr(time, name, after_reading_clock(getattr(time, name)))
    # These types are written in C, and only take a new method through their own dict.
    for kind, name in ((datetime, "now"), (datetime, "utcnow"), (date, "today")):
        [members] = gc.get_referents(vars(kind))
        members[name] = classmethod(after_reading_clock(members[name]))
        ctypes.pythonapi.PyType_Modified(ctypes.py_object(kind))


def set_zone(name: str | None) -> None:
    zone = ZoneInfo(name or "UTC")

    def offset_at(seconds: float) -> int:
        local = datetime.fromtimestamp(seconds, zone)
        return int(local.utcoffset().total_seconds()) * 2 + bool(local.dst())  # type: ignore[union-attr]

    year = date.today().year
    winter, summer = sorted(
        (datetime(year, month, 1, tzinfo=zone) for month in (1, 7)), key=lambda at: at.utcoffset() or 0
    )
    standard, daylight = (-int(at.utcoffset().total_seconds()) for at in (winter, summer))  # type: ignore[union-attr]
    names = (winter.tzname(), summer.tzname())
    channel.clock.setZone(create_proxy(offset_at), *names)
    vars(time).update(timezone=standard, altzone=daylight, daylight=int(standard != daylight), tzname=names)


def apply(wanted: Settings) -> None:
    """A seed or a folder that has not changed is left as the script left it."""
    global settings
    if wanted.clock == "host":
        follow_host_clock()
    channel.clock.frozenAt = None if isinstance(wanted.clock, str) else wanted.clock
    if wanted.timezone != settings.timezone:
        set_zone(wanted.timezone)
    if wanted.seed != settings.seed:
        random.seed(wanted.seed)  # type: ignore[arg-type]
    if wanted.cwd != settings.cwd:
        files.cwd = wanted.cwd
    settings = wanted


def install() -> None:
    vars(os).update(environ=environ)
    vars(time).update(sleep=sleep, mktime=lambda parts: datetime(*parts[:6]).timestamp())
    vars(time).update(timezone=0, altzone=0, daylight=0, tzname=("UTC", "UTC"))
    channel.clock.setZone(create_proxy(lambda _: 0), *time.tzname)
