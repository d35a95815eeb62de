"""Percent escapes and query strings."""

import re
from collections.abc import Callable
from typing import Any

__all__ = [
    "parse_qs",
    "parse_qsl",
    "quote",
    "quote_from_bytes",
    "quote_plus",
    "unquote",
    "unquote_plus",
    "unquote_to_bytes",
    "urlencode",
]

_UNRESERVED = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-~"


def quote_from_bytes(bs: bytes, safe: str | bytes = "/") -> str:
    if not isinstance(bs, bytes):
        raise TypeError("quote_from_bytes() expected bytes")
    kept = _UNRESERVED + (safe.encode() if isinstance(safe, str) else safe)
    return "".join([chr(byte) if byte < 128 and byte in kept else f"%{byte:02X}" for byte in bs])


def quote(string: str | bytes, safe: str | bytes = "/", encoding: str | None = None, errors: str | None = None) -> str:
    raw = string.encode(encoding or "utf-8", errors or "strict") if isinstance(string, str) else string
    return quote_from_bytes(raw, safe)


def quote_plus(string: Any, safe: str | bytes = "", encoding: str | None = None, errors: str | None = None) -> str:
    return quote(string, safe, encoding, errors).replace("%20", "+").replace(" ", "+")


def unquote_to_bytes(string: str | bytes) -> bytes:
    first, *rest = (string.encode() if isinstance(string, str) else string).split(b"%")
    pieces = [first]
    for piece in rest:
        is_escape = len(piece) > 1 and all(byte in b"0123456789abcdefABCDEF" for byte in piece[:2])
        pieces.append(bytes.fromhex(piece[:2].decode()) + piece[2:] if is_escape else b"%" + piece)
    return b"".join(pieces)


def unquote(string: str | bytes, encoding: str = "utf-8", errors: str = "replace") -> str:
    if isinstance(string, bytes):
        return unquote_to_bytes(string).decode(encoding, errors)
    if "%" not in string:
        return string
    runs = re.findall(r"[\x00-\x7f]+|[^\x00-\x7f]+", string)
    return "".join([unquote_to_bytes(run).decode(encoding, errors) if run.isascii() else run for run in runs])


def unquote_plus(string: str, encoding: str = "utf-8", errors: str = "replace") -> str:
    return unquote(string.replace("+", " "), encoding, errors)


def parse_qsl(
    qs: str,
    keep_blank_values: bool = False,
    strict_parsing: bool = False,
    encoding: str = "utf-8",
    errors: str = "replace",
    max_num_fields: int | None = None,
    separator: str = "&",
) -> list[tuple[str, str]]:
    fields = qs.split(separator) if qs else []
    if max_num_fields is not None and len(fields) > max_num_fields:
        raise ValueError("Max number of fields exceeded")
    pairs = []
    for field in fields:
        name, equals, value = field.partition("=")
        if strict_parsing and not equals:
            raise ValueError(f"bad query field: {field!r}")
        if value or (field and keep_blank_values):
            pairs.append((unquote_plus(name, encoding, errors), unquote_plus(value, encoding, errors)))
    return pairs


def parse_qs(qs: str, *args: Any, **options: Any) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for name, value in parse_qsl(qs, *args, **options):
        values.setdefault(name, []).append(value)
    return values


def urlencode(
    query: Any,
    doseq: bool = False,
    safe: str = "",
    encoding: str | None = None,
    errors: str | None = None,
    quote_via: Callable[..., str] = quote_plus,
) -> str:
    def escaped(value: Any) -> str:
        return quote_via(value, safe) if isinstance(value, bytes) else quote_via(str(value), safe, encoding, errors)

    pairs = list(query.items() if isinstance(query, dict) or hasattr(query, "items") else query)
    if pairs and not isinstance(pairs[0], tuple):
        raise TypeError("not a valid non-string sequence or mapping object")
    fields = []
    for name, value in pairs:
        is_many = doseq and isinstance(value, (list, tuple, set, frozenset, dict, range))
        fields += [f"{escaped(name)}={escaped(item)}" for item in (value if is_many else [value])]
    return "&".join(fields)
