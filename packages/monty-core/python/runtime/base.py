"""What all rewritten code leans on, under names that the user cannot shadow."""

from typing import Any

__all__ = ["END", "advance", "any_error", "iterate", "subscript", "unpacked", "without_helpers"]

PREFIX = "__monty_"
any_error = BaseException
iterate = iter
advance = next


class _Marker:
    pass


END: Any = _Marker()
MISSING: Any = _Marker()
CLASS: Any = type(_Marker)


class _Subscript:
    def __getitem__(self, index: Any) -> Any:
        return index


subscript = _Subscript()


def unpacked(values: Any, count: int) -> list[Any]:
    items = list(values)
    if len(items) < count:
        raise ValueError(f"not enough values to unpack (expected {count}, got {len(items)})")
    if len(items) > count:
        raise ValueError(f"too many values to unpack (expected {count})")
    return items


def without_helpers(scope: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in scope.items() if not name.startswith(PREFIX)}


def special(value: Any, name: str) -> Any:
    """The special method of a value's class, unbound, or None. The engine's own types show none."""
    return getattr(type(value), name, None)


def is_class(value: Any) -> bool:
    """Counts `type`, which the engine makes a function, and objects that stand for a class, such as an enum."""
    return type(value) is CLASS or value is type or hasattr(type(value), "__monty_is_class__")


def class_of(value: Any) -> Any:
    """CPython's `type(value)`."""
    if is_class(value):
        return type
    kind = type(value)
    # To the engine, an exception's type is not the class that made it.
    if isinstance(value, BaseException) and "." not in repr(kind):
        return eval(kind.__name__)
    return getattr(kind, "__monty_facade__", kind)


def class_name(kind: Any) -> str:
    return "type" if kind is type else getattr(kind, "__name__", None) or repr(kind)[8:-2].split(".")[-1]
