"""Small additions to `os`."""

import os
from typing import Any

from _interpreter import call_native, engine_module, is_scripted, lookup, takes_over, unwrap

__all__ = [
    "F_OK",
    "SEEK_CUR",
    "SEEK_END",
    "SEEK_SET",
    "PathLike",
    "error",
    "fsdecode",
    "fsencode",
    "getenv",
    "lstat",
    "removedirs",
]

F_OK = 0
SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2
error = OSError


class _PathLikeClass(type):
    def __subclasscheck__(cls, other: Any) -> bool:
        return cls in other.__mro__ or (cls is PathLike and lookup(other, "__fspath__", None) is not None)

    def __instancecheck__(cls, value: Any) -> bool:
        return issubclass(type(value), cls)


class PathLike(metaclass=_PathLikeClass):
    def __class_getitem__(cls, key: Any) -> Any:
        return cls


def as_path(value: Any) -> Any:
    is_own = is_scripted(value) and lookup(type(value), "__fspath__", None) is not None
    return value.__fspath__() if is_own else unwrap(value)


@takes_over(
    "PosixPath",
    "os.fspath",
    "os.listdir",
    "os.makedirs",
    "os.mkdir",
    "os.remove",
    "os.stat",
    "os.path.abspath",
    "os.path.basename",
    "os.path.dirname",
    "os.path.exists",
    "os.path.getsize",
    "os.path.isdir",
    "os.path.isfile",
    "os.path.join",
    "os.path.splitext",
)
def with_paths(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [as_path(it) for it in args], kwargs)


def fsdecode(filename: Any) -> Any:
    path = os.fspath(filename)
    return path if isinstance(path, str) else path.decode("utf-8", "surrogateescape")


def fsencode(filename: Any) -> Any:
    path = os.fspath(filename)
    return path if isinstance(path, bytes) else path.encode("utf-8", "surrogateescape")


def lstat(path: Any) -> Any:
    return os.stat(path)


def removedirs(name: Any) -> None:
    os.rmdir(name)
    parent = os.path.dirname(os.fspath(name).rstrip("/"))
    try:
        if parent.strip("/"):
            removedirs(parent)
    except OSError:
        pass


def getenv(key: str, default: Any = None) -> Any:
    """The engine's would send the default to the host and back."""
    found = engine_module("os").getenv(key)
    return default if found is None else found
