"""The container protocols: for annotations, for `isinstance`, and as bases that fill in methods."""

# provides: only classes

from collections import deque
from typing import Any

from _containers.mixins import MappingMethods, MutableMappingMethods, SequenceMethods

from runtime.classes import assemble, written_members
from runtime.lineage import is_instance
from runtime.reflection import is_callable, native_protocols

__all__ = [
    "AsyncGenerator",
    "AsyncIterable",
    "AsyncIterator",
    "Awaitable",
    "Callable",
    "Collection",
    "Container",
    "Coroutine",
    "Generator",
    "Hashable",
    "Iterable",
    "Iterator",
    "Mapping",
    "MutableMapping",
    "MutableSequence",
    "Sequence",
    "Set",
    "Sized",
]


def _protocol(name: str, accepts: Any, bases: list[Any], own: dict[str, Any]) -> Any:
    protocol = assemble(name, 0, bases, own)
    protocol.__monty_accepts__ = accepts
    return protocol


def _having(name: str, *methods: str, **own: Any) -> Any:
    def accepts(value: Any) -> bool:
        return all([it in native_protocols(value) or getattr(type(value), it, None) is not None for it in methods])

    return _protocol(name, accepts, [], own)


def _among(name: str, kinds: tuple[Any, ...], bases: list[Any], methods: Any = None) -> Any:
    return _protocol(name, lambda value: is_instance(value, kinds), bases, written_members(methods) if methods else {})


def _is_hashable(value: Any) -> bool:
    return not isinstance(value, (list, dict, set, deque)) and getattr(type(value), "__hash__", True) is not None


Sized = _having("Sized", "__len__")
Container = _having("Container", "__contains__")
Iterable = _having("Iterable", "__iter__")
Iterator = _having("Iterator", "__iter__", "__next__", __iter__=lambda self: self)
Generator = _having("Generator", "__next__", "close")
Collection = _having("Collection", "__len__", "__iter__", "__contains__")
AsyncIterable = _having("AsyncIterable", "__aiter__")
AsyncIterator = _having("AsyncIterator", "__anext__", __aiter__=lambda self: self)
AsyncGenerator = _having("AsyncGenerator", "__anext__", "asend")
Awaitable = _protocol("Awaitable", lambda value: type(value).__name__ in ("coroutine", "Task", "Future"), [], {})
Coroutine = _protocol("Coroutine", lambda value: type(value).__name__ == "coroutine", [], {})
Callable = _protocol("Callable", is_callable, [], {})
Hashable = _protocol("Hashable", _is_hashable, [], {})
Set = _among("Set", (set, frozenset, type({}.keys()), type({}.items())), [])
Sequence = _among("Sequence", (list, tuple, str, bytes, range, deque), [], SequenceMethods)
MutableSequence = _among("MutableSequence", (list, deque), [Sequence])
Mapping = _among("Mapping", (dict,), [], MappingMethods)
MutableMapping = _among("MutableMapping", (dict,), [Mapping], MutableMappingMethods)
