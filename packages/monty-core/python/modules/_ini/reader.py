"""The syntax of an INI file."""

import re
from collections.abc import Iterable
from typing import Any

from _ini.errors import DuplicateOptionError, DuplicateSectionError, MissingSectionHeaderError, ParsingError

__all__ = ["read_into"]


def _uncommented(line: str, whole_line: Iterable[str], inline: Iterable[str]) -> str:
    text = line.strip()
    if text.startswith(tuple(whole_line)):
        return ""
    for prefix in inline:
        text = re.split(r"(?:^|\s)" + re.escape(prefix), text)[0]
    return text.strip()


def read_into(parser: Any, lines: Iterable[str], source: Any) -> None:
    delimiter = "|".join([re.escape(mark) for mark in parser._delimiters])
    seen: set[Any] = set()
    section: str | None = None
    values: dict[str, Any] = {}
    option = ""
    blank_lines = 0
    margin = 0
    faults = ""
    for number, line in enumerate(lines, 1):
        text = _uncommented(line, parser._comment_prefixes, parser._inline_comment_prefixes)
        if not text:
            blank_lines += 0 if line.strip() else 1
            continue
        indent = len(line) - len(line.lstrip())
        gap, blank_lines = "\n" * (blank_lines + 1), 0
        where = f"While reading from {source!r} [line {number:2}]:"
        if option and indent > margin:
            if values[option] is None:
                raise ParsingError(
                    f"Key without value continued with an indented line.\nfile: {source!r}, line: {number}\n{line!r}"
                )
            values[option] += gap + text
            continue
        margin = indent
        if header := re.match(r"\[(.+)\]", text):
            section, option = header[1], ""
            if parser._strict and section in seen and section != parser.default_section:
                raise DuplicateSectionError(f"{where} section {section!r} already exists")
            seen.add(section)
            is_default = section == parser.default_section
            values = parser.defaults() if is_default else parser._sections.setdefault(section, {})
            continue
        if section is None:
            raise MissingSectionHeaderError(
                f"File contains no section headers.\nfile: {source!r}, line: {number}\n{line!r}"
            )
        name, *value = re.split(delimiter, text, maxsplit=1)
        if not name or not (value or parser._allow_no_value):
            faults += f"\n\t[line {number:2}]: {line!r}"
            continue
        option = parser.optionxform(name.rstrip())
        if parser._strict and (section, option) in seen:
            raise DuplicateOptionError(f"{where} option {option!r} in section {section!r} already exists")
        seen.add((section, option))
        values[option] = value[0].strip() if value else None
    if faults:
        raise ParsingError(f"Source contains parsing errors: {source!r}{faults}")
