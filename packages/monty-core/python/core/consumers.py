"""The engine's functions that go through an iterable. Here the script can pause for the host between two items."""

from typing import Any

from _interpreter import builtin_type, call_native, is_scripted, lookup, takes_over, unwrap
from core.iterators import is_iterable, steady
from core.values import has_special, is_class, plain, type_name

_DEQUE = builtin_type("collections.deque")
_GENERATOR = builtin_type("generator")


def listed(iterable: Any) -> list[Any]:
    return [item for item in iterable]  # noqa: C416 (`list` comes here)


def exactly(iterable: Any, count: int) -> list[Any]:
    """Takes one item more than an assignment has targets, and no more."""
    items = []
    for item in iterable:
        items.append(item)
        if len(items) > count:
            raise ValueError(f"too many values to unpack (expected {count})")
    return items


def as_dict(mapping: Any) -> Any:
    """A dict with the mapping's items, which may be the mapping's own."""
    if isinstance(unwrap(mapping), dict) and lookup(type(mapping), "__iter__", None) is dict.__iter__:
        return unwrap(mapping)
    if not hasattr(mapping, "keys"):
        raise TypeError(f"'{type_name(mapping)}' object is not a mapping")
    return {key: mapping[key] for key in listed(mapping.keys())}


def drained(value: Any) -> Any:
    return listed(value) if is_scripted(value) and is_iterable(value) else value


@takes_over(
    "set.issubset",
    "set.symmetric_difference",
    "frozenset.issubset",
    "frozenset.symmetric_difference",
)
def drain(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [drained(argument) for argument in args], kwargs)


@takes_over("list", "tuple")
def collect(native: Any, iterable: Any, /, *extra: Any) -> Any:
    if extra:
        return call_native(native, (iterable, *extra), {})
    items = [item for item in iterable]  # noqa: C416 (`list` comes here)
    return items if native is list else tuple(items)


@takes_over("set", "frozenset")
def collect_set(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 1 and not kwargs:
        args = ({item for item in args[0]},)  # noqa: C416 (`set` comes here)
    return call_native(native, args, kwargs)


@takes_over("str.join", "bytes.join")
def join(native: Any, separator: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 1 and is_iterable(args[0]):
        args = ([plain(item) if is_scripted(item) else item for item in args[0]],)
    return call_native(native, (separator, *args), kwargs)


@takes_over("list.extend", "collections.deque.extend")
def extend(native: Any, target: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 1 or kwargs:
        return call_native(native, (target, *args), kwargs)
    for item in listed(args[0]) if unwrap(args[0]) is target else args[0]:
        target.append(item)
    return None


@takes_over("collections.deque.extendleft")
def extend_left(native: Any, target: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 1 or kwargs:
        return call_native(native, (target, *args), kwargs)
    for item in listed(args[0]) if unwrap(args[0]) is target else args[0]:
        target.appendleft(item)
    return None


@takes_over("collections.deque")
def collect_deque(native: Any, /, iterable: Any = (), maxlen: Any = None) -> Any:
    items = _DEQUE((), unwrap(maxlen))
    items.extend(iterable)
    return items


def _pairs_of(source: Any) -> Any:
    if not is_scripted(source):
        return source
    return as_dict(source) if hasattr(source, "keys") and not is_class(source) else listed(source)


@takes_over("dict")
def collect_dict(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [_pairs_of(source) for source in args], kwargs)


@takes_over("dict.update", "collections.defaultdict")
def collect_after_first(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [*args[:1], *[_pairs_of(source) for source in args[1:]]], kwargs)


def _counts_of(source: Any) -> Any:
    if not is_scripted(source):
        return source
    if has_special(source, "keys"):
        return as_dict(source)
    counts: dict[Any, int] = {}
    for item in source:
        counts[item] = counts.get(item, 0) + 1
    return counts


@takes_over("Counter", "Counter.update", "Counter.subtract")
def count(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [_counts_of(source) for source in args], kwargs)


@takes_over("any")
def is_any(native: Any, /, *args: Any) -> Any:
    if len(args) != 1:
        return call_native(native, args, {})
    for item in args[0]:
        if item:
            return True
    return False


@takes_over("all")
def are_all(native: Any, /, *args: Any) -> Any:
    if len(args) != 1:
        return call_native(native, args, {})
    for item in args[0]:
        if not item:
            return False
    return True


@takes_over("set.isdisjoint", "frozenset.isdisjoint")
def is_disjoint(native: Any, members: Any, other: Any, /) -> bool:
    return not any(item in members for item in other)


@takes_over("set.issuperset", "frozenset.issuperset")
def is_superset(native: Any, members: Any, other: Any, /) -> bool:
    return all(item in members for item in other)


def _sum_floats(total: float, source: Any) -> Any:
    """Keeps what rounding loses and adds it at the end, as CPython does."""
    lost = 0.0
    for item in source:
        if type(item) is not float:
            if not isinstance(item, int):
                return _sum_objects(_with_lost(total, lost) + item, source)
            item = float(item)
        rounded = total + item
        lost += (total - rounded) + item if abs(total) >= abs(item) else (item - rounded) + total
        total = rounded
    return _with_lost(total, lost)


def _with_lost(total: float, lost: float) -> float:
    return total + lost if lost and lost - lost == 0 else total


def _sum_objects(total: Any, source: Any) -> Any:
    for item in source:
        total = total + item
    return total


@takes_over("sum")
def add_up(native: Any, iterable: Any, /, start: Any = 0) -> Any:
    if type(start) is not int and isinstance(start, (str, bytes)):
        return call_native(native, ((), unwrap(start)), {})
    source = iterable if type(iterable) is _GENERATOR else steady(iterable)
    total = start
    if type(total) is int:
        for item in source:
            total = total + item
            if type(total) is not int:
                break
        else:
            return total
    return _sum_floats(total, source) if type(total) is float else _sum_objects(total, source)
