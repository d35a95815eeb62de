"""`ExceptionGroup`, without `except*`."""

from collections.abc import Sequence
from typing import Any

__all__ = ["ExceptionGroup"]


class ExceptionGroup(Exception):
    def __init__(self, message: str, exceptions: Sequence[Any], /) -> None:
        self.message = message
        self.exceptions = tuple(exceptions)

    def __str__(self) -> str:
        count = len(self.exceptions)
        return f"{self.message} ({count} sub-exception{'' if count == 1 else 's'})"
