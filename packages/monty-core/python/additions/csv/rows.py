"""The engine parses and formats rows. What it cannot do is wait for the host while it reads or writes them."""

from typing import Any

from _interpreter import builtin_type, engine_module, is_scripted
from core.memory_files import InMemory

__all__ = [
    "field_size_limit",
    "get_dialect",
    "list_dialects",
    "reader",
    "register_dialect",
    "unregister_dialect",
    "writer",
]

_engine = engine_module("csv")
_Dialect = _engine.Dialect
_dialects = {name: _engine.get_dialect(name) for name in _engine.list_dialects()}
_BATCH_CHARS = 65536
# Named here so that the type checker, whose stub takes no limit, lets one through.
field_size_limit = _engine.field_size_limit


def get_dialect(name: str) -> Any:
    if name not in _dialects:
        raise _engine.Error("unknown dialect")
    return _dialects[name]


def _resolved(dialect: Any, options: dict[str, Any]) -> Any:
    given = [] if dialect is None else [get_dialect(dialect) if isinstance(dialect, str) else dialect]
    return _Dialect(*given, **options)


def register_dialect(name: str, dialect: Any = None, /, **options: Any) -> None:
    _dialects[name] = _resolved(dialect, options)


def unregister_dialect(name: str) -> None:
    get_dialect(name)
    del _dialects[name]


def list_dialects() -> list[str]:
    return list(_dialects)


class _Starved(Exception):
    pass


class _Reader:
    """Gives the engine the lines of one row. If they run out, it fetches more and starts that row again."""

    def __init__(self, lines: Any, dialect: Any) -> None:
        self.dialect = dialect
        self.line_num = 0
        self._lines = iter(lines)

    def __iter__(self) -> Any:
        return self

    def _is_plain(self, line: str) -> bool:
        """Whether the row must end with this line."""
        return self.dialect.escapechar is None and (self.dialect.quotechar or '"') not in line

    def __next__(self) -> Any:
        lines, is_last = [next(self._lines)], False
        if type(lines[0]) is str and self._is_plain(lines[0]):
            self.line_num += 1
            return next(_engine.reader(lines, self.dialect))
        while True:
            try:
                row = next(_engine.reader(lines if is_last else _then_starve(lines), self.dialect))
            except _Starved:
                line = next(self._lines, None)
                is_last = line is None
                lines += [] if is_last else [line]
            else:
                self.line_num += len(lines)
                return row


def _then_starve(lines: list[str]) -> Any:
    yield from lines
    raise _Starved


def _never_waits(lines: Any) -> bool:
    if isinstance(lines, InMemory):
        lines._readable()
        return lines.is_exhausted
    return not is_scripted(lines) or type(lines) is builtin_type("_io.TextIOWrapper")


def reader(csvfile: Any, dialect: Any = None, /, **options: Any) -> Any:
    dialect = _resolved(options.pop("dialect", dialect), options)
    return _engine.reader(csvfile, dialect) if _never_waits(csvfile) else _Reader(csvfile, dialect)


class _DictReaderClass(type):
    def __instancecheck__(cls, value: Any) -> bool:
        is_engine_reader = cls.__base__ is QuickDictReader and type(value) is _engine.DictReader
        return is_engine_reader or type.__instancecheck__(cls, value)


class QuickDictReader(metaclass=_DictReaderClass):
    """The base of CPython's `DictReader`. It gives the engine's, which is several times quicker, where that will do."""

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Any:
        is_usual = cls.__base__ is QuickDictReader and len(args) in (1, 2) and "dialect" not in kwargs
        return _engine.DictReader(*args, **kwargs) if is_usual and _never_waits(args[0]) else object.__new__(cls)


class _Lines:
    def __init__(self) -> None:
        self.held: list[str] = []
        self.write = self.held.append


def _is_other_number(value: Any) -> bool:
    """Whether it is a number that the engine would quote, such as a `Decimal`."""
    kind = type(value)
    return kind not in (str, int, float, bool) and (
        kind is complex or hasattr(kind, "__float__") or hasattr(kind, "__index__")
    )


class _Writer:
    def __init__(self, file: Any, dialect: Any) -> None:
        if not callable(getattr(file, "write", None)):
            raise TypeError('argument 1 must have a "write" method')
        lines = _Lines()
        self.dialect = dialect
        self._write = file.write
        # Each write to a real file is a call to the host.
        self._batch_chars = _BATCH_CHARS if hasattr(file, "mode") else 0
        self._held = lines.held
        self._has_bare_numbers = dialect.quoting == _engine.QUOTE_NONNUMERIC
        self._format = _engine.writer(lines, dialect)

    def _line(self, row: Any) -> str:
        if self._has_bare_numbers:
            row = list(row)
            if any([_is_other_number(it) for it in row]):
                end = self.dialect.lineterminator
                fields = [str(it) if _is_other_number(it) else self._line([it]).removesuffix(end) for it in row]
                return f"{self.dialect.delimiter.join(fields)}{end}"
        self._format.writerow(list(row) if is_scripted(row) else row)
        return self._held.pop()

    def writerow(self, row: Any, /) -> Any:
        return self._write(self._line(row))

    def writerows(self, rows: Any, /) -> None:
        batch, size = [], 0
        try:
            for row in rows:
                batch.append(self._line(row))
                size += len(batch[-1])
                if size > self._batch_chars:
                    text, batch, size = "".join(batch), [], 0
                    self._write(text)
        finally:
            if batch:
                self._write("".join(batch))


def writer(csvfile: Any, dialect: Any = None, /, **options: Any) -> Any:
    return _Writer(csvfile, _resolved(options.pop("dialect", dialect), options))
