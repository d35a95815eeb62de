"""`gather` over plain values, and with `return_exceptions`."""

# compat: exceptions
# provides: only

import asyncio
from typing import Any

__all__ = ["gather", "iscoroutine", "to_thread"]

# Once there are tasks, this holds their way of gathering.
SCHEDULED: list[Any] = []


def iscoroutine(value: Any) -> bool:
    return type(value).__name__ == "coroutine"


async def _outcome(value: Any) -> Any:
    try:
        return await value
    except Exception as error:
        return error


async def _ready(value: Any) -> Any:
    return value


def gather(*values: Any, return_exceptions: bool = False) -> Any:
    if SCHEDULED:
        return SCHEDULED[0](values, return_exceptions)
    awaitables = [value if iscoroutine(value) else _ready(value) for value in values]
    return asyncio.gather(*[_outcome(it) if return_exceptions else it for it in awaitables])


async def to_thread(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    return function(*args, **kwargs)
