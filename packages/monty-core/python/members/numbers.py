"""What `int` and `float` lack."""

import math
from typing import Any

from runtime.durations import ratio
from runtime.members import attribute, class_method, method

__all__ = [
    "as_integer_ratio",
    "bit_count",
    "bit_length",
    "conjugate",
    "denominator",
    "from_bytes",
    "imag",
    "is_integer",
    "numerator",
    "real",
    "to_bytes",
]


@method(int)
def bit_length(self: int) -> int:
    return len(f"{abs(self):b}") if self else 0


@method(int)
def bit_count(self: int) -> int:
    return f"{abs(self):b}".count("1")


def _ordered(data: bytes, byteorder: str) -> bytes:
    if byteorder not in ("big", "little"):
        raise ValueError("byteorder must be either 'little' or 'big'")
    return data if byteorder == "big" else data[::-1]


@method(int)
def to_bytes(self: int, length: int = 1, byteorder: str = "big", *, signed: bool = False) -> bytes:
    if self < 0 and not signed:
        raise OverflowError("can't convert negative int to unsigned")
    size = 1 << 8 * length
    if not (-size <= 2 * self < size if signed else self < size):
        raise OverflowError("int too big to convert")
    return _ordered(bytes.fromhex(f"{self % size:x}".zfill(2 * length)) if length else b"", byteorder)


@class_method(int)
def from_bytes(cls: Any, bytes: Any, byteorder: str = "big", *, signed: bool = False) -> int:
    data = _ordered(_as_bytes(bytes), byteorder)
    value = int(data.hex() or "0", 16)
    return value - (1 << 8 * len(data)) if signed and data and data[0] > 127 else value


def _as_bytes(data: Any) -> bytes:
    return data if isinstance(data, bytes) else bytes.fromhex("".join([f"{value:02x}" for value in data]))


@method(int, float)
def is_integer(self: float) -> bool:
    return isinstance(self, int) or (math.isfinite(self) and self == math.floor(self))


@method(int, float)
def as_integer_ratio(self: float) -> tuple[int, int]:
    return ratio(self)


@method(int, float)
def conjugate(self: float) -> float:
    return self * 1


@attribute(int, float)
def real(self: float) -> float:
    return self * 1


@attribute(int, float)
def imag(self: float) -> float:
    return 0 if isinstance(self, int) else 0.0


@attribute(int)
def numerator(self: int) -> int:
    return int(self)


@attribute(int)
def denominator(self: int) -> int:
    return 1
