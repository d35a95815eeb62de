"""Lazy iterators. The engine's loops run `__next__` natively, where it cannot call the host; its `next` can."""

from collections.abc import Callable
from typing import Any

from runtime.base import END

__all__ = ["as_dict", "drain", "drain_iterator", "lazy", "rounds"]


def drain(iterable: Any, most: int = -1) -> Any:
    """The items as a list if Python code makes them, and otherwise the iterable itself."""
    if not hasattr(type(iterable), "__iter__"):
        return iterable
    iterator = iter(iterable)
    items: list[Any] = []
    while len(items) != most and (item := next(iterator, END)) is not END:
        items.append(item)
    # An error about too many values must not give the length of a list that was cut short.
    return iter(items) if len(items) == most else items


def drain_iterator(value: Any) -> Any:
    """For the argument of a method, which may be one of the user's that expects a particular class."""
    return drain(value) if hasattr(type(value), "__next__") else value


def as_dict(value: Any) -> Any:
    if hasattr(type(value), "keys") and hasattr(type(value), "__getitem__"):
        return {key: value[key] for key in value.keys()}
    return drain_iterator(value)


def rounds(iterable: Any) -> list[Callable[[], Any]]:
    """For a comprehension, which calls each of these for some items. The list grows for as long as there are more."""
    if not hasattr(type(iterable), "__iter__"):
        return [lambda: iterable]
    iterator = iter(iterable)

    def fetch() -> tuple[Any, ...]:
        item = next(iterator, END)
        if item is END:
            return ()
        fetchers.append(fetch)
        return (item,)

    fetchers: list[Callable[[], Any]] = [fetch]
    return fetchers


class generator:
    """A generator expression. `step` gives a list of none or one result for an item, or of an iterator if nested."""

    def __init__(self, iterable: Any, step: Callable[[Any], list[Any]], is_nested: bool) -> None:
        self._source = iter(iterable)
        self._step = step
        self._inner: Any = iter(()) if is_nested else None

    def __iter__(self) -> "generator":
        return self

    def __next__(self) -> Any:
        while True:
            if self._inner is not None and (item := next(self._inner, END)) is not END:
                return item
            results = self._step(next(self._source))
            if results:
                if self._inner is None:
                    return results[0]
                self._inner = results[0]

    def close(self) -> None:
        self._source = iter(())
        self._inner = None

    def __repr__(self) -> str:
        return f"<generator object <genexpr> at {id(self):#x}>"


lazy = generator
