"""`OrderedDict`, on the engine's dict, which keeps its order too."""

from typing import Any

from _interpreter import unwrap

__all__ = ["OrderedDict"]

_being_shown: set[int] = set()


class OrderedDict(dict[Any, Any]):
    def __init__(self, other: Any = (), /, **kwargs: Any) -> None:
        OrderedDict.update(self, other, **kwargs)

    def update(self, other: Any = (), /, **kwargs: Any) -> None:
        for key, value in [(key, other[key]) for key in other.keys()] if hasattr(other, "keys") else other:
            self[key] = value
        for key, value in kwargs.items():
            self[key] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
            return default
        return self[key]

    def move_to_end(self, key: Any, last: bool = True) -> None:
        items = unwrap(self)
        value = items.pop(key)
        rest = () if last else list(items.items())
        if rest:
            items.clear()
        items[key] = value
        items.update(rest)

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        items = unwrap(self)
        if not items:
            raise KeyError("dictionary is empty")
        if last:
            return items.popitem()  # type: ignore[no-any-return]
        key = next(iter(items))
        return (key, items.pop(key))

    def copy(self) -> Any:
        return type(self)(self)

    @classmethod
    def fromkeys(cls, iterable: Any, value: Any = None) -> Any:
        made = cls()
        for key in iterable:
            made[key] = value
        return made

    def __eq__(self, other: object) -> bool:
        is_equal = dict.__eq__(self, other)
        return list(self) == list(other) if is_equal is True and isinstance(other, OrderedDict) else is_equal

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __or__(self, other: Any) -> Any:
        return type(self)({**self, **other}) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return type(self)({**other, **self}) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: Any) -> Any:
        self.update(other)
        return self

    def __repr__(self) -> str:
        if id(self) in _being_shown:
            return "..."
        _being_shown.add(id(self))
        try:
            return f"{type(self).__name__}({repr(dict(self.items())) if self else ''})"
        finally:
            _being_shown.discard(id(self))
