"""`sorted`, `min` and `max`, where an item, a key or a comparison may ask the host."""

from typing import Any

from _interpreter import call_native, is_scripted, native_method, takes_over, unwrap
from core.consumers import listed
from core.values import MISSING

# CPython sorts a shorter list by insertion alone, so its comparisons are the same here.
_LONGEST_RUN = 64


def _inserted(order: list[int], keys: list[Any]) -> list[int]:
    if len(order) < 2:
        return order
    is_falling = keys[order[1]] < keys[order[0]]
    run = 2
    while run < len(order) and bool(keys[order[run]] < keys[order[run - 1]]) == bool(is_falling):
        run += 1
    done = order[run - 1 :: -1] if is_falling else order[:run]
    for index in order[run:]:
        low, high = 0, len(done)
        while low < high:
            middle = (low + high) // 2
            if keys[index] < keys[done[middle]]:
                high = middle
            else:
                low = middle + 1
        done.insert(low, index)
    return done


def _merged(order: list[int], keys: list[Any]) -> list[int]:
    if len(order) < _LONGEST_RUN:
        return _inserted(order, keys)
    left, right = _merged(order[: len(order) // 2], keys), _merged(order[len(order) // 2 :], keys)
    merged, taken = [], 0
    for index in right:
        while taken < len(left) and not keys[index] < keys[left[taken]]:
            merged.append(left[taken])
            taken += 1
        merged.append(index)
    return merged + left[taken:]


def _in_order(items: list[Any], key: Any, reverse: Any) -> Any:
    keys = items if key is None else [key(item) for item in items]
    if keys and is_scripted(unwrap(keys[0])):
        step = -1 if reverse else 1
        order = _merged(list(range(len(keys)))[::step], keys)[::step]
    elif key is None:
        return call_native(sorted, (items,), {"reverse": bool(reverse)})
    else:
        by_index = native_method(keys, "__getitem__")
        order = call_native(sorted, (range(len(keys)),), {"key": by_index, "reverse": bool(reverse)})
    return [items[index] for index in order]


@takes_over("sorted")
def sort_copy(native: Any, /, *args: Any, key: Any = None, reverse: Any = False, **unknown: Any) -> Any:
    if len(args) != 1 or unknown:
        return call_native(native, args, unknown)
    return _in_order(listed(args[0]) if is_scripted(args[0]) else list(args[0]), key, reverse)


def sort_in_place(target: list[Any], key: Any, reverse: Any) -> None:
    items = target.copy()
    target.clear()
    try:
        items = _in_order(items, key, reverse)
    finally:
        was_changed = len(target) > 0
        target[:] = items
    if was_changed:
        raise ValueError("list modified during sort")


@takes_over("min", "max")
def extreme(native: Any, /, *args: Any, key: Any = None, **options: Any) -> Any:
    if not args or (options and (len(args) > 1 or list(options) != ["default"])):
        return call_native(native, args, options)
    is_max = native is max
    best = best_key = MISSING
    for item in args[0] if len(args) == 1 else args:
        item_key = item if key is None else key(item)
        if best is MISSING or (item_key > best_key if is_max else item_key < best_key):
            best, best_key = item, item_key
    return call_native(native, ((),), options) if best is MISSING else best
