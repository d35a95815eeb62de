"""Temporary files and folders, in the first of $TMPDIR, /tmp and the current folder that exists."""

import os
import shutil
from typing import Any

__all__ = ["NamedTemporaryFile", "TemporaryDirectory", "TemporaryFile", "gettempdir", "mkdtemp"]


def gettempdir() -> str:
    for folder in (os.getenv("TMPDIR"), "/tmp"):
        if folder and os.path.isdir(folder):
            return folder
    return os.getcwd()


def _fresh_path(suffix: str | None, prefix: str | None, folder: Any) -> str:
    name = ("tmp" if prefix is None else prefix) + os.urandom(4).hex() + (suffix or "")
    path = os.path.abspath(os.path.join(gettempdir() if folder is None else folder, name))
    return _fresh_path(suffix, prefix, folder) if os.path.lexists(path) else path


def mkdtemp(suffix: str | None = None, prefix: str | None = None, dir: Any = None) -> str:
    path = _fresh_path(suffix, prefix, dir)
    os.mkdir(path)
    return path


class TemporaryDirectory:
    def __init__(self, suffix: str | None = None, prefix: str | None = None, dir: Any = None) -> None:
        self.name = mkdtemp(suffix, prefix, dir)

    def cleanup(self) -> None:
        if os.path.exists(self.name):
            shutil.rmtree(self.name)

    def __enter__(self) -> str:
        return self.name

    def __exit__(self, *error: object) -> None:
        self.cleanup()


class NamedTemporaryFile:
    def __init__(
        self,
        mode: str = "w+b",
        *,
        encoding: str | None = None,
        newline: str | None = None,
        suffix: str | None = None,
        prefix: str | None = None,
        dir: Any = None,
        delete: bool = True,
    ) -> None:
        self.name = _fresh_path(suffix, prefix, dir)
        self.delete = delete
        self.file = open(self.name, mode, encoding=encoding, newline=newline)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.file, name)

    def write(self, data: Any) -> Any:
        return self.file.write(data)

    def __iter__(self) -> Any:
        return iter(self.file.readlines())

    def close(self) -> None:
        self.file.close()
        if self.delete and os.path.exists(self.name):
            os.remove(self.name)

    def __enter__(self) -> "NamedTemporaryFile":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


TemporaryFile = NamedTemporaryFile
