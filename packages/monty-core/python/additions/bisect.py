"""`bisect` in a sequence of the script's own, or with a key or an order that may ask the host."""

from typing import Any

from _interpreter import takes_over
from core.values import index_of


def _boundary(items: Any, low: int, high: Any, key: Any, value: Any, is_left: bool) -> Any:
    low, high = index_of(low), -1 if high is None else index_of(high)
    high = len(items) if high == -1 else high
    if low < 0:
        raise ValueError("lo must be non-negative")
    while low < high:
        middle = (low + high) // 2
        item = items[middle] if key is None else key(items[middle])
        if (not item < value) if is_left else value < item:
            high = middle
        else:
            low = middle + 1
    return low


@takes_over("bisect.bisect_left")
def bisect_left(native: Any, /, a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> Any:
    return _boundary(a, lo, hi, key, x, True)


@takes_over("bisect.bisect_right")
def bisect_right(native: Any, /, a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> Any:
    return _boundary(a, lo, hi, key, x, False)


@takes_over("bisect.insort_left")
def insort_left(native: Any, /, a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(_boundary(a, lo, hi, key, x if key is None else key(x), True), x)


@takes_over("bisect.insort_right")
def insort_right(native: Any, /, a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(_boundary(a, lo, hi, key, x if key is None else key(x), False), x)
