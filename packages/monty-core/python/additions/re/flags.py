"""The flags of `re`. They act as CPython's do, without the cost of importing `enum`."""

from typing import Any

from _interpreter import unwrap

__all__ = [
    "A",
    "ASCII",
    "DOTALL",
    "I",
    "IGNORECASE",
    "L",
    "LOCALE",
    "M",
    "MULTILINE",
    "NOFLAG",
    "RegexFlag",
    "S",
    "U",
    "UNICODE",
    "VERBOSE",
    "X",
]

_NAMES = {256: "ASCII", 2: "IGNORECASE", 4: "LOCALE", 32: "UNICODE", 8: "MULTILINE", 16: "DOTALL", 64: "VERBOSE"}


class RegexFlag(int):
    @property
    def value(self) -> Any:
        return unwrap(self)

    @property
    def name(self) -> str:
        return "|".join([name for flag, name in _NAMES.items() if unwrap(self) & flag]) or "NOFLAG"

    def __or__(self, other: Any) -> Any:
        return RegexFlag(unwrap(self) | unwrap(other))

    def __and__(self, other: Any) -> Any:
        return RegexFlag(unwrap(self) & unwrap(other))

    def __xor__(self, other: Any) -> Any:
        return RegexFlag(unwrap(self) ^ unwrap(other))

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    def __contains__(self, other: Any) -> bool:
        return bool(self & other == other)

    def __repr__(self) -> str:
        return "re." + self.name.replace("|", "|re.")

    __str__ = __repr__


NOFLAG = RegexFlag(0)
IGNORECASE = RegexFlag(2)
LOCALE = RegexFlag(4)
MULTILINE = RegexFlag(8)
DOTALL = RegexFlag(16)
UNICODE = RegexFlag(32)
VERBOSE = RegexFlag(64)
ASCII = RegexFlag(256)
I = IGNORECASE  # noqa: E741
L = LOCALE
M = MULTILINE
S = DOTALL
U = UNICODE
X = VERBOSE
A = ASCII
