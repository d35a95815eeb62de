"""Turns Python's regular expressions into the engine's, whose syntax is Rust's."""

import re
from typing import Any

__all__ = ["U", "UNICODE", "VERBOSE", "X", "compile_", "purge"]

X = VERBOSE = 64
U = UNICODE = 32
_TOKEN = re.compile(
    r"(?s)\\(?:0[0-7]{0,2}|[0-7]{3}|.)|\[\^?\]?(?:[^\]\\]|\\.)*\]|\(\?#[^)]*\)|\(\?P<[^>]+>|\(\??|\{,[0-9]+\}|."
)
_IN_SET = re.compile(r"(?s)\\(?:[0-7]{1,3}|.)|.")
_LEADING_FLAGS = re.compile(r"\(\?([aimsux]+)\)")
_FLAGS = {"a": 256, "i": 2, "m": 8, "s": 16, "u": 32, "x": 64}
_ASCII_SETS = {"\\d": "0-9", "\\w": "0-9A-Za-z_", "\\s": r" \t\n\r\f\v"}
_WORD = "[0-9A-Za-z_]"
_REPLACED = {"\\Z": r"\z", "\\<": "<", "\\>": ">"}
_ASCII_REPLACED = {
    **{name: f"[{members}]" for name, members in _ASCII_SETS.items()},
    **{name.upper(): f"[^{members}]" for name, members in _ASCII_SETS.items()},
    "\\b": f"(?:(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD}))",
}
_MAX_CACHED = 128
_cache: dict[tuple[str, int], Any] = {}
# For the text of each translated pattern, what the user wrote.
SOURCES: dict[str, str] = {}


def _octal(token: str) -> str:
    return f"\\x{{{int(token[1:], 8):x}}}"


def _character_set(token: str, is_ascii: bool) -> str:
    start = 2 if token.startswith("[^") else 1
    members: list[str] = []
    for it in _IN_SET.findall(token[start:-1]):
        if it in ("[", "]", "&", "~") or (it == "-" and members[-1:] == ["-"]):
            it = "\\" + it
        elif it[1:2].isdigit():
            it = _octal(it)
        members.append(_ASCII_SETS.get(it, it) if is_ascii else it)
    return token[:start] + "".join([{"\\b": "\\x08", **_REPLACED}.get(it, it) for it in members]) + "]"


def _tokens(pattern: str, flags: int) -> list[str]:
    tokens, in_comment = [], False
    rest = iter(_TOKEN.findall(pattern))
    while (token := next(rest, "")) != "":
        if flags & VERBOSE and (in_comment or token == "#"):
            # A bracket in a comment has been taken for the start of a set, which may run past the line.
            in_comment = "\n" not in token
            if not in_comment and len(token) > 1:
                rest = iter(_TOKEN.findall(token.partition("\n")[2] + "".join(rest)))
        elif not (flags & VERBOSE and token.isspace()) and not token.startswith("(?#"):
            tokens.append(token)
    return tokens


def _translated(token: str, flags: int, may_be_multiline: bool) -> str:
    if token == "$" and not may_be_multiline:
        return r"(?=\n?\z)"
    if len(token) < 2:
        return token
    if token[0] == "[":
        return _character_set(token, bool(flags & re.ASCII))
    if token[0] == "{":
        return "{0" + token[1:]
    if token[0] == "\\" and (token[1] == "0" or len(token) == 4):
        return _octal(token)
    return (_ASCII_REPLACED if flags & re.ASCII else {}).get(token) or _REPLACED.get(token, token)


def compile_(pattern: Any, flags: int = 0) -> Any:
    """Also remembers the result, since the engine would take a millisecond to compile it again."""
    if not isinstance(pattern, str):
        return re.compile(pattern, flags) if flags else re.compile(pattern)
    if (pattern, flags) not in _cache:
        if len(_cache) >= _MAX_CACHED:
            purge()
        leading = _LEADING_FLAGS.match(pattern)
        every = flags | sum({_FLAGS[letter] for letter in leading[1]} if leading else ())
        may_be_multiline = bool(every & re.MULTILINE) or "(?m" in pattern
        tokens = _tokens(pattern[leading.end() if leading else 0 :], every)
        text = "".join([_translated(token, every, may_be_multiline) for token in tokens])
        if text != pattern:
            # The engine's pattern shows only its text, so an empty group marks it as one that was translated.
            text = "(?:)" + text
            SOURCES[text] = pattern
        _cache[pattern, flags] = re.compile(text, every & ~(VERBOSE | UNICODE))
    return _cache[pattern, flags]


def purge() -> None:
    _cache.clear()


def group_names(pattern: Any) -> list[str | None]:
    """The name of each group, from the first on."""
    openers = [token for token in _TOKEN.findall(pattern.pattern) if token == "(" or token.startswith("(?P<")]
    return [token[4:-1] or None for token in openers]
