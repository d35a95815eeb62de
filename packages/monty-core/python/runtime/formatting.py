"""`__format__`, which the engine does not call."""

from typing import Any

__all__ = ["format_value"]


def format_value(value: Any, specification: str = "", /) -> Any:
    if hasattr(type(value), "__format__"):
        return value.__format__(specification)
    return format(value, specification)
