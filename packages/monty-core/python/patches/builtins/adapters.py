"""`map`, `zip` and their kin as the lazy iterators that they are in CPython."""

# provides: only iterators

from typing import Any

from runtime.base import END
from runtime.truth import truth

__all__ = ["enumerate", "filter", "map", "reversed_", "zip"]


class zip:
    def __init__(self, *iterables: Any, strict: bool = False) -> None:
        self._sources = [iter(iterable) for iterable in iterables]
        self._strict = strict

    def __iter__(self) -> "zip":
        return self

    def __next__(self) -> tuple[Any, ...]:
        items: list[Any] = []
        for source in self._sources:
            item = next(source, END)
            if item is END:
                if self._strict:
                    self._refuse_unequal(len(items))
                raise StopIteration
            items.append(item)
        if not items:
            raise StopIteration
        return tuple(items)

    def _refuse_unequal(self, ended: int) -> None:
        for index in [ended] if ended else range(1, len(self._sources)):
            if ended or next(self._sources[index], END) is not END:
                others = "argument 1" if index == 1 else f"arguments 1-{index}"
                raise ValueError(f"zip() argument {index + 1} is {'shorter' if ended else 'longer'} than {others}")


class map:
    def __init__(self, function: Any, first: Any, /, *others: Any) -> None:
        self._function = function
        self._spreads = bool(others)
        self._source = zip(first, *others) if others else iter(first)

    def __iter__(self) -> "map":
        return self

    def __next__(self) -> Any:
        return self._function(*next(self._source)) if self._spreads else self._function(next(self._source))


class filter:
    def __init__(self, function: Any, iterable: Any, /) -> None:
        self._function = function
        self._source = iter(iterable)

    def __iter__(self) -> "filter":
        return self

    def __next__(self) -> Any:
        while True:
            item = next(self._source)
            if truth(item if self._function is None or self._function is bool else self._function(item)):
                return item


class enumerate:
    def __init__(self, iterable: Any, start: int = 0) -> None:
        self._source = iter(iterable)
        self._index = start - 1

    def __iter__(self) -> "enumerate":
        return self

    def __next__(self) -> tuple[int, Any]:
        item = next(self._source)
        self._index += 1
        return (self._index, item)


def reversed_(sequence: Any, /) -> Any:
    if hasattr(type(sequence), "__reversed__"):
        return sequence.__reversed__()
    if hasattr(type(sequence), "__len__") and hasattr(type(sequence), "__getitem__"):
        return map(lambda index: sequence[index], range(sequence.__len__() - 1, -1, -1))
    if isinstance(sequence, (list, range)):
        return map(lambda index: sequence[index], range(len(sequence) - 1, -1, -1))
    return iter(reversed(sequence))
