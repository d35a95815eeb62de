"""Reaching an attribute by its name, where that runs Python."""

from typing import Any

from _interpreter import call_special, class_info, instance_dict, overrides, own_names
from core.scopes import caller_locals
from core.values import MISSING, has_special, is_class, type_name

__all__ = ["callable", "delattr", "dir", "vars"]

_HOOKS = ("__adopt__", "__native__")


def get_hooked(value: Any, name: str) -> Any:
    try:
        return call_special(value, "__getattribute__", name)
    except AttributeError:
        if not overrides(type(value), "__getattr__"):
            raise
    return call_special(value, "__getattr__", name)


def get_or(value: Any, name: str, default: Any) -> Any:
    try:
        return getattr(value, name)
    except AttributeError:
        return default


def has(value: Any, name: str) -> bool:
    return get_or(value, name, MISSING) is not MISSING


def assign(value: Any, name: str, new: Any) -> None:
    call_special(value, "__setattr__", name, new)


def delattr(value: Any, name: Any, /) -> None:
    if not isinstance(name, str):
        raise TypeError(f"attribute name must be string, not '{type_name(name)}'")
    call_special(value, "__delattr__", name)


def callable(value: Any, /) -> bool:
    return is_class(value) or has_special(value, "__call__")


def vars(value: Any = MISSING, /) -> Any:
    if value is MISSING:
        return caller_locals()
    names = getattr(value, "__dict__", MISSING)
    if names is MISSING:
        raise TypeError("vars() argument must have __dict__ attribute")
    return names


def dir(value: Any = MISSING, /) -> list[str]:
    return sorted(caller_locals() if value is MISSING else call_special(value, "__dir__"))


def member_names(cls: Any) -> list[str]:
    names = [name for name in own_names(cls) if name not in _HOOKS]
    # `object` holds these for its subclasses.
    return [name for name in names if name not in ("__dict__", "__annotations__")] if cls is object else names


def inherited_names(cls: Any) -> set[str]:
    return {name for ancestor in class_info(cls, "mro") for name in member_names(ancestor)}


def attribute_names(value: Any) -> list[str]:
    names = inherited_names(type(value))
    own = instance_dict(value)
    return list(names if own is None else names | {"__dict__", *own})
