"""Conversions between text and bytes."""

from typing import Any

from _text.codecs import decode, encode

__all__ = ["ascii_", "bytes_", "str_"]


def ascii_(value: Any, /) -> str:
    return f"{value!a}"


def str_(object: Any = b"", encoding: str = "utf-8", errors: str = "strict") -> str:
    return decode(bytes_(object) if hasattr(object, "__bytes__") else object, encoding, errors)


def bytes_(source: Any = b"", encoding: str | None = None, errors: str = "strict") -> Any:
    if isinstance(source, str) and encoding is not None:
        return encode(source, encoding, errors)
    if isinstance(source, (str, bytes, int)):
        return bytes(source)  # type: ignore[arg-type]
    if hasattr(source, "__bytes__"):
        return source.__bytes__()
    values = list(source)
    if values and not 0 <= min(values) <= max(values) < 256:
        raise ValueError("bytes must be in range(0, 256)")
    return bytes.fromhex("".join([f"{value:02x}" for value in values]))
