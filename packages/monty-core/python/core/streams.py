"""The base classes of `io`, and buffers around a stream of the script's own."""

from typing import Any

from _interpreter import builtin_type, is_subtype
from core.buffers import as_bytes

DEFAULT_BUFFER_SIZE = 131072
UnsupportedOperation = builtin_type("io.UnsupportedOperation")
# The classes here that each of the engine's files counts as an instance of.
_ENGINE_FILES = {
    builtin_type("_io.TextIOWrapper"): ("IOBase", "TextIOBase", "TextIOWrapper"),
    builtin_type("_io.BufferedReader"): ("IOBase", "BufferedIOBase", "BufferedReader"),
    builtin_type("_io.BufferedWriter"): ("IOBase", "BufferedIOBase", "BufferedWriter"),
}


class _StreamClass(type):
    def __instancecheck__(cls, value: Any) -> bool:
        is_engine_file = cls.__module__ == "_io" and cls.__name__ in _ENGINE_FILES.get(type(value), ())
        return is_engine_file or is_subtype(type(value), cls) or value.__class__ is cls


def fill(target: Any, data: bytes) -> int:
    target[: len(data)] = data
    return len(data)


class IOBase(metaclass=_StreamClass):
    __module__ = "_io"
    _is_closed = False

    @property
    def closed(self) -> bool:
        return self._is_closed

    def _checkClosed(self, message: str = "I/O operation on closed file.") -> None:
        if self.closed:
            raise ValueError(message)

    def close(self) -> None:
        if not self._is_closed:
            try:
                self.flush()
            finally:
                self._is_closed = True

    def flush(self) -> None:
        if self._is_closed:
            raise ValueError("I/O operation on closed file.")

    def readable(self) -> bool:
        return False

    writable = seekable = isatty = readable

    def fileno(self) -> int:
        raise UnsupportedOperation("fileno")

    def read(self, size: int | None = -1, /) -> Any:
        raise UnsupportedOperation("read")

    def write(self, data: Any, /) -> int:
        raise UnsupportedOperation("write")

    def seek(self, offset: int, whence: int = 0, /) -> int:
        raise UnsupportedOperation("seek")

    def truncate(self, size: int | None = None, /) -> int:
        raise UnsupportedOperation("truncate")

    def tell(self) -> int:
        return self.seek(0, 1)

    def readline(self, size: int | None = -1, /) -> Any:
        parts: list[bytes] = []
        left = -1 if size is None else size
        while left and not (parts and parts[-1].endswith(b"\n")):
            ahead = self.peek(1) if hasattr(self, "peek") else b""
            count = ahead.find(b"\n") + 1 or len(ahead) or 1
            parts.append(self.read(count if left < 0 else min(count, left)))
            left = left - len(parts[-1]) if parts[-1] else 0
        return b"".join(parts)

    def readlines(self, hint: int | None = -1, /) -> list[Any]:
        lines, size = [], 0
        for line in self:
            lines.append(line)
            size += len(line)
            if hint is not None and 0 < hint <= size:
                break
        return lines

    def writelines(self, lines: Any, /) -> None:
        self._checkClosed()
        for line in lines:
            self.write(line)

    def __iter__(self) -> Any:
        self._checkClosed()
        return self

    def __next__(self) -> Any:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def __enter__(self) -> Any:
        self._checkClosed()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class RawIOBase(IOBase):
    __module__ = "_io"

    def readinto(self, target: Any, /) -> int:
        raise UnsupportedOperation("readinto")

    def read(self, size: int | None = -1, /) -> Any:
        if size is None or size < 0:
            return self.readall()
        target = bytearray(size)
        return bytes(target[: self.readinto(target)])

    def readall(self) -> bytes:
        parts = []
        while data := self.read(DEFAULT_BUFFER_SIZE):
            parts.append(data)
        return b"".join(parts)


class BufferedIOBase(IOBase):
    __module__ = "_io"

    def read1(self, size: int | None = -1, /) -> Any:
        return self.read(size)

    def readinto(self, target: Any, /) -> int:
        return fill(target, self.read(len(target)))

    readinto1 = readinto


class TextIOBase(IOBase):
    __module__ = "_io"
    encoding: Any = None
    errors: Any = None


class _Buffered(BufferedIOBase):
    def __init__(self, raw: Any, buffer_size: int = DEFAULT_BUFFER_SIZE) -> None:
        self.raw = raw
        self._buffer_size = max(buffer_size, DEFAULT_BUFFER_SIZE)
        self._ahead = b""
        self._at = 0

    @property
    def closed(self) -> Any:
        return self.raw.closed

    @property
    def name(self) -> Any:
        return self.raw.name

    @property
    def mode(self) -> Any:
        return self.raw.mode

    def close(self) -> None:
        self.raw.close()

    def seekable(self) -> Any:
        return self.raw.seekable()

    def tell(self) -> Any:
        return self.raw.tell() - (len(self._ahead) - self._at)

    def seek(self, offset: int, whence: int = 0, /) -> Any:
        if whence == 1:
            offset, whence = self.tell() + offset, 0
        self._ahead, self._at = b"", 0
        return self.raw.seek(offset, whence)


class BufferedReader(_Buffered):
    __module__ = "_io"

    def readable(self) -> bool:
        return True

    def _has_more(self) -> bool:
        if self._at == len(self._ahead):
            self._ahead, self._at = self.raw.read(self._buffer_size), 0
        return bool(self._ahead)

    def peek(self, size: int = 0, /) -> bytes:
        self._has_more()
        return self._ahead[self._at :]

    def _take(self, size: int | None, is_line: bool) -> bytes:
        self._checkClosed("read of closed file")
        parts, left = [], -1 if size is None else size
        while left and self._has_more():
            line_end = self._ahead.find(b"\n", self._at) + 1 if is_line else 0
            end = line_end or len(self._ahead)
            parts.append(self._ahead[self._at : end if left < 0 else min(end, self._at + left)])
            self._at += len(parts[-1])
            left = 0 if line_end else left - len(parts[-1])
        return b"".join(parts)

    def read(self, size: int | None = -1, /) -> bytes:
        return self._take(size, False)

    def read1(self, size: int | None = -1, /) -> bytes:
        return self._take(DEFAULT_BUFFER_SIZE if size is None or size < 0 else size, False)

    def readline(self, size: int | None = -1, /) -> bytes:
        return self._take(size, True)


class BufferedWriter(_Buffered):
    """Passes each write on at once, so that nothing is lost if it is never closed."""

    __module__ = "_io"

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> int:
        data = rest = as_bytes(data)
        while rest:
            rest = rest[self.raw.write(rest) :]
        return len(data)
