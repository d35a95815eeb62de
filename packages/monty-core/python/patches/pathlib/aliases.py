"""Other names for the engine's one class of path."""

from pathlib import Path

__all__ = ["PosixPath", "PurePath", "PurePosixPath"]

PosixPath = PurePath = PurePosixPath = Path
