"""Generators, coroutines, and the engine's iterators."""

from collections.abc import Generator as GeneratorOf
from typing import Any

from _interpreter import extends, generator_info, native_method, resume, throw
from core.coroutines import advance, as_coroutine, close_async
from core.functions import assignable, code_of, frame
from core.generators import close as close_generator
from core.generators import describe, name_of, thrown


def _is_in(generator: Any, state: str) -> Any:
    return generator_info(generator, "state") == state


def _frame_of(generator: Any) -> Any:
    if generator_info(generator, "state") in ("closed", None):
        return None
    code = code_of(generator)
    return frame(code.co_name, code.co_filename, code.co_firstlineno)


@extends("generator", "coroutine", "async_generator")
class Named:
    __name__ = assignable(0, "__name__", lambda generator: name_of(generator, "name"))
    __qualname__ = assignable(1, "__qualname__", lambda generator: name_of(generator, "qualname"))

    def __repr__(self: Any) -> str:
        return describe(self)


@extends("generator", "coroutine")
class Resumable:
    def send(self: Any, value: Any, /) -> Any:
        return resume(self, value)

    def throw(self: Any, kind: Any, value: Any = None, traceback: Any = None, /) -> Any:
        return throw(self, thrown(kind, value, traceback))


@extends("generator")
class Generator:
    NATIVE = "__iter__ __next__"

    gi_running = property(lambda generator: _is_in(generator, "running"))
    gi_suspended = property(lambda generator: _is_in(generator, "suspended"))
    gi_yieldfrom = property(lambda generator: generator_info(generator, "delegate"))
    gi_frame = property(_frame_of)
    gi_code = property(code_of)

    def close(self: Any) -> Any:
        # What `os.walk` gives is of this type too.
        return native_method(self, "close")() if generator_info(self, "state") is None else close_generator(self)


@extends("coroutine")
class Coroutine:
    cr_running = property(lambda coroutine: _is_in(coroutine, "running"))
    cr_suspended = property(lambda coroutine: _is_in(coroutine, "suspended"))
    cr_await = property(lambda coroutine: generator_info(coroutine, "delegate"))
    cr_frame = property(_frame_of)
    cr_code = property(code_of)

    def __await__(self: Any) -> GeneratorOf[Any, Any, Any]:
        return (yield from self)

    def close(self: Any) -> Any:
        return close_generator(self)


@extends("async_generator")
class AsyncGenerator:
    ag_running = property(lambda generator: _is_in(generator, "running") or generator.ag_await is not None)
    ag_suspended = property(lambda generator: _is_in(generator, "suspended"))
    ag_await = property(lambda generator: generator_info(generator, "delegate"))
    ag_frame = property(_frame_of)
    ag_code = property(code_of)

    def __aiter__(self: Any) -> Any:
        return self

    def __anext__(self: Any) -> Any:
        return as_coroutine(advance(self, None, None))

    def asend(self: Any, value: Any, /) -> Any:
        return as_coroutine(advance(self, value, None))

    def athrow(self: Any, kind: Any, value: Any = None, traceback: Any = None, /) -> Any:
        error = thrown(kind, value, traceback)
        return close_async(self) if _is_in(self, "closed") else as_coroutine(advance(self, None, error))

    def aclose(self: Any) -> Any:
        return close_async(self)


@extends(
    "list_iterator",
    "tuple_iterator",
    "str_iterator",
    "str_ascii_iterator",
    "bytes_iterator",
    "range_iterator",
    "set_iterator",
    "callable_iterator",
    "dict_keyiterator",
    "dict_itemiterator",
    "dict_valueiterator",
    "_collections._deque_iterator",
    "posix.ScandirIterator",
)
class Iterator:
    NATIVE = "__iter__ __next__"


@extends("posix.ScandirIterator", "decimal.ContextManager")
class Manager:
    NATIVE = "__enter__ __exit__"
