"""Answers the host's questions about the session, which change nothing."""

import codeop
import itertools
import tokenize
from typing import Any

from . import scripts
from .values import safe_repr
from .wire import Reader

NAMES, VARIABLE = 0, 1
PREVIEW_CHARS = 120


def start_of(value: Any, depth: int = 0) -> Any:
    """Enough of a container for its preview."""
    kind, room = type(value), PREVIEW_CHARS >> 2 * depth
    if kind in (str, bytes):
        return value[: PREVIEW_CHARS + 1]
    if kind is dict:
        return (
            {key: start_of(item, depth + 1) for key, item in itertools.islice(value.items(), room + 1)}
            if room
            else value
        )
    if kind in (list, tuple) and room:
        return kind(start_of(item, depth + 1) for item in value[: room + 1])
    return value


def preview(value: object, run_repr: bool) -> str:
    is_safe = run_repr or value is None or type(value) in (bool, int, float, str, bytes)
    shown = safe_repr(start_of(value)) if is_safe else f"<{type(value).__name__} object>"
    return shown if len(shown) <= PREVIEW_CHARS else f"{shown[: PREVIEW_CHARS - 1]}…"


def inspect(request: Reader) -> list[Any]:
    variables = scripts.variables()
    query = request.uint()
    if query == NAMES:
        return list(variables)
    if query == VARIABLE:
        name = request.text()
        return [variables[name]] if name in variables else []
    run_repr = bool(request.uint())
    return [[name, type(value).__name__, preview(value, run_repr)] for name, value in variables.items()]


def continuation(source: str) -> str:
    try:
        if codeop.compile_command(source) is not None:
            return "complete"
        list(tokenize.generate_tokens(iter(source.splitlines(keepends=True)).__next__))
    except tokenize.TokenError:
        return "open-bracket"
    except (SyntaxError, ValueError):
        return "complete"
    return "open-block"
