"""The itertools that most often take an iterator which calls the host. The engine's own cannot wait for that."""

# compat: iterators

from collections.abc import Iterator
from typing import Any

from runtime.base import END

__all__ = ["chain", "groupby", "islice", "takewhile"]


def chain(*iterables: Any) -> Iterator[Any]:
    for iterable in iterables:
        for item in iterable:  # noqa: UP028 (`yield from` would close the source along with the chain)
            yield item


def takewhile(predicate: Any, iterable: Any, /) -> Iterator[Any]:
    for item in iterable:
        if not predicate(item):
            return
        yield item


def islice(iterable: Any, /, *bounds: int | None) -> Iterator[Any]:
    span = slice(*bounds)
    if min([bound or 0 for bound in bounds]) < 0 or span.step == 0:
        raise ValueError("Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
    return _sliced(iter(iterable), span.start or 0, span.stop, span.step or 1)


def _sliced(source: Iterator[Any], start: int, stop: int | None, step: int) -> Iterator[Any]:
    index = 0
    while (stop is None or index < max(start, stop)) and (item := next(source, END)) is not END:
        if index >= start and (index - start) % step == 0:
            yield item
        index += 1


class groupby:
    def __init__(self, iterable: Any, key: Any = None) -> None:
        self._source = iter(iterable)
        self._key = key
        self._item = self._item_key = self._group_key = END
        self._group_count = 0

    def _fetch(self) -> bool:
        if self._item is END:
            self._item = next(self._source, END)
            if self._item is not END:
                self._item_key = self._item if self._key is None else self._key(self._item)
        return self._item is not END

    def _group(self, number: int) -> Iterator[Any]:
        while number == self._group_count and self._fetch() and self._item_key == self._group_key:
            item, self._item = self._item, END
            yield item

    def __iter__(self) -> "groupby":
        return self

    def __next__(self) -> tuple[Any, Iterator[Any]]:
        while self._fetch():
            if self._group_key is END or self._item_key != self._group_key:
                self._group_key = self._item_key
                self._group_count += 1
                return (self._group_key, self._group(self._group_count))
            self._item = END
        raise StopIteration
