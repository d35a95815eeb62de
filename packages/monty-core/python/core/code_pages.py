"""Encodings that are tables. `scripts/python/code_pages.py` describes those, and writes them."""

from bisect import bisect_right
from typing import Any

from _interpreter import library_module
from additions.re.syntax import engine
from core.encodings import narrow, undecodable, unencodable, widen
from core.imports import import_module

_UNDEFINED = "\ufffe"
_AS_BASE = "\uffff"
_FIRST_TRAIL = 0x40
_pages: dict[str, Any] = {}


class _Page:
    def __init__(self, table: Any) -> None:
        self.name: str = table.NAME
        self.rows: dict[int, str] = dict(table.ROWS)
        self.runs: list[tuple[int, int]] = table.RUNS
        self.preferred: dict[str, bytes] = table.PREFERRED
        self.places: dict[str, str] = {}
        for lead, base in code_page(table.BASE).rows.items() if table.BASE else ():
            if _AS_BASE in self.rows.get(lead, ""):
                self.rows[lead] = "".join([it if own == _AS_BASE else own for own, it in zip(self.rows[lead], base)])

    def character(self, sequence: str) -> str:
        numbers = [ord(it) for it in sequence]
        if len(numbers) == 1:
            return self.rows[0][numbers[0] - 0x80]
        if len(numbers) == 2:
            return self.rows[numbers[0]][numbers[1] - _FIRST_TRAIL]
        number = (((numbers[0] - 0x81) * 10 + numbers[1] - 0x30) * 126 + numbers[2] - 0x81) * 10 + numbers[3] - 0x30
        first, start = self.runs[bisect_right(self.runs, number, key=lambda run: run[1]) - 1]
        point = first + number - start
        return chr(point) if point <= (0xFFFF if first <= 0xFFFF else 0x10FFFF) else _UNDEFINED

    def sequence(self, character: str) -> str | None:
        """The character's bytes, with one character for each."""
        if character in self.preferred:
            return widen(self.preferred[character])
        for lead, row in self.rows.items() if character not in (_UNDEFINED, _AS_BASE) else ():
            if character in row:
                index = row.index(character)
                return chr(lead) + chr(_FIRST_TRAIL + index) if lead else chr(0x80 + index)
        if not self.runs:
            return None
        first, start = self.runs[bisect_right(self.runs, ord(character), key=lambda run: run[0]) - 1]
        number = start + ord(character) - first
        digits = (number // 12600 + 0x81, number // 1260 % 10 + 0x30, number // 10 % 126 + 0x81, number % 10 + 0x30)
        return "".join([chr(it) for it in digits])


def code_page(name: str) -> Any:
    if name not in _pages and name.isidentifier() and name[0] != "_" and library_module(f"_code_pages.{name}"):
        _pages[name] = _Page(import_module(f"_code_pages.{name}", 0, False))
    return _pages.get(name)


def _decode_single(data: bytes, page: _Page, errors: str) -> str:
    parts, at = widen(data, page.rows[0]).split(_UNDEFINED), -1
    for index in range(len(parts) - 1):
        at += len(parts[index]) + 1
        parts[index] += undecodable("charmap", data, at, at + 1, "character maps to <undefined>", errors)
    return "".join(parts)


def decode_page(data: bytes, name: str, errors: str) -> str:
    page = code_page(name)
    if len(page.rows) == 1:
        return _decode_single(data, page, errors)
    leads = "".join([chr(lead) for lead in page.rows if lead])
    longest = r"[\x81-\xfe][0-9][\x81-\xfe][0-9]|" * bool(page.runs)
    pattern = rf"[\x00-\x7f]+|{longest}[{leads}][\x40-\xfe]|[\x80-\xff]"
    parts, at = [], 0
    known: dict[str, str] = {}
    while at < len(data):
        # A bad byte shifts the pairs after it, so the rest is read afresh. Short stretches keep that cheap.
        end = at + 1024
        for sequence in engine.findall(pattern, widen(data[at : end + 4])):
            if at >= end:
                break
            text = sequence if sequence < "\x80" else known.get(sequence) or page.character(sequence)
            if text == _UNDEFINED:
                reason = f"{'incomplete' if at + 1 == len(data) else 'illegal'} multibyte sequence"
                parts.append(undecodable(name, data, at, at + 1, reason, errors))
                at += 1
                break
            if text is not sequence:
                known[sequence] = text
            parts.append(text)
            at += len(sequence)
    return "".join(parts)


def encode_page(text: str, name: str, errors: str) -> bytes:
    page = code_page(name)
    known = {it: it if it < "\x80" else page.sequence(it) for it in set(text)}
    parts = [known[it] for it in text]
    for at in range(len(parts)) if None in known.values() else ():
        if parts[at] is None and len(page.rows) > 1:
            parts[at] = unencodable(name, text, at, at + 1, "illegal multibyte sequence", errors)
        elif parts[at] is None:
            end = at + 1
            while errors == "strict" and end < len(parts) and parts[end] is None:
                end += 1
            parts[at] = unencodable("charmap", text, at, end, "character maps to <undefined>", errors)
    return narrow("".join(parts))
