"""`iter`, `next`, and the builtin iterators.

Each iterator is an adapter, whose generator starts again after an error or its end. A `StopIteration` ends it quietly.
Over the engine's own containers, `builtin_types/steppers.rs` does the work of `enumerate`, `zip` and `reversed`.
"""

from collections.abc import Iterator
from typing import Any

from _interpreter import (
    adapter,
    builtin_type,
    call_native,
    call_special,
    generator_info,
    is_scripted,
    lookup,
    overrides,
    resume,
    takes_over,
)
from core.aliases import alias_of
from core.values import MISSING, has_special, index_of, type_name

__all__ = ["enumerate", "filter", "map", "reversed", "zip"]

_ITERATOR = builtin_type("callable_iterator")


def is_iterable(value: Any) -> bool:
    method = lookup(type(value), "__iter__", MISSING)
    return has_special(value, "__getitem__") if method is MISSING else method is not None


def _by_index(sequence: Any, index: int, step: int) -> Iterator[Any]:
    while index >= 0:
        try:
            item = sequence[index]
        except (IndexError, StopIteration):
            break
        index += step
        yield item
    index, sequence = -1, None


def iterate(value: Any) -> Any:
    if not is_iterable(value):
        raise TypeError(f"'{type_name(value)}' object is not iterable")
    if not overrides(type(value), "__iter__"):
        return adapter(iterator, _by_index(value, 0, 1))
    result = call_special(value, "__iter__")
    if not has_special(result, "__next__"):
        raise TypeError(f"iter() returned non-iterator of type '{type_name(result)}'")
    return result


def _stepping(source: Any) -> Iterator[Any]:
    while True:
        yield next(source)


def steady(iterable: Any) -> Any:
    """An iterator that any number of `for` loops can share. A class's own `__iter__` might start it again."""
    source = iter(iterable)
    if is_scripted(source) and generator_info(source, "state") is None:
        return adapter(_ITERATOR, _stepping(source))
    return source


def _until(function: Any, sentinel: Any) -> Iterator[Any]:
    while function is not None:
        try:
            item = function()
        except StopIteration:
            break
        if item is sentinel or sentinel == item:
            break
        yield item
    function = None


@takes_over("iterator")
def iterator_for(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 2 or kwargs:
        return call_native(native, args, kwargs)
    if not callable(args[0]):
        raise TypeError("iter(v, w): v must be callable")
    return adapter(_ITERATOR, _until(*args))


@takes_over("next")
def next_or(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 2 or kwargs:
        return call_native(native, args, kwargs)
    try:
        return next(args[0])
    except StopIteration:
        return args[1]


def _itself(self: Any) -> Any:
    return self


def _advance(self: Any) -> Any:
    return resume(self, None)


class iterator:
    __slots__ = ()
    __iter__ = _itself
    __next__ = _advance


def _numbered(source: Any, index: int) -> Iterator[Any]:
    for item in source:
        yield index, item
        index += 1


class enumerate:
    __slots__ = ()
    __iter__ = _itself
    __next__ = _advance

    def __new__(cls, iterable: Any, start: Any = 0) -> Any:
        return adapter(cls, _numbered(steady(iterable), start if type(start) is int else index_of(start)))

    __class_getitem__ = classmethod(alias_of)


def _pairs(first: Any, second: Any) -> Iterator[Any]:
    for item in first:
        yield item, next(second)


def _rows(sources: list[Any]) -> Iterator[Any]:
    while sources:
        yield tuple([next(source) for source in sources])


def _uneven(caller: str, index: int, comparison: str) -> ValueError:
    others = "argument 1" if index == 1 else f"arguments 1-{index}"
    return ValueError(f"{caller}() argument {index + 1} is {comparison} than {others}")


def _even_rows(sources: list[Any], caller: str) -> Iterator[Any]:
    while sources:
        row: list[Any] = []
        for source in sources:
            for item in source:
                row.append(item)
                break
            else:
                if row:
                    raise _uneven(caller, len(row), "shorter")
                for index in range(1, len(sources)):
                    for _ in sources[index]:
                        raise _uneven(caller, index, "longer")
                return
        yield tuple(row)


def _zipped(iterables: tuple[Any, ...], strict: Any, caller: str) -> Iterator[Any]:
    if len(iterables) == 2 and not strict:
        return _pairs(steady(iterables[0]), iter(iterables[1]))
    sources = [steady(iterable) for iterable in iterables]
    return _even_rows(sources, caller) if strict else _rows(sources)


class zip:
    __slots__ = ()
    __iter__ = _itself
    __next__ = _advance

    def __new__(cls, /, *iterables: Any, strict: Any = False) -> Any:
        return adapter(cls, _zipped(iterables, strict, "zip"))


def _mapped(function: Any, source: Any) -> Iterator[Any]:
    for item in source:
        yield function(item)


def spread_over(function: Any, rows: Any) -> Iterator[Any]:
    for row in rows:
        yield function(*row)


class map:
    __slots__ = ()
    __iter__ = _itself
    __next__ = _advance

    def __new__(cls, /, *args: Any, strict: Any = False) -> Any:
        if len(args) == 2:
            return adapter(cls, _mapped(args[0], steady(args[1])))
        if len(args) < 2:
            raise TypeError("map() must have at least two arguments.")
        return adapter(cls, spread_over(args[0], adapter(_ITERATOR, _zipped(args[1:], strict, "map"))))


def _filtered(test: Any, source: Any) -> Iterator[Any]:
    for item in source:
        if item if test is None else test(item):
            yield item


class filter:
    __slots__ = ()
    __iter__ = _itself
    __next__ = _advance

    def __new__(cls, /, *args: Any) -> Any:
        if len(args) != 2:
            raise TypeError(f"filter expected 2 arguments, got {len(args)}")
        return adapter(cls, _filtered(args[0], steady(args[1])))


class reversed:
    __slots__ = ()
    __iter__ = _itself
    __next__ = _advance

    def __new__(cls, /, *args: Any) -> Any:
        if len(args) != 1:
            raise TypeError(f"reversed expected 1 argument, got {len(args)}")
        sequence = args[0]
        method = lookup(type(sequence), "__reversed__", MISSING)
        if method is not MISSING and method is not None:
            return call_special(sequence, "__reversed__")
        if method is None or not (isinstance(sequence, tuple) or has_special(sequence, "__getitem__")):
            raise TypeError(f"'{type_name(sequence)}' object is not reversible")
        return adapter(cls, _by_index(sequence, len(sequence) - 1, -1))


class list_reverseiterator:
    __slots__ = ()
    __iter__ = _itself
    __next__ = _advance


def _backwards(items: list[Any], index: int) -> Iterator[Any]:
    while 0 <= index < len(items):
        yield items[index]
        index -= 1
    index = -1


def reverse_list(items: list[Any]) -> Any:
    return adapter(list_reverseiterator, _backwards(items, len(items) - 1))
