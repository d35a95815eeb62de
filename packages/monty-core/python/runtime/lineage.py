"""Who inherits from whom. The engine's classes have no bases, so each records its own."""

from typing import Any

from runtime.base import CLASS, class_name, class_of, is_class

__all__ = ["is_instance", "nested_pattern_class", "pattern_class"]

_UNION: Any = type(int | str)
# Each comes before its own parents.
_ERROR_FAMILIES = (ArithmeticError, LookupError, RuntimeError, AttributeError, NameError, ValueError, ImportError)
_ERROR_PARENTS = (*_ERROR_FAMILIES, OSError, Exception, BaseException)


def _native_error(kind: Any) -> Any:
    """An instance of one of the engine's exception classes, which alone lack a `__name__`."""
    return kind("") if type(kind) is CLASS and not hasattr(kind, "__name__") else None


def lineage(kind: Any) -> tuple[Any, ...]:
    """A class's `__mro__`."""
    if hasattr(kind, "__monty_mro__"):
        return tuple(kind.__monty_mro__)
    error = _native_error(kind)
    if error is not None:
        return (
            kind,
            *[parent for parent in _ERROR_PARENTS if parent is not kind and isinstance(error, parent)],
            object,
        )
    if kind is object:
        return (object,)
    return (bool, int, object) if kind is bool else (kind, object)


def linearize(bases: list[Any]) -> list[Any]:
    """Merges the lineages of `bases` so that each class comes before its parents, and bases stay in order."""
    lines = [list(lineage(base)) for base in bases] + [list(bases), [object]]
    merged: list[Any] = []
    while any(lines):
        heads = [line[0] for line in lines if line and not any(line[0] in other[1:] for other in lines)]
        heads = [head for head in heads if head is not object] or heads
        if not heads:
            names = ", ".join(class_name(base) for base in bases)
            raise TypeError(f"Cannot create a consistent method resolution order (MRO) for bases {names}")
        merged.append(heads[0])
        lines = [line[1:] if line and line[0] is heads[0] else line for line in lines]
    return merged


def _choices(kind: Any) -> Any:
    return kind.__args__ if type(kind) is _UNION else kind if type(kind) is tuple else None


def is_instance(value: Any, kind: Any) -> bool:
    if type(value) is kind:
        return True
    if type(kind) is not CLASS:
        if kind is type:
            return is_class(value)
        choices = _choices(kind)
        if choices is not None:
            for choice in choices:
                if is_instance(value, choice):
                    return True
            return False
    if kind in getattr(type(value), "__monty_mro__", ()):
        return True
    if hasattr(kind, "__monty_accepts__"):
        return bool(kind.__monty_accepts__(value))
    return not hasattr(kind, "__monty_is_class__") and isinstance(value, kind)


def is_subclass(child: Any, kind: Any) -> bool:
    if not is_class(child):
        raise TypeError("issubclass() arg 1 must be a class")
    choices = _choices(kind)
    if choices is not None:
        return any([is_subclass(child, choice) for choice in choices])
    if not is_class(kind):
        raise TypeError("issubclass() arg 2 must be a class, a tuple of classes, or a union")
    if kind in lineage(child):
        return True
    if hasattr(kind, "__monty_accepts_class__"):
        return bool(kind.__monty_accepts_class__(child))
    error = _native_error(child)
    if error is not None:
        return is_instance(error, kind)
    return (class_name(child), class_name(kind)) in (("datetime", "date"), ("Counter", "dict"), ("defaultdict", "dict"))


class _Nothing:
    pass


def pattern_class(kind: Any, subject: Any) -> Any:
    """A class that the engine's `match` will find `subject` to be an instance of, just if it is one of `kind`."""
    if not is_instance(subject, kind):
        return _Nothing
    if class_of(subject) is kind or hasattr(subject, "__monty_names__") or type(kind) is not CLASS:
        return type(subject)
    return type(subject) if hasattr(kind, "__monty_names__") else kind


def nested_pattern_class(kind: Any, name: str) -> Any:
    if getattr(kind, "__monty_subclasses__", None) or type(kind) is not CLASS:
        raise NotImplementedError(f"a nested pattern cannot test for {name}; bind a name and use `if isinstance(...)`")
    return kind
