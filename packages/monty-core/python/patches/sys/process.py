"""Ending a script, and what it may ask about the interpreter."""

from typing import Any

__all__ = ["exit_", "getrecursionlimit", "intern", "setrecursionlimit"]

_recursion_limit = [1000]


def exit_(status: Any = None, /) -> None:
    raise SystemExit() if status is None else SystemExit(f"{int(status) if status is False else status}")


def getrecursionlimit() -> int:
    return _recursion_limit[0]


def setrecursionlimit(limit: int, /) -> None:
    """Scripts ask for more as a precaution. The host's limit holds, and going past it raises `RecursionError`."""
    _recursion_limit[0] = limit


def intern(text: str, /) -> str:
    return text
