"""Text over a stream of bytes, in any of our encodings."""

from typing import Any

from _interpreter import feed_state, rename_class, set_field, unwrap
from core.encodings import canonical, decode, encode
from core.exceptions import HINT
from core.files import BufferedRandom, FileCopy
from core.memory_files import InMemory, check_newline, translated
from core.streams import TextIOBase

_WINDOW_BYTES = 1 << 20


def decode_file(data: bytes, name: Any, encoding: str, errors: str) -> str:
    try:
        return decode(data, encoding, errors)
    except UnicodeDecodeError as error:
        suggest_encodings(error, name, encoding)
        raise


def encoding_hint(subject: str, encoding: str) -> str:
    return (
        f"{subject} is not in {encoding}. Try encoding='cp1252' (Western Excel), 'utf-16', or the code page of its "
        "language, such as 'cp1251', 'gbk', 'cp932' or 'cp949'."
    )


def suggest_encodings(error: Any, name: Any, encoding: str) -> None:
    set_field(error, HINT, encoding_hint("The file" if name is None else repr(str(name)), encoding))


def guess_hint(error: Any) -> str:
    """For an error from one of the engine's own files. The host decodes those, and so the error has no bytes."""
    name = feed_state().get("text_file")
    if name is None or getattr(error, "object", None):
        return ""
    return encoding_hint(f"The file (the last to be opened was {name!r})", "utf-8")


class TextIOWrapper(FileCopy, TextIOBase):
    """Its positions count characters, from where the buffer stood when it was first used."""

    __module__ = "_io"

    def __new__(cls, buffer: Any, *args: Any, **kwargs: Any) -> Any:
        is_only_read = cls is TextIOWrapper and buffer.readable() and not buffer.writable()
        return object.__new__(_Reader if is_only_read else cls)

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


def _named_as_base[T](cls: T) -> T:
    rename_class(cls, "TextIOWrapper", "TextIOWrapper")
    return cls


@_named_as_base
class _Reader(TextIOWrapper):
    """Holds one window of whole lines at a time, so a text of any length takes the same memory."""

    __module__ = "_io"
    # The characters in the windows before this one, and the bytes taken from the buffer.
    _passed = _taken = 0
    _rest = b""
    is_exhausted = False

    def _fetch(self) -> str:
        name, parts = canonical(self.encoding), [self._rest]
        # In these, a line does not end at each byte 10.
        is_whole = name.startswith(("utf_16", "utf_32")) or "\r" in (self._newline or "")
        is_first = self._taken == 0
        while not self.is_exhausted:
            parts.append(self.buffer.read(-1 if is_whole else _WINDOW_BYTES))
            self._taken += len(parts[-1])
            self.is_exhausted = is_whole or not parts[-1]
            if len(parts[-1]) == _WINDOW_BYTES and b"\n" in parts[-1]:
                break
        data = b"".join(parts)
        end = len(data) if self.is_exhausted else data.rfind(b"\n") + 1
        encoding = "utf-8" if name == "utf_8_sig" and not is_first else self.encoding
        self._rest = data[end:]
        text = decode_file(data[:end], getattr(self.buffer, "name", None), encoding, self.errors)
        return translated(text) if self._newline is None else text

    def _has_more(self) -> bool:
        self._whole()
        while self._position >= self._size and not self.is_exhausted:
            self._passed += self._size
            self._is_loaded = False
            self._whole()
        return self._position < self._size

    def read(self, size: int | None = -1, /) -> str:
        parts, left = [], -1 if size is None or size < 0 else size
        while left and self._has_more():
            parts.append(InMemory.read(self, left))
            left -= len(parts[-1])
        return "".join(parts)

    def _split(self) -> None:
        self._has_more()
        super()._split()

    def __next__(self) -> Any:
        if not self._lines:
            self._split()
            if not self._lines:
                raise StopIteration
        line = self._lines.pop()
        self._position += len(line)
        return line

    def tell(self) -> int:
        return self._passed + super().tell()

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if offset < 0 or (offset and whence):
            raise ValueError(f"cannot seek to {offset} from whence {whence} in a text")
        goal = offset if whence == 0 else self.tell() if whence == 1 else None
        if goal is not None and goal < self._passed:
            self.buffer.seek(-self._taken, 1)
            self._passed, self._taken, self._rest, self.is_exhausted, self._is_loaded = 0, 0, b"", False, False
        self._whole()
        while not self.is_exhausted and (goal is None or goal > self._passed + self._size):
            self._position = self._size
            self._has_more()
        return self._passed + super().seek(self._size if goal is None else goal - self._passed)
