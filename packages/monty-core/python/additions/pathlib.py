"""Other names for the engine's one class of path, and CPython's class for those of Windows."""

from typing import Any

from _interpreter import builtin_type

__all__ = ["PosixPath", "PurePath", "PurePosixPath", "PureWindowsPath"]

PosixPath = builtin_type("PosixPath")
PurePath = PosixPath
PurePosixPath = PosixPath


class _LateClass(type):
    """The real class is in a module that the host may have to fetch, which cannot happen while a definition loads."""

    def __call__(cls, /, *args: Any) -> Any:
        from _windows_paths import PureWindowsPath

        return PureWindowsPath(*args)

    def __instancecheck__(cls, value: Any) -> bool:
        return (type(value).__module__, type(value).__name__) == ("_windows_paths", cls.__name__)


class PureWindowsPath(metaclass=_LateClass):
    def __init_subclass__(cls) -> None:
        raise NotImplementedError("`PureWindowsPath` cannot be subclassed here; keep one in an attribute")
