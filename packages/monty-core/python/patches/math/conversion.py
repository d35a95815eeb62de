"""`math` over objects with `__float__`, such as fractions."""

from collections.abc import Callable
from typing import Any

__all__ = ["_converting"]


def _converted(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [_converted(item) for item in value]
    return float(value) if hasattr(type(value), "__float__") else value


def _converting(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **kwargs: function(*[_converted(it) for it in args], **kwargs)
