"""The `raise` statement, and the fields of an exception. `vm/exceptions.rs` numbers them too."""

from typing import Any

from _interpreter import is_subtype, set_field
from core.values import is_class

__all__ = ["exit", "quit"]

ARGS = 0
CAUSE = 1
CONTEXT = 2
SUPPRESS_CONTEXT = 3
TRACEBACK = 4
# Each family of exceptions has its own use for the fields from here on.
OWN = 5
IS_REFUSAL = 9
# What to do about a file's `UnicodeDecodeError`.
HINT = 9


def is_exception(value: Any) -> bool:
    return is_subtype(type(value), BaseException)


def is_exception_class(value: Any) -> bool:
    return is_class(value) and is_subtype(value, BaseException)


def raisable(value: Any, role: str = "exceptions") -> Any:
    if is_exception(value):
        return value
    if not is_exception_class(value):
        raise TypeError(f"{role} must derive from BaseException")
    error = value()
    if not is_exception(error):
        raise TypeError(f"calling {value!r} should have returned an instance of BaseException, not {type(error)!r}")
    return error


def with_cause(value: Any, cause: Any) -> Any:
    error = raisable(value)
    set_field(error, CAUSE, None if cause is None else raisable(cause, "exception causes"))
    set_field(error, SUPPRESS_CONTEXT, True)
    return error


def exit(code: Any = None) -> None:
    raise SystemExit(code)


def quit(code: Any = None) -> None:
    raise SystemExit(code)
