"""Arguments that may be `bytes` or a `bytearray`."""

from typing import Any

__all__ = ["as_bytes", "is_buffer"]


def is_buffer(value: Any) -> bool:
    # By name, since mentioning the class would load it.
    return type(value).__name__ in ("bytes", "bytearray")


def as_bytes(value: Any) -> bytes:
    if not is_buffer(value):
        raise TypeError(f"a bytes-like object is required, not '{type(value).__name__}'")
    return value if isinstance(value, bytes) else bytes(value.__bytes__())
