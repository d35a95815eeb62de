"""`open`, and files with an encoding or a mode that the engine's own lack."""

import os
from pathlib import Path
from typing import Any

from _interpreter import call_native, native_method, set_field, takes_over, unwrap
from core.buffers import as_bytes
from core.encodings import canonical, decode, encode
from core.exceptions import IS_REFUSAL
from core.memory_files import InMemory, check_newline, translated
from core.streams import BufferedIOBase, TextIOBase, UnsupportedOperation


def _open(*args: Any, **kwargs: Any) -> Any:
    return call_native(open, args, kwargs)


class _Copy(InMemory):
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


class BufferedRandom(_Copy, BufferedIOBase):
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


def decode_file(data: bytes, name: Any, encoding: str, errors: str) -> str:
    try:
        return decode(data, encoding, errors)
    except UnicodeDecodeError as error:
        suggest_encodings(error, name, encoding)
        raise


def suggest_encodings(error: Any, name: Any, encoding: str) -> None:
    set_field(
        error,
        IS_REFUSAL,
        f"{'The file' if name is None else repr(str(name))} is not in {encoding}. Try encoding='cp1252' (Western "
        "Excel), 'utf-16', or the code page of its language, such as 'cp1251', 'gbk', 'cp932' or 'cp949'.",
    )


class TextIOWrapper(_Copy, TextIOBase):
    """Its positions count characters, from where the buffer stood when it was first used."""

    __module__ = "_io"

    def __init__(
        self,
        buffer: Any,
        encoding: Any = None,
        errors: Any = None,
        newline: Any = None,
        line_buffering: bool = False,
        write_through: bool = False,
    ) -> None:
        check_newline(newline)
        super().__init__("", "\n" if newline is None else newline)
        self.buffer = buffer
        self.encoding = "utf-8" if encoding in (None, "locale") else encoding
        self.errors = errors or "strict"
        self._mark = encode("", self.encoding)
        self._newline = newline
        self._has_written = False

    @property
    def name(self) -> Any:
        return self.buffer.name

    def __native__(self) -> Any:
        return getattr(self.buffer, "_handle", self.buffer)

    def __repr__(self) -> str:
        name = f" name={self.name!r} mode={self.mode!r}" if hasattr(self.buffer, "name") else ""
        return f"<_io.TextIOWrapper{name} encoding={self.encoding!r}>"

    def readable(self) -> Any:
        return self.buffer.readable()

    def writable(self) -> Any:
        return self.buffer.writable()

    def _fetch(self) -> str:
        if self._has_written or "a" in self.mode:
            self.buffer.seek(0)
        # The script may not read it, but its contents decide the positions.
        data = self.buffer._whole() if type(self.buffer) is BufferedRandom else self.buffer.read()
        text = decode_file(data, getattr(self.buffer, "name", None), self.encoding, self.errors)
        return translated(text) if self._newline is None else text

    def _whole(self) -> Any:
        is_at_end = self._has_written and not self._is_loaded
        text = super()._whole()
        if is_at_end:
            self._position = self._size
        return text

    def tell(self) -> int:
        self._whole()
        return self._position

    def _rewrite(self) -> None:
        data = encode(self._whole(), self.encoding, self.errors)
        self.buffer.seek(0)
        self.buffer.write(data)
        self.buffer.truncate()

    def write(self, data: Any, /) -> int:
        if not isinstance(data, str):
            raise TypeError(f"write() argument must be str, not {type(data).__name__}")
        self._check_writable()
        text = data.replace("\n", self._newline) if self._newline else unwrap(data)
        encoded = encode(text, self.encoding, self.errors)
        if "a" in self.mode:
            self._position = self._size
        is_appended = not self._is_loaded or self._position == self._size
        if self._is_loaded:
            self._put(text)
            self.buffer.seek(0, 2)
        if is_appended:
            # Only the start of a file has a byte order mark.
            has_mark = self._mark and (self._has_written or (self.buffer.seekable() and self.buffer.tell()))
            self.buffer.write(encoded[len(self._mark) :] if has_mark else encoded)
        else:
            self._rewrite()
        self._has_written = True
        return len(data)

    def truncate(self, size: int | None = None, /) -> int:
        self._check_writable()
        self._whole()
        size = super().truncate(size)
        self._rewrite()
        return size

    def flush(self) -> None:
        super().flush()
        if self._has_written:
            self.buffer.flush()

    def close(self) -> None:
        super().close()
        self.buffer.close()

    def detach(self) -> Any:
        super().close()
        return self.buffer


@takes_over("open")
def open_file(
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
        return _open(path, mode.replace("x", "w") if kind == "x" else mode, newline=newline)
    check_newline(newline)
    stored = (
        _open(path, "rb") if kind == "r" and "+" not in mode else BufferedRandom(path, f"{kind}b{'+' * ('+' in mode)}")
    )
    if "b" in mode:
        return stored
    text = TextIOWrapper(stored, encoding, errors, newline)
    text.mode = mode
    if kind == "r" and "+" in mode:
        text._whole()
    return text
