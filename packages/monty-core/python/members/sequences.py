"""`list`, `tuple`, `range` and `slice`."""

from typing import Any

from _interpreter import extends, is_scripted, native_method, overrides, unwrap
from core.iterators import reverse_list
from core.ordering import sort_in_place
from core.text import container_repr
from core.values import has_special, index_of, made, type_name


@extends("list", "tuple")
class Sequence:
    NATIVE = """__add__ __mul__ __rmul__ __contains__ __getitem__ __iter__ __len__ __eq__ __ne__ __lt__ __le__ __gt__
    __ge__ count index"""


def _delete_slice(items: list[Any], span: slice) -> None:
    if span.step is None:
        items[span] = []
    else:
        dropped = range(*span.indices(len(items)))
        items[:] = [items[index] for index in range(len(items)) if index not in dropped]


@extends("list")
class List:
    NATIVE = "__setitem__ append clear copy extend insert pop remove reverse"
    __hash__ = None  # type: ignore[assignment]

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, list, [])

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        unwrap(self).clear()
        unwrap(self).extend(list(*args, **kwargs))

    def __delitem__(self: Any, key: Any, /) -> None:
        items = unwrap(self)
        if type(key) is not int:
            if type(key) is slice:
                return _delete_slice(items, key)
            if not has_special(key, "__index__"):
                raise TypeError(f"list indices must be integers or slices, not {type_name(key)}")
            key = index_of(key)
        if not -len(items) <= key < len(items):
            raise IndexError("list assignment index out of range")
        items.pop(key)
        return None

    def __iadd__(self: Any, other: Any, /) -> Any:
        unwrap(self).extend(other)
        return self

    def __imul__(self: Any, count: Any, /) -> Any:
        if not has_special(count, "__index__"):
            return NotImplemented
        unwrap(self)[:] = unwrap(self) * index_of(count)
        return self

    def __reversed__(self: Any) -> Any:
        return reverse_list(unwrap(self))

    def __repr__(self: Any) -> Any:
        return container_repr(self, "[...]")

    def sort(self: Any, /, *, key: Any = None, reverse: Any = False) -> None:
        items = unwrap(self)
        if key is None and not (items and is_scripted(unwrap(items[0]))):
            native_method(items, "sort")(reverse=bool(reverse))
        else:
            sort_in_place(items, key, reverse)


@extends("tuple")
class Tuple:
    NATIVE = "__hash__ __repr__"

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, tuple, tuple(*args, **({} if overrides(cls, "__init__") else kwargs)))

    def __getnewargs__(self: Any) -> tuple[Any]:
        return (tuple(unwrap(self)),)


def _bounds(numbers: range) -> list[int]:
    """The engine shows them only in the range's text."""
    return [*[int(part) for part in repr(numbers)[6:-1].split(",")], 1]


@extends("range")
class Range:
    NATIVE = "__contains__ __getitem__ __iter__ __len__ __bool__ __eq__ __ne__ __hash__ __repr__"

    start = property(lambda numbers: _bounds(numbers)[0])
    stop = property(lambda numbers: _bounds(numbers)[1])
    step = property(lambda numbers: _bounds(numbers)[2])

    def __reversed__(self: Any) -> Any:
        return iter(self[::-1])

    def count(self: Any, value: Any, /) -> int:
        return int(value in self)

    def index(self: Any, value: Any, /) -> Any:
        if value not in self:
            raise ValueError("range.index(x): x not in range")
        return (int(value) - self[0]) // self.step


@extends("slice")
class Slice:
    NATIVE = "__eq__ __ne__ __hash__ __repr__"

    def indices(self: Any, length: Any, /) -> tuple[int, ...]:
        length, step = index_of(length), 1 if self.step is None else index_of(self.step)
        if length < 0:
            raise ValueError("length should not be negative")
        if step == 0:
            raise ValueError("slice step cannot be zero")
        low, high = (0, length) if step > 0 else (-1, length - 1)

        def bound(given: Any, default: int) -> Any:
            if given is None:
                return default
            number = index_of(given)
            return max(number + length, low) if number < 0 else min(number, high)

        return bound(self.start, low if step > 0 else high), bound(self.stop, high if step > 0 else low), step
