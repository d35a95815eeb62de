"""Streams, and files in memory."""

from builtins import open  # noqa: UP029

from core.files import BufferedRandom
from core.memory_files import BytesIO, StringIO
from core.streams import (
    DEFAULT_BUFFER_SIZE,
    BufferedIOBase,
    BufferedReader,
    BufferedWriter,
    IOBase,
    RawIOBase,
    TextIOBase,
    UnsupportedOperation,
)
from core.text_files import TextIOWrapper

__all__ = [
    "DEFAULT_BUFFER_SIZE",
    "SEEK_CUR",
    "SEEK_END",
    "SEEK_SET",
    "BufferedIOBase",
    "BufferedRandom",
    "BufferedReader",
    "BufferedWriter",
    "BytesIO",
    "IOBase",
    "RawIOBase",
    "StringIO",
    "TextIOBase",
    "TextIOWrapper",
    "UnsupportedOperation",
    "open",
    "text_encoding",
]

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2


def text_encoding(encoding: str | None, stacklevel: int = 2, /) -> str:
    return encoding or "utf-8"
