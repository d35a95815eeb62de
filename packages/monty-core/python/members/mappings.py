"""`dict` and its views."""

from typing import Any

from _interpreter import extends, is_scripted, native_method, unwrap
from core.consumers import drained
from core.iterators import is_iterable
from core.text import container_repr
from core.values import made


@extends("dict")
class Dict:
    NATIVE = """__contains__ __getitem__ __setitem__ __iter__ __len__ __eq__ __ne__ __or__ __ror__ clear copy
    get items keys pop popitem setdefault update values"""
    __hash__ = None  # type: ignore[assignment]

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, dict, {})

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        if args or kwargs:
            unwrap(self).update(dict(*args, **kwargs))

    def __delitem__(self: Any, key: Any, /) -> None:
        unwrap(self).pop(key)

    def __ior__(self: Any, other: Any, /) -> Any:
        unwrap(self).update(other)
        return self

    def __reversed__(self: Any) -> Any:
        return reversed(list(unwrap(self)))

    def __repr__(self: Any) -> Any:
        return container_repr(self, "{...}")

    @classmethod
    def fromkeys(cls: Any, keys: Any, value: Any = None, /) -> Any:
        if cls is dict:
            return native_method(dict, "fromkeys")(drained(keys), value)
        mapping = cls()
        for key in keys:
            mapping[key] = value
        return mapping


@extends("dict_keys", "dict_items", "dict_values")
class View:
    NATIVE = "__iter__ __len__ __repr__"

    def __reversed__(self: Any) -> Any:
        return reversed(list(self))


def _with_any_iterable(name: str) -> Any:
    def combine(view: Any, other: Any, /) -> Any:
        return native_method(view, name)(set(other) if is_scripted(other) and is_iterable(other) else other)

    return combine


@extends("dict_keys", "dict_items")
class SetView:
    NATIVE = "__contains__ __eq__ __ne__ __lt__ __le__ __gt__ __ge__ isdisjoint"
    __and__ = _with_any_iterable("__and__")
    __rand__ = _with_any_iterable("__rand__")
    __or__ = _with_any_iterable("__or__")
    __ror__ = _with_any_iterable("__ror__")
    __sub__ = _with_any_iterable("__sub__")
    __rsub__ = _with_any_iterable("__rsub__")
    __xor__ = _with_any_iterable("__xor__")
    __rxor__ = _with_any_iterable("__rxor__")
    __hash__ = None  # type: ignore[assignment]
