"""Runs on Monty, and lays a session's values out as a table. `_monty/graph.py` builds them again in CPython.

A reference is a plain value, or a tuple that holds the index of a node. So what is shared stays shared.
"""

import random
from typing import Any

# For each of the library's classes that can move, what it is made from.
RECIPES: dict[str, Any] = {
    "Fraction": lambda it: [it.numerator, it.denominator],
    "Pattern": lambda it: [it.pattern, it.flags],
    "Random": lambda it: [it.getstate()],
    "StringIO": lambda it: [it.getvalue(), it.tell()],
    "BytesIO": lambda it: [it.getvalue(), it.tell()],
    "UUID": lambda it: [str(it)],
    "ZoneInfo": lambda it: [it.key],
    "bytearray": lambda it: [list(it)],
    "datetime": lambda it: [it.replace(tzinfo=None), it.tzinfo, getattr(it, "fold", 0)],
    "range": lambda it: [it.start, it.stop, it.step],
    "timezone": lambda it: [it.utcoffset(None), it.tzname(None)],
}
SENT_AS_THEY_ARE = {"bool", "bytes", "complex", "Decimal", "PosixPath", "date", "time", "timedelta", "datetime"}


def is_plain(value: Any) -> bool:
    kind = type(value)
    if kind is str or kind is int or kind is float or value is None:
        return True
    if kind.__name__ not in SENT_AS_THEY_ARE:
        return False
    # A script's own class may have one of these names, but then its instances have attributes.
    return not hasattr(value, "__dict__") and getattr(value, "tzinfo", None) is None


def pack(values: list[Any]) -> list[Any]:
    indices: dict[int, int] = {}
    found: list[Any] = []

    def refer(value: Any) -> Any:
        if is_plain(value):
            return value
        if id(value) not in indices:
            indices[id(value)] = len(found)
            found.append(value)
        return (indices[id(value)],)

    def pairs(mapping: Any) -> list[Any]:
        return [refer(part) for pair in mapping.items() for part in pair]

    def describe(value: Any) -> list[Any]:
        """Its type's name, its class, its items, its attributes, and whatever else it is made from."""
        kind = type(value)
        if kind is dict:
            return ["dict", None, pairs(value)]
        if kind is list or kind is tuple or kind is set:
            return [kind.__name__, None, [refer(item) for item in value]]
        if isinstance(value, type):
            return ["type", None, None, pairs(attributes(value)), [value.__name__]]
        name = kind.__name__
        if name in ("function", "module"):
            return [name, None, None, [], [getattr(value, "__name__", "")]]
        items = None
        if isinstance(value, dict):
            items = pairs(value)
        elif isinstance(value, (list, tuple, set, frozenset)) or name == "deque":
            items = [refer(item) for item in value]
        return [name, refer(kind), items, pairs(attributes(value)), [refer(part) for part in ingredients(value, name)]]

    roots = [refer(value) for value in values]
    nodes: list[Any] = []
    while len(nodes) < len(found):
        try:
            nodes.append(describe(found[len(nodes)]))
        except Exception:
            nodes.append([type(found[len(nodes)]).__name__, None, None])
    return [roots, nodes, random.getstate()]


def attributes(value: Any) -> dict[str, Any]:
    try:
        own = dict(vars(value))
    except Exception:
        own = {}
    slots = () if isinstance(value, type) else getattr(type(value), "__slots__", ())
    for name in slots:
        if hasattr(value, name):
            own[name] = getattr(value, name)
    return {name: part for name, part in own.items() if not name.startswith("__")}


def ingredients(value: Any, name: str) -> list[Any]:
    if isinstance(value, BaseException):
        return list(value.args)
    if isinstance(value, tuple):
        return list(getattr(value, "_fields", ()))
    if hasattr(type(value), "__members__"):
        return [value.value]
    if isinstance(value, dict):
        return [getattr(value, "default_factory", None)]
    if name == "deque":
        return [value.maxlen]
    try:
        return RECIPES[name](value)  # type: ignore[no-any-return]
    except Exception:
        return []
