"""`cached_property`."""

# provides: only

from collections.abc import Callable
from typing import Any

__all__ = ["cached_property"]


class cached_property:
    """Keeps its value apart from the instance's attributes, which the engine cannot delete."""

    def __init__(self, func: Callable[[Any], Any]) -> None:
        self.func = func

    def _cache(self, instance: Any) -> Any:
        if not hasattr(instance, "__monty_cached__"):
            object.__setattr__(instance, "__monty_cached__", {})
        return instance.__monty_cached__

    def __set_name__(self, owner: Any, name: str) -> None:
        self._name = name

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        cache = self._cache(instance)
        if self._name not in cache:
            cache[self._name] = self.func(instance)
        return cache[self._name]

    def __set__(self, instance: Any, value: Any) -> None:
        self._cache(instance)[self._name] = value

    def __delete__(self, instance: Any) -> None:
        if self._name not in self._cache(instance):
            raise AttributeError(f"'{type(instance).__name__}' object has no attribute '{self._name}'")
        self._cache(instance).pop(self._name)
