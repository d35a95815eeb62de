"""What `Path` lacks."""

import os
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from runtime.members import attribute, class_method, method

__all__ = [
    "anchor",
    "drive",
    "expanduser",
    "home",
    "is_relative_to",
    "lstat",
    "match",
    "parents",
    "relative_to",
    "root",
    "samefile",
    "touch",
]


@attribute(Path)
def root(self: Path) -> str:
    return "/" if self.is_absolute() else ""


@attribute(Path)
def anchor(self: Path) -> Any:
    return root(self)


@attribute(Path)
def drive(self: Path) -> str:
    return ""


@attribute(Path)
def parents(self: Path) -> tuple[Path, ...]:
    return tuple([Path(*self.parts[:size]) for size in range(len(self.parts) - 1, len(root(self)) - 1, -1)])


@method(Path)
def is_relative_to(self: Path, other: Any) -> bool:
    start = Path(other)
    return root(self) == root(start) and self.parts[: len(start.parts)] == start.parts


@method(Path)
def relative_to(self: Path, other: Any, *, walk_up: bool = False) -> Path:
    for steps, start in enumerate([Path(other), *(parents(Path(other)) if walk_up else ())]):
        if is_relative_to(self, start):
            return Path(*[".."] * steps, *self.parts[len(start.parts) :])
    raise ValueError(f"{str(self)!r} is not in the subpath of {str(Path(other))!r}")


@method(Path)
def match(self: Path, pattern: str) -> bool:
    wanted = Path(pattern).parts
    if not wanted:
        raise ValueError("empty pattern")
    parts = self.parts if wanted[0] == "/" else self.parts[len(root(self)) :][-len(wanted) :]
    return len(parts) == len(wanted) and all([fnmatchcase(part, it) for part, it in zip(parts, wanted)])


@method(Path)
def touch(self: Path, mode: int = 0o666, exist_ok: bool = True) -> None:
    if not exist_ok and self.exists():
        raise FileExistsError(f"[Errno 17] File exists: {str(self)!r}")
    open(self, "a").close()


@method(Path)
def lstat(self: Path) -> Any:
    return self.stat()


@method(Path)
def samefile(self: Path, other_path: Any) -> bool:
    self.stat()
    return self.resolve() == Path(other_path).resolve()


@class_method(Path)
def home(cls: Any) -> Path:
    folder = os.getenv("HOME")
    if not folder:
        raise RuntimeError("Could not determine home directory.")
    return Path(folder)


@method(Path)
def expanduser(self: Path) -> Path:
    return Path(home(Path), *self.parts[1:]) if self.parts[:1] == ("~",) else self
