"""`list.sort`, by `__lt__` or by a key that calls the host."""

from typing import Any

from patches.builtins.sorting import sorted_
from runtime.members import method

__all__ = ["sort"]


@method(list)
def sort(self: list[Any], *, key: Any = None, reverse: bool = False) -> None:
    self[:] = sorted_(self, key=key, reverse=reverse)
