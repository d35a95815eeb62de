"""Levels, records, and the text that a record becomes."""

# compat: classes exceptions

import re
import time
import traceback
from typing import Any

__all__ = [
    "CRITICAL",
    "DEBUG",
    "ERROR",
    "Formatter",
    "INFO",
    "LogRecord",
    "NOTSET",
    "WARNING",
    "addLevelName",
    "getLevelName",
    "level_number",
]

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = 0, 10, 20, 30, 40, 50
_names = {CRITICAL: "CRITICAL", ERROR: "ERROR", WARNING: "WARNING", INFO: "INFO", DEBUG: "DEBUG", NOTSET: "NOTSET"}
_levels = {"FATAL": CRITICAL, "WARN": WARNING, **{name: level for level, name in _names.items()}}
_UNKNOWABLE = "pathname filename module lineno funcName process thread relativeCreated".split()


def addLevelName(level: int, levelName: str) -> None:
    _names[level] = levelName
    _levels[levelName] = level


def getLevelName(level: Any) -> Any:
    return _names.get(level, _levels.get(level, f"Level {level}"))


def level_number(level: Any) -> int:
    if isinstance(level, int):
        return level
    if not isinstance(level, str):
        raise TypeError(f"Level not an integer or a valid string: {level!r}")
    if level not in _levels:
        raise ValueError(f"Unknown level: {level!r}")
    return _levels[level]


def _describe(exc_info: Any) -> str:
    error = exc_info[1] if isinstance(exc_info, tuple) else exc_info
    return "".join(traceback.format_exception(error)) if isinstance(error, BaseException) else traceback.format_exc()


class LogRecord:
    threadName = "MainThread"
    processName = "MainProcess"

    def __init__(self, name: str, level: int, msg: Any, args: Any, exc_info: Any) -> None:
        self.name = name
        self.levelno = level
        self.levelname = getLevelName(level)
        self.msg = msg
        self.args = args[0] if len(args) == 1 and isinstance(args[0], dict) and args[0] else args
        self.created = time.time()
        self.msecs = self.created % 1 * 1000 // 1
        self.exc_info = exc_info or None
        self.exc_text = _describe(exc_info).removesuffix("\n") if exc_info else None
        self.message = self.asctime = ""

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


class Formatter:
    def __init__(self, fmt: str | None = None, datefmt: str | None = None, style: str = "%") -> None:
        if style not in ("%", "{"):
            raise NotImplementedError(f"the logging style {style!r} is not supported; use style='%'")
        self._fmt = fmt or ("%(message)s" if style == "%" else "{message}")
        self._style = style
        self._fields = re.findall(r"%\((\w+)\)" if style == "%" else r"\{(\w+)", self._fmt.replace(style * 2, ""))
        self.datefmt = datefmt
        if not self._fields:
            reason = f"Invalid format '{fmt}' for '%' style" if style == "%" else "invalid format: no fields"
            raise ValueError(reason)
        for field in self._fields:
            if field in _UNKNOWABLE:
                raise NotImplementedError(f"the logging field {field!r} is not supported; leave it out of the format")

    def formatTime(self, record: LogRecord, datefmt: str | None = None) -> str:
        return time.strftime(datefmt or f"%Y-%m-%d %H:%M:%S,{int(record.msecs):03}", time.localtime(record.created))

    def format(self, record: LogRecord) -> str:
        record.message = record.getMessage()
        if "asctime" in self._fields:
            record.asctime = self.formatTime(record, self.datefmt)
        values = {field: getattr(record, field) for field in self._fields}
        text = self._fmt % values if self._style == "%" else self._fmt.format(**values)
        return text.removesuffix("\n") + "\n" + record.exc_text if record.exc_text else text
