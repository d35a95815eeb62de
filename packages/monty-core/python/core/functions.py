"""What functions, methods and frames show of themselves."""

from typing import Any

from _interpreter import function_info, get_field, instance_dict, loaded_modules, method_parts, set_field
from core.scopes import SCRIPT_GLOBALS
from core.values import address, type_name

_KIND_FLAGS = {"generator": 0x20, "coroutine": 0x80, "async_generator": 0x200}


def describe_method(method: Any) -> str:
    function, instance = method_parts(method)
    if type_name(function) == "method_descriptor":
        return f"<built-in method {function.__name__} of {type_name(instance)} object at {address(instance)}>"
    return f"<bound method {getattr(function, '__qualname__', '?')} of {instance!r}>"


def assignable(index: int, name: str, read: Any) -> Any:
    """An attribute that `read` works out until it is assigned. A field then holds it, in a tuple."""

    def get(function: Any) -> Any:
        assigned = get_field(function, index)
        return read(function) if assigned is None else assigned[0]

    def assign(function: Any, value: Any) -> None:
        if name in ("__name__", "__qualname__") and not isinstance(value, str):
            raise TypeError(f"{name} must be set to a string object")
        set_field(function, index, (value,))

    return property(get, assign, lambda function: assign(function, None))


def default_values(function: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Those of the positional parameters, and those of the keyword-only ones."""
    values = function_info(function, "defaults") or ()
    names = [
        name for name, kind, has_default in function_info(function, "parameters") or () if kind == 3 and has_default
    ]
    split = len(values) - len(names)
    return values[:split], {names[index]: values[split + index] for index in range(len(names))}


class code:
    """The names and the place of a function. It has no bytecode."""

    def __init__(self, name: str, filename: str) -> None:
        self.co_name = self.co_qualname = name
        self.co_filename = filename

    def __repr__(self) -> str:
        return f'<code object {self.co_name} at {address(self)}, file "{self.co_filename}">'


def code_of(function: Any) -> Any:
    parameters = function_info(function, "parameters")
    if parameters is None:
        raise AttributeError(f"'{type_name(function)}' object has no attribute '__code__'")
    filename, name, line = function_info(function, "place")[:3]
    kinds = [kind for _, kind, _ in parameters]
    # CPython puts `*args` after the keyword-only parameters.
    names = [name for wanted in (0, 1, 3, 2, 4) for name, kind, _ in parameters if kind == wanted]
    made: Any = code(name, filename)
    made.co_firstlineno = line
    made.co_qualname = function_info(function, "qualname")
    made.co_argcount = kinds.count(0) + kinds.count(1)
    made.co_posonlyargcount, made.co_kwonlyargcount = kinds.count(0), kinds.count(3)
    made.co_varnames = (*names, *[name for name in function_info(function, "locals") if name not in names])
    made.co_nlocals = len(made.co_varnames)
    made.co_freevars = tuple(sorted([name for name, _ in function_info(function, "closure")]))
    made.co_flags = 3 | 4 * (2 in kinds) | 8 * (4 in kinds) | _KIND_FLAGS.get(function_info(function, "kind"), 0)
    return made


class frame:
    """Where a frame was. Its variables are not kept."""

    f_back = None

    def __init__(self, name: str, filename: str, line: int) -> None:
        self.f_code, self.f_lineno = code(name, filename), line

    @property
    def f_globals(self) -> Any:
        for module in loaded_modules().values():
            names = instance_dict(module) or {}
            if names.get("__file__") == self.f_code.co_filename:
                return names
        return SCRIPT_GLOBALS

    @property
    def f_locals(self) -> Any:
        raise NotImplementedError("a frame's variables cannot be read here; pass the values along")

    def clear(self) -> None:
        pass
