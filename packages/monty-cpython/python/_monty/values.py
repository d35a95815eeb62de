"""Values as they cross to the host: a list of protobuf nodes, in which each child comes before its holder."""

import sys
from collections import deque, namedtuple
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from enum import Enum, IntEnum
from functools import cache
from pathlib import Path, PurePath
from types import SimpleNamespace
from typing import Any

from . import channel
from .wire import DOUBLE, Limit, Reader, blob, uint

VARINT, FIXED64, DELIMITED = 0, 1, 2
MAX_DEPTH = 1000
MAX_REPR_CHARS = 100_000


class Node(IntEnum):
    NONE = 2
    BOOLEAN = 4
    INT = 5
    BIGINT = 6
    FLOAT = 7
    STR = 8
    BYTES = 9
    LIST = 11
    TUPLE = 12
    NAMED_TUPLE = 13
    DICT = 14
    SET = 15
    FROZEN_SET = 16
    DATE = 17
    TIME = 18
    DATETIME = 19
    TIMEDELTA = 20
    TYPE = 23
    INSTANCE = 24
    PATH = 27
    REPR = 29
    COMPLEX = 31
    DECIMAL = 33


COLLECTIONS: dict[Any, Node] = {
    list: Node.LIST,
    tuple: Node.TUPLE,
    set: Node.SET,
    frozenset: Node.FROZEN_SET,
    deque: Node.LIST,
}
BUILDERS: dict[int, Callable[[Iterable[Any]], Any]] = {
    node: kind for kind, node in COLLECTIONS.items() if kind is not deque
}

Field = int | float | str | bytes | None


def field(number: int, value: Field) -> bytes:
    if value is None:
        return b""
    if isinstance(value, int):
        return uint(number << 3 | VARINT) + uint(value % 2**64)
    if isinstance(value, float):
        return uint(number << 3 | FIXED64) + DOUBLE.pack(value)
    return uint(number << 3 | DELIMITED) + blob(value.encode(errors="replace") if isinstance(value, str) else value)


def message(*values: Field) -> bytes:
    return b"".join([field(number, value) for number, value in enumerate(values, 1)])


def time_fields(value: time | datetime) -> list[Field]:
    offset = value.utcoffset()
    seconds = None if offset is None else int(offset.total_seconds())
    is_named = offset is not None and value.tzname() != timezone(offset).tzname(None)
    return [value.hour, value.minute, value.second, value.microsecond, seconds, value.tzname() if is_named else None]


def repeatable(value: str | int | None) -> tuple[Node, Field]:
    if value is None:
        return Node.NONE, b""
    if isinstance(value, str):
        return Node.STR, value
    if -(2**63) <= value < 2**63:
        return Node.INT, value << 1 ^ value >> 63
    return Node.BIGINT, message(value < 0, abs(value).to_bytes((value.bit_length() + 7) // 8))


class Encoder:
    def __init__(self, max_bytes: float) -> None:
        self.out = bytearray()
        self.is_plain = True
        """Whether the host can work out the value's `repr` from its nodes."""
        self._max_bytes = max_bytes
        self._count = 0
        self._repeats: dict[str | int | None, int] = {}
        # The object is kept, or its id could be given to another. One that is still being written has no index.
        self._seen: dict[int, tuple[object, int | None]] = {}

    def _node(self, kind: Node, content: Field) -> int:
        self.out += b"\x12" + blob(field(kind, content))
        if len(self.out) > self._max_bytes:
            channel.end_at_limit(Limit.VALUE)
        self._count += 1
        return self._count - 1

    def add(self, value: Any, depth: int = 0) -> int:
        """Gives the index of the value's node."""
        kind = type(value)
        if kind is str or kind is int or value is None:
            index = self._repeats.get(value)
            if index is None:
                index = self._repeats[value] = self._node(*repeatable(value))
            return index
        if kind is float or kind is bool:
            return self._node(Node.FLOAT if kind is float else Node.BOOLEAN, value)
        if depth > MAX_DEPTH:
            return self._node(Node.REPR, "<deeply nested>")
        if id(value) in self._seen:
            known = self._seen[id(value)][1]
            return self._node(Node.REPR, "{...}" if isinstance(value, dict) else "[...]") if known is None else known
        self._seen[id(value)] = (value, None)
        index = self._object(value, depth + 1)
        self._seen[id(value)] = (value, index)
        return index

    def _packed(self, items: Iterable[Any], depth: int) -> bytes:
        return b"".join([uint(self.add(item, depth)) for item in items])

    def _pairs(self, mapping: dict[Any, Any], depth: int) -> bytes:
        pairs = [(self.add(key, depth), self.add(value, depth)) for key, value in mapping.items()]
        return b"".join([b"\x0a" + blob(b"\x08" + uint(key) + b"\x10" + uint(value)) for key, value in pairs])

    def _object(self, value: Any, depth: int) -> int:
        self.is_plain &= type(value) in (dict, list, tuple, set, frozenset, bytes)
        numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
        if pandas and (value is pandas.NA or value is pandas.NaT):
            return self.add(None)
        if numpy and isinstance(value, (numpy.generic, numpy.ndarray)):
            # In nanoseconds, a time would come out as a bare integer.
            coarse = value.astype(f"{value.dtype.kind}8[us]") if value.dtype.str.endswith("[ns]") else value
            return self.add(coarse.tolist(), depth)
        if isinstance(value, dict):
            return self._node(Node.DICT, self._pairs(value, depth))
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            names = b"".join([field(2, name) for name in value._fields])
            items = field(3, self._packed(value, depth))
            return self._node(Node.NAMED_TUPLE, field(1, type(value).__name__) + names + items)
        for kind, node in COLLECTIONS.items():
            if isinstance(value, kind):
                return self._node(node, field(1, self._packed(value, depth)))
        for kind, exact in ((str, str.__str__), (int, int.__int__), (float, float.__float__)):
            if isinstance(value, kind):
                return self.add(exact(value))  # type: ignore[arg-type]
        if leaf := leaf_of(value):
            return self._node(*leaf)
        is_own = type(value).__module__ == "__main__" and not isinstance(value, (type, BaseException, Enum))
        if is_own or isinstance(value, HostObject):
            pairs = self._pairs(attributes_of(value), depth)
            return self._node(Node.INSTANCE, message(self._node(Node.TYPE, message(type(value).__name__)), None, pairs))
        return self._node(Node.REPR, safe_repr(value))


def attributes_of(value: Any) -> dict[str, Any]:
    state = object.__getstate__(value) or {}
    return {**(state[0] or {}), **state[1]} if isinstance(state, tuple) else state  # type: ignore[return-value]


def leaf_of(value: object) -> tuple[Node, Field] | None:
    match value:
        case bytes() | bytearray():
            return Node.BYTES, bytes(value)
        case datetime():
            return Node.DATETIME, message(value.year, value.month, value.day, *time_fields(value))
        case date():
            return Node.DATE, message(value.year, value.month, value.day)
        case time():
            return Node.TIME, message(*time_fields(value))
        case timedelta():
            return Node.TIMEDELTA, message(value.days, value.seconds, value.microseconds)
        case complex():
            return Node.COMPLEX, message(value.real, value.imag)
        case Decimal():
            return Node.DECIMAL, str(value)
        case PurePath():
            return Node.PATH, str(value)
    return None


def own_repr(value: object) -> str | None:
    """Nothing, if it fails. It cannot call the host."""
    try:
        with channel.outside_run():
            return repr(value)[: MAX_REPR_CHARS + 1]
    except (Exception, SystemExit):
        return None


def safe_repr(value: object) -> str:
    shown = own_repr(value)
    return f"<{type(value).__name__} object>" if shown is None else shown


def encode(value: object, max_bytes: float = float("inf")) -> tuple[bytes, bool]:
    """Gives the bytes, and whether the host can work out the value's `repr` from them."""
    encoder = Encoder(max_bytes)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + 4 * MAX_DEPTH)
    try:
        # `max_bytes` bounds this copy.
        with channel.memory_limit(float("inf")):
            encoder.add(value)
    finally:
        sys.setrecursionlimit(limit)
    return bytes(encoder.out), encoder.is_plain


class HostObject(SimpleNamespace):
    """A copy of an instance of one of the host's classes. It has attributes, and no methods."""

    def __reduce__(self) -> tuple[Any, ...]:
        return host_object, (type(self).__name__,), vars(self)


@cache
def host_class(name: str) -> type[HostObject]:
    return type(name, (HostObject,), {})


def host_object(class_name: str) -> HostObject:
    return host_class(class_name)()


@cache
def tuple_class(name: str, names: tuple[str, ...]) -> Any:
    return namedtuple(name.rpartition(".")[2], names, rename=True)


def fields_of(data: bytes) -> list[tuple[int, Any]]:
    reader = Reader(data)
    found: list[tuple[int, Any]] = []
    while reader.has_more:
        key = reader.uint()
        found.append((key >> 3, (reader.uint, reader.double, reader.blob)[key & 7]()))
    return found


def signed(value: int) -> int:
    return value - 2**64 if value >= 2**63 else value


def zone_of(offset: int | None, name: bytes | None) -> timezone | None:
    if offset is None:
        return None
    delta = timedelta(seconds=signed(offset))
    return timezone(delta, name.decode()) if name else timezone(delta)


class Decoder:
    def __init__(self) -> None:
        self.values: list[Any] = []

    def _items(self, packed: bytes) -> Iterable[Any]:
        reader = Reader(packed)
        while reader.has_more:
            yield self.values[reader.uint()]

    def _dict(self, data: bytes) -> dict[Any, Any]:
        pairs = (dict(fields_of(pair)) for _, pair in fields_of(data))
        return {self.values[pair.get(1, 0)]: self.values[pair.get(2, 0)] for pair in pairs}

    def node(self, kind: int, content: Any) -> Any:
        match kind:
            case Node.STR:
                return content.decode()
            case Node.INT:
                return content >> 1 ^ -(content & 1)
            case Node.FLOAT | Node.BYTES:
                return content
            case Node.DICT:
                return self._dict(content)
            case Node.BOOLEAN:
                return bool(content)
            case Node.PATH:
                return Path(content.decode())
            case Node.DECIMAL:
                return Decimal(content.decode())
        return self._message(kind, fields_of(content))

    def _message(self, kind: int, fields: list[tuple[int, Any]]) -> Any:
        by_number = dict(fields)
        at = [by_number.get(number, 0) for number in range(8)]
        if kind in BUILDERS:
            return BUILDERS[kind](self._items(at[1] or b""))
        match kind:
            case Node.BIGINT:
                return int.from_bytes(at[2] or b"") * (-1 if at[1] else 1)
            case Node.DATE:
                return date(*at[1:4])
            case Node.TIME:
                return time(at[1], at[2], at[3], at[4], zone_of(by_number.get(5), at[6]))
            case Node.DATETIME:
                return datetime(*at[1:8]).replace(tzinfo=zone_of(by_number.get(8), by_number.get(9)))
            case Node.TIMEDELTA:
                return timedelta(*map(signed, at[1:4]))
            case Node.COMPLEX:
                return complex(at[1], at[2])
            case Node.NAMED_TUPLE:
                names = tuple(name.decode() for number, name in fields if number == 2)
                return tuple_class(at[1].decode(), names)(*self._items(at[3] or b""))
            case Node.TYPE:
                return host_class(at[1].decode())
            case Node.INSTANCE:
                return self.values[at[1]](**self._dict(at[3] or b""))
        # `None` itself, and the handles for files and functions, for which the caller has its own objects.
        return None


def decode(data: bytes) -> Any:
    decoder = Decoder()
    reader = Reader(data)
    while reader.has_more:
        if reader.uint() & 7 == VARINT:
            reader.uint()
            continue
        reader.uint()
        key = reader.uint()
        decoder.values.append(decoder.node(key >> 3, (reader.uint, reader.double, reader.blob)[key & 7]()))
    return decoder.values[-1]
