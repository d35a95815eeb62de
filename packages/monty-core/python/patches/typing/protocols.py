"""`Protocol` classes."""

# provides: classes

from typing import Any

from runtime.attributes import find
from runtime.base import MISSING
from runtime.classes import assemble, resolved_members
from runtime.reflection import native_protocols

__all__ = ["_Protocol", "runtime_checkable"]

_Protocol = assemble("Protocol", 0, [], {})


def runtime_checkable(cls: Any) -> Any:
    members = resolved_members(cls)
    names = [name for name in [*members, *members["__annotations__"]] if name not in ("__doc__", "__annotations__")]
    cls.__monty_accepts__ = lambda value: all(
        [it in native_protocols(value) or find(value, it) is not MISSING for it in names]
    )
    return cls
