"""Drives a generator function that `generators.rs` has turned into a step function."""

from collections.abc import Callable
from typing import Any

from runtime.base import CLASS, END

__all__ = ["generator"]

EXIT = "GeneratorExit"
# The StopIteration that last carried a result, and that result.
RETURNED: list[Any] = [None, None]


def raisable(error: Any) -> Any:
    error = error() if type(error) is CLASS else error
    return error.__monty_carry__() if hasattr(error, "__monty_carry__") else error


def is_exit(error: Any) -> bool:
    return type(error).__name__ == "BaseException" and str(error) == EXIT


class generator:
    def __init__(self, step: Callable[[Any, int], Any], name: str) -> None:
        self._step: Any = step
        self.__name__ = name
        # Where the step function last yielded, or zero while it runs and before it starts.
        self._at = 0
        self._is_started = False
        self._sent: Any = None
        self._thrown: list[Any] = []
        self._inner: Any = None
        self._result: Any = None

    def __iter__(self) -> "generator":
        return self

    def _delegate(self, source: Any) -> None:
        self._inner = iter(source)

    def _from_inner(self) -> Any:
        """The next item of a `yield from`. At its end, its result or its error is left for the step function."""
        inner, sent, self._sent = self._inner, self._sent, None
        try:
            if self._thrown and hasattr(inner, "throw"):
                return inner.throw(self._thrown.pop())
            if not self._thrown:
                return next(inner) if sent is None else inner.send(sent)
        except StopIteration:
            self._sent = getattr(inner, "_result", None)
        except BaseException as error:
            self._thrown.append(error)
        self._inner = None
        return END

    def __next__(self) -> Any:
        while self._step is not None:
            at = self._at
            if not at:
                # It has started and is not at a `yield`, so it ended with an error.
                if self._is_started:
                    break
                self._is_started = True
            if self._inner is not None and (item := self._from_inner()) is not END:
                return item
            self._at = 0
            # A `try` here would cost a traceback the frames inside the generator.
            item = self._step(self, at)
            self._sent = None
            if not self._at:
                self._step, self._result = None, item
                if item is not None:
                    RETURNED[:] = [StopIteration(str(item)), item]
                    raise RETURNED[0]
            elif self._inner is None:
                return item
        raise StopIteration

    def send(self, value: Any) -> Any:
        if value is not None and not self._is_started:
            raise TypeError("can't send non-None value to a just-started generator")
        self._sent = value
        return self.__next__()

    def throw(self, error: Any, value: Any = None, traceback: Any = None) -> Any:
        if value is not None:
            error = error(value) if type(value) is str else value
        if not self._at:
            self._step = None
            raise raisable(error)
        self._thrown.append(raisable(error))
        return self.__next__()

    def close(self) -> None:
        try:
            self.throw(BaseException(EXIT))
        except BaseException as error:
            if isinstance(error, StopIteration) or is_exit(error):
                return
            raise
        raise RuntimeError("generator ignored GeneratorExit")

    def __repr__(self) -> str:
        return f"<generator object {self.__name__} at {id(self):#x}>"
