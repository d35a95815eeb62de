"""`struct_time`, whose zone is not one of its items as it is in the engine's."""

from collections import namedtuple
from typing import Any

from _interpreter import engine_module, unwrap, wrap
from additions.datetime.strptime import parse_as_items

__all__ = ["gmtime", "localtime", "strptime", "struct_time"]

_engine = engine_module("time")
_Fields = namedtuple("_Fields", "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst")


class struct_time(_Fields):
    tm_zone: Any = None
    tm_gmtoff: Any = None
    _original: Any = None

    def __new__(cls, sequence: Any) -> Any:
        items = tuple(sequence)
        if not 9 <= len(items) <= 11:
            bound = "at least 9" if len(items) < 9 else "at most 11"
            raise TypeError(f"time.struct_time() takes an {bound}-sequence ({len(items)}-sequence given)")
        made = wrap(cls, items[:9])
        made.tm_zone, made.tm_gmtoff = (*items[9:], None, None)[:2]
        return made

    def __getnewargs__(self) -> Any:
        return (unwrap(self),)

    def __native__(self) -> Any:
        return self._original or unwrap(self)

    def __repr__(self) -> str:
        return "time." + super().__repr__()


def _adopted(original: Any) -> Any:
    made = struct_time((*original[:9], original.tm_zone, original.tm_gmtoff))
    made._original = original
    return made


def _gmtime(seconds: Any = None, /) -> Any:
    return _adopted(_engine.gmtime(seconds))


def _localtime(seconds: Any = None, /) -> Any:
    return _adopted(_engine.localtime(seconds))


def strptime(string: str, format: str = "%a %b %d %H:%M:%S %Y", /) -> Any:
    return struct_time(parse_as_items(string, format))


# Like CPython's, these stay unbound in a class, as in `logging.Formatter.converter = time.gmtime`.
gmtime = staticmethod(_gmtime)
localtime = staticmethod(_localtime)
