"""Sending values and exceptions to generators, and through `yield from` and `await`."""

from typing import Any

from _interpreter import builtin_type, function_info, generator_info, reraise, set_field, throw
from core.exceptions import TRACEBACK, is_exception, is_exception_class
from core.values import address, type_name


def send_to(iterator: Any, sent: Any) -> Any:
    return iterator.send(sent)


def throw_into(delegate: Any, error: BaseException) -> tuple[bool, Any, Any]:
    """Gives whether the delegate has ended, what it returned or yielded, and the delegate."""
    if isinstance(error, GeneratorExit):
        if hasattr(delegate, "close"):
            delegate.close()
        reraise(error)
    if not hasattr(delegate, "throw"):
        reraise(error)
    try:
        return False, delegate.throw(error), delegate
    except StopIteration as stop:
        return True, stop.value, delegate


def thrown(kind: Any, value: Any, traceback: Any) -> Any:
    """The exception that the arguments of `throw` stand for."""
    if traceback is not None and type(traceback) is not builtin_type("traceback"):
        raise TypeError("throw() third argument must be a traceback object")
    if is_exception(kind):
        if value is not None:
            raise TypeError("instance exception may not have a separate value")
        error = kind
    elif not is_exception_class(kind):
        raise TypeError(f"exceptions must be classes or instances deriving from BaseException, not {type_name(kind)}")
    elif isinstance(value, kind):
        error = value
    else:
        error = kind() if value is None else kind(*value) if isinstance(value, tuple) else kind(value)
    if not is_exception(error):
        raise TypeError(f"calling {kind!r} should have returned an instance of BaseException, not {type_name(error)}")
    if traceback is not None:
        set_field(error, TRACEBACK, traceback)
    return error


def close(generator: Any) -> Any:
    if generator_info(generator, "state") in ("closed", None):
        return None
    try:
        throw(generator, GeneratorExit())
    except GeneratorExit:
        return None
    except StopIteration as stop:
        return stop.value
    raise RuntimeError(f"{type_name(generator).replace('_', ' ')} ignored GeneratorExit")


def name_of(generator: Any, what: str) -> Any:
    """The engine's own generators and futures have no function."""
    return type_name(generator) if generator_info(generator, "state") is None else function_info(generator, what)


def describe(generator: Any) -> str:
    return f"<{type_name(generator)} object {name_of(generator, 'qualname')} at {address(generator)}>"
