"""Small questions about any value."""

from typing import Any

from _interpreter import call_special, class_info, is_subtype, lookup, unwrap, wrap

MISSING: Any = object()


def is_class(value: Any) -> bool:
    return is_subtype(type(value), type)


def type_name(value: Any) -> Any:
    """As error messages give it."""
    return class_info(type(value), "full_name")


def has_special(value: Any, name: str) -> bool:
    return lookup(type(value), name, None) is not None


def index_of(value: Any) -> Any:
    if type(value) is int:
        return value
    if is_subtype(type(value), int):
        return unwrap(value) + 0
    if not has_special(value, "__index__"):
        raise TypeError(f"'{type_name(value)}' object cannot be interpreted as an integer")
    number = call_special(value, "__index__")
    if not is_subtype(type(number), int):
        raise TypeError(f"__index__ returned non-int (type {type_name(number)})")
    return unwrap(number) + 0


def plain(value: Any) -> Any:
    """The builtin value that an instance stands for."""
    return call_special(value, "__native__") if has_special(value, "__native__") else unwrap(value)


def require_subclass(cls: Any, base: Any) -> None:
    name = base.__name__
    if not is_class(cls):
        raise TypeError(f"{name}.__new__(X): X is not a type object ({type_name(cls)})")
    if not is_subtype(cls, base):
        raise TypeError(f"{name}.__new__({cls.__name__}): {cls.__name__} is not a subtype of {name}")


def made(cls: Any, base: Any, value: Any) -> Any:
    """What `base.__new__(cls)` gives for a value of `base`."""
    if cls is base:
        return value
    if not is_subtype(cls, base):
        require_subclass(cls, base)
    return wrap(cls, value)


def no_attribute(value: Any, name: str) -> AttributeError:
    if is_class(value):
        return AttributeError(f"type object '{class_info(value, 'full_name')}' has no attribute '{name}'")
    return AttributeError(f"'{type_name(value)}' object has no attribute '{name}'", name=name, obj=value)


def address(value: Any) -> str:
    return f"0x{id(value):x}"
