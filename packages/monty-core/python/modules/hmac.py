"""Keyed hashes (RFC 2104)."""

import hashlib
from typing import Any

from core.buffers import as_bytes, is_buffer

__all__ = ["HMAC", "compare_digest", "digest", "new"]


def _masked(key: bytes, mask: int) -> bytes:
    return bytes.fromhex("".join([f"{byte ^ mask:02x}" for byte in key]))


class HMAC:
    def __init__(self, key: bytes, msg: bytes | None = None, digestmod: Any = "") -> None:
        if not is_buffer(key):
            raise TypeError(f"key: expected bytes or bytearray, but got {type(key).__name__!r}")
        if not digestmod:
            raise TypeError("Missing required argument 'digestmod'.")
        blank = hashlib.new(digestmod) if isinstance(digestmod, str) else digestmod()
        self.name = f"hmac-{blank.name}"
        self.digest_size: int = blank.digest_size
        self.block_size: int = blank.block_size
        self._inner, self._outer = blank.copy(), blank.copy()
        key = as_bytes(key)
        if len(key) > self.block_size:
            blank.update(key)
            key = blank.digest()
        key = key.ljust(self.block_size, b"\0")
        self._inner.update(_masked(key, 0x36))
        self._outer.update(_masked(key, 0x5C))
        if msg is not None:
            self.update(msg)

    def update(self, msg: bytes) -> None:
        self._inner.update(as_bytes(msg) if is_buffer(msg) else msg)

    def copy(self) -> "HMAC":
        twin = HMAC(b"", None, self._inner.name)
        twin._inner, twin._outer = self._inner.copy(), self._outer
        return twin

    def digest(self) -> bytes:
        outer = self._outer.copy()
        outer.update(self._inner.digest())
        return outer.digest()

    def hexdigest(self) -> str:
        return self.digest().hex()


def new(key: bytes, msg: bytes | None = None, digestmod: Any = "") -> HMAC:
    return HMAC(key, msg, digestmod)


def digest(key: bytes, msg: bytes, digest: Any) -> bytes:
    return HMAC(key, msg, digest).digest()


def compare_digest(a: Any, b: Any, /) -> bool:
    if isinstance(a, str) and isinstance(b, str):
        if not (a + b).isascii():
            raise TypeError("comparing strings with non-ASCII characters is not supported")
        a, b = a.encode(), b.encode()
    if not is_buffer(a) and not is_buffer(b):
        kinds = f"'{type(a).__name__}' and '{type(b).__name__}'"
        raise TypeError(f"unsupported operand types(s) or combination of types: {kinds}")
    # Comparing hashes keeps the time taken from telling where the inputs first differ.
    return hashlib.sha256(as_bytes(a)).digest() == hashlib.sha256(as_bytes(b)).digest()
