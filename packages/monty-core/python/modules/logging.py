"""Named loggers in a hierarchy. A record does not know the file, line or function that made it."""

from typing import Any

from _log.handlers import FileHandler, Filter, Filterer, Handler, NullHandler, StreamHandler
from _log.records import (
    CRITICAL,
    DEBUG,
    ERROR,
    INFO,
    NOTSET,
    WARNING,
    Formatter,
    LogRecord,
    addLevelName,
    getLevelName,
    level_number,
)

__all__ = [
    "CRITICAL",
    "DEBUG",
    "ERROR",
    "FATAL",
    "FileHandler",
    "Filter",
    "Formatter",
    "Handler",
    "INFO",
    "LogRecord",
    "Logger",
    "NOTSET",
    "NullHandler",
    "StreamHandler",
    "WARN",
    "WARNING",
    "addLevelName",
    "basicConfig",
    "critical",
    "debug",
    "disable",
    "error",
    "exception",
    "getLevelName",
    "getLogger",
    "info",
    "log",
    "root",
    "shutdown",
    "warning",
]

WARN, FATAL = WARNING, CRITICAL
_loggers: dict[str, "Logger"] = {}


class Logger(Filterer):
    _silenced_up_to = NOTSET

    def __init__(self, name: str, level: int | str = NOTSET) -> None:
        super().__init__(level)
        self.name = name
        self.handlers: list[Handler] = []
        self.propagate = True
        self.disabled = False

    def _lineage(self) -> list["Logger"]:
        """This logger and its ancestors, nearest first."""
        if _loggers.get(self.name) is not self:
            return [self]
        parts = self.name.split(".")
        names = [".".join(parts[:count]) for count in range(len(parts), 0, -1)]
        return [*[_loggers[name] for name in names if name in _loggers], root]

    @property
    def parent(self) -> "Logger | None":
        return next(iter(self._lineage()[1:]), None)

    def getChild(self, suffix: str) -> "Logger":
        return getLogger(suffix if self is root else f"{self.name}.{suffix}")

    def getEffectiveLevel(self) -> int:
        return next(iter([logger.level for logger in self._lineage() if logger.level != NOTSET]), NOTSET)

    def isEnabledFor(self, level: int) -> bool:
        return not self.disabled and level > Logger._silenced_up_to and level >= self.getEffectiveLevel()

    def addHandler(self, hdlr: Handler) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Handler) -> None:
        self.handlers = [kept for kept in self.handlers if kept is not hdlr]

    def _reachable_handlers(self) -> list[Handler]:
        found = []
        for logger in self._lineage():
            found += logger.handlers
            if not logger.propagate:
                break
        return found

    def hasHandlers(self) -> bool:
        return len(self._reachable_handlers()) > 0

    def log(self, level: int, msg: Any, *args: Any, exc_info: Any = None, extra: dict[str, Any] | None = None) -> None:
        if not self.isEnabledFor(level):
            return
        record = LogRecord(self.name, level, msg, args, exc_info)
        for key, value in (extra or {}).items():
            if hasattr(record, key):
                raise KeyError(f"Attempt to overwrite {key!r} in LogRecord")
            setattr(record, key, value)
        if self.filter(record):
            for handler in self._reachable_handlers() or ([StreamHandler()] if level >= WARNING else []):
                if level >= handler.level:
                    handler.handle(record)

    def debug(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(DEBUG, msg, *args, **options)

    def info(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(INFO, msg, *args, **options)

    def warning(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(WARNING, msg, *args, **options)

    def error(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(ERROR, msg, *args, **options)

    def critical(self, msg: Any, *args: Any, **options: Any) -> None:
        self.log(CRITICAL, msg, *args, **options)

    def exception(self, msg: Any, *args: Any, exc_info: Any = True, **options: Any) -> None:
        self.log(ERROR, msg, *args, exc_info=exc_info, **options)

    def __repr__(self) -> str:
        return f"<{'RootLogger' if self is root else 'Logger'} {self.name} ({getLevelName(self.getEffectiveLevel())})>"


root = Logger("root", WARNING)


def getLogger(name: str | None = None) -> Logger:
    if not name or name == root.name:
        return root
    if name not in _loggers:
        _loggers[name] = Logger(name)
    return _loggers[name]


def disable(level: int | str = CRITICAL) -> None:
    Logger._silenced_up_to = level_number(level)


def shutdown() -> None:
    """Does nothing, since records are written as they are made."""


def basicConfig(
    *,
    level: int | str | None = None,
    format: str | None = None,
    datefmt: str | None = None,
    style: str = "%",
    stream: Any = None,
    filename: Any = None,
    filemode: str = "a",
    encoding: str | None = None,
    handlers: list[Handler] | None = None,
    force: bool = False,
) -> None:
    if root.handlers and not force:
        return
    if handlers is None:
        if stream is not None and filename is not None:
            raise ValueError("'stream' and 'filename' should not be specified together")
        handlers = [StreamHandler(stream) if filename is None else FileHandler(filename, filemode, encoding)]
    elif stream is not None or filename is not None:
        raise ValueError("'stream' or 'filename' should not be specified together with 'handlers'")
    usual = "%(levelname)s:%(name)s:%(message)s" if style == "%" else "{levelname}:{name}:{message}"
    formatter = Formatter(format or usual, datefmt, style)
    root.handlers = list(handlers)
    for handler in root.handlers:
        handler.formatter = handler.formatter or formatter
    if level is not None:
        root.setLevel(level)


def _on_root(method: Any) -> Any:
    def configured_first(*args: Any, **options: Any) -> None:
        basicConfig()
        method(*args, **options)

    return configured_first


log, debug, info, warning, error, critical, exception = [
    _on_root(method)
    for method in (root.log, root.debug, root.info, root.warning, root.error, root.critical, root.exception)
]
