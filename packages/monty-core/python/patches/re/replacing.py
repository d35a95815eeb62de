"""`sub` with a function, or with the escapes that the engine's templates lack."""

import re
from typing import Any

from patches.re.syntax import compile_, group_names

__all__ = ["sub", "subn"]

_ESCAPE = re.compile(r"(?s)\\(g<[^>]*>|0[0-7]{0,2}|[0-7]{3}|[0-9]{1,2}|.?)")
_CONTROLS = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v", "\\": "\\"}


def parse_template(template: str) -> list[Any]:
    """Text, and for each group a tuple of its number or name."""
    parts: list[Any] = _ESCAPE.split(template)
    for index in range(1, len(parts), 2):
        code = parts[index]
        if code.startswith("g<"):
            parts[index] = (int(code[2:-1]) if code[2:-1].isdigit() else code[2:-1],)
        elif code.isdigit():
            parts[index] = chr(int(code, 8)) if code[0] == "0" or len(code) == 3 else (int(code),)
        elif code in _CONTROLS:
            parts[index] = _CONTROLS[code]
        elif not code or (code.isascii() and code.isalpha()):
            position = len(re.findall(r"(?s)\A(?:[^\\]|\\[^A-Za-z]|\\[abfgnrtv])*", template)[0])
            raise re.error(f"bad escape {chr(92) + code if code else '(end of pattern)'} at position {position}")
        else:
            parts[index] = "\\" + code
    return parts


def expanded(parts: list[Any], found: Any) -> str:
    return "".join([part if isinstance(part, str) else found.group(part[0]) or "" for part in parts])


def _check_groups(parts: list[Any], pattern: Any) -> None:
    for part in parts:
        if isinstance(part, tuple) and isinstance(part[0], int) and part[0] > len(group_names(pattern)):
            raise re.error(f"invalid group reference {part[0]}")


def subn(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> tuple[str, int]:
    compiled = compile_(pattern, flags)
    parts = parse_template(repl) if isinstance(repl, str) else []
    _check_groups(parts, compiled)
    matches = list(re.finditer(compiled, string))[: count or None]
    # Slicing by character is slow in a long text that is not ASCII, and splitting is not.
    between = re.split(compiled, string, maxsplit=count)[:: len(matches[0].groups()) + 1] if matches else [string]
    pieces = [between[0]]
    for index in range(len(matches)):
        replacement = expanded(parts, matches[index]) if parts else repl(matches[index])
        pieces += ["" if replacement is None else replacement, between[index + 1]]
    return ("".join(pieces), len(matches))


def sub(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> str:
    if isinstance(repl, str) and "\\" not in repl:
        return re.sub(compile_(pattern, flags), repl, string, count=count)
    return subn(pattern, repl, string, count, flags)[0]
