"""`<` and its kin, for the values that the engine cannot compare."""

from collections.abc import Callable
from typing import Any

from runtime.base import special

__all__ = ["greater", "greater_or_equal", "kept", "less", "less_or_equal", "link"]

_kept: list[Any] = [None]


def _compare(left: Any, right: Any, name: str, mirrored: str, again: Callable[[Any, Any], Any], sign: str) -> Any:
    for first, hook, second in ((left, special(left, name), right), (right, special(right, mirrored), left)):
        if hook is not None and (result := hook(first, second)) is not NotImplemented:
            return result
    kind = tuple if isinstance(left, tuple) else list
    if isinstance(left, kind) and isinstance(right, kind):
        for mine, theirs in zip(left, right):
            if mine is not theirs and mine != theirs:
                return again(mine, theirs)
        return again(len(left), len(right))
    names = (type(left).__name__, type(right).__name__)
    if names == ("PosixPath", "PosixPath"):
        return again(str(left).split("/"), str(right).split("/"))
    raise TypeError(f"'{sign}' not supported between instances of '{names[0]}' and '{names[1]}'")


def less(left: Any, right: Any) -> Any:
    try:
        return left < right
    except TypeError as error:
        _unless_unsupported(error)
    return _compare(left, right, "__lt__", "__gt__", less, "<")


def less_or_equal(left: Any, right: Any) -> Any:
    try:
        return left <= right
    except TypeError as error:
        _unless_unsupported(error)
    return _compare(left, right, "__le__", "__ge__", less_or_equal, "<=")


def greater(left: Any, right: Any) -> Any:
    try:
        return left > right
    except TypeError as error:
        _unless_unsupported(error)
    return _compare(left, right, "__gt__", "__lt__", greater, ">")


def greater_or_equal(left: Any, right: Any) -> Any:
    try:
        return left >= right
    except TypeError as error:
        _unless_unsupported(error)
    return _compare(left, right, "__ge__", "__le__", greater_or_equal, ">=")


def _unless_unsupported(error: TypeError) -> None:
    if "not supported between" not in str(error):
        raise error


def link(compare: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    """One comparison of a chain. The next one takes its left operand from `kept`."""
    result = compare(left, right)
    _kept[0] = right
    return result


def kept() -> Any:
    return _kept[0]
