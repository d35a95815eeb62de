"""The last line of a traceback. The engine does not show Python the frames."""

import sys
from typing import Any

__all__ = ["format_exc", "format_exception", "format_exception_only", "print_exc", "print_exception"]


def format_exception_only(exc: Any, /, value: Any = None) -> list[str]:
    error = exc if value is None else value
    text = str(error)
    return [f"{type(error).__name__}{': ' if text else ''}{text}\n"]


def format_exception(exc: Any, /, value: Any = None, tb: Any = None, limit: Any = None) -> list[str]:
    """Has no lines for the frames."""
    return ["Traceback (most recent call last):\n", *format_exception_only(exc, value)]


def format_exc(limit: Any = None) -> str:
    error = sys.exception()
    return "NoneType: None\n" if error is None else "".join(format_exception(error))


def print_exception(exc: Any, /, value: Any = None, tb: Any = None, limit: Any = None, file: Any = None) -> None:
    (file or sys.stderr).write("".join(format_exception(exc, value)))


def print_exc(limit: Any = None, file: Any = None) -> None:
    (file or sys.stderr).write(format_exc())
