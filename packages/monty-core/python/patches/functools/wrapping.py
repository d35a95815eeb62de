"""`wraps`."""

from collections.abc import Callable
from typing import Any

from runtime.attributes import ATTACHED, FUNCTION, find, store
from runtime.base import MISSING
from runtime.reflection import is_callable

__all__ = ["update_wrapper", "wraps"]


def update_wrapper(wrapper: Any, wrapped: Any) -> Any:
    known = dict(ATTACHED.get(wrapped, {})) if type(wrapped) is FUNCTION else {}
    for name in ("__name__", "__qualname__", "__doc__") if is_callable(wrapped) else ():
        try:
            known[name] = find(wrapped, name)
        except NotImplementedError:
            continue
    for name, value in {**known, "__wrapped__": wrapped}.items():
        if value is not MISSING:
            store(wrapper, name, value)
    return wrapper


def wraps(wrapped: Any) -> Callable[[Any], Any]:
    return lambda wrapper: update_wrapper(wrapper, wrapped)
