"""Where records go."""

# compat: redirect

import os
import sys
from typing import Any

from _log.records import NOTSET, Formatter, LogRecord, level_number

__all__ = ["FileHandler", "Filter", "Filterer", "Handler", "NullHandler", "StreamHandler"]


class Filter:
    def __init__(self, name: str = "") -> None:
        self.name = name

    def filter(self, record: LogRecord) -> bool:
        return self.name == "" or f"{record.name}.".startswith(self.name + ".")


class Filterer:
    def __init__(self, level: int | str = NOTSET) -> None:
        self.level = level_number(level)
        self.filters: list[Any] = []

    def setLevel(self, level: int | str) -> None:
        self.level = level_number(level)

    def addFilter(self, filter: Any) -> None:
        if filter not in self.filters:
            self.filters.append(filter)

    def removeFilter(self, filter: Any) -> None:
        self.filters = [kept for kept in self.filters if kept != filter]

    def filter(self, record: LogRecord) -> bool:
        for test in self.filters:
            if not (test.filter(record) if hasattr(test, "filter") else test(record)):
                return False
        return True


class Handler(Filterer):
    formatter: Formatter | None = None

    def setFormatter(self, fmt: Formatter | None) -> None:
        self.formatter = fmt

    def format(self, record: LogRecord) -> str:
        return (self.formatter or Formatter()).format(record)

    def handle(self, record: LogRecord) -> None:
        if self.filter(record):
            self.emit(record)

    def emit(self, record: LogRecord) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass


class NullHandler(Handler):
    def emit(self, record: LogRecord) -> None:
        pass


class StreamHandler(Handler):
    terminator = "\n"

    def __init__(self, stream: Any = None) -> None:
        super().__init__()
        self.stream = sys.stderr if stream is None else stream

    def emit(self, record: LogRecord) -> None:
        try:
            text = self.format(record)
        except (TypeError, ValueError, KeyError, AttributeError) as error:
            # A faulty log call is reported, and never stops the program.
            print(
                f"--- Logging error ---\n{error!r}\nMessage: {record.msg!r}\nArguments: {record.args}", file=sys.stderr
            )
            return
        print(text, end=self.terminator, file=self.stream, flush=True)


class FileHandler(StreamHandler):
    def __init__(self, filename: Any, mode: str = "a", encoding: str | None = None) -> None:
        self.baseFilename = os.path.abspath(filename)
        super().__init__(open(self.baseFilename, mode, encoding=encoding))

    def close(self) -> None:
        self.stream.close()
