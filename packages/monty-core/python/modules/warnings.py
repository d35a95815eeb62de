"""Warnings, written to standard error without their place in the source."""

import re
import sys
from typing import Any

__all__ = ["catch_warnings", "filterwarnings", "resetwarnings", "simplefilter", "warn"]

_filters: list[tuple[str, str, Any]] = []
_recorders: list[list[Any]] = []
_shown: set[str] = set()


class WarningMessage:
    def __init__(self, message: Any) -> None:
        self.message = message
        self.category = type(message)


def filterwarnings(action: str, message: str = "", category: Any = Warning) -> None:
    _filters.insert(0, (action, message, category))


def simplefilter(action: str, category: Any = Warning) -> None:
    filterwarnings(action, "", category)


def resetwarnings() -> None:
    _filters.clear()


def warn(message: Any, category: Any = None, stacklevel: int = 1) -> None:
    warning = message if isinstance(message, Warning) else (category or UserWarning)(message)
    matching = [it[0] for it in _filters if isinstance(warning, it[2]) and re.match(it[1], str(warning), re.IGNORECASE)]
    action, line = (matching or ["default"])[0], f"{type(warning).__name__}: {warning}\n"
    if action == "error":
        raise warning
    if action == "always" or (action != "ignore" and line not in _shown):
        _shown.add(line)
        if _recorders:
            _recorders[-1].append(WarningMessage(warning))
        else:
            sys.stderr.write(line)


class catch_warnings:
    def __init__(self, *, record: bool = False) -> None:
        self._record = record

    def __enter__(self) -> list[Any] | None:
        self._saved = list(_filters)
        _shown.clear()
        if not self._record:
            return None
        _recorders.append([])
        return _recorders[-1]

    def __exit__(self, *error: object) -> None:
        _filters[:] = self._saved
        if self._record:
            _recorders.pop()
