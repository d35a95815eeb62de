"""Sends file operations to the host, which holds the files and enforces their rules.

This is done in Python and not in Emscripten's file system, since a browser cannot wait for the host from JavaScript.
"""

import _io
import builtins
import bz2
import errno
import io
import os
import posix
import posixpath
import shutil
import sqlite3
import stat
import tempfile
import weakref
from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from typing import Any, Self
from urllib.parse import parse_qs, unquote, urlsplit

from . import calls, channel, mirror
from .mirror import Mirror, MirrorIO

PRIVATE = ("/lib/python", "/usr/lib/", "/dev/", "/.python/")
"""The interpreter's own files."""
LINUX_ERRNO = {
    **{"EPERM": 1, "ENOENT": 2, "EIO": 5, "EACCES": 13, "EBUSY": 16, "EEXIST": 17, "EXDEV": 18, "ENOTDIR": 20},
    **{"EISDIR": 21, "EINVAL": 22, "EFBIG": 27, "ENOSPC": 28, "EROFS": 30, "ENAMETOOLONG": 36, "ENOTEMPTY": 39},
}

REPLACED: dict[str, Callable[..., Any]] = {}

cwd = "/"
descriptors: dict[int, Mirror] = {}


def host_path(path: Any) -> str | None:
    """Gives nothing for a descriptor or one of the interpreter's own files."""
    if isinstance(path, int):
        return None
    name = os.fsdecode(path)
    absolute = "/" + posixpath.normpath(posixpath.join(cwd, name)).lstrip("/")
    if f"{absolute}/".startswith(PRIVATE):
        return None
    if not name or not channel.is_in_run:
        raise calls.os_error(FileNotFoundError, errno.ENOENT, "No such file or directory", repr(name))
    return absolute


def on_host(name: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Replaces a function of `os`, for the host's files, with one that gets the absolute path and the given one."""
    own = getattr(posix, name)

    def replace(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(own, assigned=("__name__", "__qualname__", "__doc__"))
        def either(path: Any = ".", *args: Any, **options: Any) -> Any:
            absolute = host_path(path)
            if absolute is None:
                return own(path, *args, **options)
            try:
                return function(absolute, os.fspath(path), *args, **options)
            except OSError as error:
                if error.filename == absolute:
                    error.filename = os.fspath(path)
                raise

        either.__module__ = "os"
        REPLACED[name] = either
        return function

    return replace


@on_host("stat")
def _stat(path: str, *_: Any, **__: Any) -> os.stat_result:
    found = calls.os_call("Path.stat", Path(path))
    times = {f"st_{kind}time": found.st_mtime for kind in "amc"}
    exact = {**times, **{f"{name}_ns": int(seconds * 1e9) for name, seconds in times.items()}}
    # Files are told apart by their inode.
    return os.stat_result((found.st_mode, abs(hash(path)), *found[2:7], *[int(found.st_mtime)] * 3), exact)


def exists(path: str) -> bool:
    return bool(calls.os_call("Path.exists", Path(path)))


@on_host("access")
def _access(path: str, *_: Any, **__: Any) -> bool:
    return exists(path)


@on_host("listdir")
def _listdir(path: str, _: Any) -> list[str]:
    return [entry.name for entry in calls.os_call("Path.iterdir", Path(path))]


class Entry:
    def __init__(self, folder: str, name: str, is_dir: bool, is_file: bool, is_symlink: bool) -> None:
        self.name = name
        self.path = posixpath.join(folder, name)
        self._is_dir, self._is_file, self._is_symlink = is_dir, is_file, is_symlink

    def __fspath__(self) -> str:
        return self.path

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return self._is_dir and (follow_symlinks or not self._is_symlink)

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return self._is_file and (follow_symlinks or not self._is_symlink)

    def is_symlink(self) -> bool:
        return self._is_symlink

    def is_junction(self) -> bool:
        return False

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return os.stat(self.path)


class Listing(Iterator[Entry]):
    def __init__(self, entries: list[Entry]) -> None:
        self._entries = iter(entries)

    def __next__(self) -> Entry:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def close(self, *_: object) -> None:
        """It holds nothing open."""

    __exit__ = close


@on_host("scandir")
def _scandir(path: str, given: str) -> Listing:
    options = {"follow_symlinks": False, "pattern": None, "case_sensitive": None, "recurse_symlinks": False}
    (_, is_dir, *_), *entries = calls.os_call("Path.scan", Path(path), max_depth=1, **options)
    if not is_dir:
        raise calls.os_error(NotADirectoryError, errno.ENOTDIR, "Not a directory", repr(path))
    return Listing([Entry(given, *entry) for entry in entries])


@on_host("mkdir")
def _mkdir(path: str, *_: Any, **__: Any) -> None:
    calls.os_call("Path.mkdir", Path(path), parents=False, exist_ok=False)


@on_host("rmdir")
def _rmdir(path: str, *_: Any, **__: Any) -> None:
    calls.os_call("Path.rmdir", Path(path))


@on_host("unlink")
def _unlink(path: str, *_: Any, **__: Any) -> None:
    calls.os_call("Path.unlink", Path(path))


@on_host("chmod")
@on_host("utime")
def _keep_metadata(path: str, *_: Any, **__: Any) -> None:
    """The host's files have no modes, and it sets their times. A copy tries to set both, so that is no error."""
    os.stat(path)


def rename(src: Any, dst: Any, **options: Any) -> None:
    source, target = host_path(src), host_path(dst)
    if source and target:
        calls.os_call("Path.rename", Path(source), Path(target))
        for open_file in mirror.writable:
            open_file.path = target if open_file.path == source else open_file.path
    elif source or target:
        shutil.copyfile(src, dst)
        os.unlink(src)
    else:
        posix.rename(src, dst, **options)


def chdir(path: Any) -> None:
    global cwd
    if not stat.S_ISDIR(os.stat(path).st_mode):
        raise calls.os_error(NotADirectoryError, errno.ENOTDIR, "Not a directory", repr(os.fspath(path)))
    cwd = posixpath.abspath(path)


def open_mirror(path: str, mode: str) -> Mirror:
    """`mode` is a letter of `rwax`, and perhaps a plus."""
    if "x" in mode and exists(path):
        raise calls.os_error(FileExistsError, errno.EEXIST, "File exists", repr(path))
    return Mirror(path, mode.replace("x", "w"))


@on_host("open")
def _open_descriptor(path: str, _: Any, flags: int, *__: Any, **___: Any) -> int:
    if flags & os.O_CREAT and (flags & os.O_EXCL or not exists(path)):
        mode = "x"
    else:
        mode = "w" if flags & os.O_TRUNC else "r+" if flags & (os.O_WRONLY | os.O_RDWR) else "r"
    opened = open_mirror(path, mode)
    opened.is_exposed = True
    descriptor = posix.open(opened.local, flags & ~os.O_EXCL)
    descriptors[descriptor] = opened
    return descriptor


def close(fd: int) -> None:
    posix.close(fd)
    if opened := descriptors.pop(fd, None):
        opened.close()


@wraps(_io.open, assigned=("__name__", "__qualname__", "__doc__"))
def open_file(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: Any = None,
) -> Any:
    path = None if opener else host_path(file)
    if path is None:
        return _io.open(file, mode, buffering, encoding, errors, newline, closefd, opener)
    # Python checks the arguments before the host has emptied any file.
    _io.open("/dev/null", mode.replace("x", "w"), buffering, encoding, errors, newline, closefd).close()
    raw_mode = mode.strip("bt+") + "+" * ("+" in mode)
    try:
        opened: Any = MirrorIO(os.fspath(file), raw_mode, open_mirror(path, raw_mode))
    except OSError as error:
        if error.filename == path:
            error.filename = os.fspath(file)
        raise
    if buffering != 0:
        opened = (io.BufferedRandom if "+" in mode else io.BufferedReader if "r" in mode else io.BufferedWriter)(opened)
    if "b" not in mode:
        opened = io.TextIOWrapper(opened, encoding or "utf-8", errors, newline, line_buffering=buffering == 1)
        opened.mode = mode
    mirror.buffers.add(opened)
    return opened


class Connection(sqlite3.Connection):
    """Unlike its parent, it can be weakly referred to."""


def connect(database: Any, *args: Any, **options: Any) -> sqlite3.Connection:
    """SQLite opens its file in C, so it is given the copy."""
    name, mode = os.fsdecode(database), "rwc"
    if options.get("uri") and name.startswith("file:"):
        parts = urlsplit(name)
        name, mode = unquote(parts.path), parse_qs(parts.query).get("mode", [mode])[0]
    path = None if name in ("", ":memory:") or mode == "memory" else host_path(name)
    if path is None:
        return sqlite3.dbapi2.connect(database, *args, **options)  # type: ignore[no-any-return]
    try:
        opened = Mirror(path, "w" if mode == "rwc" and not exists(path) else "r" if mode == "ro" else "r+")
    except OSError as error:
        if error.errno not in (errno.EROFS, errno.EACCES) or not exists(path):
            raise sqlite3.OperationalError("unable to open database file") from error
        opened, mode = Mirror(path, "r"), "ro"
    opened.is_exposed = True
    local = f"file:{opened.local}?mode={'ro' if mode == 'ro' else 'rw'}"
    connection: sqlite3.Connection = sqlite3.dbapi2.connect(
        local, *args, **{"factory": Connection, **options, "uri": True}
    )
    weakref.finalize(connection, opened.close)
    return connection


def install() -> None:
    vars(errno).update(LINUX_ERRNO)
    errno.errorcode = {number: name for name, number in LINUX_ERRNO.items()}
    vars(os).update(REPLACED, remove=REPLACED["unlink"], lstat=REPLACED["stat"], rename=rename, replace=rename)
    vars(os).update(close=close, chdir=chdir, getcwd=lambda: cwd)
    vars(shutil).update(_rmtree_impl=shutil._rmtree_unsafe, _copyxattr=lambda *_, **__: None)  # type: ignore[attr-defined]
    builtins.open = io.open = open_file
    # It was imported before this, and kept the original.
    vars(bz2).update(_builtin_open=open_file)
    vars(sqlite3).update(connect=connect)
    tempfile.tempdir = "/.python/tmp"
    calls.before_call.append(mirror.sync_all)
