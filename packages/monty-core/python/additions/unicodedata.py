"""The widths and the values of characters. The build writes their tables."""

from bisect import bisect_right
from typing import Any

from core.values import MISSING

__all__ = ["decimal", "digit", "east_asian_width", "numeric"]


def _looked_up(table: str, character: str) -> tuple[Any, int]:
    """The value at the start of the character's run, and how far into the run it is."""
    from _unicode_tables import TABLES

    if not isinstance(character, str) or len(character) != 1:
        raise TypeError(f"argument must be a unicode character, not {type(character).__name__}")
    starts, values = TABLES[table]
    index = bisect_right(starts, ord(character)) - 1
    return (values[index], ord(character) - starts[index])


def east_asian_width(chr: str, /) -> Any:
    return _looked_up("east_asian_width", chr)[0]


def _value(table: str, character: str, default: Any, kind: str) -> Any:
    first, steps = _looked_up(table, character)
    if first is None and default is MISSING:
        raise ValueError(f"not a {kind}")
    return default if first is None else first + steps


def decimal(chr: str, default: Any = MISSING, /) -> Any:
    return _value("decimal", chr, default, "decimal")


def digit(chr: str, default: Any = MISSING, /) -> Any:
    return _value("digit", chr, default, "digit")


def numeric(chr: str, default: Any = MISSING, /) -> Any:
    return _value("numeric", chr, default, "numeric character")
