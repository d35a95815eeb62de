"""The engine's `deque`, `defaultdict` and `Counter`, as subclasses need them."""

from collections import Counter, defaultdict, deque
from typing import Any

from _interpreter import extends, rewrap, unwrap
from core.values import made


def _named(self: Any, base: str) -> str:
    return type(self).__name__ + repr(unwrap(self)).removeprefix(base)


@extends("collections.deque")
class Deque:
    NATIVE = """append appendleft clear copy count extend extendleft index insert pop popleft remove reverse rotate __add__
    __contains__ __eq__ __ge__ __getitem__ __gt__ __iter__ __le__ __len__ __lt__ __mul__ __ne__ __rmul__ __setitem__"""
    __hash__ = None  # type: ignore[assignment]

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, deque, deque())

    def __init__(self: Any, iterable: Any = (), maxlen: int | None = None) -> None:
        rewrap(self, deque(iterable, maxlen))

    def __delitem__(self: Any, index: int, /) -> None:
        items = unwrap(self)
        items[index]
        steps = index % len(items)
        items.rotate(-steps)
        items.popleft()
        items.rotate(steps)

    def __iadd__(self: Any, other: Any, /) -> Any:
        self.extend(other)
        return self

    def __imul__(self: Any, count: int, /) -> Any:
        items = list(self) * count
        self.clear()
        self.extend(items)
        return self

    def __reversed__(self: Any) -> Any:
        return reversed(list(self))

    def __repr__(self: Any) -> str:
        return _named(self, "deque")


@extends("collections.defaultdict")
class DefaultDict:
    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, defaultdict, defaultdict())

    def __init__(self: Any, default_factory: Any = None, /, *args: Any, **kwargs: Any) -> None:
        unwrap(self).default_factory = default_factory
        unwrap(self).update(*args, **kwargs)

    def __missing__(self: Any, key: Any, /) -> Any:
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value

    def __repr__(self: Any) -> str:
        return _named(self, "defaultdict")


@extends("Counter")
class Counts:
    NATIVE = """elements most_common subtract total update __add__ __and__ __ge__ __gt__ __iadd__ __iand__ __ior__ __isub__
    __le__ __lt__ __neg__ __or__ __pos__ __sub__"""
    NATIVE_CLASS = "fromkeys"

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, Counter, Counter())

    def __init__(self: Any, iterable: Any = None, /, **kwargs: Any) -> None:
        self.update(iterable, **kwargs)

    def __missing__(self: Any, key: Any, /) -> int:
        return 0

    def __delitem__(self: Any, key: Any, /) -> None:
        unwrap(self).pop(key, None)

    def __repr__(self: Any) -> str:
        return _named(self, "Counter")
