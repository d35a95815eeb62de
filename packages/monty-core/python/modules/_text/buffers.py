"""What all files whose contents are in memory have in common, for text and for bytes."""

# provides: only classes iterators

import re
from collections.abc import Iterable
from typing import Any

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def translated(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def check_newline(newline: str | None) -> None:
    if newline not in (None, "", "\n", "\r", "\r\n"):
        raise ValueError(f"illegal newline value: {newline!r}")


class Buffer:
    closed = False

    def __init__(self, contents: Any, line_end: Any) -> None:
        """An empty `line_end` means any of the three."""
        self._contents = contents
        self._line_end = line_end
        # What was written at the end, kept apart so that many small writes are not quadratic.
        self._tail: list[Any] = []
        self._size = len(contents)
        self._position = 0
        # The lines from the position on, last first. Finding one by its index in a long text is slow.
        self._lines: list[Any] | None = None

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file.")

    def _whole(self) -> Any:
        self._check_open()
        if self._tail:
            self._contents += self._contents[:0].join(self._tail)
            self._tail = []
        return self._contents

    def _readable(self) -> Any:
        return self._whole()

    def _put(self, data: Any) -> None:
        self._check_open()
        self._lines = None
        if self._position == self._size:
            self._tail.append(data)
        else:
            whole, padding = self._whole(), "\0" if isinstance(data, str) else b"\0"
            before = whole[: self._position] + padding * (self._position - self._size)
            self._contents = before + data + whole[self._position + len(data) :]
        self._position += len(data)
        self._size = max(self._size, self._position)

    def read(self, size: int | None = -1, /) -> Any:
        data = self._readable()[self._position : None if size is None or size < 0 else self._position + size]
        self._position += len(data)
        self._lines = None
        return data

    def readline(self, size: int | None = -1, /) -> Any:
        if self._lines is None or self.closed:
            rest, end = self._readable()[self._position :], self._line_end
            if end:
                *ended, last = rest.split(end)
                self._lines = [line + end for line in ended] + ([last] if last else [])
            else:
                self._lines = _LINE.findall(rest)
            self._lines.reverse()
        line = self._lines.pop() if self._lines else self._contents[:0]
        if size is not None and 0 <= size < len(line):
            self._lines.append(line[size:])
            line = line[:size]
        self._position += len(line)
        return line

    def readlines(self) -> list[Any]:
        return list(self)

    def __iter__(self) -> "Buffer":
        return self

    def __next__(self) -> Any:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def write(self, data: Any, /) -> int:
        self._put(data)
        return len(data)

    def writelines(self, lines: Iterable[Any], /) -> None:
        for line in lines:
            self.write(line)

    def tell(self) -> int:
        self._check_open()
        return self._position

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self._whole()
        if offset < 0 and whence == 0:
            raise ValueError(f"negative seek value {offset}")
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        self._lines = None
        return self._position

    def truncate(self, size: int | None = None, /) -> int:
        size = self._position if size is None else size
        self._contents = self._whole()[:size]
        self._size = len(self._contents)
        self._lines = None
        return size

    def flush(self) -> None:
        self._check_open()

    def close(self) -> None:
        self.closed = True

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return False

    def __enter__(self) -> Any:
        self._check_open()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
