"""Writes the tables that `additions/unicodedata.py` reads."""

import sys
import unicodedata
from typing import Any


def _runs(name: str) -> tuple[list[int], list[Any]]:
    """Where each run starts, and its first value. Within a run, a number goes up by one and any other value stays."""
    read, defaults = getattr(unicodedata, name), () if name == "east_asian_width" else (None,)
    starts: list[int] = []
    values: list[Any] = []
    expected: Any = ...
    for point in range(sys.maxunicode + 1):
        value = read(chr(point), *defaults)
        if value != expected:
            starts.append(point)
            values.append(value)
        is_whole = isinstance(value, int | float) and value % 1 == 0
        expected = value + 1 if is_whole else ... if isinstance(value, float) else value
    return starts, values


def unicode_tables() -> dict[str, str]:
    tables = {name: _runs(name) for name in ("decimal", "digit", "east_asian_width", "numeric")}
    return {"modules/_unicode_tables.py": f"TABLES = {tables!r}\n"}
