"""The builtins that reach an attribute by its name."""

from typing import Any

from runtime.attributes import delete_attribute, find, get, set_attribute
from runtime.base import MISSING, is_class, without_helpers
from runtime.classes import resolved_members
from runtime.reflection import attributes_of, is_callable

__all__ = ["callable", "delattr", "dir", "getattr", "hasattr", "setattr", "vars"]

callable = is_callable
delattr = delete_attribute
setattr = set_attribute


def getattr(owner: Any, name: str, default: Any = MISSING, /) -> Any:
    if default is MISSING:
        return get(owner, name)
    try:
        value = find(owner, name)
    except AttributeError:
        return default
    return default if value is MISSING else value


def hasattr(owner: Any, name: str, /) -> bool:
    try:
        return name == "__dict__" and find(owner, "__monty_names__") is not MISSING or find(owner, name) is not MISSING
    except AttributeError:
        return False


def vars(owner: Any = MISSING, /) -> dict[str, Any]:
    if owner is MISSING:
        raise NotImplementedError("`vars()` needs an argument here; use `locals()`")
    return attributes_of(owner)


def dir(owner: Any = None, /) -> list[str]:
    """Leaves out the special methods of `object`."""
    if find(owner, "__monty_names__") is MISSING:
        raise NotImplementedError("`dir()` works only on your own classes and their instances; use `hasattr`")
    names = resolved_members(owner if is_class(owner) else type(owner)) | attributes_of(owner)
    return sorted(without_helpers(names))
