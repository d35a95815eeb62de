"""What `Path` lacks."""

import os
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from _interpreter import extends, native_method, unwrap, wrap
from core.encodings import canonical, encode
from core.memory_files import translated
from core.text_files import decode_file, suggest_encodings


def _is_default(encoding: str | None, errors: str | None) -> bool:
    return (encoding is None or canonical(encoding) == "utf_8") and errors in (None, "strict")


def _matches(parts: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    if wanted[:1] == ("**",):
        return any([_matches(parts[at:], wanted[1:]) for at in range(len(wanted) == 1, len(parts) + 1)])
    if not parts or not wanted:
        return parts == wanted
    return fnmatchcase(parts[0], wanted[0]) and _matches(parts[1:], wanted[1:])


@extends("PosixPath")
class PosixPath:
    NATIVE = """absolute as_posix exists glob is_absolute is_dir is_file is_symlink iterdir joinpath mkdir read_bytes
    rename replace resolve rglob rmdir stat unlink walk with_name with_stem with_suffix write_bytes __eq__ __fspath__
    __ge__ __gt__ __hash__ __le__ __lt__ __ne__ __repr__ __rtruediv__ __str__ __truediv__"""
    NATIVE_CLASS = "cwd"
    drive = ""

    def __new__(cls: Any, *parts: Any) -> Any:
        return Path(*parts) if cls is Path else wrap(cls, Path(*parts))

    def __reduce__(self: Any) -> Any:
        return (type(self), (str(self),))

    @property
    def root(self: Any) -> str:
        return "/" if self.is_absolute() else ""

    anchor = root

    @property
    def parents(self: Any) -> tuple[Path, ...]:
        return tuple([Path(*self.parts[:size]) for size in range(len(self.parts) - 1, len(self.root) - 1, -1)])

    def is_relative_to(self: Any, other: Any) -> bool:
        start = Path(other)
        return bool(self.root == start.root and self.parts[: len(start.parts)] == start.parts)

    def relative_to(self: Any, other: Any, *, walk_up: bool = False) -> Path:
        for steps, start in enumerate([Path(other), *(Path(other).parents if walk_up else ())]):
            if self.is_relative_to(start):
                return Path(*[".."] * steps, *self.parts[len(start.parts) :])
        raise ValueError(f"{str(self)!r} is not in the subpath of {str(Path(other))!r}")

    def match(self: Any, path_pattern: Any) -> bool:
        wanted = Path(path_pattern).parts
        if not wanted:
            raise ValueError("empty pattern")
        parts = self.parts if wanted[0] == "/" else self.parts[len(self.root) :][-len(wanted) :]
        return len(parts) == len(wanted) and all([fnmatchcase(part, it) for part, it in zip(parts, wanted)])

    def full_match(self: Any, pattern: Any) -> bool:
        return _matches(self.parts, Path(pattern).parts)

    def as_uri(self: Any) -> str:
        from urllib.parse import quote

        if not self.is_absolute():
            raise ValueError("relative paths can't be expressed as file URIs")
        return "file://" + quote(str(self))

    def touch(self: Any, mode: int = 0o666, exist_ok: bool = True) -> None:
        open(self, "a" if exist_ok else "x").close()

    def lstat(self: Any) -> Any:
        return self.stat()

    def samefile(self: Any, other_path: Any) -> bool:
        self.stat()
        return bool(self.resolve() == Path(other_path).resolve())

    @classmethod
    def home(cls: Any) -> Path:
        folder = os.getenv("HOME")
        if not folder:
            raise RuntimeError("Could not determine home directory.")
        return Path(folder)

    def expanduser(self: Any) -> Any:
        return Path(Path.home(), *self.parts[1:]) if self.parts[:1] == ("~",) else self

    def open(self: Any, *args: Any, **kwargs: Any) -> Any:
        return open(self, *args, **kwargs)

    def read_text(self: Any, encoding: Any = None, errors: Any = None, newline: Any = None) -> Any:
        if not _is_default(encoding, errors):
            text = decode_file(self.read_bytes(), self, encoding or "utf-8", errors or "strict")
        else:
            try:
                text = native_method(self, "read_text")()
            except UnicodeDecodeError as error:
                suggest_encodings(error, self, "utf-8")
                raise
        return translated(text) if newline is None and "\r" in text else text

    def write_text(self: Any, data: Any, encoding: Any = None, errors: Any = None, newline: Any = None) -> int:
        if not isinstance(data, str):
            raise TypeError(f"data must be str, not {type(data).__name__}")
        text = data.replace("\n", newline) if newline else unwrap(data)
        if _is_default(encoding, errors):
            native_method(self, "write_text")(text)
        else:
            self.write_bytes(encode(text, encoding or "utf-8", errors or "strict"))
        return len(data)


@extends("posix.DirEntry")
class DirEntry:
    NATIVE = "is_dir is_file is_junction is_symlink stat __fspath__"
