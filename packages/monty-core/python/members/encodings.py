"""`encode` and `decode` with any of our encodings."""

from typing import Any

from _interpreter import extends, native_method, utf8
from core.encodings import decode, encode


@extends("str")
class Text:
    def encode(self: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
        if encoding == "utf-8" and errors == "strict":
            return (type(self) is str and utf8(self)) or native_method(self, "encode")()
        return encode(self, encoding, errors)


@extends("bytes")
class Bytes:
    def decode(self: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
        if encoding == "utf-8" and errors == "strict":
            return (type(self) is bytes and utf8(self)) or native_method(self, "decode")()
        return decode(self, encoding, errors)
