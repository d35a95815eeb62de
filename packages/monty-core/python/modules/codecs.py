"""Byte order marks, and encoding by name."""

from typing import Any

from _text.codecs import decode as decode_bytes
from _text.codecs import encode as encode_text
from _text.files import open_file

__all__ = [
    "BOM_UTF8",
    "BOM_UTF16",
    "BOM_UTF16_BE",
    "BOM_UTF16_LE",
    "BOM_UTF32_BE",
    "BOM_UTF32_LE",
    "decode",
    "encode",
    "open",
]

BOM_UTF8 = b"\xef\xbb\xbf"
BOM_UTF16 = BOM_UTF16_LE = b"\xff\xfe"
BOM_UTF16_BE = b"\xfe\xff"
BOM_UTF32_LE = b"\xff\xfe\x00\x00"
BOM_UTF32_BE = b"\x00\x00\xfe\xff"
_ROT_13 = ("rot13", "rot_13", "rot-13")


def _rotated(text: str) -> str:
    def rotate(letter: str) -> str:
        return chr(ord(letter) + (13 if letter.lower() < "n" else -13))

    return "".join([rotate(it) if it.isascii() and it.isalpha() else it for it in text])


def encode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    if encoding == "hex":
        return obj.hex().encode()
    return _rotated(obj) if encoding in _ROT_13 else encode_text(obj, encoding, errors)


def decode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    if encoding == "hex":
        return bytes.fromhex(obj if isinstance(obj, str) else obj.decode())
    return _rotated(obj) if encoding in _ROT_13 else decode_bytes(obj, encoding, errors)


def open(filename: Any, mode: str = "r", encoding: str | None = None, errors: str = "strict") -> Any:
    if encoding is None:
        return open_file(filename, mode)
    return open_file(filename, mode.replace("b", ""), -1, encoding, errors, "")
