"""Orderings made from one comparison."""

from collections.abc import Callable
from typing import Any

from runtime.classes import define

__all__ = ["cmp_to_key", "total_ordering"]


class _Key:
    def __init__(self, compare: Callable[[Any, Any], Any], obj: Any) -> None:
        self._compare = compare
        self.obj = obj

    def __lt__(self, other: "_Key") -> Any:
        return self._compare(self.obj, other.obj) < 0

    def __le__(self, other: "_Key") -> Any:
        return self._compare(self.obj, other.obj) <= 0

    def __eq__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) == 0


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> Callable[[Any], _Key]:
    return lambda obj: _Key(mycmp, obj)


def _derived(known: str, wanted: str) -> Callable[[Any, Any], Any]:
    """Two letters name a comparison: its direction, and whether equal values pass."""

    def compare(self: Any, other: Any) -> Any:
        result = getattr(type(self), f"__{known}__")(self, other)
        if result is NotImplemented:
            return result
        if known[0] != wanted[0]:
            result = not result
        if (known[0] != wanted[0]) == (known[1] != wanted[1]):
            return result
        return (result or self == other) if wanted[1] == "e" else (result and self != other)

    return compare


def total_ordering(cls: Any) -> Any:
    present = [name for name in ("lt", "le", "gt", "ge") if hasattr(cls, f"__{name}__")]
    if not present:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in ("lt", "le", "gt", "ge"):
        if name not in present:
            define(getattr(cls, "_class", cls), f"__{name}__", _derived(present[0], name))
    return cls
