"""Exception classes. The engine raises only its own types, so an instance travels as a carrier of the nearest one."""

from collections import deque
from collections.abc import Callable
from typing import Any

from runtime.base import CLASS, class_name, class_of
from runtime.classes import FOREIGN, assemble
from runtime.lineage import is_instance, lineage

__all__ = ["catches", "caught", "describe_error", "exit_arguments", "raising", "reraising", "with_any_arguments"]

# Pairs of a carrier and its instance, from `raise` until a handler takes them.
_in_flight: deque[tuple[BaseException, Any]] = deque(maxlen=32)
# Attributes of the engine's own exceptions, which cannot hold any. Only recent ones are kept.
_extras: dict[int, tuple[BaseException, dict[str, Any]]] = {}
_MAX_EXTRAS = 1000
_stand_ins: dict[Any, Any] = {}
# Builtin classes that the engine lacks. The host raises one as its parent, with the name before the message.
SUPPLIED: dict[str, Any] = {}
# The exception that a handler took last.
LATEST: list[Any] = [None]
_BY_ERRNO = {
    2: FileNotFoundError,
    13: PermissionError,
    17: FileExistsError,
    20: NotADirectoryError,
    21: IsADirectoryError,
}


def extras(error: BaseException) -> dict[str, Any]:
    if len(_extras) > _MAX_EXTRAS:
        _extras.pop(next(iter(_extras)))
    return _extras.setdefault(id(error), (error, {}))[1]


def _init(self: Any, *args: Any) -> None:
    self.args = args


def _text(self: Any) -> str:
    return "" if not self.args else str(self.args[0] if len(self.args) == 1 else self.args)


def _add_note(self: Any, note: str) -> None:
    self.__notes__ = [*getattr(self, "__notes__", []), note]


def _os_init(self: Any, *args: Any) -> None:
    self.args = args
    if 2 <= len(args) <= 3:
        self.errno, self.strerror, self.filename = (*args, None)[:3]
        self.args = args[:2]


def _os_text(self: Any) -> str:
    if self.strerror is None:
        return _text(self)
    return f"[Errno {self.errno}] {self.strerror}" + ("" if self.filename is None else f": {self.filename!r}")


def _finish(cls: Any, members: dict[str, Any]) -> None:
    cls.__monty_carrier__ = [it for it in lineage(cls) if not hasattr(it, "__monty_names__")][0]
    initialize = members["__init__"]

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        # CPython sets these before `__init__`, which need not call its parent's.
        if not hasattr(self, "args"):
            self.args = args
        initialize(self, *args, **kwargs)

    cls.__init__ = __init__


def _carry(error: Any) -> Any:
    try:
        text = str(error)
    except Exception:
        text = "<exception str() failed>"
    carrier = error.__monty_carrier__(text)
    _in_flight.append((carrier, error))
    return carrier


FOREIGN[BaseException] = {
    "__init__": _init,
    "__str__": _text,
    "__repr__": lambda self: f"{type(self).__name__}({', '.join([repr(it) for it in self.args])})",
    "__cause__": None,
    "__traceback__": None,
    "add_note": _add_note,
    "with_traceback": lambda self, traceback: self,
    "__monty_finish_error": _finish,
    "__monty_carry__": _carry,
}
FOREIGN[KeyError] = {"__str__": lambda self: repr(self.args[0]) if len(self.args) == 1 else _text(self)}
FOREIGN[OSError] = {"__init__": _os_init, "__str__": _os_text, "errno": None, "strerror": None, "filename": None}


def with_any_arguments(kind: Any) -> Callable[..., Any]:
    """A constructor for one of the engine's exception classes that takes more than one string."""

    def construct(*args: Any) -> Any:
        if not args or (len(args) == 1 and type(args[0]) is str):
            return kind(*args)
        if class_name(kind) == "JSONDecodeError":
            message, text, at = args
            line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
            return kind(f"{message}: line {line} column {column} (char {at})")
        exact = _BY_ERRNO.get(args[0], kind) if kind is OSError and len(args) > 1 and type(args[0]) is int else kind
        if exact not in _stand_ins:
            _stand_ins[exact] = assemble(class_name(exact), 0, [exact], {})
            _stand_ins[exact].__monty_facade__ = exact
        error = _stand_ins[exact](*args)
        if kind is SystemExit or kind is StopIteration:
            setattr(error, "code" if kind is SystemExit else "value", args[0])
        return error

    return construct


def raising(error: Any, *cause: Any) -> Any:
    """What the engine is to raise for `raise error from cause`."""
    if type(error) is CLASS and BaseException in lineage(error):
        error = error()
    if hasattr(type(error), "__monty_carry__"):
        if cause:
            error.__cause__ = cause[0]
        return _carry(error)
    if cause and isinstance(error, BaseException):
        extras(error)["__cause__"] = cause[0]
    return error


def caught(carrier: Any) -> Any:
    """The exception that the user raised."""
    if not isinstance(carrier, BaseException):
        return carrier
    # Passing through the engine's native code makes a copy.
    for known, error in reversed(_in_flight):
        if known is carrier or (type(known) is type(carrier) and known.args == carrier.args):
            return error
    name, _, message = str(carrier).partition(": ")
    if name in SUPPLIED and type(carrier).__name__ in ("OSError", "RuntimeError"):
        return SUPPLIED[name](message) if message else SUPPLIED[name]()
    return carrier


def catches(error: Any, kinds: Any) -> bool:
    """Whether a handler for `kinds` takes the exception, which then is no longer in flight."""
    if not is_instance(error, kinds):
        return False
    LATEST[0] = error
    if _in_flight and not isinstance(error, BaseException):
        others = [pair for pair in _in_flight if pair[1] is not error]
        _in_flight.clear()
        _in_flight.extend(others)
    return True


def reraising(error: Any) -> None:
    """Comes before a bare `raise`, which sends the old carrier on with its traceback."""
    raising(error)


def exit_arguments(carrier: Any) -> tuple[Any, Any, None]:
    error = caught(carrier)
    return (None if error is None else class_of(error), error, None)


def describe_error(carrier: BaseException) -> tuple[str, str] | None:
    """The class name and text of the instance behind an exception that ended the feed."""
    error = caught(carrier)
    _in_flight.clear()
    return None if error is carrier else (type(error).__name__, str(error))
