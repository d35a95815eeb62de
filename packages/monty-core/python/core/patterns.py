"""The patterns of `match` that have parts. Each gives the subjects of those parts, or None."""

from typing import Any

from _interpreter import builtin_type, loaded_modules
from core.values import MISSING, is_class, type_name

_SEQUENCES = (list, tuple, range, builtin_type("collections.deque"))
_MATCHING_THEMSELVES = (bool, bytes, dict, float, frozenset, int, list, set, str, tuple)


def _is_registered(subject: Any, name: str) -> bool:
    # No class can have registered before the module was loaded.
    module = loaded_modules().get("_collections_abc")
    return module is not None and isinstance(subject, getattr(module, name))


def _is_other_sequence(subject: Any) -> bool:
    return (
        not isinstance(subject, (str, bytes))
        and _is_registered(subject, "Sequence")
        and not isinstance(subject, bytearray)
    )


def match_sequence(subject: Any, count: int, star: int | None) -> Any:
    if not (isinstance(subject, _SEQUENCES) or _is_other_sequence(subject)):
        return None
    if star is None:
        return tuple(subject) if len(subject) == count else None
    if len(subject) < count - 1:
        return None
    items = list(subject)
    end = len(items) - (count - star - 1)
    return [*items[:star], items[star:end], *items[end:]]


def match_mapping(subject: Any, keys: tuple[Any, ...], has_rest: bool) -> Any:
    if not (isinstance(subject, dict) or _is_registered(subject, "Mapping")) or len(subject) < len(keys):
        return None
    values: list[Any] = []
    for key in keys:
        if key in keys[: len(values)]:
            raise ValueError(f"mapping pattern checks duplicate key ({key!r})")
        value = subject.get(key, MISSING)
        if value is MISSING:
            return None
        values.append(value)
    if has_rest:
        values.append({key: value for key, value in dict(subject).items() if key not in keys})
    return values


def _positional_names(cls: Any, count: int) -> tuple[Any, ...]:
    """None stands for the subject itself."""
    names: Any = getattr(cls, "__match_args__", MISSING)
    if names is MISSING:
        names = (None,) if issubclass(cls, _MATCHING_THEMSELVES) or cls is bytearray else ()
    elif type(names) is not tuple:
        raise TypeError(f"{cls.__name__}.__match_args__ must be a tuple (got {type_name(names)})")
    else:
        for name in names[:count]:
            if type(name) is not str:
                raise TypeError(f"__match_args__ elements must be strings (got {type_name(name)})")
    if count > len(names):
        accepted = f"{len(names)} positional sub-pattern{'' if len(names) == 1 else 's'}"
        raise TypeError(f"{cls.__name__}() accepts {accepted} ({count} given)")
    return tuple(names[:count])


def match_class(subject: Any, cls: Any, count: int, keywords: tuple[str, ...]) -> Any:
    if not is_class(cls):
        raise TypeError("called match pattern must be a class")
    if not isinstance(subject, cls):
        return None
    names = _positional_names(cls, count) + keywords if count else keywords
    values: list[Any] = []
    for name in names:
        if name in names[: len(values)]:
            raise TypeError(f"{cls.__name__}() got multiple sub-patterns for attribute {name!r}")
        value = subject if name is None else getattr(subject, name, MISSING)
        if value is MISSING:
            return None
        values.append(value)
    return values
