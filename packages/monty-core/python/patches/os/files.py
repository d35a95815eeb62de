"""Small additions to `os`."""

from pathlib import Path

__all__ = ["SEEK_CUR", "SEEK_END", "SEEK_SET", "PathLike", "error"]

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
PathLike = Path
error = OSError
