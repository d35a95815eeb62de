"""Universally unique identifiers (RFC 4122)."""

import hashlib
import os
from typing import Any

__all__ = [
    "NAMESPACE_DNS",
    "NAMESPACE_OID",
    "NAMESPACE_URL",
    "NAMESPACE_X500",
    "RESERVED_FUTURE",
    "RESERVED_MICROSOFT",
    "RESERVED_NCS",
    "RFC_4122",
    "UUID",
    "uuid3",
    "uuid4",
    "uuid5",
]

RESERVED_NCS = "reserved for NCS compatibility"
RFC_4122 = "specified in RFC 4122"
RESERVED_MICROSOFT = "reserved for Microsoft compatibility"
RESERVED_FUTURE = "reserved for future definition"


def _number(text: Any, raw: Any, number: Any) -> int:
    if [text, raw, number].count(None) != 2:
        raise TypeError("one of the hex, bytes, bytes_le, fields, or int arguments must be given")
    if raw is not None:
        if len(raw) != 16:
            raise ValueError("bytes is not a 16-char string")
        text = raw.hex()
    if text is not None:
        digits = text.replace("urn:", "").replace("uuid:", "").strip("{}").replace("-", "")
        if len(digits) != 32:
            raise ValueError("badly formed hexadecimal UUID string")
        number = int(digits, 16)
    if not 0 <= number < 1 << 128:
        raise ValueError("int is out of range (need a 128-bit value)")
    return int(number)


def _raw(digits: str) -> bytes:
    return bytes.fromhex(digits)


class UUID:
    def __init__(self, hex: Any = None, bytes: Any = None, *, int: Any = None, version: Any = None) -> None:
        value = _number(hex, bytes, int)
        if version is not None:
            if not 1 <= version <= 5:
                raise ValueError("illegal version number")
            value = value & ~(3 << 62 | 15 << 76) | 2 << 62 | version << 76
        self.int = value
        self.hex = f"{value:032x}"
        self.bytes = _raw(self.hex)
        self.urn = f"urn:uuid:{self}"
        self.node = value % (1 << 48)
        self.variant = ([RESERVED_NCS] * 4 + [RFC_4122, RFC_4122, RESERVED_MICROSOFT, RESERVED_FUTURE])[value >> 61 & 7]
        self.version = value >> 76 & 15 if self.variant == RFC_4122 else None

    def __str__(self) -> str:
        digits = self.hex
        return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"

    def __repr__(self) -> str:
        return f"UUID('{self}')"

    def __int__(self) -> Any:
        return self.int

    def __hash__(self) -> Any:
        return hash(self.int)

    def __eq__(self, other: object) -> bool:
        return self.int == other.int if isinstance(other, UUID) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return self.int < other.int if isinstance(other, UUID) else NotImplemented

    def __le__(self, other: object) -> bool:
        return self.int <= other.int if isinstance(other, UUID) else NotImplemented


def _named(algorithm: str, version: int, namespace: UUID, name: str | bytes) -> UUID:
    data = namespace.bytes + (name.encode() if isinstance(name, str) else name)
    return UUID(bytes=hashlib.new(algorithm, data).digest()[:16], version=version)


def uuid3(namespace: UUID, name: str | bytes) -> UUID:
    return _named("md5", 3, namespace, name)


def uuid4() -> UUID:
    return UUID(bytes=os.urandom(16), version=4)


def uuid5(namespace: UUID, name: str | bytes) -> UUID:
    return _named("sha1", 5, namespace, name)


NAMESPACE_DNS, NAMESPACE_URL, NAMESPACE_OID, NAMESPACE_X500 = [
    UUID(f"6ba7b81{digit}-9dad-11d1-80b4-00c04fd430c8") for digit in "0124"
]
