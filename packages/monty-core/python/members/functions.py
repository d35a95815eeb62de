"""Functions, methods and cells."""

from typing import Any

from _interpreter import (
    bind,
    cell_contents,
    extends,
    function_info,
    get_field,
    make_method,
    method_parts,
    set_defaults,
    set_field,
)
from core.annotations import function_annotations
from core.functions import assignable, code_of, default_values, describe_method
from core.scopes import SCRIPT_GLOBALS
from core.values import address


def _parts(builtin: Any) -> tuple[Any, Any]:
    """A builtin function, or one of the engine's methods and what it is bound to."""
    try:
        return method_parts(builtin)
    except TypeError:
        return builtin, None


@extends("function")
class Function:
    NATIVE = "__call__"

    __name__ = assignable(0, "__name__", lambda function: function_info(function, "name"))
    __qualname__ = assignable(1, "__qualname__", lambda function: function_info(function, "qualname"))
    __doc__ = assignable(2, "__doc__", lambda function: function_info(function, "doc"))
    __module__ = assignable(3, "__module__", lambda function: function_info(function, "owner"))
    __type_params__ = assignable(4, "__type_params__", lambda function: ())
    __code__ = property(lambda function: code_of(function))

    @property
    def __annotations__(self: Any) -> Any:
        if get_field(self, 5) is None:
            if function_info(self, "kind") == "native":
                return {}
            annotate = get_field(self, 6)
            set_field(self, 5, function_annotations(self) if annotate is None else annotate(1))
        return get_field(self, 5)

    @__annotations__.setter
    def __annotations__(self: Any, annotations: Any) -> None:
        if annotations is not None and not isinstance(annotations, dict):
            raise TypeError("__annotations__ must be set to a dict object")
        set_field(self, 5, {} if annotations is None else annotations)

    @property
    def __annotate__(self: Any) -> Any:
        if get_field(self, 6) is None and (get_field(self, 5) or function_info(self, "annotations")):
            return lambda format, /: dict(get_field(self, 5) or function_annotations(self, format))
        return get_field(self, 6)

    @__annotate__.setter
    def __annotate__(self: Any, annotate: Any) -> None:
        if annotate is not None:
            set_field(self, 5, None)
            set_field(self, 6, annotate)

    @property
    def __defaults__(self: Any) -> Any:
        return default_values(self)[0] or None

    @__defaults__.setter
    def __defaults__(self: Any, values: Any) -> None:
        if values is not None and not isinstance(values, tuple):
            raise TypeError("__defaults__ must be set to a tuple object")
        set_defaults(self, (*(values or ()), *default_values(self)[1].values()))

    @property
    def __kwdefaults__(self: Any) -> Any:
        return default_values(self)[1] or None

    @__kwdefaults__.setter
    def __kwdefaults__(self: Any, values: Any) -> None:
        positional, named = default_values(self)
        if set(values or ()) != set(named):
            raise NotImplementedError("which parameters have default values cannot change; define a new function")
        set_defaults(self, (*positional, *[values[name] for name in named]))

    @property
    def __globals__(self: Any) -> Any:
        scope = function_info(self, "globals")
        return SCRIPT_GLOBALS if scope is None else scope

    @property
    def __closure__(self: Any) -> Any:
        cells = dict(function_info(self, "closure") or ())
        return tuple([cells[name] for name in sorted(cells)]) or None

    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:
        return self if instance is None else make_method(self, instance)

    def __repr__(self: Any) -> str:
        return f"<function {self.__qualname__} at {address(self)}>"


@extends("method")
class Method:
    NATIVE = "__call__ __eq__ __ne__ __hash__"

    __func__ = property(lambda method: method_parts(method)[0])
    __self__ = property(lambda method: method_parts(method)[1])
    __doc__ = property(lambda method: method.__func__.__doc__)
    __dict__ = property(lambda method: method.__func__.__dict__)
    __annotations__ = property(lambda method: method.__func__.__annotations__)

    def __new__(cls: Any, function: Any, instance: Any, /) -> Any:
        if not callable(function):
            raise TypeError("first argument must be callable")
        if instance is None:
            raise TypeError("instance must not be None")
        return make_method(function, instance)

    def __dir__(self: Any) -> list[str]:
        return list({*object.__dir__(self), *getattr(self.__func__, "__dict__", ())})

    def __repr__(self: Any) -> str:
        return describe_method(self)


@extends("builtin_function_or_method")
class Builtin:
    NATIVE = "__call__ __eq__ __ne__ __hash__"

    __name__ = property(lambda builtin: function_info(_parts(builtin)[0], "name"))
    __qualname__ = property(lambda builtin: function_info(_parts(builtin)[0], "qualname"))
    __module__ = property(lambda builtin: "builtins" if _parts(builtin)[0] is builtin else None)
    __self__ = property(lambda builtin: _parts(builtin)[1])

    def __repr__(self: Any) -> str:
        return f"<built-in function {self.__name__}>" if _parts(self)[0] is self else describe_method(self)


@extends("method_descriptor")
class MethodDescriptor:
    NATIVE = "__call__"

    __name__ = property(lambda method: function_info(method, "name"))
    __qualname__ = property(lambda method: function_info(method, "qualname"))
    __objclass__ = property(lambda method: function_info(method, "owner"))

    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:
        return bind(self, instance, owner)

    def __repr__(self: Any) -> str:
        return f"<method '{self.__name__}' of '{self.__objclass__.__name__}' objects>"


@extends("functools.partial", "functools._lru_cache_wrapper")
class Callable:
    NATIVE = "__call__"


@extends("cell")
class Cell:
    cell_contents = property(lambda cell: cell_contents(cell), lambda cell, value: cell_contents(cell, value))
