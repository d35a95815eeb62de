"""The itertools, for an iterable or a function that may ask the host. The engine's own cannot pause.

Each generator here becomes an adapter, so it must be able to start again with its variables kept.
"""

from collections.abc import Iterator
from typing import Any

from _interpreter import adapter, builtin_type, call_native, extends, takes_over
from core.consumers import drained
from core.iterators import spread_over, steady
from core.values import MISSING, index_of

_GROUPER = builtin_type("itertools._grouper")
_TEE = builtin_type("itertools._tee")


def _chained(iterables: Any, source: Any) -> Iterator[Any]:
    while True:
        for item in source:  # noqa: UP028 (`yield from` would close the source along with the chain)
            yield item
        source = ()
        for iterable in iterables:
            source = steady(iterable)
            break
        else:
            return


@takes_over("itertools.chain")
def chain(cls: Any, /, *iterables: Any) -> Any:
    return adapter(cls, _chained(iter(iterables), ()))


@extends("itertools.chain")
class Chain:
    @classmethod
    def from_iterable(cls: Any, iterables: Any, /) -> Any:
        return adapter(cls, _chained(steady(iterables), ()))


def _counting(number: Any, step: Any) -> Iterator[Any]:
    while True:
        yield number
        number = number + step


@takes_over("itertools.count")
def count(cls: Any, /, start: Any = 0, step: Any = 1) -> Any:
    if not all([hasattr(it, "__float__") or hasattr(it, "__index__") or type(it) is complex for it in (start, step)]):
        raise TypeError("a number is required")
    return adapter(cls, _counting(index_of(start) if isinstance(start, int) and step == 1 else start, step))


def _sliced(source: Any, wanted: int, stop: int | None, step: int, index: int) -> Iterator[Any]:
    if stop is None or index < stop:
        for item in source:
            index += 1
            if index > wanted:
                wanted += step
                yield item
            if index == stop:
                break
    stop = 0


@takes_over("itertools.islice")
def islice(cls: Any, iterable: Any, /, *given: Any) -> Any:
    bounds = [index_of(bound) if hasattr(bound, "__index__") else bound for bound in given]
    call_native(cls, ((), *bounds), {})
    start, stop, step = (None, *bounds, None) if len(bounds) == 1 else (*bounds, None)[:3]
    start = start or 0
    return adapter(cls, _sliced(steady(iterable), start, None if stop is None else max(start, stop), step or 1, 0))


def _taken(test: Any, source: Any) -> Iterator[Any]:
    for item in source:
        if not test(item):
            break
        yield item
    source = ()


@takes_over("itertools.takewhile")
def takewhile(cls: Any, predicate: Any, iterable: Any, /) -> Any:
    return adapter(cls, _taken(predicate, steady(iterable)))


def _dropped(test: Any, source: Any, is_dropping: bool) -> Iterator[Any]:
    for item in source:
        if not (is_dropping and test(item)):
            is_dropping = False
            yield item


@takes_over("itertools.dropwhile")
def dropwhile(cls: Any, predicate: Any, iterable: Any, /) -> Any:
    return adapter(cls, _dropped(predicate, steady(iterable), True))


def _failing(test: Any, source: Any) -> Iterator[Any]:
    for item in source:
        if not (item if test is None else test(item)):
            yield item


@takes_over("itertools.filterfalse")
def filterfalse(cls: Any, function: Any, iterable: Any, /) -> Any:
    return adapter(cls, _failing(function, steady(iterable)))


@takes_over("itertools.starmap")
def starmap(cls: Any, function: Any, iterable: Any, /) -> Any:
    return adapter(cls, spread_over(function, steady(iterable)))


def _selected(source: Any, selectors: Any) -> Iterator[Any]:
    for item in source:
        if next(selectors):
            yield item


@takes_over("itertools.compress")
def compress(cls: Any, /, data: Any, selectors: Any) -> Any:
    return adapter(cls, _selected(steady(data), iter(selectors)))


def _accumulated(source: Any, function: Any, initial: Any, total: Any) -> Iterator[Any]:
    if initial is not None:
        total, initial = initial, None
        yield total
    for item in source:
        total = item if total is MISSING else total + item if function is None else function(total, item)
        yield total


@takes_over("itertools.accumulate")
def accumulate(cls: Any, /, iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
    return adapter(cls, _accumulated(steady(iterable), func, initial, MISSING))


def _neighbours(source: Any, previous: Any) -> Iterator[Any]:
    for item in source:
        if previous is not MISSING:
            yield previous, item
        previous = item


@takes_over("itertools.pairwise")
def pairwise(cls: Any, iterable: Any, /) -> Any:
    return adapter(cls, _neighbours(steady(iterable), MISSING))


def _batches(source: Any, size: int, strict: Any) -> Iterator[Any]:
    batch = []
    for item in source:
        batch.append(item)
        if len(batch) == size:
            yield tuple(batch)
            batch = []
    if batch and strict:
        raise ValueError("batched(): incomplete batch")
    if batch:
        yield tuple(batch)


@takes_over("itertools.batched")
def batched(cls: Any, /, iterable: Any, n: Any, *, strict: Any = False) -> Any:
    call_native(cls, ((), index_of(n)), {})
    return adapter(cls, _batches(steady(iterable), index_of(n), strict))


def _cycled(source: Any, seen: list[Any]) -> Iterator[Any]:
    for item in source:
        seen.append(item)
        yield item
    while seen:
        for item in seen:  # noqa: UP028 (an adapter does not delegate)
            yield item


@takes_over("itertools.cycle")
def cycle(cls: Any, iterable: Any, /) -> Any:
    return adapter(cls, _cycled(steady(iterable), []))


def _padded_rows(sources: list[Any], filler: Any, live: int) -> Iterator[Any]:
    while live:
        row = []
        for index in range(len(sources)):
            item = filler if sources[index] is None else next(sources[index], MISSING)
            if item is MISSING:
                item, sources[index], live = filler, None, live - 1
                if not live:
                    return
            row.append(item)
        yield tuple(row)


@takes_over("itertools.zip_longest")
def zip_longest(cls: Any, /, *iterables: Any, fillvalue: Any = None) -> Any:
    return adapter(cls, _padded_rows([iter(iterable) for iterable in iterables], fillvalue, len(iterables)))


def _fetch(source: Any, key: Any, waiting: list[Any]) -> bool:
    """Keeps the next item and its key in `waiting`."""
    if not waiting:
        for item in source:
            waiting.append((item if key is None else key(item), item))
            break
    return len(waiting) > 0


def _group(source: Any, key: Any, waiting: list[Any], latest: list[Any], own: Any) -> Iterator[Any]:
    while latest[0] is own and _fetch(source, key, waiting) and (own[0] is waiting[0][0] or own[0] == waiting[0][0]):
        yield waiting.pop()[1]


def _groups(source: Any, key: Any, waiting: list[Any], latest: list[Any], own: Any) -> Iterator[Any]:
    while True:
        latest[0] = None
        if not _fetch(source, key, waiting):
            return
        if own is not None and (own[0] is waiting[0][0] or own[0] == waiting[0][0]):
            waiting.pop()
        else:
            own = latest[0] = [waiting[0][0]]
            yield own[0], adapter(_GROUPER, _group(source, key, waiting, latest, own))


@takes_over("itertools.groupby")
def groupby(cls: Any, /, iterable: Any, key: Any = None) -> Any:
    return adapter(cls, _groups(steady(iterable), key, [], [None], None))


def _branch(source: Any, link: list[Any]) -> Iterator[Any]:
    """The branches share a chain of links, each an item and the next link. The last link is empty."""
    while True:
        if not link:
            link.extend((next(source), []))
        item, link = link
        yield item


@takes_over("itertools.tee")
def tee(native: Any, iterable: Any, n: Any = 2, /) -> tuple[Any, ...]:
    if index_of(n) < 0:
        raise ValueError("n must be >= 0")
    source = iter(iterable)
    first: list[Any] = []
    return tuple([adapter(_TEE, _branch(source, first)) for _ in range(n)])


@takes_over(
    "itertools.product",
    "itertools.permutations",
    "itertools.combinations",
    "itertools.combinations_with_replacement",
)
def combine(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(cls, [drained(it) for it in args], {name: drained(it) for name, it in kwargs.items()})


@extends(
    "itertools._grouper",
    "itertools._tee",
    "itertools.accumulate",
    "itertools.batched",
    "itertools.chain",
    "itertools.combinations",
    "itertools.combinations_with_replacement",
    "itertools.compress",
    "itertools.count",
    "itertools.cycle",
    "itertools.dropwhile",
    "itertools.filterfalse",
    "itertools.groupby",
    "itertools.islice",
    "itertools.pairwise",
    "itertools.permutations",
    "itertools.product",
    "itertools.repeat",
    "itertools.starmap",
    "itertools.takewhile",
    "itertools.zip_longest",
)
class Tool:
    NATIVE = "__iter__ __next__"
