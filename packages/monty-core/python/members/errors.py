"""The attributes of the engine's exceptions, which hold only their text."""

import re
from typing import Any

from runtime.generators import RETURNED
from runtime.members import attribute

__all__ = [
    "code",
    "colno",
    "encoding",
    "end",
    "errno",
    "filename",
    "lineno",
    "msg",
    "pos",
    "reason",
    "start",
    "strerror",
    "value",
]

_OS = re.compile(r"(?s)\[Errno (\d+)\] ([^:]*)(?:: '(.*?)'(?: -> '.*')?\z)?")
_PLACED = re.compile(r"(?s)(.*): line (\d+) column (\d+) \(char (\d+)\)")
_CODEC = re.compile(r"'([^']*)' codec can't .* in position (\d+)(?:-(\d+))?: (.*)")
_UNICODE = (UnicodeDecodeError, UnicodeEncodeError)


def _part(pattern: Any, error: Exception, group: int, name: str) -> Any:
    found = pattern.match(str(error))
    if found is None and pattern is not _OS:
        raise AttributeError(f"'{type(error).__name__}' object has no attribute '{name}'")
    return found and found.group(group)


@attribute(OSError)
def errno(self: OSError) -> int | None:
    number = _part(_OS, self, 1, "errno")
    return None if number is None else int(number)


@attribute(OSError)
def strerror(self: OSError) -> Any:
    return _part(_OS, self, 2, "strerror")


@attribute(OSError)
def filename(self: OSError) -> Any:
    return _part(_OS, self, 3, "filename")


@attribute(ValueError)
def msg(self: ValueError) -> Any:
    return _part(_PLACED, self, 1, "msg")


@attribute(ValueError)
def lineno(self: ValueError) -> int:
    return int(_part(_PLACED, self, 2, "lineno"))


@attribute(ValueError)
def colno(self: ValueError) -> int:
    return int(_part(_PLACED, self, 3, "colno"))


@attribute(ValueError)
def pos(self: ValueError) -> int:
    return int(_part(_PLACED, self, 4, "pos"))


@attribute(*_UNICODE)
def encoding(self: ValueError) -> Any:
    return _part(_CODEC, self, 1, "encoding")


@attribute(*_UNICODE)
def start(self: ValueError) -> int:
    return int(_part(_CODEC, self, 2, "start"))


@attribute(*_UNICODE)
def end(self: ValueError) -> int:
    return int(_part(_CODEC, self, 3, "end") or start(self)) + 1


@attribute(*_UNICODE)
def reason(self: ValueError) -> Any:
    return _part(_CODEC, self, 4, "reason")


@attribute(SystemExit)
def code(self: SystemExit) -> Any:
    return None if not self.args else int(str(self)) if str(self).removeprefix("-").isdigit() else str(self)


@attribute(StopIteration)
def value(self: StopIteration) -> Any:
    if not self.args:
        return None
    return RETURNED[1] if RETURNED[0] is not None and RETURNED[0].args == self.args else self.args[0]
