"""The checksums of zlib."""

import binascii

__all__ = ["adler32", "crc32"]


def crc32(data: bytes, value: int = 0, /) -> int:
    return binascii.crc32(data, value)


def adler32(data: bytes, value: int = 1, /) -> int:
    if not isinstance(data, bytes):
        raise TypeError(f"a bytes-like object is required, not '{type(data).__name__}'")
    low, high = value & 0xFFFF, value >> 16 & 0xFFFF
    for byte in data:
        low += byte
        high += low
    return high % 65521 << 16 | low % 65521
