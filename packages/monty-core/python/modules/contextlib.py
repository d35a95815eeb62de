"""Helpers for `with` and `async with`."""

# compat: exceptions

from collections.abc import Callable
from functools import wraps
from typing import Any

from patches.sys.streams import _redirect
from runtime.base import END
from runtime.contexts import enter, leave

__all__ = [
    "AbstractContextManager",
    "ContextDecorator",
    "ExitStack",
    "asynccontextmanager",
    "closing",
    "contextmanager",
    "nullcontext",
    "redirect_stderr",
    "redirect_stdout",
    "suppress",
]


class AbstractContextManager:
    def __enter__(self) -> Any:
        return self


class ContextDecorator:
    def _fresh(self) -> Any:
        return self

    def __call__(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def within(*args: Any, **kwargs: Any) -> Any:
            with self._fresh():
                return function(*args, **kwargs)

        return within


class _GeneratorContext(ContextDecorator):
    def __init__(self, start: Callable[[], Any]) -> None:
        self._start = start
        self._generator = start()

    def _fresh(self) -> Any:
        return _GeneratorContext(self._start)

    def __enter__(self) -> Any:
        value = next(self._generator, END)
        if value is END:
            raise RuntimeError("generator didn't yield")
        return value

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        try:
            self._generator.send(None) if error is None else self._generator.throw(error)
        except StopIteration:
            return error is not None
        raise RuntimeError("generator didn't stop")

    async def __aenter__(self) -> Any:
        return await self._generator.asend(None)

    async def __aexit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        try:
            await (self._generator.asend(None) if error is None else self._generator.athrow(error))
        except BaseException as raised:
            if type(raised).__name__ == "StopAsyncIteration":
                return error is not None
            raise
        raise RuntimeError("generator didn't stop")


def contextmanager(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def make(*args: Any, **kwargs: Any) -> _GeneratorContext:
        return _GeneratorContext(lambda: function(*args, **kwargs))

    return make


asynccontextmanager = contextmanager


class suppress:
    def __init__(self, *kinds: Any) -> None:
        self._kinds = kinds

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        return error is not None and isinstance(error, self._kinds)


class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *error: object) -> None:
        pass

    async def __aenter__(self) -> Any:
        return self.enter_result

    async def __aexit__(self, *error: object) -> None:
        pass


class closing(nullcontext):
    def __exit__(self, *error: object) -> None:
        self.enter_result.close()


class redirect_stdout(nullcontext):
    _stream = "stdout"

    def __enter__(self) -> Any:
        self._replaced = _redirect(self._stream, self.enter_result)
        return self.enter_result

    def __exit__(self, *error: object) -> None:
        _redirect(self._stream, self._replaced)


class redirect_stderr(redirect_stdout):
    _stream = "stderr"


class ExitStack(AbstractContextManager):
    def __init__(self) -> None:
        self._exits: list[Callable[[Any], Any]] = []

    def enter_context(self, manager: Any) -> Any:
        value = enter(manager)
        self._exits.append(lambda error: leave(manager, error))
        return value

    def callback(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Callable[..., Any]:
        def call(error: Any) -> None:
            function(*args, **kwargs)

        self._exits.append(call)
        return function

    def pop_all(self) -> "ExitStack":
        other = ExitStack()
        other._exits, self._exits = self._exits, []
        return other

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        pending = error
        while self._exits:
            try:
                pending = None if self._exits.pop()(pending) else pending
            except BaseException as raised:
                pending = raised
        if pending is not None and pending is not error:
            raise pending
        return pending is None and error is not None
