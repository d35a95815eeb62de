"""`property`, `staticmethod` and `classmethod`."""

# provides: only

from typing import Any

from runtime.classes import Unbound

__all__ = ["classmethod", "property", "staticmethod"]


class property:
    def __init__(self, fget: Any = None, fset: Any = None, fdel: Any = None, doc: str | None = None) -> None:
        self.fget = fget
        self.fset = fset
        self.fdel = fdel
        self.__doc__ = doc
        self._name = ""

    def __set_name__(self, owner: Any, name: str) -> None:
        self._name = name

    def _part(self, function: Any, instance: Any, role: str) -> Any:
        if function is None:
            raise AttributeError(f"property '{self._name}' of '{type(instance).__name__}' object has no {role}")
        return function

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        return self if instance is None else (self.fget or self._part(None, instance, "getter"))(instance)

    def __set__(self, instance: Any, value: Any) -> None:
        self._part(self.fset, instance, "setter")(instance, value)

    def __delete__(self, instance: Any) -> None:
        self._part(self.fdel, instance, "deleter")(instance)

    def getter(self, function: Any) -> "property":
        return property(function, self.fset, self.fdel)

    def setter(self, function: Any) -> "property":
        return property(self.fget, function, self.fdel)

    def deleter(self, function: Any) -> "property":
        return property(self.fget, self.fset, function)


class staticmethod:
    def __init__(self, function: Any) -> None:
        self.__func__ = function

    def __monty_bind__(self, cls: Any) -> Unbound:
        return Unbound(self.__func__, ())

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.__func__(*args, **kwargs)


class classmethod:
    def __init__(self, function: Any) -> None:
        self.__func__ = function

    def __monty_bind__(self, cls: Any) -> Unbound:
        return Unbound(self.__func__, (cls,))
