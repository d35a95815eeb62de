"""Turns Python's regular expressions into the engine's, whose syntax is Rust's."""

from typing import Any

from _interpreter import engine_module, native_attribute, native_method

engine = engine_module("re")
UNICODE = 32
VERBOSE = 64
_ASCII = 256
_TOKEN = (
    r"(?s)\\(?:0[0-7]{0,2}|[0-7]{3}|N\{[^}]*\}|.)|\[\^?\]?(?:[^\]\\]|\\.)*\]|\(\?#[^)]*\)|\(\?P<[^>]+>|\(\?\([^)]*\)"
    r"|\(\?P=\w+\)|\(\?[aimsux]*(?:-[imsx]+)?:|\(\??|\{[0-9]*,[0-9]*\}|\{[0-9]+\}|[^\\\[(){$#\s]+|."
)
_IN_SET = r"(?s)\\(?:[0-7]{1,3}|N\{[^}]*\}|.)|."
_FLAGS = {"a": 256, "i": 2, "m": 8, "s": 16, "u": 32, "x": 64}
_ASCII_SETS = {"\\d": "0-9", "\\w": "0-9A-Za-z_", "\\s": r" \t\n\r\f\v"}
_WORD = "[0-9A-Za-z_]"
_ALWAYS = r"(?!\z.)"
_UNICODE_SETS = {"\\w": r"\p{L}\p{N}_", "\\s": r"\s\x1c-\x1f"}
_REPLACED = {
    **{"\\Z": r"\z", "\\<": "<", "\\>": ">", "{": r"\{"},
    **{name: f"[{members}]" for name, members in _UNICODE_SETS.items()},
    **{name.upper(): f"[^{members}]" for name, members in _UNICODE_SETS.items()},
}
_ASCII_REPLACED = {
    **{name: f"[{members}]" for name, members in _ASCII_SETS.items()},
    **{name.upper(): f"[^{members}]" for name, members in _ASCII_SETS.items()},
    "\\b": f"(?:(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD}))",
    "\\B": f"(?:(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD}))",
}
# Escapes that mean something to the engine, and are mistakes in Python.
_FOREIGN = "eghkpqGHKOPR"


def _escape(token: str) -> str:
    if token[1] in _FOREIGN:
        raise engine.error(f"bad escape {token}", None, None)
    if token[1] == "N" and len(token) > 2:
        import unicodedata

        return f"\\x{{{ord(unicodedata.lookup(token[3:-1])):x}}}"
    return _REPLACED.get(token, token)


def with_exact_boundaries(native: Any) -> Any:
    """The same pattern with Python's `\\b`, which is slower to run."""
    word = f"[{_UNICODE_SETS['\\w']}]"
    exact = {
        "\\b": f"(?:(?<={word})(?!{word})|(?<!{word})(?={word}))",
        "\\B": f"(?:(?<={word})(?={word})|(?<!{word})(?!{word}))",
    }
    text = "".join(
        [exact.get(token, token) for token in engine.findall(r"(?s)\\.|[^\\]+", native_attribute(native, "pattern"))]
    )
    return engine.compile(text, native_attribute(native, "flags"))


def _character_set(token: str, is_ascii: bool) -> str:
    start = 2 if token.startswith("[^") else 1
    members: list[str] = []
    for it in engine.findall(_IN_SET, token[start:-1]):
        if it in ("[", "]", "&", "~") or (it == "-" and members[-1:] == ["-"]):
            it = "\\" + it
        elif it[1:2].isdigit():
            it = f"\\x{{{int(it[1:], 8):x}}}"
        elif is_ascii and it.lower() in _ASCII_SETS:
            it = _ASCII_SETS.get(it) or _ASCII_REPLACED[it]
        elif len(it) > 1:
            it = "\\x08" if it == "\\b" else _escape(it)
        members.append(it)
    return token[:start] + "".join(members) + "]"


def _translated(token: str, flags: int) -> str:
    first = token[0]
    if token == "$" and not flags & 8:
        return r"(?=\n?\z)"
    if first == "{":
        return "{0" + token[1:] if token[1:2] == "," else _REPLACED.get(token, token)
    if len(token) < 2 or first not in "[\\":
        if token.startswith("(?(") and token[3:-1].isidentifier():
            return f"(?(<{token[3:-1]}>)"
        return "" if token.startswith("(?#") else token
    if first == "[":
        return _character_set(token, bool(flags & _ASCII))
    if token[1] == "0" or (len(token) == 4 and token[1] != "N"):
        return f"\\x{{{int(token[1:], 8):x}}}"
    return (flags & _ASCII and _ASCII_REPLACED.get(token)) or _escape(token)


def group_names(pattern: str) -> list[str | None]:
    """The name of each group of one of the engine's patterns, from the first on."""
    openers = [token for token in engine.findall(_TOKEN, pattern) if token == "(" or token.startswith("(?P<")]
    return [token[4:-1] or None for token in openers]


def _sum_of(letters: str) -> int:
    return sum({_FLAGS[letter] for letter in letters})


def _roundabout(parts: list[str]) -> list[str]:
    """The same pattern in a slower form, for two things that the engine refuses."""
    names, written = group_names("".join(parts)), ["", *parts]
    for index, part in enumerate(parts, 1):
        if engine.fullmatch(r"\{[0-9]+(?:,[0-9]*)?\}", part):
            # It unrolls a counted repeat, which may then be too large, unless what is repeated has a lookahead.
            before = written[index - 1]
            if before == ")":
                written[index - 1] = f"{_ALWAYS})"
            elif before[:1] in ("[", "\\"):
                written[index - 1] = f"(?:{before}{_ALWAYS})"
        elif engine.fullmatch(r"\\[1-9]", part) and (name := (*names, *[None] * 9)[int(part[1]) - 1]):
            # Where groups have names, it takes no reference by number.
            written[index] = f"(?P={name})"
    return written


def translate(pattern: str, flags: int) -> tuple[Any, int]:
    """The engine's pattern, and the flags with those that the text sets."""
    while leading := engine.match(r"\(\?([aimsux]+)\)", pattern):
        flags |= _sum_of(leading[1])
        pattern = pattern[native_method(leading, "end")() :]
    parts, scopes, tokens = [], [flags], engine.findall(_TOKEN, pattern)[::-1]
    while tokens:
        token, current = tokens.pop(), scopes[-1]
        if current & VERBOSE and token == "#":
            # A bracket in a comment has been taken for the start of a set, which may run past the line.
            tokens = engine.findall(_TOKEN, "".join(tokens[::-1]).partition("\n")[2])[::-1]
        elif token[0] == "(" and token[-1] == ":":
            on, _, off = token[2:-1].partition("-")
            scopes.append((current | _sum_of(on)) & ~_sum_of(off) & ~(_ASCII * ("u" in on)))
            parts.append(engine.sub("-:", ":", engine.sub("[aux]", "", token)))
        elif not (current & VERBOSE and token in " \t\n\r\f\v"):
            if token[0] == "(" and not token.startswith(("(?#", "(?P=")):
                scopes.append(current)
            elif token == ")" and len(scopes) > 1:
                scopes.pop()
            parts.append(_translated(token, current))
    try:
        return (engine.compile("".join(parts), flags & (2 | 8 | 16)), flags)
    except engine.error:
        return (engine.compile("".join(_roundabout(parts)), flags & (2 | 8 | 16)), flags)
