"""The builtins whose special methods the engine does not call."""

from typing import Any

from runtime.formatting import format_value

__all__ = ["format_", "len_"]

format_ = format_value


def len_(value: Any, /) -> Any:
    return value.__len__() if hasattr(type(value), "__len__") else len(value)
