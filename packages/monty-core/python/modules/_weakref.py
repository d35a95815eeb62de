"""What CPython's `weakref` asks of C. These references keep their objects alive, so no callback ever runs."""

from typing import Any

_NOT_REFERABLE = (int, float, complex, str, bytes, bool, tuple, list, dict, type(None))


class ReferenceType:
    __module__ = "weakref"
    __slots__ = ("_target", "__callback__")

    def __new__(cls, target: Any, callback: Any = None, /) -> Any:
        if type(target) in _NOT_REFERABLE:
            raise TypeError(f"cannot create weak reference to '{type(target).__name__}' object")
        made = super().__new__(cls)
        made._target, made.__callback__ = target, callback
        return made

    def __init__(self, target: Any, callback: Any = None, /) -> None:
        self._target: Any
        self.__callback__: Any

    def __class_getitem__(cls, key: Any) -> Any:
        return cls

    def __call__(self) -> Any:
        return self._target

    def __eq__(self, other: object) -> Any:
        return self._target == other._target if isinstance(other, ReferenceType) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._target)

    def __repr__(self) -> str:
        return f"<weakref at {id(self):#x}; to '{type(self._target).__name__}' at {id(self._target):#x}>"


ref = ReferenceType


class ProxyType:
    """A proxy here is the object itself."""


CallableProxyType = ProxyType


def proxy(target: Any, callback: Any = None, /) -> Any:
    return ref(target)()


def getweakrefs(target: Any, /) -> Any:
    raise NotImplementedError("weak references are not counted; keep your own list of them")


getweakrefcount = getweakrefs


def _remove_dead_weakref(mapping: Any, key: Any, /) -> None:
    """None ever dies."""
