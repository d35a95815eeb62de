"""The variables of the script and its frames, and running source among them."""

from typing import Any

from _interpreter import (
    caller_info,
    compile_source,
    rename_class,
    script_variable,
    script_variables,
    set_script_variable,
    takes_over,
    unwrap,
)
from core.imports import import_module
from core.values import MISSING, has_special, plain, type_name

__all__ = ["compile", "globals"]


class ScriptGlobals(dict):  # type: ignore[type-arg]
    """The script's variables live in numbered slots, so this dict keeps nothing itself."""

    __slots__ = ()

    def __native__(self) -> dict[str, Any]:
        return {"__name__": "__main__", **script_variables()}

    def __getitem__(self, name: Any) -> Any:
        value = self.get(name, MISSING)
        if value is MISSING:
            raise KeyError(name)
        return value

    def __setitem__(self, name: Any, value: Any) -> None:
        if not isinstance(name, str):
            raise NotImplementedError("the keys of `globals()` must be strings; keep other keys in a dict of your own")
        set_script_variable(unwrap(name), value)

    def __delitem__(self, name: Any) -> None:
        self.pop(name)

    def __contains__(self, name: Any) -> bool:
        return self.get(name, MISSING) is not MISSING

    def __getattribute__(self, name: str) -> Any:
        if name in ("keys", "values", "items", "copy"):
            return getattr(plain(self), name)
        return object.__getattribute__(self, name)

    def __iter__(self) -> Any:
        return iter(plain(self))

    def __reversed__(self) -> Any:
        return reversed(plain(self))

    def __len__(self) -> int:
        return len(plain(self))

    def __eq__(self, other: Any) -> Any:
        return other is self or plain(self) == other

    def __ne__(self, other: Any) -> Any:
        return not self == other

    def __or__(self, other: Any) -> Any:
        return plain(self) | other

    def __ror__(self, other: Any) -> Any:
        return other | plain(self)

    def __repr__(self) -> str:
        return repr({name: ... if value is self else value for name, value in self.items()})

    def get(self, name: Any, default: Any = None, /) -> Any:
        return script_variable(unwrap(name), "__main__" if name == "__name__" else default)

    def pop(self, name: Any, /, *default: Any) -> Any:
        if default and name not in self:
            return default[0]
        value = self[name]
        set_script_variable(unwrap(name))
        return value

    def popitem(self) -> Any:
        name, _ = script_variables().popitem()
        return name, self.pop(name)

    def setdefault(self, name: Any, default: Any = None, /) -> Any:
        if name not in self:
            self[name] = default
        return self[name]

    def update(self, /, *args: Any, **kwargs: Any) -> None:
        for name, value in dict(*args, **kwargs).items():
            self[name] = value

    def clear(self) -> None:
        for name in script_variables():
            set_script_variable(name)


def _script_globals() -> Any:
    rename_class(ScriptGlobals, "dict", "dict")
    return ScriptGlobals()


SCRIPT_GLOBALS = _script_globals()


class code:
    """What `compile` gives. It is compiled again for the scope that it runs in."""

    def __init__(self, source: str, filename: str, mode: str) -> None:
        self.source, self.co_filename, self.mode, self.co_name = source, filename, mode, "<module>"


def globals() -> Any:
    scope = caller_info("globals", 0)
    return SCRIPT_GLOBALS if scope is None else scope


def caller_locals() -> Any:
    names = caller_info("locals", 0)
    return globals() if names is None else names


@takes_over("locals")
def read_locals(native: Any, /, *args: Any) -> Any:
    if args:
        raise TypeError(f"locals() takes no arguments ({len(args)} given)")
    return caller_locals()


def find_in_mapping(names: Any, name: str) -> Any:
    try:
        return (names[name],)
    except KeyError:
        return None


def delete_name(names: Any, name: str) -> None:
    try:
        del names[name]
        return
    except KeyError:
        pass
    raise NameError(f"name '{name}' is not defined")


def _source_text(source: Any, caller: str) -> Any:
    text = plain(source)
    if type(text) is bytes:
        text = text.decode("utf-8").removeprefix("\ufeff")
    if type(text) is not str:
        raise TypeError(f"{caller}() arg 1 must be a string, bytes or code object")
    if "\0" in text:
        raise SyntaxError("source code string cannot contain null bytes")
    return text.lstrip(" \t") if caller == "eval" else text


def compile(
    source: Any, filename: Any, mode: str, flags: int = 0, dont_inherit: bool = False, optimize: int = -1
) -> Any:
    if mode not in ("exec", "eval", "single"):
        raise ValueError("compile() mode must be 'exec', 'eval' or 'single'")
    text = _source_text(source, "compile")
    compile_source(text, "<string>", mode, {}, False)
    if flags or mode == "single":
        raise NotImplementedError("compile() takes no flags and no 'single' mode here; use 'exec' or 'eval'")
    return code(text, str(filename), mode)


def _scope_of(given: Any, caller: str) -> Any:
    if type(given) is not dict:
        if given is SCRIPT_GLOBALS:
            return None
        if not isinstance(given, dict):
            if caller == "exec":
                raise TypeError(f"exec() globals must be a dict, not {type_name(given)}")
            is_mapping = has_special(given, "__getitem__")
            raise TypeError(
                "globals must be a real dict; try eval(expr, {}, mapping)" if is_mapping else "globals must be a dict"
            )
    scope = unwrap(given)
    if "__builtins__" not in scope:
        scope["__builtins__"] = import_module("builtins", 0, False)
    return scope


def _run(mode: str, source: Any, given: Any, names: Any) -> Any:
    if given is None:
        scope = caller_info("globals", 0)
        if names is None:
            names = caller_info("locals", 0)
    else:
        scope = _scope_of(given, mode)
        if names is None:
            names = given
    if names is not None and not has_special(names, "__getitem__"):
        raise TypeError(
            f"locals must be a mapping or None, not {type_name(names)}"
            if mode == "exec"
            else "locals must be a mapping"
        )
    if type(source) is not str and type(source) is code:
        source, mode = source.source, source.mode
    if names is None or names is scope or (scope is None and type(names) is not dict and names is SCRIPT_GLOBALS):
        return compile_source(_source_text(source, mode), "<string>", mode, scope, False)()
    return compile_source(_source_text(source, mode), "<string>", mode, scope, True)(names)


@takes_over("eval")
def evaluate(native: Any, source: Any, /, globals: Any = None, locals: Any = None) -> Any:
    return _run("eval", source, globals, locals)


@takes_over("exec")
def execute(native: Any, source: Any, /, globals: Any = None, locals: Any = None) -> None:
    _run("exec", source, globals, locals)
