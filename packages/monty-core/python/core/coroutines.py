"""`await`, `async for` and asynchronous generators."""

from collections.abc import Generator
from typing import Any

from _interpreter import (
    builtin_type,
    call_special,
    engine_await,
    feed_state,
    generator_info,
    is_host_future,
    is_settled,
    loaded_modules,
    resume,
    set_class,
    throw,
    wait_for_host,
)
from core.values import MISSING, has_special, type_name

__all__ = ["aiter", "anext"]

COROUTINE = builtin_type("coroutine")


def as_coroutine(generator: Any) -> Any:
    """Makes a generator awaitable. What it yields goes to the event loop."""
    set_class(generator, COROUTINE)
    return generator


async def _await_in_engine(awaitable: Any) -> Any:
    return engine_await(awaitable)


def awaiting(value: Any) -> Any:
    """The iterator for `await value`, unless that is a host future or a coroutine that nothing awaits yet."""
    if type(value) is COROUTINE:
        if generator_info(value, "state") is None:
            return _await_in_engine(value)
        raise RuntimeError("coroutine is being awaited already")
    if not has_special(value, "__await__"):
        raise TypeError(f"'{type_name(value)}' object can't be awaited")
    iterator = call_special(value, "__await__")
    if type(iterator) is COROUTINE:
        raise TypeError("__await__() returned a coroutine")
    if not has_special(iterator, "__next__"):
        raise TypeError(f"__await__() returned non-iterator of type '{type_name(iterator)}'")
    return iterator


def _step(iterator: Any) -> Any:
    return resume(iterator, None) if type(iterator) is COROUTINE else next(iterator)


def _carrying_on(iterator: Any, yielded: Any) -> Generator[Any, Any, Any]:
    while True:
        try:
            try:
                sent = yield yielded
            except BaseException as error:
                yielded = iterator.throw(error)
            else:
                yielded = _step(iterator) if sent is None else iterator.send(sent)
        except StopIteration as stop:
            return stop.value


def note_top_level_await() -> None:
    """A script that awaits outside any function begins with this."""
    feed_state()["awaits_at_top_level"] = True


def run_top_level(iterator: Any) -> Any:
    """`await` outside any function. It needs no event loop until the script has imported one."""
    modules = loaded_modules()
    if "asyncio" in modules:
        return modules["asyncio"]._run_top_level(iterator)
    if is_host_future(iterator):
        return engine_await(iterator)
    was_awaiting, feed_state()["is_awaiting"] = feed_state().get("is_awaiting", False), True
    try:
        while "asyncio" not in modules:
            try:
                yielded = _step(iterator)
            except StopIteration as stop:
                return stop.value
            if is_host_future(yielded):
                while "asyncio" not in modules and not is_settled(yielded):
                    wait_for_host()
            elif yielded is not None and "asyncio" not in modules:
                raise RuntimeError(f"Task got bad yield: {yielded!r}")
    finally:
        feed_state()["is_awaiting"] = was_awaiting
    return modules["asyncio"]._run_top_level(_carrying_on(iterator, yielded))


def iterate_async(iterable: Any) -> Any:
    if not has_special(iterable, "__aiter__"):
        raise TypeError(f"'async for' requires an object with __aiter__ method, got {type_name(iterable)}")
    iterator = call_special(iterable, "__aiter__")
    if not has_special(iterator, "__anext__"):
        raise TypeError(
            f"'async for' received an object from __aiter__ that does not implement __anext__: {type_name(iterator)}"
        )
    return iterator


async def next_async(iterator: Any) -> Any:
    try:
        return (await call_special(iterator, "__anext__"),)
    except StopAsyncIteration:
        return None


def aiter(iterable: Any, /) -> Any:
    if not has_special(iterable, "__aiter__"):
        raise TypeError(f"'{type_name(iterable)}' object is not an async iterable")
    iterator = call_special(iterable, "__aiter__")
    if not has_special(iterator, "__anext__"):
        raise TypeError(f"aiter() returned not an async iterator of type '{type_name(iterator)}'")
    return iterator


async def _or_default(awaitable: Any, default: Any) -> Any:
    try:
        return await awaitable
    except StopAsyncIteration:
        return default


def anext(iterator: Any, default: Any = MISSING, /) -> Any:
    if not has_special(iterator, "__anext__"):
        raise TypeError(f"'{type_name(iterator)}' object is not an async iterator")
    awaitable = call_special(iterator, "__anext__")
    return awaitable if default is MISSING else _or_default(awaitable, default)


def advance(generator: Any, sent: Any, error: Any) -> Generator[Any, Any, Any]:
    """Runs an asynchronous generator to its next `yield`, and passes on what it awaits on the way."""
    if generator_info(generator, "delegate") is not None or generator_info(generator, "state") == "running":
        raise RuntimeError("asynchronous generator is already running")
    while True:
        try:
            value = resume(generator, sent) if error is None else throw(generator, error)
        except StopIteration:
            break
        if generator_info(generator, "delegate") is None:
            return value
        try:
            sent, error = (yield value), None
        except BaseException as caught:
            error = caught
    raise StopAsyncIteration


def finalize_async(generator: Any) -> None:
    """Closes one that nothing holds. If its `finally` awaits, a running loop is given the rest as a task."""
    closing = close_async(generator)
    asyncio = loaded_modules().get("asyncio")
    if asyncio is None or not asyncio.get_event_loop().is_running():
        run_top_level(closing)
        return
    try:
        yielded = _step(closing)
    except StopIteration:
        return
    asyncio.create_task(as_coroutine(_carrying_on(closing, yielded)))


async def close_async(generator: Any) -> None:
    if generator_info(generator, "state") == "closed":
        return
    try:
        await as_coroutine(advance(generator, None, GeneratorExit()))
    except (GeneratorExit, StopAsyncIteration):
        return
    raise RuntimeError("async generator ignored GeneratorExit")
