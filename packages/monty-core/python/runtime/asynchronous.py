"""`async for`, and asynchronous generators."""

from collections.abc import Callable
from typing import Any

from runtime.base import END
from runtime.classes import assemble
from runtime.exceptions import catches, caught, raising
from runtime.generators import EXIT, is_exit

__all__ = ["async_collect", "async_generator", "async_iter", "async_next"]

Exhausted = assemble("StopAsyncIteration", 0, [Exception], {})


def async_iter(iterable: Any) -> Any:
    if not hasattr(iterable, "__aiter__"):
        raise TypeError(f"'async for' requires an object with __aiter__ method, got {type(iterable).__name__}")
    return iterable.__aiter__()


async def async_next(iterator: Any, default: Any) -> Any:
    try:
        return await iterator.__anext__()
    except Exception as error:
        if not catches(caught(error), Exhausted):
            raise
    return default


async def async_collect(iterable: Any) -> list[Any]:
    iterator, items = async_iter(iterable), []
    while (item := await async_next(iterator, END)) is not END:
        items.append(item)
    return items


class async_generator:
    def __init__(self, step: Callable[[Any, int], Any], name: str) -> None:
        self._step: Any = step
        self.__name__ = name
        self._at = 0
        self._sent: Any = None
        self._thrown: list[Any] = []

    def __aiter__(self) -> "async_generator":
        return self

    def __anext__(self) -> Any:
        return self.asend(None)

    async def asend(self, value: Any) -> Any:
        # With no step function meanwhile, an error leaves the generator finished.
        step, at, self._sent, self._step, self._at = self._step, self._at, value, None, 0
        if step is not None:
            item = await step(self, at)
            if self._at:
                self._step = step
                return item
        raise raising(Exhausted)

    async def athrow(self, error: Any) -> Any:
        if not self._at:
            self._step = None
            raise raising(error)
        self._thrown.append(raising(error))
        return await self.asend(None)

    async def aclose(self) -> None:
        try:
            await self.athrow(BaseException(EXIT))
        except BaseException as error:
            if is_exit(error) or catches(caught(error), Exhausted):
                return
            raise
        raise RuntimeError("async generator ignored GeneratorExit")
