"""`str.format` with `__format__`, and `format_map`."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from runtime.attributes import get
from runtime.formatting import format_value
from runtime.members import method

__all__ = ["format_", "format_map"]

_PIECE = re.compile(r"\{\{|\}\}|\{(?:[^{}]|\{[^{}]*\})*\}|[{}]|[^{}]+")
_FIELD = re.compile(r"(?s)\{([^.\[!:]*)((?:\.[^.\[!:]+|\[[^\]]+\])*)(?:!([rsa]))?(?::(.*))?\}")
_STEP = re.compile(r"\.[^.\[]+|\[[^\]]+\]")


def _field(piece: str, args: Any, named: Any, numbers: Iterator[int]) -> Any:
    found = _FIELD.fullmatch(piece)
    if found is None:
        raise ValueError(
            f"Single '{piece}' encountered in format string" if len(piece) == 1 else "Invalid format string"
        )
    name, steps, conversion, specification = found.groups()
    if name and not name.isdigit():
        value = named[name]
    else:
        index = int(name) if name else next(numbers)
        if index >= len(args):
            raise IndexError(f"Replacement index {index} out of range for positional args tuple")
        value = args[index]
    for step in _STEP.findall(steps):
        value = (
            get(value, step[1:]) if step[0] == "." else value[int(step[1:-1]) if step[1:-1].isdigit() else step[1:-1]]
        )
    if conversion:
        value = str(value) if conversion == "s" else repr(value) if conversion == "r" else f"{value!a}"
    return format_value(value, _filled(specification or "", args, named, numbers))


def _filled(template: str, args: Any, named: Any, numbers: Iterator[int]) -> str:
    pieces = _PIECE.findall(template)
    return "".join(
        [it[0] if it in ("{{", "}}") else _field(it, args, named, numbers) if it[0] in "{}" else it for it in pieces]
    )


@method(str)
def format_(self: str, /, *args: Any, **kwargs: Any) -> str:
    return _filled(self, args, kwargs, count())


@method(str)
def format_map(self: str, mapping: Any, /) -> str:
    return _filled(self, (), mapping, count())
