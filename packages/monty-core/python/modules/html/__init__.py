"""Escaping and unescaping HTML text."""

import re

from _entities import LEGACY, MODERN

__all__ = ["escape", "unescape"]

_WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ"


def escape(s: str, quote: bool = True) -> str:
    s = s.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return s.replace('"', "&quot;").replace("'", "&#x27;") if quote else s


def _numbered(code: int) -> str:
    if code == 0 or 0xD800 <= code <= 0xDFFF or code > 0x10FFFF:
        return "\ufffd"
    if 0x80 <= code <= 0x9F:
        return _WINDOWS_1252[code - 0x80]
    is_control = (code < 32 and chr(code) not in "\t\n\f\r") or code == 127
    return "" if is_control or 0xFDD0 <= code <= 0xFDEF or code & 0xFFFE == 0xFFFE else chr(code)


def _character(reference: str) -> str:
    name = reference[1:].removesuffix(";")
    if name[0] == "#":
        return _numbered(int(name[2:], 16) if name[1] in "xX" else int(name[1:]))
    if reference.endswith(";") and len(name) > 1:
        if name not in LEGACY and name not in MODERN:
            raise NotImplementedError(f"the HTML entity {name!r} is not supported; use str.replace on it first")
        return LEGACY.get(name) or MODERN[name]
    for length in range(min(len(name), 6), 1, -1):
        if name[:length] in LEGACY:
            return LEGACY[name[:length]] + reference[length + 1 :]
    return reference


def unescape(s: str) -> str:
    if "&" not in s:
        return s
    pieces = re.split(r"(&(?:#[0-9]+|#[xX][0-9a-fA-F]+|[A-Za-z][A-Za-z0-9]*);?)", s)
    return "".join([_character(piece) if i % 2 else piece for i, piece in enumerate(pieces)])
