"""`dict` and its views."""

from typing import Any

from _interpreter import extends, native_method, unwrap
from core.consumers import drained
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


@extends("dict_keys", "dict_items")
class SetView:
    NATIVE = """__contains__ __and__ __rand__ __or__ __ror__ __sub__ __rsub__ __xor__ __rxor__ __eq__ __ne__ __lt__
    __le__ __gt__ __ge__ isdisjoint"""
    __hash__ = None  # type: ignore[assignment]
