"""The methods that a container gains from its few basic ones."""

# compat: classes truth
# provides: only

from collections.abc import Iterator
from typing import Any

from runtime.base import MISSING
from runtime.iteration import as_dict


class SequenceMethods:
    def __contains__(self: Any, value: Any) -> bool:
        return value in list(self)

    def index(self: Any, value: Any, start: int = 0) -> int:
        return list(self).index(value, start)

    def count(self: Any, value: Any) -> int:
        return list(self).count(value)


class MappingMethods:
    def get(self: Any, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def __contains__(self: Any, key: Any) -> bool:
        try:
            self[key]
        except KeyError:
            return False
        return True

    def keys(self: Any) -> Any:
        return dict.fromkeys(self).keys()

    def values(self: Any) -> Any:
        return {key: self[key] for key in self}.values()

    def items(self: Any) -> Any:
        return {key: self[key] for key in self}.items()

    def __eq__(self: Any, other: Any) -> bool:
        return bool(as_dict(self) == as_dict(other))


class MutableMappingMethods:
    def pop(self: Any, key: Any, default: Any = MISSING) -> Any:
        if default is not MISSING and key not in self:
            return default
        value = self[key]
        del self[key]
        return value

    def popitem(self: Any) -> tuple[Any, Any]:
        keys: Iterator[Any] = iter(self)
        key = next(keys, MISSING)
        if key is MISSING:
            raise KeyError
        return (key, self.pop(key))

    def clear(self: Any) -> None:
        for key in list(self):
            del self[key]

    def update(self: Any, other: Any = (), /, **more: Any) -> None:
        for key, value in dict(as_dict(other), **more).items():
            self[key] = value

    def setdefault(self: Any, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]
