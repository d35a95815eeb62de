"""The standard streams, as files that can be written to and replaced."""

from typing import Any

from _interpreter import call_native, engine_module

__all__ = ["__stderr__", "__stdin__", "__stdout__", "stderr", "stdin", "stdout"]


class _Stream:
    encoding = "utf-8"
    errors = "strict"
    closed = False

    def __init__(self, name: str, mode: str) -> None:
        self.name = f"<{name}>"
        self.mode = mode

    def __repr__(self) -> str:
        return f"<_io.TextIOWrapper name={self.name!r} mode={self.mode!r} encoding='utf-8'>"

    def flush(self) -> None:
        pass

    def reconfigure(self, **options: Any) -> None:
        pass

    def isatty(self) -> bool:
        return False

    def readable(self) -> bool:
        return self.mode == "r"

    def writable(self) -> bool:
        return self.mode == "w"


class TextIOWrapper(_Stream):
    __module__ = "_io"

    def __init__(self, name: str) -> None:
        super().__init__(name, "w")
        self._options = {"end": "", "file": getattr(engine_module("sys"), name)}

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        call_native(print, (str.__str__(text),), self._options)
        return len(text)

    def writelines(self, lines: Any, /) -> None:
        for line in lines:
            self.write(line)


class _Input(_Stream):
    def read(self, size: int = -1, /) -> Any:
        raise NotImplementedError("there is no standard input; put the value in the script, or read a file")

    readline = readlines = __iter__ = read


stdout = TextIOWrapper("stdout")
stderr = TextIOWrapper("stderr")
stdin = _Input("stdin", "r")
__stdout__ = stdout
__stderr__ = stderr
__stdin__ = stdin
