"""What every exception has, and tracebacks."""

from typing import Any

from _interpreter import builtin_type, extends, get_field, instance_dict, new_instance, set_field, traceback_info
from core.exceptions import ARGS, CAUSE, CONTEXT, SUPPRESS_CONTEXT, TRACEBACK, is_exception
from core.functions import frame
from core.values import require_subclass, type_name

_TRACEBACK = builtin_type("traceback")


def _link(error: Any, index: int, other: Any) -> None:
    if other is not None and not is_exception(other):
        raise TypeError(
            f"exception {'cause' if index == CAUSE else 'context'} must be None or derive from BaseException"
        )
    set_field(error, index, other)
    if index == CAUSE:
        set_field(error, SUPPRESS_CONTEXT, True)


def _set_traceback(error: Any, traceback: Any) -> None:
    if traceback is not None and type(traceback) is not _TRACEBACK:
        raise TypeError("__traceback__ must be a traceback or None")
    set_field(error, TRACEBACK, traceback)


@extends("BaseException")
class Base:
    args = property(lambda error: get_field(error, ARGS) or (), lambda error, args: set_field(error, ARGS, tuple(args)))
    __cause__ = property(lambda error: get_field(error, CAUSE), lambda error, cause: _link(error, CAUSE, cause))
    __context__ = property(lambda error: get_field(error, CONTEXT), lambda error, other: _link(error, CONTEXT, other))
    __traceback__ = property(lambda error: get_field(error, TRACEBACK), lambda error, it: _set_traceback(error, it))

    @property
    def __suppress_context__(self: Any) -> bool:
        return get_field(self, SUPPRESS_CONTEXT) is True

    @__suppress_context__.setter
    def __suppress_context__(self: Any, value: Any) -> None:
        if type(value) is not bool:
            raise TypeError("attribute value type must be bool")
        set_field(self, SUPPRESS_CONTEXT, value)

    @staticmethod
    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        require_subclass(cls, BaseException)
        error = new_instance(cls)
        set_field(error, ARGS, args)
        return error

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        if kwargs:
            raise TypeError(f"{type(self).__name__}() takes no keyword arguments")
        set_field(self, ARGS, args)

    def __str__(self: Any) -> str:
        args = get_field(self, ARGS)
        return "" if not args else str(args[0] if len(args) == 1 else args)

    def __repr__(self: Any) -> str:
        return f"{type(self).__name__}({', '.join([repr(argument) for argument in get_field(self, ARGS) or ()])})"

    def __reduce__(self: Any) -> Any:
        names = instance_dict(self)
        return (type(self), self.args, names) if names else (type(self), self.args)

    def __setstate__(self: Any, state: Any, /) -> None:
        for name, value in (state or {}).items():
            setattr(self, name, value)

    def with_traceback(self: Any, traceback: Any, /) -> Any:
        _set_traceback(self, traceback)
        return self

    def add_note(self: Any, note: Any, /) -> None:
        if not isinstance(note, str):
            raise TypeError(f"add_note() argument must be str, not {type_name(note)}")
        if not hasattr(self, "__notes__"):
            self.__notes__ = []
        if not isinstance(self.__notes__, list):
            raise TypeError("Cannot add note: __notes__ is not a list")
        self.__notes__.append(note)


@extends("traceback")
class Traceback:
    tb_lineno = property(lambda entry: traceback_info(entry)[2])
    tb_lasti = -1

    @property
    def tb_next(self: Any) -> Any:
        return get_field(self, 0)

    @tb_next.setter
    def tb_next(self: Any, inner: Any) -> None:
        if inner is not None and type(inner) is not _TRACEBACK:
            raise TypeError(f"expected traceback object or None, got '{type_name(inner)}'")
        entry = inner
        while entry is not None:
            if entry is self:
                raise ValueError("traceback loop detected")
            entry = get_field(entry, 0)
        set_field(self, 0, inner)

    @property
    def tb_frame(self: Any) -> Any:
        filename, function, line = traceback_info(self)[:3]
        return frame(function, filename, line)
