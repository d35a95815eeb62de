"""What `copy` lacks."""

from typing import Any

from _interpreter import lookup

__all__ = ["Error", "error", "replace"]


class Error(Exception):
    pass


error = Error


def replace(obj: Any, /, **changes: Any) -> Any:
    change = lookup(type(obj), "__replace__", None)
    if change is None:
        raise TypeError(f"replace() does not support {type(obj).__name__} objects")
    return change(obj, **changes)
