"""Builds values from the table that `departure.py` made."""

import builtins
import collections
import datetime
import decimal
import enum
import fractions
import io
import pathlib
import random
import re
import types
import uuid
import zoneinfo
from collections.abc import Callable
from typing import Any, NamedTuple

from .values import tuple_class

LIBRARY = (builtins, collections, datetime, decimal, fractions, io, pathlib, random, re, types, uuid, zoneinfo)
CONTAINERS = (dict, list, set, collections.deque)
"""These are made empty and filled later, so they can hold themselves."""


def seeked(kind: Any) -> Callable[..., Any]:
    def make(contents: Any, position: int) -> Any:
        made = kind(contents)
        made.seek(position)
        return made

    return make


def generator_at(state: Any) -> random.Random:
    made = random.Random()
    made.setstate(state)
    return made


def fixed_zone(offset: datetime.timedelta, name: str) -> datetime.timezone:
    unnamed = datetime.timezone(offset)
    return unnamed if unnamed.tzname(None) == name else datetime.timezone(offset, name)


MAKERS: dict[Any, Callable[..., Any]] = {
    **{kind: kind for kind in (fractions.Fraction, uuid.UUID, zoneinfo.ZoneInfo, bytearray, range)},
    re.Pattern: re.compile,
    random.Random: generator_at,
    io.StringIO: seeked(io.StringIO),
    io.BytesIO: seeked(io.BytesIO),
    datetime.datetime: lambda naive, zone, fold: naive.replace(tzinfo=zone, fold=fold),
    datetime.timezone: fixed_zone,
}
BASES = {
    *(object, tuple, frozenset, *CONTAINERS, types.SimpleNamespace),
    *(collections.Counter, collections.OrderedDict, collections.defaultdict),
}
"""The library's classes whose whole state is in their items and attributes."""


class Node(NamedTuple):
    type_name: str
    kind: Any
    items: list[Any] | None
    attributes: list[Any] = []
    ingredients: list[Any] = []


class StuckError(Exception):
    """A value cannot move. The message says why."""


def can_rebuild(kind: type) -> bool:
    def is_known(base: type) -> bool:
        is_stateless = base.__module__ in ("abc", "collections.abc", "typing")
        return (
            base in BASES or is_stateless or base.__module__ == "__main__" or issubclass(base, (BaseException, tuple))
        )

    return all(map(is_known, kind.__mro__))


class Graph:
    def __init__(self, nodes: list[list[Any]], own_classes: set[str]) -> None:
        self.nodes = [Node(*node) for node in nodes]
        self.made: dict[int, Any] = {}
        """By index. Functions, classes and modules are put here by whoever defines them."""
        self._own_classes = own_classes
        self._filled: dict[int, None] = {}

    def node_of(self, reference: Any) -> Node | None:
        return self.nodes[reference[0]] if type(reference) is tuple else None

    def build(self, reference: Any) -> Any:
        """All of the value or none of it: what was half filled is filled again for the next that holds it."""
        count = len(self._filled)
        try:
            return self._value(reference)
        except Exception as error:
            while len(self._filled) > count:
                self._filled.popitem()
            raise StuckError(str(error) or type(error).__name__) from None

    def build_so_far(self, reference: Any) -> Any:
        """A container may hold functions that are not defined yet. It is then left empty, until `refill`."""
        try:
            return self.build(reference)
        except StuckError:
            if isinstance(self.made.get(reference[0]), CONTAINERS):
                return self.made[reference[0]]
            raise

    def refill(self) -> None:
        """Every container is to be put back as it was in Monty, whatever a decorator has done to it since."""
        self._filled.clear()

    def _value(self, reference: Any) -> Any:
        if type(reference) is not tuple:
            return reference
        index = reference[0]
        if index not in self._filled:
            node = self.nodes[index]
            if index not in self.made:
                self.made.setdefault(index, self._make(node))
            self._filled[index] = None
            self._fill(self.made[index], node)
        return self.made[index]

    def _values(self, references: list[Any]) -> list[Any]:
        return [self._value(each) if type(each) is tuple else each for each in references]

    def _library_class(self, name: str) -> Any:
        found = (getattr(module, name, None) for module in LIBRARY if name not in self._own_classes)
        return next((each for each in found if isinstance(each, type)), None)

    def _class_of(self, node: Node) -> Any:
        if node.kind is not None and node.kind[0] in self.made:
            return self.made[node.kind[0]]
        if kind := self._library_class(node.type_name):
            return kind
        if node.type_name in self._own_classes:
            raise StuckError(f"the class {node.type_name} could not move")
        if node.items is not None and node.ingredients and all(type(field) is str for field in node.ingredients):
            return tuple_class(node.type_name, tuple(node.ingredients))
        raise StuckError(f"a {node.type_name} cannot move")

    def _make(self, node: Node) -> Any:
        if node.type_name in ("type", "function", "module"):
            name = node.ingredients[0] if node.ingredients else ""
            if node.type_name == "type" and (kind := self._library_class(name)):
                return kind
            what = "class" if node.type_name == "type" else node.type_name
            raise StuckError(f"the {what} {name} has no definition that can be run again")
        kind = self._class_of(node)
        if issubclass(kind, enum.Enum):
            return kind(*self._values(node.ingredients))
        if kind in MAKERS and node.ingredients:
            return MAKERS[kind](*self._values(node.ingredients))
        if not can_rebuild(kind) or (node.kind is None and node.items is None):
            raise StuckError(f"a {node.type_name} cannot move")
        if issubclass(kind, BaseException):
            return self._exception(kind, self._values(node.ingredients))
        base: Any = next((each for each in (tuple, frozenset, *CONTAINERS) if issubclass(kind, each)), object)
        if base in (tuple, frozenset):
            return base.__new__(kind, self._values(node.items or []))
        return kind() if kind in BASES else base.__new__(kind)

    @staticmethod
    def _exception(kind: Any, args: list[Any]) -> BaseException:
        made: BaseException = next(base for base in kind.__mro__ if base.__module__ == "builtins").__new__(kind, *args)
        made.args = tuple(args)
        return made

    def _fill(self, made: Any, node: Node) -> None:
        if isinstance(made, (type, enum.Enum)) or not can_rebuild(type(made)):
            return
        if node.items is not None and isinstance(made, CONTAINERS):
            self._fill_items(made, self._values(node.items), self._values(node.ingredients))
        if type(made).__module__ != "collections":
            for name, reference in zip(node.attributes[::2], node.attributes[1::2], strict=True):
                object.__setattr__(made, name, self._value(reference))

    @staticmethod
    def _fill_items(made: Any, items: list[Any], ingredients: list[Any]) -> None:
        """Through the base class, since a subclass's own methods may expect attributes or have effects."""
        if isinstance(made, dict):
            base: Any = collections.OrderedDict if isinstance(made, collections.OrderedDict) else dict
            base.clear(made)
            for key, value in zip(items[::2], items[1::2], strict=True):
                base.__setitem__(made, key, value)
            if isinstance(made, collections.defaultdict):
                made.default_factory = ingredients[0]
        else:
            base = next(each for each in CONTAINERS if isinstance(made, each))
            base.__init__(made, items, *(ingredients if base is collections.deque else ()))
