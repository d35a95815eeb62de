"""`sys.stdout` and `sys.stderr` as files that can be written to and replaced. Reading one is rewritten as a call."""

import sys
from collections.abc import Iterable
from typing import Any

__all__ = ["_redirect", "stderr", "stdout"]


class TextIOWrapper:
    encoding = "utf-8"
    closed = False

    def __init__(self, name: str) -> None:
        self.name = name

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self.name == "<stderr>":
            print(text, end="", file=sys.stderr)
        else:
            print(text, end="")
        return len(text)

    def writelines(self, lines: Iterable[str], /) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        pass

    def reconfigure(self, *, encoding: str = "utf-8", errors: str = "strict", line_buffering: bool = False) -> None:
        pass

    def isatty(self) -> bool:
        return False


_current: dict[str, Any] = {"stdout": TextIOWrapper("<stdout>"), "stderr": TextIOWrapper("<stderr>")}


def stdout() -> Any:
    return _current["stdout"]


def stderr() -> Any:
    return _current["stderr"]


def _redirect(name: str, file: Any) -> Any:
    """Gives the file that was replaced."""
    replaced, _current[name] = _current[name], file
    return replaced
