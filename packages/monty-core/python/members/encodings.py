"""`encode` and `decode` with any of our encodings, and the same for a path's text."""

from pathlib import Path
from typing import Any

from _text.codecs import canonical
from _text.codecs import decode as decode_bytes
from _text.codecs import encode as encode_text

from runtime.members import method

__all__ = ["decode", "encode", "read_text", "write_text"]


@method(str)
def encode(self: str, encoding: str = "utf-8", errors: str = "strict") -> bytes:
    return encode_text(self, encoding, errors)


@method(bytes)
def decode(self: bytes, encoding: str = "utf-8", errors: str = "strict") -> str:
    return decode_bytes(self, encoding, errors)


def _is_default(encoding: str | None, errors: str | None, newline: str | None) -> bool:
    return canonical(encoding or "utf-8") == "utf-8" and errors is None and newline is None


@method(Path)
def read_text(self: Path, encoding: str | None = None, errors: str | None = None, newline: str | None = None) -> str:
    if _is_default(encoding, errors, newline):
        text = self.read_text()
    else:
        text = decode_bytes(self.read_bytes(), encoding or "utf-8", errors or "strict")
    return text.replace("\r\n", "\n").replace("\r", "\n") if newline is None else text


@method(Path)
def write_text(self: Path, data: Any, encoding: Any = None, errors: Any = None, newline: Any = None) -> int:
    if not isinstance(data, str):
        raise TypeError(f"data must be str, not {type(data).__name__}")
    if _is_default(encoding, errors, newline):
        return self.write_text(data)
    self.write_bytes(
        encode_text(data.replace("\n", newline) if newline else data, encoding or "utf-8", errors or "strict")
    )
    return len(data)
