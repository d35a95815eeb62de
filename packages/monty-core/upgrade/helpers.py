"""Finds the files that the rewriter loaded into a session. Each is a dict of globals, such as `runtime.classes`."""

from typing import Any

from _interpreter import builtin, exchange, function_info, loaded_modules, script_variable

HIDDEN = "__monty_"


def files() -> Any:
    return script_variable("__monty_files", {})


def helper(file: str, name: str, default: Any = None) -> Any:
    return files().get(file, {}).get(name, default)


def is_function(value: Any) -> bool:
    return type(value) is type(is_function) and function_info(value, "kind") != "native"


def home_of(function: Any) -> Any:
    """The key of the file that defined a function, or None."""
    scope = function_info(function, "globals") if is_function(function) else None
    for key, names in files().items():
        if names is scope:
            return key
    return None


def enclosed(function: Any) -> dict[str, Any]:
    return {name: cell.cell_contents for name, cell in function_info(function, "closure")}


def module(name: str) -> Any:
    builtin("__import__", None)(name)
    return loaded_modules()[name]


def todays(module_name: str, name: str) -> Any:
    """What a module has under this name now, or None."""
    return builtin(name, None) if module_name == "builtins" else getattr(module(module_name), name, None)


def forward(old: Any, new: Any) -> None:
    """Makes `old` call `new`, for whoever holds it. A paused run may be about to call it."""

    def forwarder(*args: Any, **kwargs: Any) -> Any:
        return new(*args, **kwargs)

    exchange(old, forwarder)


def forward_by_name(old: Any, module_name: str, name: str) -> None:
    """As `forward`, but nothing is imported until it is called."""
    forward(old, lambda *args, **kwargs: todays(module_name, name)(*args, **kwargs))


def same(value: Any, /, *unused: Any) -> Any:
    return value
