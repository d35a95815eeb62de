"""The special attributes of functions, classes and the engine's own values."""

from collections.abc import Callable
from functools import partial
from typing import Any

from runtime.attributes import FALLBACKS, FUNCTION
from runtime.base import MISSING, class_name, class_of, is_class, without_helpers
from runtime.classes import Unbound, own_members
from runtime.lineage import lineage
from runtime.services import ask

__all__ = ["attributes_of"]

_OPERATIONS: dict[str, Callable[..., Any]] = {
    "__getitem__": lambda self, key: self[key],
    "__contains__": lambda self, item: item in self,
    "__len__": len,
    "__iter__": iter,
    "__next__": next,
    "__str__": str,
    "__repr__": repr,
    "__hash__": hash,
    "__eq__": lambda self, other: self == other,
    "__lt__": lambda self, other: self < other,
}
_SIZED = ("list", "tuple", "str", "bytes", "dict", "Counter", "defaultdict", "deque", "range")
_UNORDERED = ("set", "frozenset", "dict_keys", "dict_values", "dict_items")


def native_protocols(value: Any) -> tuple[str, ...]:
    """The container methods that one of the engine's values would have."""
    name = "tuple" if isinstance(value, tuple) else type(value).__name__
    if name in _SIZED or name in _UNORDERED:
        return ("__len__", "__iter__", "__contains__", "__getitem__")[: 4 if name in _SIZED else 3]
    is_iterator = "iterator" in name or name in ("reader", "DictReader") or "itertools" in repr(type(value))
    return ("__iter__", "__next__") if is_iterator else ()


def is_callable(value: Any) -> bool:
    kinds = ("function", "builtin_function_or_method", "partial", "_lru_cache_wrapper")
    return is_class(value) or type(value).__name__ in kinds or hasattr(type(value), "__call__")


def attributes_of(value: Any) -> dict[str, Any]:
    """A copy of `value.__dict__`."""
    if is_class(value):
        return without_helpers(own_members(value))
    if not hasattr(value, "__monty_names__"):
        raise TypeError("vars() argument must have __dict__ attribute")
    try:
        names = ask("attributes", value)
    except NotImplementedError:
        raise NotImplementedError(
            "`__dict__` and `vars()` cannot be read inside a special method such as `__repr__`; name the attributes"
        ) from None
    return without_helpers({name: getattr(value, name) for name in names})


def _of_class(cls: Any, name: str) -> Any:
    if name in ("__name__", "__qualname__"):
        return class_name(cls)
    if name == "__mro__":
        return lineage(cls)
    if name == "mro":
        return lambda: list(lineage(cls))
    if name == "__bases__":
        return getattr(cls, "__monty_bases__", None) or lineage(cls)[1:2]
    if name == "__subclasses__":
        return lambda: [getattr(it, "__monty_facade__", it) for it in getattr(cls, "__monty_subclasses__", [])]
    for ancestor in lineage(cls):
        if name in own_members(ancestor):
            return own_members(ancestor)[name]
    return MISSING


def _of_function(function: Any, name: str) -> Any:
    if name == "__call__":
        return function
    if name in ("__name__", "__qualname__"):
        words = repr(function).strip("<>").split()
        if words[0] == "bound" or "function" not in words:
            raise NotImplementedError("this function has no name to read; pass the name along with it")
        return words[words.index("function") + 1].strip("'")
    return None if name == "__doc__" and type(function) is FUNCTION else MISSING


def _reflect(owner: Any, name: str) -> Any:
    if name == "__class__":
        return class_of(owner)
    if name == "__dict__":
        return attributes_of(owner) if hasattr(owner, "__monty_names__") else MISSING
    if is_class(owner):
        return _of_class(owner, name)
    if type(owner) is Unbound:
        return _of_function(owner.__func__, name)
    if hasattr(owner, "__monty_names__"):
        is_universal = name in ("__str__", "__repr__", "__hash__", "__eq__")
        return partial(_OPERATIONS[name], owner) if is_universal else MISSING
    if is_callable(owner) and type(owner) is not partial:
        return _of_function(owner, name)
    if name in native_protocols(owner) or name in ("__str__", "__repr__", "__hash__", "__eq__", "__lt__"):
        return partial(_OPERATIONS[name], owner)
    return MISSING


FALLBACKS.append(_reflect)
