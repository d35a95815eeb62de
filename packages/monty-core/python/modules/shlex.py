"""Splitting and quoting as a POSIX shell does."""

import re
from collections.abc import Iterable

__all__ = ["join", "quote", "split"]

_TOKEN = r"""(?s)'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^'"\\# \t\r\n]+|"""


def split(s: str, comments: bool = False, posix: bool = True) -> list[str]:
    if not posix:
        raise NotImplementedError("shlex.split() does not support posix=False; leave that argument out")
    words = []
    pieces: list[str] = []
    for match in re.finditer(_TOKEN + (r"#[^\n]*|." if comments else "."), s):
        token = match[0]
        if token in ("'", '"', "\\"):
            rest = s[match.start() :]
            dangling = token != "'" and (len(rest) - len(rest.rstrip("\\"))) % 2 == 1
            raise ValueError("No escaped character" if dangling else "No closing quotation")
        if token in " \t\r\n" or (comments and token[0] == "#"):
            if pieces:
                words.append("".join(pieces))
            pieces = []
        elif token[0] == '"':
            pieces.append(re.sub(r'\\(["\\])', r"\1", token[1:-1]))
        elif token[0] == "'":
            pieces.append(token[1:-1])
        else:
            pieces.append(token.removeprefix("\\"))
    return [*words, "".join(pieces)] if pieces else words


def quote(s: str) -> str:
    if not s:
        return "''"
    return s if re.fullmatch(r"[A-Za-z0-9_@%+=:,./-]+", s) else "'" + s.replace("'", "'\"'\"'") + "'"


def join(split_command: Iterable[str]) -> str:
    return " ".join([quote(word) for word in split_command])
