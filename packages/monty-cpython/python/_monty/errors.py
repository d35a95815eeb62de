"""An exception as the host is told of it, with the frames of scripts and none of ours or of libraries."""

import traceback

from . import scripts
from .calls import AbortedError
from .wire import optional, text, uint

MAX_MESSAGE_CHARS = 64 * 1024
MAX_LINE_CHARS = 1000
MAX_TRACEBACK_CHARS = 1024 * 1024


def shorten(value: str, max_chars: int) -> str:
    return value if len(value) <= max_chars else f"{value[:max_chars]}…"


def with_script_names(printed: str) -> str:
    for filename, (name, _) in scripts.sources.items():
        if filename != name:
            printed = printed.replace(f'File "{filename}"', f'File "{name}"')
    return printed


def keep_script_frames(summary: traceback.TracebackException) -> None:
    summary.stack[:] = [frame for frame in summary.stack if frame.filename in scripts.sources]
    for inner in (summary.__cause__, summary.__context__, *(summary.exceptions or ())):
        if inner:
            keep_script_frames(inner)


def frame_bytes(filename: str, function: str | None, start: tuple[int, int], end: tuple[int, int]) -> bytes:
    name, source = scripts.sources[filename]
    line = [*source.split("\n", start[0])[start[0] - 1 : start[0]], ""][0]
    texts = text(name) + optional(function and text(function) or None) + optional(text(shorten(line, MAX_LINE_CHARS)))
    return texts + b"".join(uint(max(0, number)) for number in (*start, *end))


def place(filename: str, line: int | None, byte_offset: int | None) -> tuple[int, int]:
    """Columns count characters, from 1."""
    source_line = scripts.sources[filename][1].split("\n", line or 1)[(line or 1) - 1]
    return line or 1, len(source_line.encode()[: byte_offset or 0].decode(errors="ignore")) + 1


def describe(error: BaseException, *, is_syntax: bool, hint: str | None) -> bytes:
    shown = RuntimeError(*error.args) if isinstance(error, AbortedError) else error
    summary = traceback.TracebackException.from_exception(shown, lookup_lines=False)
    keep_script_frames(summary)
    message = summary._str  # type: ignore[attr-defined]
    frames = [
        frame_bytes(
            at.filename,
            at.name,
            place(at.filename, at.lineno, at.colno),
            place(at.filename, at.end_lineno, at.end_colno),
        )
        for at in summary.stack
    ]
    if is_syntax and isinstance(error, SyntaxError):
        message = error.msg
        if error.filename in scripts.sources:
            start = (error.lineno or 1, error.offset or 1)
            frames = [
                frame_bytes(error.filename, None, start, (error.end_lineno or start[0], error.end_offset or start[1]))
            ]
    printed = "".join(shorten(part, MAX_MESSAGE_CHARS) for part in summary.format())[-MAX_TRACEBACK_CHARS:]
    return b"".join(
        [
            text(shorten(type(shown).__name__, MAX_LINE_CHARS)),
            text(shorten(message, MAX_MESSAGE_CHARS)),
            text(with_script_names(printed).rstrip("\n")),
            optional(text(hint) if hint else None),
            uint(is_syntax),
            uint(len(frames)),
            *frames,
        ]
    )
