"""`loads` with hooks, and with CPython's words for what is wrong."""

import json
import re
from typing import Any

__all__ = ["JSONDecoder", "load", "loads"]

_TOKEN = re.compile(
    r'(?s)[ \t\n\r]+|"(?:[^"\\]|\\.)*"'
    r"|-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|true|false|null|NaN|-?Infinity|."
)
_WORDS = {"true": True, "false": False, "null": None}


class _Reader:
    def __init__(self, decoder: "JSONDecoder", text: str, start: int) -> None:
        self._hooks = decoder
        self._text = text
        self._tokens = iter(_TOKEN.findall(text[start:]))
        self._token = ""
        self.at = self.end = start
        self._advance()

    def _advance(self) -> None:
        self.at = self.end = self.at + len(self._token)
        self._token = next(self._tokens, "")
        if self._token[:1] in (" ", "\t", "\n", "\r"):
            self.at += len(self._token)
            self._token = next(self._tokens, "")

    def error(self, message: str, at: int) -> Exception:
        line, column = self._text.count("\n", 0, at) + 1, at - self._text.rfind("\n", 0, at)
        return json.JSONDecodeError(f"{message}: line {line} column {column} (char {at})")  # type: ignore[call-arg]

    def _take(self, token: str) -> bool:
        is_next = self._token == token
        if is_next:
            self._advance()
        return is_next

    def _string(self) -> Any:
        try:
            return json.loads(self._text[self.at :] if self._token == '"' else self._token)
        except ValueError as error:
            message, _, place = str(error).rpartition(": line ")
            message = "Invalid control character at" if message.startswith("control") else message
            raise self.error(message, self.at + int(place.split()[-1][:-1])) from None

    def _items(self, close: str, read: Any) -> list[Any]:
        items: list[Any] = []
        while not self._take(close):
            if items and not self._take(","):
                raise self.error("Expecting ',' delimiter", self.at)
            items.append(read())
        return items

    def _pair(self) -> tuple[str, Any]:
        if not self._token.startswith('"'):
            raise self.error("Expecting property name enclosed in double quotes", self.at)
        key = self.value()
        if not self._take(":"):
            raise self.error("Expecting ':' delimiter", self.at)
        return (key, self.value())

    def value(self) -> Any:
        hooks, token = self._hooks, self._token
        if self._take("["):
            return self._items("]", self.value)
        if self._take("{"):
            pairs = self._items("}", self._pair)
            if hooks.object_pairs_hook is not None:
                return hooks.object_pairs_hook(pairs)
            return dict(pairs) if hooks.object_hook is None else hooks.object_hook(dict(pairs))
        if token.startswith('"'):
            value = self._string()
        elif token in _WORDS:
            value = _WORDS[token]
        elif token in ("NaN", "Infinity", "-Infinity"):
            value = (hooks.parse_constant or float)(token)
        elif token.isascii() and token[-1:].isdigit():
            value = (
                (hooks.parse_int or int)(token) if token.lstrip("-").isdigit() else (hooks.parse_float or float)(token)
            )
        else:
            raise self.error("Expecting value", self.at)
        self._advance()
        return value


class JSONDecoder:
    def __init__(
        self,
        *,
        object_hook: Any = None,
        parse_float: Any = None,
        parse_int: Any = None,
        parse_constant: Any = None,
        object_pairs_hook: Any = None,
    ) -> None:
        self.object_hook = object_hook
        self.parse_float = parse_float
        self.parse_int = parse_int
        self.parse_constant = parse_constant
        self.object_pairs_hook = object_pairs_hook

    def decode(self, s: str) -> Any:
        reader = _Reader(self, s, 0)
        value = reader.value()
        if reader.at < len(s):
            raise reader.error("Extra data", reader.at)
        return value

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        reader = _Reader(self, s, idx)
        if reader.at > idx:
            raise reader.error("Expecting value", idx)
        return (reader.value(), reader.end)


def loads(s: Any, *, cls: Any = None, **hooks: Any) -> Any:
    if cls is None and set(hooks) <= {"parse_float"}:
        try:
            return json.loads(s, **hooks)
        except ValueError as error:
            if "BOM" in str(error) or "recursion" in str(error):
                raise
    return (cls or JSONDecoder)(**hooks).decode(s.decode().removeprefix("\ufeff") if isinstance(s, bytes) else s)


def load(fp: Any, **options: Any) -> Any:
    return loads(fp.read(), **options)
