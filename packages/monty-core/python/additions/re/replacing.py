"""`sub` with a function, or with the escapes that the engine's templates lack."""

from typing import Any

from _interpreter import native_method
from additions.re.compiling import compile, names_of, searcher, subject
from additions.re.searching import find_each
from additions.re.syntax import engine
from core.encodings import narrow, widen

__all__ = ["sub", "subn"]

_ESCAPE = r"(?s)\\(g<[^>]*>|0[0-7]{0,2}|[0-7]{3}|[0-9]{1,2}|.?)"
_CONTROLS = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v", "\\": "\\"}


def _group(name: str, pattern: Any, template: Any, at: int) -> int:
    if not name.isdigit():
        if name not in names_of(pattern):
            raise IndexError(f"unknown group name {name!r}")
        return names_of(pattern).index(name) + 1  # type: ignore[no-any-return]
    if int(name) > len(names_of(pattern)):
        raise engine.error(f"invalid group reference {int(name)}", template, at)
    return int(name)


def parse_template(template: Any, pattern: Any) -> list[Any]:
    """Text, and the numbers of groups."""
    parts = engine.split(_ESCAPE, template if isinstance(template, str) else widen(template))
    at = len(parts[0])
    for index in range(1, len(parts), 2):
        code = parts[index]
        if code.startswith("g<"):
            parts[index] = _group(code[2:-1], pattern, template, at + 3)
        elif code.isdigit():
            is_octal = code[0] == "0" or len(code) == 3
            if is_octal and int(code, 8) > 0o377:
                raise engine.error(f"octal escape value \\{code} outside of range 0-0o377", template, at)
            parts[index] = chr(int(code, 8)) if is_octal else _group(code, pattern, template, at + 1)
        elif code in _CONTROLS:
            parts[index] = _CONTROLS[code]
        elif not code or (code.isascii() and code.isalpha()):
            raise engine.error(f"bad escape {chr(92) + code if code else '(end of pattern)'}", template, at)
        else:
            parts[index] = "\\" + code
        at += 1 + len(code) + len(parts[index + 1])
    return parts  # type: ignore[no-any-return]


def expanded(parts: list[Any], found: Any) -> str:
    group = native_method(found, "group")
    return "".join([part if type(part) is str else group(part) or "" for part in parts])


def subn(pattern: Any, repl: Any, string: Any, count: int = 0, flags: int = 0) -> tuple[Any, int]:
    compiled, is_text = compile(pattern, flags), isinstance(string, str)
    parts = None if callable(repl) else parse_template(repl, compiled)
    text = subject(compiled, string)
    if parts and isinstance(repl, str) != is_text:
        raise TypeError(f"expected {'str' if is_text else 'a bytes-like object'}, {type(repl).__name__} found")
    matches = find_each(compiled, string, 0, None)[: max(count, 0) if count else None]
    if not matches:
        return (string, 0)
    # Slicing by character is slow in a long text that is not ASCII, and splitting is not.
    between = native_method(searcher(compiled, text), "split")(text, count)[:: len(names_of(compiled)) + 1]
    pieces = [between[0]]
    for index in range(len(matches)):
        replacement = expanded(parts, matches[index]) if parts else repl(matches[index])
        if replacement is not None:
            pieces.append(replacement if is_text or parts else widen(replacement))
        pieces.append(between[index + 1])
    return ("".join(pieces) if is_text else narrow("".join(pieces)), len(matches))


def sub(pattern: Any, repl: Any, string: Any, count: int = 0, flags: int = 0) -> Any:
    if type(repl) is str and type(string) is str and "\\" not in repl:
        compiled = compile(pattern, flags)
        return native_method(searcher(compiled, string), "sub")(repl, subject(compiled, string), count)
    return subn(pattern, repl, string, count, flags)[0]
