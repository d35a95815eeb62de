"""What CPython's `string` asks of C: the parts of a format string."""

import re
from typing import Any, Iterator

_PIECE = r"(?s)([^{}]*)(?:(\{\{|\}\})|\{((?:\[[^\]]*\]|[^{}!:])*)(?:!(.))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|([{}]))?"


def formatter_parser(text: str) -> Iterator[tuple[Any, ...]]:
    for found in re.finditer(_PIECE, text):
        literal, doubled, name, conversion, spec, stray = found.groups()
        if stray == "{" and found.end() < len(text):
            raise ValueError("expected '}' before end of string")
        if stray:
            raise ValueError(f"Single '{stray}' encountered in format string")
        if name is not None:
            yield (literal, name, spec or "", conversion)
        elif literal or doubled:
            yield (literal + (doubled or "")[:1], None, None, None)


def formatter_field_name_split(name: str) -> tuple[Any, Iterator[tuple[bool, Any]]]:
    first = re.split(r"[.\[]", name)[0]
    steps = re.findall(r"\.([^.\[]*)|\[([^\]]*)\]", name[len(first) :])
    rest = [(True, attribute) if attribute else (False, int(key) if key.isdigit() else key) for attribute, key in steps]
    return (int(first) if first.isdigit() else first, iter(rest))
