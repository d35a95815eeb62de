"""`deque`, `defaultdict` and `Counter`."""

from typing import Any

from _interpreter import builtin_type, extends, generic_setattr, native_method, rewrap, unwrap
from core.values import index_of, made

_DEQUE = builtin_type("collections.deque")
_DEFAULTDICT = builtin_type("collections.defaultdict")
_COUNTER = builtin_type("Counter")


@extends("collections.deque", "collections.defaultdict", "Counter")
class Named:
    def __repr__(self: Any) -> str:
        text = repr(unwrap(self))
        return type(self).__name__ + text[text.index("(") :]


@extends("collections.deque")
class Deque:
    NATIVE = """__add__ __mul__ __rmul__ __contains__ __getitem__ __setitem__ __iter__ __len__ __eq__ __ne__ __lt__
    __le__ __gt__ __ge__ append appendleft clear count extend extendleft index insert pop popleft remove reverse
    rotate"""
    __hash__ = None  # type: ignore[assignment]

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, _DEQUE, _DEQUE())

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        items = _DEQUE(*args, **kwargs)
        if unwrap(self) is self:
            self.clear()
            self.extend(items)
        else:
            rewrap(self, items)

    def __delitem__(self: Any, key: Any, /) -> None:
        items, index = unwrap(self), index_of(key)
        if not -len(items) <= index < len(items):
            raise IndexError("deque index out of range")
        items.rotate(-index)
        items.popleft()
        items.rotate(index % (len(items) + 1))

    def __iadd__(self: Any, other: Any, /) -> Any:
        unwrap(self).extend(other)
        return self

    def __imul__(self: Any, count: Any, /) -> Any:
        repeated = unwrap(self) * index_of(count)
        unwrap(self).clear()
        unwrap(self).extend(repeated)
        return self

    def __reversed__(self: Any) -> Any:
        return reversed(list(unwrap(self)))

    def copy(self: Any) -> Any:
        return type(self)(self) if self.maxlen is None else type(self)(self, self.maxlen)


@extends("collections.defaultdict")
class DefaultDict:
    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, _DEFAULTDICT, _DEFAULTDICT())

    def __init__(self: Any, factory: Any = None, /, *args: Any, **kwargs: Any) -> None:
        items = _DEFAULTDICT(factory, *args, **kwargs)
        unwrap(self).default_factory = factory
        unwrap(self).update(items)

    def __setattr__(self: Any, name: str, value: Any, /) -> None:
        generic_setattr(unwrap(self) if name == "default_factory" else self, name, value)

    def __missing__(self: Any, key: Any, /) -> Any:
        factory = self.default_factory
        if factory is None:
            raise KeyError(key)
        value = self[key] = factory()
        return value

    def copy(self: Any) -> Any:
        return type(self)(self.default_factory, unwrap(self))


@extends("Counter")
class Counter:
    NATIVE = """__add__ __sub__ __and__ __or__ __iadd__ __isub__ __iand__ __ior__ __neg__ __pos__ __lt__ __le__ __gt__
    __ge__ elements subtract total update"""
    NATIVE_CLASS = "fromkeys"

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, _COUNTER, _COUNTER())

    def __init__(self: Any, iterable: Any = None, /, **kwargs: Any) -> None:
        self.update(iterable, **kwargs)

    def most_common(self: Any, n: int | None = None) -> Any:
        return native_method(self, "most_common")(n if n is None else index_of(n))

    def __missing__(self: Any, key: Any, /) -> int:
        return 0

    def __delitem__(self: Any, key: Any, /) -> None:
        unwrap(self).pop(key, None)

    def copy(self: Any) -> Any:
        return type(self)(self)
