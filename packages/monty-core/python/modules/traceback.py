"""Tracebacks as text. They show no marks under the failing part of a line, and nothing of the library's frames."""

import sys
from typing import Any

from _interpreter import caller_info, traceback_info
from core.reports import format_exception as _format_whole
from core.text import class_path

__all__ = [
    "FrameSummary",
    "StackSummary",
    "TracebackException",
    "clear_frames",
    "extract_stack",
    "extract_tb",
    "format_exc",
    "format_exception",
    "format_exception_only",
    "format_list",
    "format_stack",
    "format_tb",
    "print_exc",
    "print_exception",
    "print_stack",
    "print_tb",
    "walk_tb",
]

_UNSET: Any = object()


class FrameSummary:
    def __init__(self, filename: str, lineno: int, name: str, *, line: str | None = None) -> None:
        self.filename = filename
        self.lineno = lineno
        self.name = name
        self.line = (line or "").strip()

    def __iter__(self) -> Any:
        return iter((self.filename, self.lineno, self.name, self.line))

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __len__(self) -> int:
        return 4

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (FrameSummary, tuple)) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"<FrameSummary file {self.filename}, line {self.lineno} in {self.name}>"


class StackSummary(list[Any]):
    def format(self) -> list[str]:
        return format_list(self)


def _summary(places: list[Any], limit: int | None) -> StackSummary:
    frames = [FrameSummary(it[0], it[2], it[1], line=it[6]) for it in places if it[0]]
    return StackSummary(frames[:limit] if limit is None or limit >= 0 else frames[limit:])


def _entries(tb: Any) -> Any:
    while tb is not None:
        yield tb
        tb = tb.tb_next


def walk_tb(tb: Any) -> Any:
    return ((it.tb_frame, it.tb_lineno) for it in _entries(tb))


def extract_tb(tb: Any, limit: int | None = None) -> StackSummary:
    return _summary([traceback_info(it) for it in _entries(tb)], limit)


def extract_stack(f: Any = None, limit: int | None = None) -> StackSummary:
    places: list[Any] = []
    while (place := caller_info("place", len(places))) is not None:
        places.append(place)
    return _summary(places[::-1], limit and -limit)


def format_list(extracted_list: Any) -> list[str]:
    return [
        f'  File "{filename}", line {number}, in {name}\n' + (f"    {line}\n" if line else "")
        for filename, number, name, line in extracted_list
    ]


def format_tb(tb: Any, limit: int | None = None) -> list[str]:
    return format_list(extract_tb(tb, limit))


def format_stack(f: Any = None, limit: int | None = None) -> list[str]:
    return format_list(extract_stack(f, limit))


def format_exception_only(exc: Any, /, value: Any = _UNSET) -> list[str]:
    error = exc if value is _UNSET else value
    name, text = class_path(type(error)).removeprefix("__main__."), str(error)
    notes = [f"{line}\n" for note in getattr(error, "__notes__", ()) for line in str(note).split("\n")]
    return [f"{name}{': ' if text else ''}{text}\n", *notes]


def _chained(error: Any, limit: int | None, seen: list[Any]) -> list[str]:
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if earlier is None or [it for it in seen if it is earlier]:
        return []
    link = "During handling of the above exception, another exception occurred"
    if earlier is error.__cause__:
        link = "The above exception was the direct cause of the following exception"
    return [*_chained(earlier, limit, [*seen, error]), *_alone(earlier, earlier.__traceback__, limit), f"\n{link}:\n\n"]


def _alone(error: Any, tb: Any, limit: int | None) -> list[str]:
    frames = format_tb(tb, limit)
    return [*["Traceback (most recent call last):\n"] * bool(frames), *frames, *format_exception_only(error)]


def format_exception(
    exc: Any, /, value: Any = _UNSET, tb: Any = _UNSET, limit: int | None = None, chain: bool = True
) -> list[str]:
    error = exc if value is _UNSET else value
    if error is None:
        return ["NoneType: None\n"]
    if isinstance(error, BaseExceptionGroup):
        return _format_whole(error).splitlines(True)
    earlier = _chained(error, limit, [error]) if chain else []
    return earlier + _alone(error, error.__traceback__ if tb is _UNSET else tb, limit)


def format_exc(limit: int | None = None, chain: bool = True) -> str:
    return "".join(format_exception(sys.exception(), limit=limit, chain=chain))


def _write(lines: list[str], file: Any) -> None:
    (sys.stderr if file is None else file).write("".join(lines))


def print_exception(
    exc: Any, /, value: Any = _UNSET, tb: Any = _UNSET, limit: int | None = None, file: Any = None, chain: bool = True
) -> None:
    _write(format_exception(exc, value, tb, limit, chain), file)


def print_exc(limit: int | None = None, file: Any = None, chain: bool = True) -> None:
    _write([format_exc(limit, chain)], file)


def print_tb(tb: Any, limit: int | None = None, file: Any = None) -> None:
    _write(format_tb(tb, limit), file)


def print_stack(f: Any = None, limit: int | None = None, file: Any = None) -> None:
    _write(format_stack(f, limit), file)


def clear_frames(tb: Any) -> None:
    """A traceback holds no variables."""


class TracebackException:
    def __init__(self, exc_type: Any, exc_value: Any, exc_traceback: Any, *, limit: Any = None, **options: Any) -> None:
        self.exc_type = exc_type
        self.exc_type_str = exc_type.__name__
        self.stack = extract_tb(exc_traceback, limit)
        self._arguments = (exc_type, exc_value, exc_traceback, limit)

    @classmethod
    def from_exception(cls, exc: Any, **options: Any) -> Any:
        return cls(type(exc), exc, exc.__traceback__, **options)

    def format(self, *, chain: bool = True, **options: Any) -> Any:
        return iter(format_exception(*self._arguments, chain))

    def format_exception_only(self) -> Any:
        return iter(format_exception_only(self._arguments[1]))

    def print(self, *, file: Any = None, chain: bool = True) -> None:
        _write(list(self.format(chain=chain)), file)

    def __str__(self) -> str:
        return str(self._arguments[1])
