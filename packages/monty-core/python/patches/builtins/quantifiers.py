"""`any` and `all` that stop at the answer, whatever makes the items."""

from typing import Any

from runtime.base import END
from runtime.truth import truth

__all__ = ["all_", "any_"]


def any_(iterable: Any, /) -> bool:
    iterator = iter(iterable)
    while (item := next(iterator, END)) is not END:
        if item and truth(item):
            return True
    return False


def all_(iterable: Any, /) -> bool:
    iterator = iter(iterable)
    while (item := next(iterator, END)) is not END:
        if item is not True and not truth(item):
            return False
    return True
