"""Descriptors. Their members are in `members/descriptors.py`."""

from typing import Any

from _interpreter import bind, builtin_type

__all__ = ["classmethod", "staticmethod", "super"]

classmethod = builtin_type("classmethod")
staticmethod = builtin_type("staticmethod")
super = builtin_type("super")


def call_bound(member: Any, instance: Any, /, *args: Any, **kwargs: Any) -> Any:
    return bind(member, instance, type(instance))(*args, **kwargs)
