"""Copying, moving and removing files and folders. The sandbox cannot set a file's times or permissions."""

import fnmatch
import os
from collections import namedtuple
from pathlib import Path
from typing import Any, Callable

__all__ = [
    "Error",
    "ReadError",
    "SameFileError",
    "copy",
    "copy2",
    "copyfile",
    "copyfileobj",
    "copytree",
    "get_terminal_size",
    "ignore_patterns",
    "make_archive",
    "move",
    "rmtree",
    "unpack_archive",
]

terminal_size = namedtuple("terminal_size", ["columns", "lines"])


class Error(OSError):
    pass


class SameFileError(Error):
    pass


class ReadError(OSError):
    pass


def get_terminal_size(fallback: tuple[int, int] = (80, 24)) -> terminal_size:
    return terminal_size(*fallback)


def copyfileobj(fsrc: Any, fdst: Any, length: int = 0) -> None:
    while block := fsrc.read(length if length > 0 else 1 << 20):
        fdst.write(block)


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


def make_archive(base_name: Any, format: str, root_dir: Any = None, base_dir: Any = None) -> Any:
    suffix = {"zip": ".zip", "tar": ".tar", "gztar": ".tar.gz"}.get(format)
    if suffix is None:
        raise ValueError(f"unknown archive format '{format}'")
    name, root, base = os.fspath(base_name) + suffix, os.fspath(root_dir or "."), os.fspath(base_dir or ".")
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    if format != "zip":
        import tarfile

        with tarfile.open(name, "w" if format == "tar" else "w:gz") as tar:
            tar.add(os.path.join(root, base), base)
    else:
        import zipfile

        paths = [os.path.join(root, base)] * (os.path.normpath(base) != ".")
        for folder, folders, files in os.walk(os.path.join(root, base)):
            paths += [os.path.join(folder, it) for it in sorted(folders) + files]
        with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path in paths:
                if os.path.abspath(path) != os.path.abspath(name):
                    archive.write(path, os.path.relpath(path, root))
    return name if root_dir is None else os.path.abspath(name)


def unpack_archive(filename: Any, extract_dir: Any = None, format: str | None = None, *, filter: Any = None) -> None:
    name = os.fspath(filename)
    if format == "zip" or (format is None and name.endswith(".zip")):
        import zipfile

        if not zipfile.is_zipfile(name):
            raise ReadError(f"{name} is not a zip file")
        with zipfile.ZipFile(name) as archive:
            archive.extractall(extract_dir)
    elif format in ("tar", "gztar") or (format is None and name.endswith((".tar", ".tar.gz", ".tgz"))):
        import tarfile

        with tarfile.open(name) as tar:
            tar.extractall(extract_dir or ".", filter=filter)
    else:
        raise ReadError(f"Unknown archive format '{format or name}'")
