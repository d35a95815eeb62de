"""Copying, moving and removing files and folders. The sandbox cannot set a file's times or permissions."""

import fnmatch
import os
from collections import namedtuple
from pathlib import Path
from typing import Any, Callable

__all__ = [
    "Error",
    "SameFileError",
    "copy",
    "copy2",
    "copyfile",
    "copyfileobj",
    "copytree",
    "get_terminal_size",
    "ignore_patterns",
    "move",
    "rmtree",
]

terminal_size = namedtuple("terminal_size", ["columns", "lines"])


class Error(OSError):
    pass


class SameFileError(Error):
    pass


def get_terminal_size(fallback: tuple[int, int] = (80, 24)) -> terminal_size:
    return terminal_size(*fallback)


def copyfileobj(fsrc: Any, fdst: Any, length: int = 0) -> None:
    fdst.write(fsrc.read())


def copyfile(src: Any, dst: Any) -> Any:
    if os.path.realpath(src) == os.path.realpath(dst) and os.path.exists(src):
        raise SameFileError(f"{src!r} and {dst!r} are the same file")
    Path(dst).write_bytes(Path(src).read_bytes())
    return dst


def copy(src: Any, dst: Any) -> Any:
    return copyfile(src, os.path.join(dst, os.path.basename(src)) if os.path.isdir(dst) else dst)


copy2 = copy


def ignore_patterns(*patterns: str) -> Callable[[Any, list[str]], set[str]]:
    return lambda _folder, names: {name for pattern in patterns for name in fnmatch.filter(names, pattern)}


def copytree(
    src: Any,
    dst: Any,
    *,
    ignore: Callable[[str, list[str]], Any] | None = None,
    copy_function: Callable[[str, str], Any] = copy2,
    dirs_exist_ok: bool = False,
) -> Any:
    names = os.listdir(src)
    skipped = () if ignore is None else ignore(os.fspath(src), names)
    os.makedirs(dst, exist_ok=dirs_exist_ok)
    for name in names:
        if name in skipped:
            continue
        source, target = os.path.join(src, name), os.path.join(dst, name)
        if os.path.isdir(source):
            copytree(source, target, ignore=ignore, copy_function=copy_function, dirs_exist_ok=dirs_exist_ok)
        else:
            copy_function(source, target)
    return dst


def rmtree(path: Any, ignore_errors: bool = False) -> None:
    try:
        if os.path.islink(path):
            raise OSError("Cannot call rmtree on a symbolic link")
        for name in os.listdir(path):
            child = os.path.join(path, name)
            if os.path.isdir(child) and not os.path.islink(child):
                rmtree(child, ignore_errors)
            else:
                os.remove(child)
        os.rmdir(path)
    except OSError:
        if not ignore_errors:
            raise


def move(src: Any, dst: Any, copy_function: Callable[[str, str], Any] = copy2) -> Any:
    target = dst
    if os.path.isdir(dst):
        if os.path.realpath(src) == os.path.realpath(dst):
            return None
        target = os.path.join(dst, os.path.basename(os.fspath(src).rstrip("/")))
        if os.path.exists(target):
            raise Error(f"Destination path '{target}' already exists")
    if os.path.isdir(src) and os.path.abspath(target).startswith(os.path.abspath(src) + "/"):
        raise Error(f"Cannot move a directory '{src}' into itself '{dst}'.")
    try:
        os.rename(src, target)
    except PermissionError:
        raise
    except OSError:
        # A rename cannot cross from one mount to another.
        if os.path.isdir(src):
            copytree(src, target, copy_function=copy_function)
            rmtree(src)
        else:
            copy_function(src, target)
            os.remove(src)
    return target
