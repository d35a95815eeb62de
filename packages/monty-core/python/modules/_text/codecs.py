"""The text encodings that people's files come in."""

import re
from typing import Any

_BOM = b"\xef\xbb\xbf"
_NATIVE = ("utf-8", "ascii", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ALIASES = {
    **{name.replace("-", ""): name for name in (*_NATIVE, "utf-8-sig", "latin-1", "cp1252", "iso8859-15")},
    **dict.fromkeys(["latin", "l1", "iso88591", "8859"], "latin-1"),
    **{"u8": "utf-8", "usascii": "ascii", "windows1252": "cp1252", "1252": "cp1252", "latin9": "iso8859-15"},
}
# Where each differs from Latin-1. A question mark is a byte with no meaning.
_DIFFERENCES = {
    "latin-1": {},
    "cp1252": dict(zip(range(0x80, 0xA0), "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ")),
    "iso8859-15": dict(zip(b"\xa4\xa6\xa8\xb4\xb8\xbc\xbd\xbe", "€ŠšŽžŒœŸ")),
}
_NOT_ASCII = re.compile(r"([^\x00-\x7f]+)")


def canonical(encoding: str) -> str:
    name = _ALIASES.get(encoding.lower().replace("-", "").replace("_", "").replace(" ", ""))
    if name is None:
        raise LookupError(f"unknown encoding: {encoding}")
    return name


def _upper_half(name: str) -> dict[int, str]:
    table = {byte: _DIFFERENCES[name].get(byte, chr(byte)) for byte in range(0x80, 0x100)}
    return {byte: character for byte, character in table.items() if character != "?"}


def _unknown_handler(errors: str) -> LookupError:
    return LookupError(f"unknown error handler name '{errors}'")


def _undecodable(byte: int, at: int, errors: str) -> str:
    if errors == "strict":
        problem = f"'charmap' codec can't decode byte {byte:#x} in position {at}: character maps to <undefined>"
        raise UnicodeDecodeError(problem)  # type: ignore[call-arg]
    substitutes = {"ignore": "", "replace": "\ufffd", "backslashreplace": f"\\x{byte:02x}"}
    if errors not in substitutes:
        raise _unknown_handler(errors)
    return substitutes[errors]


def decode(data: Any, encoding: str = "utf-8", errors: str = "strict") -> str:
    name = canonical(encoding)
    if name == "utf-8-sig":
        name, data = "utf-8", data.removeprefix(_BOM)
    if name in _NATIVE or data.isascii():
        return data.decode(name if name in _NATIVE else "ascii", errors)  # type: ignore[no-any-return]
    # Widening each byte to UTF-16 decodes Latin-1 without a loop in Python.
    text = bytes.fromhex("00" + data.hex(" ").replace(" ", "00")).decode("utf-16-be")
    for byte, character in sorted(_DIFFERENCES[name].items(), key=lambda pair: text.find(chr(pair[0]))):
        if chr(byte) in text:
            meaning = (
                _undecodable(byte, data.find(bytes.fromhex(f"{byte:x}")), errors) if character == "?" else character
            )
            text = text.replace(chr(byte), meaning)
    return text


def _unencodable(run: str, at: int, name: str, errors: str) -> bytes:
    if errors != "strict":
        return run.encode("ascii", errors)
    codec, reason = (
        (name, "ordinal not in range(256)") if name == "latin-1" else ("charmap", "character maps to <undefined>")
    )
    what = (
        f"character {run!a} in position {at}" if len(run) == 1 else f"characters in position {at}-{at + len(run) - 1}"
    )
    raise UnicodeEncodeError(f"'{codec}' codec can't encode {what}: {reason}")  # type: ignore[call-arg]


def encode(text: str, encoding: str = "utf-8", errors: str = "strict") -> bytes:
    name = canonical(encoding)
    if name == "utf-8-sig":
        return _BOM + text.encode()
    if name in _NATIVE or text.isascii():
        return text.encode(name if name in _NATIVE else "ascii", errors)
    table = {character: bytes.fromhex(f"{byte:x}") for byte, character in _upper_half(name).items()}
    parts, at = [], 0
    for index, run in enumerate(_NOT_ASCII.split(text)):
        if index % 2 == 0:
            parts.append(run.encode())
        else:
            for offset, character in enumerate(run):
                end = offset + 1
                while character not in table and errors == "strict" and end < len(run) and run[end] not in table:
                    end += 1
                parts.append(table.get(character) or _unencodable(run[offset:end], at + offset, name, errors))
        at += len(run)
    return b"".join(parts)
