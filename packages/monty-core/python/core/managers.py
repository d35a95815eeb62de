"""`with` and `async with`."""

from typing import Any

from _interpreter import bind, get_field, lookup
from core.exceptions import TRACEBACK
from core.values import MISSING, has_special, type_name


def _refusal(manager: Any, missed: str) -> TypeError:
    if missed in ("__aenter__", "__aexit__"):
        protocol, other, statement = "asynchronous context manager", "context manager", "with"
        has_other = has_special(manager, "__enter__") and has_special(manager, "__exit__")
    else:
        protocol, other, statement = "context manager", "asynchronous context manager", "async with"
        has_other = has_special(manager, "__aenter__") and has_special(manager, "__aexit__")
    advice = f" but it supports the {other} protocol. Did you mean to use '{statement}'?" if has_other else ""
    return TypeError(
        f"'{type_name(manager)}' object does not support the {protocol} protocol (missed {missed} method){advice}"
    )


def _method(manager: Any, name: str) -> Any:
    member = lookup(type(manager), name, MISSING)
    if member is MISSING:
        raise _refusal(manager, name)
    return bind(member, manager, type(manager))


def enter(manager: Any) -> tuple[Any, Any]:
    leave = _method(manager, "__exit__")
    return _method(manager, "__enter__")(), leave


def enter_async(manager: Any) -> tuple[Any, Any]:
    leave = _method(manager, "__aexit__")
    return _method(manager, "__aenter__")(), leave


def exit_with_error(leave: Any, error: BaseException) -> Any:
    return leave(type(error), error, get_field(error, TRACEBACK))
