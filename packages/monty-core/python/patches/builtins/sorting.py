"""Sorting by `__lt__`, of paths, and by a key that calls the host."""

from typing import Any

from runtime.base import MISSING
from runtime.iteration import drain
from runtime.ordering import greater, less

__all__ = ["max_", "min_", "sorted_"]


def _merge_sort(order: list[int], keys: list[Any]) -> list[int]:
    if len(order) < 2:
        return order
    left, right = _merge_sort(order[: len(order) // 2], keys), _merge_sort(order[len(order) // 2 :], keys)
    merged, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if less(keys[right[j]], keys[left[i]]):
            merged.append(right[j])
            j += 1
        else:
            merged.append(left[i])
            i += 1
    return merged + left[i:] + right[j:]


def sorted_(iterable: Any, /, *, key: Any = None, reverse: bool = False) -> list[Any]:
    items = list(drain(iterable))
    keys = items if key is None else [key(item) for item in items]
    try:
        order = sorted(range(len(items)), key=lambda index: keys[index], reverse=reverse)
    except TypeError:
        step = -1 if reverse else 1
        order = _merge_sort(list(range(len(items)))[::step], keys)[::step]
    return [items[index] for index in order]


def _extreme(name: str, beats: Any, args: tuple[Any, ...], key: Any, default: Any) -> Any:
    if not args:
        raise TypeError(f"{name} expected at least 1 argument, got 0")
    best = best_key = MISSING
    for item in drain(args[0]) if len(args) == 1 else args:
        item_key = item if key is None else key(item)
        if best is MISSING or beats(item_key, best_key):
            best, best_key = item, item_key
    if best is MISSING and default is MISSING:
        raise ValueError(f"{name}() arg is an empty sequence")
    return default if best is MISSING else best


def min_(*args: Any, key: Any = None, default: Any = MISSING) -> Any:
    return _extreme("min", less, args, key, default)


def max_(*args: Any, key: Any = None, default: Any = MISSING) -> Any:
    return _extreme("max", greater, args, key, default)
