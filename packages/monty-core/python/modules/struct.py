"""Values packed into bytes. Native layout is that of a 64-bit little-endian machine."""

import math
import re
from typing import Any, Iterator

from core.buffers import as_bytes, is_buffer

__all__ = ["Struct", "calcsize", "error", "iter_unpack", "pack", "pack_into", "unpack", "unpack_from"]

_SIZES = {code: size for size, codes in ((1, "xcbB?sp"), (2, "hHe"), (4, "iIlLf"), (8, "qQd")) for code in codes}
_NATIVE_SIZES = {**_SIZES, **dict.fromkeys("lLnNP", 8)}
_FRACTION_BITS = {"e": 10, "f": 23, "d": 52}


class error(Exception):
    pass


def _float_bits(value: Any, code: str) -> int:
    if not isinstance(value, (int, float)) and not hasattr(value, "__float__"):
        raise error("required argument is not a float")
    width, fraction = _SIZES[code] * 8, _FRACTION_BITS[code]
    top = (1 << width - fraction - 1) - 1
    sign = 1 << width - 1 if math.copysign(1, float(value)) < 0 else 0
    size = abs(float(value))
    if size == 0:
        return sign
    if not math.isfinite(size):
        return sign | top << fraction | (1 << fraction - 1 if math.isnan(size) else 0)
    exponent = max(math.frexp(size)[1] - 1, 1 - top // 2)
    # The leading 1 of a normal number carries into the exponent, as does rounding up.
    bits = (exponent + top // 2 - 1 << fraction) + round(math.ldexp(size, fraction - exponent))
    if bits >> fraction >= top:
        raise OverflowError(f"float too large to pack with {code} format")
    return sign | bits


def _float_value(bits: int, code: str) -> float:
    width, fraction = _SIZES[code] * 8, _FRACTION_BITS[code]
    top = (1 << width - fraction - 1) - 1
    exponent, digits = bits >> fraction & top, bits % (1 << fraction)
    if exponent == top:
        size = math.nan if digits else math.inf
    else:
        size = math.ldexp(digits + (1 << fraction if exponent else 0), max(exponent, 1) - top // 2 - fraction)
    return -size if bits >> width - 1 else size


def _integer_bits(value: Any, code: str, size: int) -> int:
    if not isinstance(value, int) and not hasattr(value, "__index__"):
        raise error("required argument is not an integer")
    span = 1 << size * 8
    low = -span // 2 if code.islower() else 0
    if not low <= int(value) < low + span:
        raise error(f"'{code}' format requires {low} <= number <= {low + span - 1}")
    return int(value) % span


class Struct:
    def __init__(self, format: str | bytes) -> None:
        self.format = format.decode() if isinstance(format, bytes) else format
        order = self.format[:1] if self.format[:1] in "@=<>!" else ""
        is_native = order in "@"
        sizes = _NATIVE_SIZES if is_native else _SIZES
        self._step = 1 if order in (">", "!") else -1
        self._fields: list[tuple[str, int, int]] = []
        self.size = 0
        for digits, code in re.findall(r"(?s)(?=\S)([0-9]*)(.?)", self.format[len(order) :]):
            if code not in sizes:
                raise error("bad char in struct format" if code else "repeat count given without format specifier")
            count, size = int(digits or "1"), sizes[code]
            self.size += -self.size % size if is_native else 0
            if code in "sp":
                self._fields.append((code, self.size, count))
            elif code != "x":
                self._fields += [(code, self.size + i * size, size) for i in range(count)]
            self.size += count * size

    def pack_into(self, buffer: Any, offset: int, /, *values: Any) -> None:
        pack_into(self.format, buffer, offset, *values)

    def _encode(self, value: Any, code: str, size: int) -> bytes:
        if code == "c":
            if not isinstance(value, bytes) or len(value) != 1:
                raise error("char format requires a bytes object of length 1")
            return value
        if code in "sp":
            if not is_buffer(value):
                raise error(f"argument for '{code}' must be a bytes object")
            value = as_bytes(value)
            prefix = bytes.fromhex(f"{max(0, min(len(value), size - 1, 255)):02x}") if code == "p" else b""
            return b"".join([prefix, value])[:size].ljust(size, b"\0")
        if code in "efd":
            bits = _float_bits(value, code)
        else:
            bits = _integer_bits(bool(value) if code == "?" else value, code, size)
        return bytes.fromhex(f"{bits:x}".zfill(size * 2))[:: self._step]

    def _decode(self, raw: bytes, code: str) -> Any:
        if code in "csp":
            return raw[1 : 1 + raw[0]] if code == "p" and raw else raw
        bits = int(raw[:: self._step].hex(), 16)
        if code in "efd":
            return _float_value(bits, code)
        if code == "?":
            return bits != 0
        return bits - (1 << len(raw) * 8) if code.islower() and bits >> len(raw) * 8 - 1 else bits

    def pack(self, *values: Any) -> bytes:
        if len(values) != len(self._fields):
            raise error(f"pack expected {len(self._fields)} items for packing (got {len(values)})")
        pieces = []
        end = 0
        for (code, start, size), value in zip(self._fields, values):
            pieces += [bytes(start - end), self._encode(value, code, size)]
            end = start + size
        return b"".join(pieces) + bytes(self.size - end)

    def unpack(self, buffer: bytes, /) -> tuple[Any, ...]:
        buffer = as_bytes(buffer)
        if len(buffer) != self.size:
            raise error(f"unpack requires a buffer of {self.size} bytes")
        return tuple([self._decode(buffer[start : start + size], code) for code, start, size in self._fields])

    def unpack_from(self, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
        buffer = as_bytes(buffer)
        if offset < 0:
            if offset + self.size > 0:
                raise error(f"not enough data to unpack {self.size} bytes at offset {offset}")
            if offset + len(buffer) < 0:
                raise error(f"offset {offset} out of range for {len(buffer)}-byte buffer")
            offset += len(buffer)
        if offset + self.size > len(buffer):
            raise error(
                f"unpack_from requires a buffer of at least {offset + self.size} bytes for unpacking {self.size} "
                f"bytes at offset {offset} (actual buffer size is {len(buffer)})"
            )
        return self.unpack(buffer[offset : offset + self.size])

    def iter_unpack(self, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
        buffer = as_bytes(buffer)
        if self.size == 0:
            raise error("cannot iteratively unpack with a struct of length 0")
        if len(buffer) % self.size:
            raise error(f"iterative unpacking requires a buffer of a multiple of {self.size} bytes")
        return iter([self.unpack_from(buffer, start) for start in range(0, len(buffer), self.size)])

    def __repr__(self) -> str:
        return f"Struct({self.format!r})"


def calcsize(format: str | bytes, /) -> int:
    return Struct(format).size


def pack(format: str | bytes, /, *values: Any) -> bytes:
    return Struct(format).pack(*values)


def pack_into(format: str | bytes, buffer: Any, offset: int, /, *values: Any) -> None:
    packed = pack(format, *values)
    if not 0 <= offset <= len(as_bytes(buffer)) - len(packed):
        raise NotImplementedError("pack_into() needs an offset inside the buffer; count it from the start")
    for index, byte in enumerate(packed, offset):
        buffer[index] = byte


def unpack(format: str | bytes, buffer: bytes, /) -> tuple[Any, ...]:
    return Struct(format).unpack(buffer)


def unpack_from(format: str | bytes, /, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
    return Struct(format).unpack_from(buffer, offset)


def iter_unpack(format: str | bytes, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
    return Struct(format).iter_unpack(buffer)
