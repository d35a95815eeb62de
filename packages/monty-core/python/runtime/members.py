"""Decorators by which the files in `members/` add to the engine's types."""

from collections.abc import Callable
from functools import partial
from typing import Any

from runtime.attributes import MEMBERS, STATICS


def attribute(*kinds: Any) -> Callable[[Any], Any]:
    def add(read: Any) -> Any:
        MEMBERS.setdefault(_name(read), []).insert(0, (kinds, read))
        return read

    return add


def method(*kinds: Any) -> Callable[[Any], Any]:
    def add(function: Any) -> Any:
        MEMBERS.setdefault(_name(function), []).insert(0, (kinds, lambda owner: partial(function, owner)))
        for kind in kinds:
            STATICS[kind, _name(function)] = function
        return function

    return add


def class_method(*kinds: Any) -> Callable[[Any], Any]:
    def add(function: Any) -> Any:
        for kind in kinds:
            constant(kind, _name(function), partial(function, kind))
        return function

    return add


def constant(kind: Any, name: str, value: Any) -> None:
    STATICS[kind, name] = value
    MEMBERS.setdefault(name, []).insert(0, (kind, lambda owner: value))


def _name(function: Any) -> str:
    name = repr(function).split("'")[1]
    return name if name.endswith("__") else name.removesuffix("_")
