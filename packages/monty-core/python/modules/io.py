"""Files in memory."""

from typing import Any

from _text.buffers import Buffer, check_newline, translated
from _text.files import TextIOWrapper, open_file

__all__ = ["SEEK_CUR", "SEEK_END", "SEEK_SET", "BytesIO", "IOBase", "StringIO", "TextIOWrapper", "open"]

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
IOBase = Buffer
open = open_file


class StringIO(Buffer):
    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        check_newline(newline)
        if not isinstance(initial_value, (str, type(None))):
            raise TypeError(f"initial_value must be str or None, not {type(initial_value).__name__}")
        self._newline = newline
        super().__init__(self._as_stored(initial_value or ""), "\n" if newline is None else newline)

    def _as_stored(self, text: str) -> str:
        if self._newline is None:
            return translated(text)
        return text.replace("\n", self._newline) if "\r" in self._newline else text

    def write(self, data: Any, /) -> int:
        if not isinstance(data, str):
            raise TypeError(f"string argument expected, got '{type(data).__name__}'")
        self._put(self._as_stored(data))
        return len(data)

    def getvalue(self) -> Any:
        return self._whole()


def _as_bytes(data: Any) -> Any:
    if hasattr(data, "__bytes__"):
        return data.__bytes__()
    if not isinstance(data, bytes):
        raise TypeError(f"a bytes-like object is required, not '{type(data).__name__}'")
    return data


class BytesIO(Buffer):
    def __init__(self, initial_bytes: Any = b"") -> None:
        super().__init__(_as_bytes(initial_bytes), b"\n")

    def write(self, data: Any, /) -> int:
        return super().write(_as_bytes(data))

    def getvalue(self) -> Any:
        return self._whole()
