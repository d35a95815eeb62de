"""`singledispatch`."""

# provides: only

from collections.abc import Callable
from typing import Any

from runtime.attributes import ATTACHED, FUNCTION
from runtime.base import class_of
from runtime.lineage import is_instance, lineage

__all__ = ["singledispatch"]


class singledispatch:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._default = function
        self._registry: dict[Any, Callable[..., Any]] = {}

    def register(self, kind: Any, function: Any = None) -> Any:
        if type(kind) is FUNCTION:
            kind, function = ATTACHED[kind]["__monty_first_type__"], kind
        if function is None:
            return lambda function: self.register(kind, function)
        for choice in getattr(kind, "__args__", [kind]):
            self._registry[type(None) if choice is None else choice] = function
        return function

    def __call__(self, value: Any, /, *args: Any, **kwargs: Any) -> Any:
        kinds = [kind for kind in lineage(class_of(value))[:-1] if kind in self._registry]
        kinds = kinds or [kind for kind in self._registry if is_instance(value, kind)]
        return (self._registry[kinds[0]] if kinds else self._default)(value, *args, **kwargs)
