"""The engine's own files: UTF-8 text, and bytes that are only read."""

from typing import Any

from _interpreter import extends, native_method
from core.streams import UnsupportedOperation, fill


@extends("_io.TextIOWrapper", "_io.BufferedReader", "_io.BufferedWriter")
class File:
    NATIVE = "close flush read readable seek seekable tell writable write __enter__ __exit__ __iter__ __next__"

    def readline(self: Any, size: int | None = -1, /) -> Any:
        line = native_method(self, "readline")()
        if size is None or not 0 <= size < len(line):
            return line
        self.seek(self.tell() - len(line) + size)
        return line[:size]

    def readlines(self: Any, hint: int | None = -1, /) -> Any:
        if hint is None or hint <= 0:
            return native_method(self, "readlines")()
        lines = []
        while hint >= 0 and (line := self.readline()):
            lines.append(line)
            hint -= len(line)
        return lines

    def writelines(self: Any, lines: Any, /) -> None:
        items = list(lines)
        if items:
            self.write(items[0][:0].join(items))

    def isatty(self: Any) -> bool:
        return False

    def fileno(self: Any) -> int:
        raise UnsupportedOperation("fileno")

    def truncate(self: Any, size: int | None = None, /) -> int:
        if not self.writable():
            raise UnsupportedOperation("File not open for writing")
        raise NotImplementedError("this file can only be appended to; open it with mode 'r+' or 'w+'")


@extends("_io.BufferedReader")
class Reader:
    def read1(self: Any, size: int = -1, /) -> Any:
        return self.read(size)

    def readinto(self: Any, target: Any, /) -> int:
        return fill(target, self.read(len(target)))

    def peek(self: Any, size: int = 0, /) -> Any:
        data = self.read(max(size, 8192))
        self.seek(-len(data), 1)
        return data
