"""Byte order marks, and encoding by name."""

import binascii
import io
from typing import Any

from core.code_pages import code_page
from core.encodings import canonical
from core.encodings import decode as decode_bytes
from core.encodings import encode as encode_text

__all__ = [
    "BOM",
    "BOM_UTF8",
    "BOM_UTF16",
    "BOM_UTF16_BE",
    "BOM_UTF16_LE",
    "BOM_UTF32",
    "BOM_UTF32_BE",
    "BOM_UTF32_LE",
    "CodecInfo",
    "decode",
    "encode",
    "getreader",
    "getwriter",
    "iterdecode",
    "lookup",
    "open",
]

BOM_UTF8 = b"\xef\xbb\xbf"
BOM = BOM_UTF16 = BOM_UTF16_LE = b"\xff\xfe"
BOM_UTF16_BE = b"\xfe\xff"
BOM_UTF32 = BOM_UTF32_LE = b"\xff\xfe\x00\x00"
BOM_UTF32_BE = b"\x00\x00\xfe\xff"


def _rotated(text: str) -> str:
    def rotate(letter: str) -> str:
        return chr(ord(letter) + (13 if letter.lower() < "n" else -13))

    return "".join([rotate(it) if it.isascii() and it.isalpha() else it for it in text])


def _base64_lines(data: bytes) -> bytes:
    return b"".join([binascii.b2a_base64(data[at : at + 57]) for at in range(0, len(data), 57)])


# How to encode and decode with those that are not between text and bytes.
_TRANSFORMS: dict[str, Any] = {
    "rot13": (_rotated, _rotated),
    "hex": (binascii.hexlify, binascii.unhexlify),
    "base64": (_base64_lines, binascii.a2b_base64),
}


def _transform(encoding: str) -> Any:
    return _TRANSFORMS.get(encoding.lower().replace("-", "").replace("_", "").removesuffix("codec"))


def encode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    return _transform(encoding)[0](obj) if _transform(encoding) else encode_text(obj, encoding, errors)


def decode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    if _transform(encoding):
        return _transform(encoding)[1](obj)
    return decode_bytes(obj.encode() if isinstance(obj, str) and "escape" in encoding else obj, encoding, errors)


class CodecInfo:
    def __init__(self, name: str) -> None:
        self.name = name

    def encode(self, input: str, errors: str = "strict") -> tuple[bytes, int]:
        return (encode_text(input, self.name, errors), len(input))

    def decode(self, input: bytes, errors: str = "strict") -> tuple[str, int]:
        return (decode_bytes(input, self.name, errors), len(input))


def lookup(encoding: str, /) -> CodecInfo:
    name = canonical(encoding)
    page = code_page(name)
    return CodecInfo(page.name if page else "iso8859-1" if name == "latin_1" else name.replace("_", "-"))


def getreader(encoding: str) -> Any:
    return lambda stream, errors="strict": io.TextIOWrapper(stream, encoding, errors, "")


getwriter = getreader


def iterdecode(iterator: Any, encoding: str, errors: str = "strict") -> Any:
    """A piece that ends inside a character waits for the next."""
    name, held = canonical(encoding), b""
    if name in ("utf_16", "utf_32"):
        raise NotImplementedError(f"{encoding} cannot be decoded in pieces; join them first")
    for piece in iterator:
        held += piece
        try:
            text = decode_bytes(held, name)
        except UnicodeDecodeError as error:
            if error.end >= len(held) - len(BOM_UTF8) * (name == "utf_8_sig"):
                continue
            text = decode_bytes(held, name, errors)
        name, held = name.removesuffix("_sig"), b""
        if text:
            yield text
    if held:
        yield decode_bytes(held, name, errors)


def open(filename: Any, mode: str = "r", encoding: str | None = None, errors: str = "strict") -> Any:
    if encoding is None:
        return io.open(filename, mode)  # noqa: UP020
    return io.open(filename, mode.replace("b", ""), -1, encoding, errors, "")  # noqa: UP020
