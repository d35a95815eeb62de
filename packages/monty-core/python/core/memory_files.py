"""Files whose contents are in memory, for text and for bytes."""

from typing import Any

from _interpreter import unwrap
from additions.re.syntax import engine
from core.buffers import as_bytes
from core.streams import BufferedIOBase, IOBase, TextIOBase


def translated(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def check_newline(newline: str | None) -> None:
    if newline not in (None, "", "\n", "\r", "\r\n"):
        raise ValueError(f"illegal newline value: {newline!r}")


class InMemory(IOBase):
    # Whether all of the contents are here, once they have been asked for.
    is_exhausted = True

    def __init__(self, contents: Any, line_end: Any) -> None:
        """An empty `line_end` means any of the three."""
        self._contents = contents
        self._line_end = line_end
        # What was written at the end, kept apart so that many small writes are not quadratic.
        self._tail: list[Any] = []
        self._size = len(contents)
        self._position = 0
        # The lines from the position on, last first. Finding one by its index in a long text is slow.
        self._lines: list[Any] = []

    def _whole(self) -> Any:
        self._checkClosed()
        if self._tail:
            self._contents += self._contents[:0].join(self._tail)
            self._tail = []
        return self._contents

    def _readable(self) -> Any:
        return self._whole()

    def _put(self, data: Any) -> None:
        if self._is_closed:
            self._checkClosed()
        self._lines = []
        if self._position == self._size:
            self._tail.append(data)
        elif not data:
            return
        else:
            whole, padding = self._whole(), "\0" if isinstance(data, str) else b"\0"
            before = whole[: self._position] + padding * (self._position - self._size)
            self._contents = before + data + whole[self._position + len(data) :]
        self._position += len(data)
        if self._position > self._size:
            self._size = self._position

    def read(self, size: int | None = -1, /) -> Any:
        data = self._readable()[self._position : None if size is None or size < 0 else self._position + size]
        self._position += len(data)
        self._lines = []
        return data

    def _split(self) -> None:
        whole, end = self._readable(), self._line_end
        if isinstance(whole, bytes):
            self._lines = [whole[self._position : whole.find(end, self._position) + 1 or None]]
        elif end:
            *ended, last = whole[self._position :].split(end)
            self._lines = ([line + end for line in ended] + ([last] if last else []))[::-1]
        else:
            self._lines = engine.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", whole[self._position :])[::-1]

    def readline(self, size: int | None = -1, /) -> Any:
        if not self._lines:
            self._split()
        line = self._lines.pop() if self._lines else self._contents[:0]
        if size is not None and 0 <= size < len(line):
            self._lines.append(line[size:])
            line = line[:size]
        self._position += len(line)
        return line

    def tell(self) -> int:
        self._checkClosed()
        return self._position

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self._whole()
        if offset < 0 and whence == 0:
            raise ValueError(f"negative seek value {offset}")
        if whence not in (0, 1, 2):
            raise ValueError(f"invalid whence ({whence}, should be 0, 1 or 2)")
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        self._lines = []
        return self._position

    def truncate(self, size: int | None = None, /) -> int:
        size = self._position if size is None else size
        if size < 0:
            raise ValueError(f"Negative size value {size}")
        self._contents = self._whole()[:size]
        self._size = len(self._contents)
        self._lines = []
        return size

    def close(self) -> None:
        self._lines = []
        super().close()

    def readable(self) -> bool:
        return True

    writable = seekable = readable


class StringIO(InMemory, TextIOBase):
    __module__ = "_io"

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        check_newline(newline)
        if not isinstance(initial_value, (str, type(None))):
            raise TypeError(f"initial_value must be str or None, not {type(initial_value).__name__}")
        self._newline = newline
        super().__init__(self._as_stored(initial_value or ""), "\n" if newline is None else newline)

    def _as_stored(self, text: str) -> Any:
        if self._newline is None:
            return translated(unwrap(text))
        return text.replace("\n", self._newline) if "\r" in self._newline else unwrap(text)

    def write(self, data: Any, /) -> int:
        if not isinstance(data, str):
            raise TypeError(f"string argument expected, got '{type(data).__name__}'")
        self._put(self._as_stored(data))
        return len(data)

    def getvalue(self) -> Any:
        return self._whole()


class BytesIO(InMemory, BufferedIOBase):
    __module__ = "_io"

    def __init__(self, initial_bytes: Any = b"") -> None:
        super().__init__(b"" if initial_bytes is None else as_bytes(initial_bytes), b"\n")

    def write(self, data: Any, /) -> int:
        data = as_bytes(data)
        self._put(data)
        return len(data)

    def getvalue(self) -> Any:
        return self._whole()

    def getbuffer(self) -> Any:
        return memoryview(self._whole())
