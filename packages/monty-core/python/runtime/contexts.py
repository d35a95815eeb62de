"""The steps of a `with` or `async with` that is spelt out as `try`."""

from typing import Any

from runtime.base import class_of

__all__ = ["async_enter", "async_leave", "enter", "leave"]


def enter(manager: Any) -> Any:
    try:
        return manager.__enter__()
    except AttributeError as error:
        if "'__enter__'" not in str(error):
            raise
    raise TypeError(f"'{type(manager).__name__}' object does not support the context manager protocol")


def leave(manager: Any, error: Any) -> Any:
    return manager.__exit__(None if error is None else class_of(error), error, None)


async def async_enter(manager: Any) -> Any:
    if not hasattr(manager, "__aenter__"):
        raise TypeError(f"'{type(manager).__name__}' object does not support the asynchronous context manager protocol")
    return await manager.__aenter__()


async def async_leave(manager: Any, error: Any) -> Any:
    return await manager.__aexit__(None if error is None else class_of(error), error, None)
