"""Warnings, written to standard error. Each is placed at a line of the script, never one of the library."""

import re
import sys
from functools import wraps
from typing import Any

from _absent import script_place

__all__ = [
    "catch_warnings",
    "deprecated",
    "filterwarnings",
    "formatwarning",
    "resetwarnings",
    "showwarning",
    "simplefilter",
    "warn",
]

_ACTIONS = ("error", "ignore", "always", "all", "default", "module", "once")
filters: list[tuple[str, str, Any]] = []
_recorders: list[list[Any]] = []
_shown: set[Any] = set()


class WarningMessage:
    def __init__(self, message: Any, filename: str, lineno: int) -> None:
        self.message = message
        self.category = type(message)
        self.filename = filename
        self.lineno = lineno


def filterwarnings(
    action: str, message: str = "", category: Any = Warning, module: str = "", lineno: int = 0, append: bool = False
) -> None:
    if action not in _ACTIONS:
        raise ValueError(f"invalid action: {action!r}")
    if re.match(module, "__main__"):
        filters.insert(len(filters) if append else 0, (action, message, category))
        _shown.clear()


def simplefilter(action: str, category: Any = Warning, lineno: int = 0, append: bool = False) -> None:
    filterwarnings(action, "", category, append=append)


def resetwarnings() -> None:
    filters.clear()


def formatwarning(message: Any, category: Any, filename: str, lineno: int, line: str | None = None) -> str:
    return f"{filename}:{lineno}: {category.__name__}: {message}\n" + (f"  {line.strip()}\n" if line else "")


def showwarning(message: Any, category: Any, filename: str, lineno: int, file: Any = None, line: Any = None) -> None:
    (file or sys.stderr).write(formatwarning(message, category, filename, lineno, line))


def warn(message: Any, category: Any = None, stacklevel: int = 1, source: Any = None, **options: Any) -> None:
    warning = message if isinstance(message, Warning) else (category or UserWarning)(message)
    matching = [it[0] for it in filters if isinstance(warning, it[2]) and re.match(it[1], str(warning), re.IGNORECASE)]
    action, (filename, lineno, _, line) = (matching or ["default"])[0], script_place(max(stacklevel, 1))
    if action == "error":
        raise warning
    key = (type(warning), str(warning), action == "default" and (filename, lineno))
    if action in ("always", "all") or (action != "ignore" and key not in _shown):
        _shown.add(key)
        if _recorders:
            _recorders[-1].append(WarningMessage(warning, filename, lineno))
        else:
            showwarning(warning, type(warning), filename, lineno, None, line)


def _deprecated(name: str, message: str = "{name!r} is deprecated", *, remove: Any) -> None:
    warn(message.format(name=name, remove=f"{remove[0]}.{remove[1]}"), DeprecationWarning)


def deprecated(message: str, /, *, category: Any = DeprecationWarning, stacklevel: int = 1) -> Any:
    def warning(function: Any) -> Any:
        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            if category is not None:
                warn(message, category, stacklevel)
            return function(*args, **kwargs)

        return call

    def decorate(target: Any) -> Any:
        target.__deprecated__ = message
        if not isinstance(target, type):
            return warning(target)
        target.__init__ = warning(target.__init__)  # type: ignore[misc]
        return target

    return decorate


class catch_warnings:
    def __init__(self, *, record: bool = False, action: str | None = None, category: Any = Warning) -> None:
        self._record = record
        self._filter = (action, category)

    def __enter__(self) -> list[Any] | None:
        self._saved = list(filters)
        _shown.clear()
        if self._filter[0] is not None:
            simplefilter(self._filter[0], self._filter[1])
        if not self._record:
            return None
        _recorders.append([])
        return _recorders[-1]

    def __exit__(self, *error: object) -> None:
        filters[:] = self._saved
        if self._record:
            _recorders.pop()
