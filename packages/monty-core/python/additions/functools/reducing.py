"""`reduce`, where the function or the items may ask the host, and `partialmethod`."""

from functools import partial
from typing import Any

from _interpreter import takes_over
from core.values import MISSING

__all__ = ["partialmethod"]


@takes_over("functools.reduce")
def reduce(native: Any, function: Any, iterable: Any, /, initial: Any = MISSING) -> Any:
    total = initial
    for item in iterable:
        total = item if total is MISSING else function(total, item)
    if total is MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


class partialmethod:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        self.func = func
        self.args = args
        self.keywords = keywords

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return lambda receiver, /, *args, **kwargs: self.__get__(receiver, owner)(*args, **kwargs)
        bound = self.func.__get__(instance, owner) if hasattr(self.func, "__get__") else partial(self.func, instance)
        return partial(bound, *self.args, **self.keywords)
