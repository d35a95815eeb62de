"""Reads and writes the attributes that the engine cannot: properties, added members, and its own methods as values."""

from collections.abc import Callable
from typing import Any

from runtime.base import CLASS, MISSING, special

__all__ = ["delete_attribute", "get", "set_attribute", "set_in_dict", "with_attribute"]

# A descriptor is kept under another name, so that code which does not know of it fails instead of reading it.
DESCRIPTOR = "__monty_get_"
FUNCTION = type(special)

# For each name, the types that were given it and how it is read from a value. The last one added comes first.
MEMBERS: dict[str, list[tuple[Any, Callable[[Any], Any]]]] = {}
# What is read from one of the engine's classes itself.
STATICS: dict[tuple[Any, str], Any] = {}
# Each is asked for an attribute that was not found, and gives MISSING if it has none.
FALLBACKS: list[Callable[[Any, str], Any]] = []
# The attributes of values that cannot hold any, such as functions.
ATTACHED: dict[Any, dict[str, Any]] = {}

_callers: dict[str, Callable[..., Any]] = {}
_has_method: dict[tuple[Any, str], bool] = {}
_SAMPLES = {str: "", bytes: b"", dict: {}, list: [], set: set(), frozenset: frozenset(), tuple: (), int: 0, float: 0.0}


def _caller(name: str) -> Callable[..., Any]:
    if name not in _callers:
        _callers[name] = eval(f"lambda owner: lambda *args, **kwargs: owner.{name}(*args, **kwargs)")
    return _callers[name]


def _is_native_method(owner: Any, name: str) -> bool:
    key = (owner if type(owner) is CLASS else (type(owner),), name)
    if key not in _has_method:
        try:
            # The engine shows a method only by running it. None does anything with this many arguments.
            _caller(name)(owner)(*[MISSING] * 12)
            _has_method[key] = True
        except Exception as error:
            _has_method[key] = not isinstance(error, SyntaxError) and "has no attribute" not in str(error)
    return _has_method[key]


def _unbound(kind: Any, name: str) -> Any:
    if kind in _SAMPLES and find(_SAMPLES[kind], name) is not MISSING:
        return lambda owner, *args, **kwargs: get(owner, name)(*args, **kwargs)
    return MISSING


def _uncommon(owner: Any, name: str) -> Any:
    kind = type(owner)
    if (kind is FUNCTION or "lru_cache" in kind.__name__) and name in ATTACHED.get(owner, ()):
        return ATTACHED[owner][name]
    for fallback in FALLBACKS:
        value = fallback(owner, name)
        if value is not MISSING:
            return value
    if not hasattr(owner, "__monty_names__") and name.isidentifier():
        if kind.__name__ != "module" and _is_native_method(owner, name):
            return _caller(name)(owner)
        if kind is CLASS:
            return _unbound(owner, name)
    hook = special(owner, "__getattr__")
    return MISSING if hook is None else hook(owner, name)


def find(owner: Any, name: str) -> Any:
    """An attribute, or MISSING."""
    if name in MEMBERS:
        for kind, read in MEMBERS[name]:
            if isinstance(owner, kind):
                return read(owner)
    if type(owner) is CLASS and (owner, name) in STATICS:
        return STATICS[owner, name]
    value = getattr(owner, name, MISSING)
    if value is not MISSING:
        return value
    descriptor = getattr(owner, DESCRIPTOR + name, None)
    if descriptor is None:
        return _uncommon(owner, name)
    return descriptor.__get__(None, owner) if type(owner) is CLASS else descriptor.__get__(owner, type(owner))


def get(owner: Any, name: str) -> Any:
    value = find(owner, name)
    return getattr(owner, name) if value is MISSING else value


def store(owner: Any, name: str, value: Any) -> None:
    """`object.__setattr__`."""
    descriptor = getattr(owner, DESCRIPTOR + name, None)
    if hasattr(descriptor, "__set__"):
        descriptor.__set__(owner, value)  # type: ignore[union-attr]
    elif hasattr(owner, "__monty_names__"):
        object.__setattr__(owner, name, value)
    elif type(owner) is FUNCTION or "lru_cache" in type(owner).__name__:
        ATTACHED.setdefault(owner, {})[name] = value
    else:
        setattr(owner, name, value)


def set_attribute(owner: Any, name: str, value: Any) -> None:
    if type(owner) is CLASS:
        getattr(owner, "__monty_define__", setattr)(owner, name, value)
    else:
        (special(owner, "__setattr__") or store)(owner, name, value)


def with_attribute(name: str, value: Any) -> Callable[[Any], Any]:
    def decorate(function: Any) -> Any:
        store(function, name, value)
        return function

    return decorate


def set_in_dict(owner: Any, name: str, value: Any) -> None:
    object.__setattr__(owner, name, value)


def delete_attribute(owner: Any, name: str) -> None:
    descriptor: Any = getattr(owner, DESCRIPTOR + name, None)
    if special(owner, "__delattr__"):
        owner.__delattr__(name)
    elif hasattr(descriptor, "__delete__"):
        descriptor.__delete__(owner)
    else:
        get(owner, name)
        raise NotImplementedError("an attribute cannot be deleted; set it to None, or keep such values in a dict")
