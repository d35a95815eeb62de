"""The bytes of requests and events. `wire/` in core is the other end, and fixes the order of the fields."""

import struct
from enum import IntEnum

DOUBLE = struct.Struct("<d")


class Event(IntEnum):
    """The first two are Monty's too. `src/protocol.ts` has the rest."""

    PRINT = 0
    REPLY = 1
    WANT_WHEEL = 16
    WARNING = 17
    CHUNK = 18


class Body(IntEnum):
    CALL = 0
    LOOKUP = 1
    BLOCKED = 2
    RETURNED = 3
    RAISED = 4
    LIMIT = 5
    VALUE = 7
    REFUSED = 8


class Action(IntEnum):
    FEED = 0
    ANSWER = 1
    SETTLE = 3
    ABORT = 4
    INSPECT = 6
    DETECT_CONTINUATION = 7


class Limit(IntEnum):
    MEMORY = 1
    VALUE = 2


class Outcome(IntEnum):
    VALUE = 0
    RAISE = 1
    MISSING = 2
    FUTURE = 3


def uint(value: int) -> bytes:
    if value < 0x80:
        return bytes((value,))
    out = bytearray()
    while value >= 0x80:
        out.append(value & 0x7F | 0x80)
        value >>= 7
    out.append(value)
    return bytes(out)


def blob(data: bytes) -> bytes:
    return uint(len(data)) + data


def text(value: str) -> bytes:
    return blob(value.encode(errors="backslashreplace"))


def optional(data: bytes | None) -> bytes:
    return b"\0" if data is None else b"\1" + data


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    @property
    def has_more(self) -> bool:
        return self.position < len(self.data)

    def uint(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.position]
            self.position += 1
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
            shift += 7

    def double(self) -> float:
        self.position += DOUBLE.size
        value: float = DOUBLE.unpack_from(self.data, self.position - DOUBLE.size)[0]
        return value

    def blob(self) -> bytes:
        length = self.uint()
        self.position += length
        return self.data[self.position - length : self.position]

    def text(self) -> str:
        return self.blob().decode()
