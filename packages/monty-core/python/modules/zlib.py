"""The checksums of zlib."""

import binascii

from _buffers import as_bytes

__all__ = ["adler32", "crc32"]


def crc32(data: bytes, value: int = 0, /) -> int:
    return binascii.crc32(as_bytes(data), value)


def adler32(data: bytes, value: int = 1, /) -> int:
    low, high = value & 0xFFFF, value >> 16 & 0xFFFF
    for byte in as_bytes(data):
        low += byte
        high += low
    return high % 65521 << 16 | low % 65521
