"""Text encodings. The engine has ASCII and the UTFs, and `code_pages.py` has the rest."""

from typing import Any

from _interpreter import native_method, service, unwrap
from core.buffers import as_bytes
from core.code_pages import code_page, decode_page, encode_page

_BOM = b"\xef\xbb\xbf"
_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")
_OURS = ("utf_8_sig", "latin_1", "ascii", "unicode_escape", "raw_unicode_escape")
# The engine's strings hold no surrogates, so `surrogateescape` keeps a byte as a private character from here on.
ESCAPES = 0x10FE00
_names = {"utf-8": "utf_8", "utf8": "utf_8", "utf-8-sig": "utf_8_sig"}


def widen(data: Any, upper_half: str = "") -> str:
    """One character for each byte: as in Latin-1, or from 128 on as in `upper_half`."""
    return service("widen", as_bytes(data), upper_half)  # type: ignore[no-any-return]


def narrow(text: str) -> bytes:
    return service("narrow", text)  # type: ignore[no-any-return]


def canonical(encoding: str) -> str:
    """The name of the encoding's module in CPython."""
    if encoding not in _names:
        if not isinstance(encoding, str):
            raise TypeError(f"encoding must be str, not {type(encoding).__name__}")
        name = "_".join("".join([it if it.isalnum() or it == "." else " " for it in encoding.lower()]).split())
        if name not in _UNICODE and name not in _OURS:
            from _code_pages import ALIASES

            name = ALIASES.partition(f" {name}=")[2].partition(" ")[0] or name
            if name not in _UNICODE and name not in _OURS and code_page(name) is None:
                raise LookupError(f"unknown encoding: {encoding}")
        _names[encoding] = name
    return _names[encoding]


def _unknown_handler(errors: str) -> LookupError:
    return LookupError(f"unknown error handler name '{errors}'")


def undecodable(codec: str, data: bytes, start: int, end: int, reason: str, errors: str) -> str:
    """What stands for bytes that mean nothing."""
    if errors == "strict":
        raise UnicodeDecodeError(codec, data, start, end, reason)
    if errors == "surrogateescape":
        return "".join([chr(ESCAPES + byte) for byte in data[start:end]])
    if errors == "backslashreplace":
        return "".join([f"\\x{byte:02x}" for byte in data[start:end]])
    if errors not in ("ignore", "replace"):
        raise _unknown_handler(errors)
    return "\ufffd" * (errors == "replace")


def unencodable(codec: str, text: str, start: int, end: int, reason: str, errors: str) -> str:
    """What stands for characters that have no bytes, with one character for each byte."""
    run = text[start:end]
    if errors == "surrogateescape" and all([0x80 <= ord(it) - ESCAPES <= 0xFF for it in run]):
        return "".join([chr(ord(it) - ESCAPES) for it in run])
    if errors in ("strict", "surrogateescape", "surrogatepass"):
        raise UnicodeEncodeError(codec, text, start, end, reason)
    return widen(native_method(run, "encode")("ascii", errors))


def _runs(pattern: str, text: str) -> list[str]:
    """What lies between the matches, and at the odd places the matches."""
    from additions.re.syntax import engine

    return engine.split(f"({pattern})", text)  # type: ignore[no-any-return]


def _encode_narrow(text: str, name: str, errors: str) -> bytes:
    limit = 128 if name == "ascii" else 256
    parts = _runs(f"[^\\x00-\\x{limit - 1:x}]+", text)
    at = len(parts[0])
    for index in range(1, len(parts), 2):
        end = at + len(parts[index])
        parts[index] = unencodable(name.replace("_", "-"), text, at, end, f"ordinal not in range({limit})", errors)
        at = end + len(parts[index + 1])
    return narrow("".join(parts))


def _encode_escaped(text: str, name: str) -> bytes:
    if name == "raw_unicode_escape":
        return _encode_narrow(text, "latin_1", "backslashreplace")
    return "".join([it if it in "'\"" else ascii(it)[1:-1] for it in text]).encode()


def encode(text: str, encoding: str = "utf-8", errors: str = "strict") -> bytes:
    name, text = canonical(encoding), unwrap(text)
    if name == "utf_8_sig":
        return _BOM + encode(text, "utf-8", errors)
    if name == "utf_8" and errors == "surrogateescape":
        parts = _runs(f"[{chr(ESCAPES + 0x80)}-{chr(ESCAPES + 0xFF)}]+", text)
        return b"".join([_encode_narrow(it, "ascii", errors) if at % 2 else it.encode() for at, it in enumerate(parts)])
    if name in _UNICODE:
        return native_method(text, "encode")(name, errors)  # type: ignore[no-any-return]
    if name in ("unicode_escape", "raw_unicode_escape"):
        return _encode_escaped(text, name)
    if text.isascii():
        return native_method(text, "encode")()  # type: ignore[no-any-return]
    return _encode_narrow(text, name, errors) if name in _OURS else encode_page(text, name, errors)


def _decode_escaped(data: bytes, name: str) -> str:
    simple = r"|x[0-9a-fA-F]{2}|[0-7]{1,3}|N\{[\w -]+\}|[\n\\'\"abfnrtv]" * (name == "unicode_escape")
    parts = _runs(r"\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}" + simple + ")", widen(data))
    return "".join([eval(f'"{it}"', {}) if at % 2 else it for at, it in enumerate(parts)])


def _decode_keeping_bytes(data: bytes, name: str) -> str:
    # The engine's way to show a bad byte is told from the same text in the data by escaping each backslash first.
    shown = native_method(data.replace(b"\\", b"\\x5c"), "decode")(name, "backslashreplace").split("\\x")
    kept = [("\\" if it[:2] == "5c" else chr(ESCAPES + int(it[:2], 16))) + it[2:] for it in shown[1:]]
    return "".join([shown[0], *kept])


def decode(data: Any, encoding: str = "utf-8", errors: str = "strict") -> str:
    name, data = canonical(encoding), as_bytes(data)
    if name == "utf_8_sig":
        name, data = "utf_8", data.removeprefix(_BOM)
    if errors == "surrogateescape" and name in ("utf_8", "ascii"):
        return _decode_keeping_bytes(data, name)
    if name in _UNICODE or name == "ascii":
        return native_method(data, "decode")(name, errors)  # type: ignore[no-any-return]
    if name in ("unicode_escape", "raw_unicode_escape"):
        return _decode_escaped(data, name)
    return widen(data) if name == "latin_1" or data.isascii() else decode_page(data, name, errors)


def has_escapes(text: str) -> bool:
    """Whether `surrogateescape` has kept a byte in it."""
    return not text.isascii() and len(_runs(f"[{chr(ESCAPES + 0x80)}-{chr(ESCAPES + 0xFF)}]", text)) > 1
