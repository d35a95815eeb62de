"""Other names for the engine's one class of path."""

from _interpreter import builtin_type

__all__ = ["PosixPath", "PurePath", "PurePosixPath"]

PosixPath = builtin_type("PosixPath")
PurePath = PosixPath
PurePosixPath = PosixPath
