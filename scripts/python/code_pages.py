"""Writes the tables of CPython's codecs as modules, which `core/code_pages.py` reads."""

import codecs
import encodings.aliases
from typing import Any

_UNDEFINED, _AS_BASE = "\ufffe", "\uffff"
_FIRST_TRAIL = 0x40


def _character(data: bytes, name: str) -> str:
    try:
        text = data.decode(name)
    except UnicodeDecodeError:
        return _UNDEFINED
    return text if len(text) == 1 else _UNDEFINED


def _rows(name: str, is_double: bool) -> dict[int, str]:
    """Row 0 has the single bytes from 0x80 on. Each other row has the pairs that start with its byte."""
    rows = {0: "".join(_character(bytes([byte]), name) for byte in range(0x80, 0x100))}
    for lead in range(0x81, 0xFF) if is_double else ():
        row = "".join(_character(bytes([lead, trail]), name) for trail in range(_FIRST_TRAIL, 0xFF))
        if row.strip(_UNDEFINED):
            rows[lead] = row
    return rows


def _preferred(name: str, rows: dict[int, str]) -> dict[str, bytes]:
    """The characters whose bytes are not those of their first place in the rows."""
    first: dict[str, bytes] = {}
    for lead, row in rows.items():
        for index, character in enumerate(row):
            first.setdefault(character, bytes([lead, _FIRST_TRAIL + index] if lead else [0x80 + index]))
    candidates = map(chr, [*range(0x80, 0xD800), *range(0xE000, 0xFFFE)] if len(rows) > 1 else [])
    encoded = {character: character.encode(name, "ignore") for character in candidates}
    return {it: data for it, data in encoded.items() if 0 < len(data) <= 2 and first.get(it) != data}


def _runs(name: str) -> list[tuple[int, int]]:
    """Where each run of four-byte sequences starts: its code point, and its number among those sequences."""
    runs: list[tuple[int, int]] = []
    for point in [*range(0x80, 0xD800), *range(0xE000, 0x10001)] if len("\x80".encode(name, "ignore")) == 4 else ():
        if len(data := chr(point).encode(name)) == 4:
            number = (((data[0] - 0x81) * 10 + data[1] - 0x30) * 126 + data[2] - 0x81) * 10 + data[3] - 0x30
            if not runs or point - runs[-1][0] != number - runs[-1][1]:
                runs.append((point, number))
    return runs


def _literal(text: str) -> str:
    """Shorter than `repr`, which escapes all that is not printable."""
    return '"' + "".join(it if it > "\xa0" and it not in "\u2028\u2029" else f"\\u{ord(it):04x}" for it in text) + '"'


def code_pages(listed: dict[str, Any]) -> dict[str, str]:
    double = listed["double"].split()
    tables = {name: _rows(name, name in double) for name in listed["single"].split() + double}
    files = {}
    for name, rows in tables.items():
        base = listed["bases"].get(name)
        stored = dict(rows)
        for lead in rows.keys() & tables.get(base, {}).keys():
            pairs = zip(rows[lead], tables[base][lead], strict=True)
            stored[lead] = "".join(_AS_BASE if own == other != _UNDEFINED else own for own, other in pairs)
        # The small tables load with every worker, and so are ASCII like the rest of the library.
        written = _literal if name in double else ascii
        files[f"modules/_code_pages/{name}.py"] = (
            f"NAME = {codecs.lookup(name).name!r}\nBASE = {base!r}\n"
            f"ROWS = {{{', '.join(f'{lead}: {written(row)}' for lead, row in stored.items())}}}\n"
            f"PREFERRED = {_preferred(name, rows)!a}\nRUNS = {_runs(name)}\n"
        )
    known = {*tables, "ascii", "latin_1", "utf_8", *(f"utf_{n}{end}" for n in (16, 32) for end in ("", "_le", "_be"))}
    aliases = " ".join(f"{alias}={name}" for alias, name in encodings.aliases.aliases.items() if name in known)
    files["modules/_code_pages/__init__.py"] = f"ALIASES = {f' {aliases} '!r}\n"
    return files
