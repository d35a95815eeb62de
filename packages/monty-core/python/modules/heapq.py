"""Binary min-heaps kept in lists."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from patches.builtins.sorting import sorted_
from runtime.ordering import less

__all__ = ["heapify", "heappop", "heappush", "heappushpop", "heapreplace", "merge", "nlargest", "nsmallest"]


def _rise(heap: list[Any], top: int, index: int) -> None:
    item = heap[index]
    while index > top:
        parent = (index - 1) >> 1
        # The engine's own comparison comes first, since a call for each would make every heap slower.
        try:
            is_before = item < heap[parent]
        except TypeError:
            is_before = less(item, heap[parent])
        if not is_before:
            break
        heap[index] = heap[parent]
        index = parent
    heap[index] = item


def _sink(heap: list[Any], top: int) -> None:
    # Going all the way down and then back up decides where ties land, which scripts can see.
    item = heap[top]
    last = len(heap) - 1
    index = top
    child = 2 * index + 1
    while child <= last:
        try:
            is_left = child == last or heap[child] < heap[child + 1]
        except TypeError:
            is_left = less(heap[child], heap[child + 1])
        if not is_left:
            child += 1
        heap[index] = heap[child]
        index = child
        child = 2 * index + 1
    heap[index] = item
    _rise(heap, top, index)


def _require_list(heap: object, argument: str) -> None:
    if not isinstance(heap, list):
        kind = "None" if heap is None else type(heap).__name__
        raise TypeError(f"{argument} must be list, not {kind}")


def heappush(heap: list[Any], item: Any, /) -> None:
    _require_list(heap, "heappush() argument 1")
    heap.append(item)
    _rise(heap, 0, len(heap) - 1)


def heappop(heap: list[Any], /) -> Any:
    _require_list(heap, "heappop() argument")
    if len(heap) == 0:
        raise IndexError("index out of range")
    item = heap.pop()
    if len(heap) > 0:
        item, heap[0] = heap[0], item
        _sink(heap, 0)
    return item


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    _require_list(heap, "heapreplace() argument 1")
    if len(heap) == 0:
        raise IndexError("index out of range")
    item, heap[0] = heap[0], item
    _sink(heap, 0)
    return item


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    _require_list(heap, "heappushpop() argument 1")
    return heapreplace(heap, item) if len(heap) > 0 and less(heap[0], item) else item


def heapify(heap: list[Any], /) -> None:
    _require_list(heap, "heapify() argument")
    for index in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, index)


def nsmallest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted_(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted_(iterable, key=key, reverse=True)[: max(n, 0)]


class _Merge:
    """Takes from its sources only as needed, so they may be endless."""

    def __init__(self, sources: Iterable[Iterable[Any]], key: Callable[[Any], Any] | None, reverse: bool) -> None:
        self._key = key
        self._reverse = reverse
        self._heads: list[tuple[Any, Any, Iterator[Any]]] = []
        self._to_refill = [(position, iter(source)) for position, source in enumerate(sources)]

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        heads = self._heads
        for position, source in self._to_refill:
            for item in source:
                heads.insert(position, (item if self._key is None else self._key(item), item, source))
                break
        self._to_refill = []
        if len(heads) == 0:
            raise StopIteration
        best = 0
        for index in range(1, len(heads)):
            if less(heads[best][0], heads[index][0]) if self._reverse else less(heads[index][0], heads[best][0]):
                best = index
        _, item, source = heads.pop(best)
        self._to_refill = [(best, source)]
        return item


def merge(*iterables: Iterable[Any], key: Callable[[Any], Any] | None = None, reverse: bool = False) -> Iterator[Any]:
    return _Merge(iterables, key, reverse)
