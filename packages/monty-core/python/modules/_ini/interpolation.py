"""Values that refer to other values."""

import re
from typing import Any

from _ini.errors import (
    InterpolationDepthError,
    InterpolationMissingOptionError,
    InterpolationSyntaxError,
    NoOptionError,
    NoSectionError,
)

__all__ = ["BasicInterpolation", "ExtendedInterpolation"]


class BasicInterpolation:
    _mark = "%"
    _brackets = "("
    _reference = r"%\([^)]+\)s"

    def check(self, value: str) -> None:
        rest = re.sub(self._reference, "", value.replace(self._mark * 2, ""))
        if self._mark in rest:
            raise ValueError(f"invalid interpolation syntax in {value!r} at position {rest.find(self._mark)}")

    def _follow(self, parser: Any, section: str, option: str, token: str) -> tuple[str, str, str]:
        """The reference's name for messages, and the section and option that it points to."""
        name = parser.optionxform(token[2:-2])
        return name, section, name

    def expand(self, parser: Any, section: str, option: str, value: str, extra: Any, depth: int = 1) -> str:
        raw = parser.get(section, option, raw=True, fallback=value)
        if depth > 10:
            raise InterpolationDepthError(
                f"Recursion limit exceeded in value substitution: option {option!r} in section {section!r} contains "
                f"an interpolation key which cannot be substituted in 10 steps. Raw value: {raw!r}"
            )
        mark = self._mark
        out = []
        for token in re.findall(f"(?s)[^{mark}]+|[{mark}]{{2}}|{self._reference}|.+", value):
            if token[0] != mark or token == mark * 2:
                out.append(mark if token[0] == mark else token)
                continue
            if token[1:2] != self._brackets:
                raise InterpolationSyntaxError(
                    f"'{mark}' must be followed by '{mark}' or '{self._brackets}', found: {token!r}"
                )
            if not re.fullmatch(self._reference, token):
                raise InterpolationSyntaxError(f"bad interpolation variable reference {token!r}")
            name, home, key = self._follow(parser, section, option, token)
            try:
                found = parser.get(home, key, raw=True, vars=extra if home == section else None) or ""
            except (NoSectionError, NoOptionError):
                raise InterpolationMissingOptionError(
                    f"Bad value substitution: option {option!r} in section {section!r} contains an interpolation key "
                    f"{name!r} which is not a valid option name. Raw value: {raw!r}"
                ) from None
            blamed = option if mark == "%" else key
            out.append(self.expand(parser, home, blamed, found, extra, depth + 1) if mark in found else found)
        return "".join(out)


class ExtendedInterpolation(BasicInterpolation):
    _mark = "$"
    _brackets = "{"
    _reference = r"\$\{[^}]+\}"

    def _follow(self, parser: Any, section: str, option: str, token: str) -> tuple[str, str, str]:
        path = token[2:-1].split(":")
        if len(path) > 2:
            raise InterpolationSyntaxError(f"More than one ':' found: {token!r}")
        return token[2:-1], path[0] if len(path) == 2 else section, parser.optionxform(path[-1])
