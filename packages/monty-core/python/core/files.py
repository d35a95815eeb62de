"""`open`, and files with an encoding or a mode that the engine's own lack."""

import os
from pathlib import Path
from typing import Any

from _interpreter import call_native, feed_state, native_method, read_piece, takes_over
from core.buffers import as_bytes
from core.encodings import canonical
from core.memory_files import InMemory, check_newline
from core.streams import BufferedIOBase, BufferedReader, RawIOBase, UnsupportedOperation
from core.text_files import TextIOWrapper

_PIECE_BYTES = 1 << 20


def _open(*args: Any, **kwargs: Any) -> Any:
    return call_native(open, args, kwargs)


class FileCopy(InMemory):
    """Holds a copy of a file's contents from when they are first needed, and passes every change on at once."""

    mode = "r+"
    _is_loaded = False

    def _fetch(self) -> Any:
        raise NotImplementedError

    def _whole(self) -> Any:
        if not self._is_loaded:
            self._checkClosed()
            self._contents = self._fetch()
            self._is_loaded, self._size = True, len(self._contents)
            self._position = self._size if "a" in self.mode else 0
        return super()._whole()

    def _readable(self) -> Any:
        if not self.readable():
            raise UnsupportedOperation("not readable")
        return self._whole()

    def _check_writable(self) -> None:
        self._checkClosed()
        if not self.writable():
            raise UnsupportedOperation("not writable")


class BufferedRandom(FileCopy, BufferedIOBase):
    __module__ = "_io"

    def __init__(self, name: str, mode: str) -> None:
        super().__init__(b"", b"\n")
        self.name = name
        self.mode = mode
        self._path = Path(os.path.abspath(name))
        self._handle = _open(name, "wb" if "w" in mode or "x" in mode else "ab" if "a" in mode else "rb")
        self._is_loaded = "w" in mode or "x" in mode

    def __native__(self) -> Any:
        return self._handle

    def __repr__(self) -> str:
        return f"<_io.Buffered{'Random' if '+' in self.mode else 'Writer'} name={self.name!r}>"

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def _fetch(self) -> bytes:
        return self._path.read_bytes()

    def tell(self) -> int:
        if not self._is_loaded and "a" in self.mode:
            return self._path.stat().st_size
        return super().tell()

    def write(self, data: Any, /) -> int:
        self._check_writable()
        data = as_bytes(data)
        if "a" in self.mode:
            self._position = self._size
        elif not self._is_loaded:
            self._whole()
        is_appended = self._position == self._size and "r" not in self.mode
        if self._is_loaded:
            self._put(data)
        if is_appended:
            native_method(self._handle, "write")(data)
        else:
            self._path.write_bytes(self._whole())
        return len(data)

    def truncate(self, size: int | None = None, /) -> int:
        self._check_writable()
        size = super().truncate(size)
        self._path.write_bytes(self._whole())
        return size


class _Pieces(RawIOBase):
    """A file that is too large for the host to give whole."""

    mode = "rb"

    def __init__(self, name: str, size: int) -> None:
        self.name = name
        self._path = Path(os.path.abspath(name))
        self._size = size
        self._position = 0

    def readable(self) -> bool:
        return True

    seekable = readable

    def read(self, size: int | None = -1, /) -> bytes:
        if size is None or size < 0:
            return self.readall()
        data = read_piece(self._path, self._position, self._position + size)
        if len(data) > size:
            raise OSError(f"the host gave more of {self.name!r} than was asked for")
        self._position += len(data)
        return data

    def seek(self, offset: int, whence: int = 0, /) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError(22, "Invalid argument")
        self._position = position
        return position


def _or_pieces(opened: Any, path: Any) -> Any:
    return BufferedReader(_Pieces(path, opened), _PIECE_BYTES) if type(opened) is int else opened


@takes_over("open")
def open_(
    native: Any,
    /,
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: Any = None,
    errors: Any = None,
    newline: Any = None,
    closefd: bool = True,
    opener: Any = None,
) -> Any:
    if opener is not None or type(file) is int:
        raise NotImplementedError("there are no file descriptors; open the file by its path")
    if not isinstance(mode, str):
        raise TypeError(f"open() argument 'mode' must be str, not {type(mode).__name__}")
    kind, path = mode.replace("b", "", 1).replace("t", "", 1).replace("+", "", 1), os.fspath(file)
    for name, value in (("an encoding", encoding), ("an errors", errors), ("a newline", newline)):
        if "b" in mode and value is not None:
            raise ValueError(f"binary mode doesn't take {name} argument")
    is_utf_8 = (encoding is None or canonical(encoding) == "utf_8") and errors in (None, "strict")
    if kind == "x" and os.path.exists(path):
        raise FileExistsError(17, "File exists", path)
    # The engine also words the error for a mode that is wrong.
    if kind not in ("r", "w", "a", "x") or ("+" not in mode and (kind == "r" if "b" in mode else is_utf_8)):
        opened = _open(path, mode.replace("x", "w") if kind == "x" else mode, newline=newline)
        if kind == "r" and "b" not in mode:
            feed_state()["text_file"] = path
        if type(opened) is not int:
            return opened
        stored = _or_pieces(opened, path)
    elif kind == "r" and "+" not in mode:
        stored = _or_pieces(_open(path, "rb"), path)
    else:
        check_newline(newline)
        stored = BufferedRandom(path, kind + "b" + "+" * ("+" in mode))
    if "b" in mode:
        return stored
    text = TextIOWrapper(stored, encoding, errors, newline)
    text.mode = mode
    if kind == "r" and "+" in mode:
        text._whole()
    return text
