"""The builtins of asynchronous iteration."""

# provides: exceptions

from typing import Any

from runtime.asynchronous import Exhausted, async_iter, async_next

__all__ = ["StopAsyncIteration", "aiter", "anext"]

StopAsyncIteration = Exhausted
aiter = async_iter


def anext(iterator: Any, /, *default: Any) -> Any:
    return async_next(iterator, *default) if default else iterator.__anext__()
