"""Paths that match a shell-style pattern."""

import os
import re
from fnmatch import fnmatchcase
from typing import Any, Iterator

__all__ = ["escape", "glob", "has_magic", "iglob"]


def has_magic(s: str) -> bool:
    return re.search(r"[*?\[]", s) is not None


def escape(pathname: str) -> str:
    return "".join([f"[{char}]" if char in "*?[" else char for char in os.fspath(pathname)])


class _Search:
    def __init__(self, root: str, recursive: bool, hidden: bool) -> None:
        self.root = root
        self.recursive = recursive
        self.hidden = hidden

    def _names(self, folder: str, only_folders: bool, hidden: bool) -> list[str]:
        place = os.path.join(self.root, folder) or "."
        try:
            names = [name for name in os.listdir(place) if hidden or not name.startswith(".")]
        except OSError:
            return []
        return [name for name in names if not only_folders or os.path.isdir(os.path.join(place, name))]

    def _descendants(self, folder: str, only_folders: bool) -> list[str]:
        found = []
        for name in self._names(folder, only_folders, self.hidden):
            path = os.path.join(folder, name)
            found += [path, *self._descendants(path, only_folders)]
        return found

    def _exists(self, path: str) -> bool:
        place = os.path.join(self.root, path)
        return os.path.isdir(place) if path.endswith("/") else path != "" and os.path.lexists(place)

    def matches(self, pattern: str, only_folders: bool) -> list[str]:
        if not has_magic(pattern):
            return [pattern] if self._exists(pattern) else []
        head, last = os.path.split(pattern)
        found = []
        for folder in self.matches(head, True) if has_magic(head) else [head]:
            here = os.path.join(folder, last)
            if self.recursive and last == "**":
                found += [os.path.join(folder, ""), *self._descendants(folder, only_folders)]
            elif has_magic(last):
                names = self._names(folder, only_folders, self.hidden or last.startswith("."))
                found += [os.path.join(folder, name) for name in names if fnmatchcase(name, last)]
            elif self._exists(here):
                found.append(here)
        return found


def glob(pathname: Any, *, root_dir: Any = None, recursive: bool = False, include_hidden: bool = False) -> list[str]:
    search = _Search(os.fspath(root_dir or ""), recursive, include_hidden)
    return [path for path in search.matches(os.fspath(pathname), False) if path]


def iglob(pathname: Any, **options: Any) -> Iterator[str]:
    return iter(glob(pathname, **options))
