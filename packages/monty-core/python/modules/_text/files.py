"""Files with an encoding, or with a mode, that the engine's own lack."""

# provides: only classes files

import os
from pathlib import Path
from typing import Any

from _text.buffers import Buffer, check_newline, translated
from _text.codecs import canonical, decode, encode

# While the engine's native code is writing, the host cannot be called. The files that it wrote to are noted here.
HELD: list[dict["File", None]] = []


class File(Buffer):
    """Holds a copy of a file's contents, and passes every change on at once. Subclasses say how they are stored."""

    def __init__(self, target: Any, mode: str, stored: bytes, empty: Any, line_end: Any) -> None:
        super().__init__(empty, line_end)
        self._target = target
        self.mode = mode
        self.name = getattr(target, "name", None)
        self._stored: bytes | None = stored
        self._is_empty = not stored
        self._unsent: list[bytes] = []

    def _decode(self, data: bytes) -> Any:
        return data

    def _encode(self, data: Any, is_start: bool) -> Any:
        return data

    def _whole(self) -> Any:
        # Decoding waits for the first read, which is where CPython raises its errors.
        if self._stored is not None:
            self._contents = self._decode(self._stored)
            self._stored, self._size = None, len(self._contents)
            self._position = self._size if "a" in self.mode else 0
        return super()._whole()

    def _readable(self) -> Any:
        if not self.readable():
            raise OSError("not readable")
        return self._whole()

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def _put(self, data: Any) -> None:
        if not self.writable():
            raise OSError("not writable")
        if self._stored is not None:
            self._whole()
        if "a" in self.mode:
            self._position = self._size
        is_appended, encoded = self._position == self._size, self._encode(data, self._is_empty)
        super()._put(data)
        self._is_empty = False
        if not is_appended:
            self._rewrite()
            return
        self._unsent.append(encoded)
        if HELD:
            HELD[-1][self] = None
        else:
            self.flush()

    def flush(self) -> None:
        super().flush()
        if self._unsent:
            self._target.write(b"".join(self._unsent))
            self._unsent = []

    def _rewrite(self) -> None:
        if not isinstance(self.name, (str, Path)):
            raise NotImplementedError("text over a buffer can only be appended to; use `io.StringIO`")
        Path(self.name).write_bytes(self._encode(self._whole(), True))

    def truncate(self, size: int | None = None, /) -> int:
        if not self.writable():
            raise OSError("File not open for writing")
        size = super().truncate(size)
        self._rewrite()
        return size


class TextIOWrapper(File):
    def __init__(
        self,
        buffer: Any,
        encoding: Any = None,
        errors: Any = None,
        newline: Any = None,
        *,
        mode: str = "a+",
        stored: Any = None,
    ) -> None:
        check_newline(newline)
        self.encoding = encoding or "utf-8"
        self.errors = errors or "strict"
        self._codec = canonical(self.encoding)
        self._newline = newline
        super().__init__(
            buffer, mode, buffer.read() if stored is None else stored, "", "\n" if newline is None else newline
        )
        if stored is None:
            self.mode = "r+"

    def _decode(self, data: bytes) -> str:
        text = decode(data, self._codec, self.errors)
        return translated(text) if self._newline is None else text

    def _encode(self, data: str, is_start: bool) -> bytes:
        encoded = encode(data, self._codec, self.errors)
        # Only the start of a file has a byte order mark.
        return encoded if is_start else encoded[len(encode("", self._codec)) :]

    def write(self, data: Any, /) -> int:
        if not isinstance(data, str):
            raise TypeError(f"write() argument must be str, not {type(data).__name__}")
        self._put(data.replace("\n", self._newline) if self._newline else data)
        return len(data)


def open_file(
    file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, errors: Any = None, newline: Any = None
) -> Any:
    kind = mode.replace("b", "", 1).replace("t", "", 1).replace("+", "", 1)
    if kind not in ("r", "w", "a", "x"):
        raise ValueError(f"invalid mode: {mode!r}")
    if "b" in mode and (encoding, errors, newline) != (None, None, None):
        raise ValueError("binary mode doesn't take an encoding, errors or newline argument")
    path = file.__fspath__() if hasattr(file, "__fspath__") else os.fspath(file)
    if kind == "x" and os.path.exists(path):
        raise FileExistsError(f"[Errno 17] File exists: {path!r}")
    is_plain = "b" in mode or (canonical(encoding or "utf-8") == "utf-8" and kind != "r")
    if is_plain and "+" not in mode and mode != "rb":
        return open(path, mode.replace("x", "w"), newline=newline)
    handle = open(path, kind.replace("x", "w") + "b")
    stored = handle.read() if kind == "r" else Path(path).read_bytes() if kind == "a" else b""
    if kind == "r" and "+" in mode:
        handle = open(path, "ab")
    if "b" in mode:
        return File(handle, mode, stored, b"", b"\n")
    return TextIOWrapper(handle, encoding, errors, newline, mode=mode, stored=stored)
