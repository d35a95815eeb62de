"""What particular exceptions have.

The engine and the host give an exception only as a type and a text. `__adopt__` then fills in what the text implies,
or gives a better exception in its place.
"""

from typing import Any

from _interpreter import builtin, class_info, extends, field, get_field, instance_dict, set_field
from core.exceptions import ARGS, OWN, is_exception_class

_OS_ERRORS = {
    1: "PermissionError",
    2: "FileNotFoundError",
    3: "ProcessLookupError",
    4: "InterruptedError",
    10: "ChildProcessError",
    11: "BlockingIOError",
    13: "PermissionError",
    17: "FileExistsError",
    20: "NotADirectoryError",
    21: "IsADirectoryError",
    32: "BrokenPipeError",
    103: "ConnectionAbortedError",
    104: "ConnectionResetError",
    108: "BrokenPipeError",
    110: "TimeoutError",
    111: "ConnectionRefusedError",
    114: "BlockingIOError",
    115: "BlockingIOError",
}
_INDENTATION_MESSAGES = ("Expected an indented block", "Unexpected indentation", "unindent does not match")


def _message(error: Any) -> Any:
    args = get_field(error, ARGS)
    return args[0] if args and type(args[0]) is str else ""


def _named_by_host(error: Any) -> Any:
    """The host puts the name of a class that the engine lacks before the message."""
    name, mark, message = _message(error).partition(": ")
    cls: Any = builtin(name, None) if mark and name.isidentifier() and name[0].isupper() else None
    if is_exception_class(cls) and issubclass(cls, Exception) and not class_info(cls, "is_builtin"):
        return None if cls is ExceptionGroup else cls(message) if message else cls()
    return None


def _implied(index: int, summary: Any) -> Any:
    """An attribute that comes from `args` until it is assigned."""

    def read(error: Any) -> Any:
        value = get_field(error, index)
        return summary(error) if value is None else value

    return property(read, lambda error, value: set_field(error, index, value))


def _quoted_after(error: Any, words: str) -> Any:
    _, mark, rest = _message(error).partition(f"{words} '")
    return rest.partition("'")[0] if mark else None


def _fill(error: Any, args: tuple[Any, ...], keywords: dict[str, Any], names: tuple[str, ...]) -> None:
    set_field(error, ARGS, args)
    for name, value in keywords.items():
        if name not in names:
            raise TypeError(f"{type(error).__name__}() got an unexpected keyword argument '{name}'")
        set_field(error, OWN + names.index(name), value)


@extends("KeyError")
class Key:
    def __str__(self: Any) -> str:
        args = get_field(self, ARGS)
        return "" if not args else repr(args[0] if len(args) == 1 else args)


@extends("StopIteration")
class Stop:
    value = _implied(OWN, lambda error: error.args[0] if error.args else None)


@extends("SystemExit")
class Exit:
    code = _implied(OWN, lambda error: error.args[0] if len(error.args) == 1 else error.args or None)


@extends("RuntimeError")
class Runtime:
    def __adopt__(self: Any) -> Any:
        return _named_by_host(self) if type(self) is RuntimeError else None


@extends("AttributeError")
class Attribute:
    name = _implied(OWN, lambda error: _quoted_after(error, "has no attribute"))
    obj = field(OWN + 1)

    def __init__(self: Any, /, *args: Any, **keywords: Any) -> None:
        _fill(self, args, keywords, ("name", "obj"))


@extends("NameError")
class Name:
    name = _implied(OWN, lambda error: _quoted_after(error, "name") or _quoted_after(error, "free variable"))

    def __init__(self: Any, /, *args: Any, **keywords: Any) -> None:
        _fill(self, args, keywords, ("name",))


@extends("ImportError")
class Import:
    name = field(OWN)
    path = field(OWN + 1)
    name_from = field(OWN + 2)
    msg = _implied(OWN + 3, lambda error: error.args[0] if len(error.args) == 1 else None)

    def __init__(self: Any, /, *args: Any, **keywords: Any) -> None:
        _fill(self, args, keywords, ("name", "path", "name_from"))


@extends("SyntaxError")
class Syntax:
    msg = _implied(OWN, lambda error: error.args[0] if error.args else None)
    filename = field(OWN + 1)
    lineno = field(OWN + 2)
    offset = field(OWN + 3)
    text = field(OWN + 4)
    end_lineno = None
    end_offset = None
    print_file_and_line = None

    def __init__(self: Any, /, *args: Any) -> None:
        set_field(self, ARGS, args)
        if len(args) == 2:
            self.filename, self.lineno, self.offset, self.text, *end = args[1]
            if end:
                self.end_lineno, self.end_offset = end

    def __adopt__(self: Any) -> Any:
        message, mark, place = _message(self).removesuffix(")").rpartition(" (")
        filename, _, line = place.rpartition(", line ")
        if not mark or not line.isdigit():
            return None
        cls = IndentationError if message.startswith(_INDENTATION_MESSAGES) else type(self)
        return cls(message, (filename, int(line), None, None))

    def __str__(self: Any) -> str:
        place = [self.filename.rpartition("/")[2]] if isinstance(self.filename, str) else []
        if type(self.lineno) is int:
            place.append(f"line {self.lineno}")
        return f"{self.msg} ({', '.join(place)})" if place else str(self.msg)


def _unquoted(text: str) -> Any:
    return text[1:-1].replace("\\\\", "\0").replace("\\'", "'").replace("\\n", "\n").replace("\0", "\\")


@extends("OSError")
class System:
    errno = field(OWN)
    strerror = field(OWN + 1)
    filename = field(OWN + 2)
    filename2 = field(OWN + 3)

    @staticmethod
    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        if cls is OSError and 2 <= len(args) <= 5 and isinstance(args[0], int):
            cls = builtin(_OS_ERRORS.get(args[0], "OSError"), None)
        return BaseException.__new__(cls, *args)

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        BaseException.__init__(self, *args, **kwargs)
        if 2 <= len(args) <= 5:
            parts = (*args, None, None, None)
            for offset, index in enumerate((0, 1, 2, 4)):
                set_field(self, OWN + offset, parts[index])
            if parts[2] is not None:
                set_field(self, ARGS, args[:2])

    def __adopt__(self: Any) -> Any:
        number, mark, rest = _message(self).removeprefix("[Errno ").partition("] ")
        if not mark or not number.isdigit():
            return _named_by_host(self) if type(self) is OSError else None
        cut = min([rest.find(start) % (len(rest) + 1) for start in (": '", ': "')])
        first, _, second = rest[cut + 2 :].partition(" -> ")
        names = [_unquoted(first), None, _unquoted(second) if second else None] if first else []
        error = type(self)(int(number), rest[:cut], *names)
        # The host may have added a remark after the path, and none of its words are to be lost.
        return error if str(error) == _message(self) else type(self)(int(number), rest)

    def __str__(self: Any) -> str:
        if self.filename is None and (self.errno is None or self.strerror is None):
            return BaseException.__str__(self)
        names = " -> ".join([repr(name) for name in (self.filename, self.filename2) if name is not None])
        return f"[Errno {self.errno}] {self.strerror}{': ' if names else ''}{names}"

    def __reduce__(self: Any) -> Any:
        recipe: Any = BaseException.__reduce__(self)
        cls, args, *state = recipe
        return (cls, args if self.filename is None else (*args, self.filename, None, self.filename2), *state)


def _reason(error: Any) -> Any:
    """There is no field left for it."""
    return instance_dict(error).get(
        "reason", error.args[4] if len(error.args) == 5 else _message(error).rpartition(": ")[2]
    )


def _culprit(error: Any) -> str:
    start, end, is_decoding = error.start, error.end, isinstance(error, UnicodeDecodeError)
    if end != start + 1 or not 0 <= start < len(error.object):
        return f"{'bytes' if is_decoding else 'characters'} in position {start}-{end - 1}"
    if is_decoding:
        return f"byte 0x{error.object[start]:02x} in position {start}"
    code = ord(error.object[start])
    escape = f"x{code:02x}" if code < 0x100 else f"u{code:04x}" if code < 0x10000 else f"U{code:08x}"
    return f"character '\\{escape}' in position {start}"


@extends("UnicodeDecodeError", "UnicodeEncodeError")
class Unicode:
    encoding = field(OWN)
    object = field(OWN + 1)
    start = field(OWN + 2)
    end = field(OWN + 3)
    reason = property(lambda error: _reason(error), lambda error, reason: instance_dict(error).update(reason=reason))

    def __init__(self: Any, /, *args: Any) -> None:
        if len(args) != 5:
            raise TypeError(f"function takes exactly 5 arguments ({len(args)} given)")
        set_field(self, ARGS, args)
        self.encoding, self.object, self.start, self.end = args[:4]

    def __adopt__(self: Any) -> None:
        head, mark, rest = _message(self).rpartition(" in position ")
        bounds = rest.partition(": ")[0].split("-")
        if mark and all([bound.isdigit() for bound in bounds]):
            self.encoding = head[1:].partition("'")[0]
            self.start, self.end = int(bounds[0]), int(bounds[-1]) + 1

    def __str__(self: Any) -> str:
        if self.object is None:
            return BaseException.__str__(self)
        verb = "decode" if isinstance(self, UnicodeDecodeError) else "encode"
        return f"'{self.encoding}' codec can't {verb} {_culprit(self)}: {self.reason}"
