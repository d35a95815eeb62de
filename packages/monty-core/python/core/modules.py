"""Module objects, and the two that stand for the builtins and the script."""

from typing import Any

from _interpreter import (
    addition_names,
    builtin,
    builtin_names,
    builtin_type,
    get_field,
    instance_dict,
    script_variable,
    set_script_variable,
)
from core.scopes import SCRIPT_GLOBALS
from core.values import MISSING

MODULE = builtin_type("module")

# A module's fields: its name in `additions/`, and whether it is one of the script's files.
ADDITIONS = 0
IS_OF_SCRIPT = 1


def added_names(module: Any) -> list[str]:
    key = get_field(module, ADDITIONS)
    return [] if key is None else addition_names(key)


def public_names(module: Any) -> Any:
    names = getattr(module, "__all__", None)
    return [name for name in dir(module) if not name.startswith("_")] if names is None else names


class BuiltinsModule(MODULE):  # type: ignore[misc, valid-type]
    def __getattr__(self, name: str) -> Any:
        value = builtin(name, MISSING)
        if value is MISSING:
            raise AttributeError(f"module 'builtins' has no attribute '{name}'")
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        raise NotImplementedError(f"the builtins cannot be changed; define a variable named `{name}`")

    def __dir__(self) -> list[str]:
        return [*instance_dict(self), *builtin_names()]

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        return {name: getattr(self, name) for name in dir(self)}


class MainModule(MODULE):  # type: ignore[misc, valid-type]
    def __getattr__(self, name: str) -> Any:
        value = script_variable(name, MISSING)
        if value is MISSING:
            raise AttributeError(f"module '__main__' has no attribute '{name}'")
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        set_script_variable(name, value)

    def __delattr__(self, name: str) -> None:
        getattr(self, name)
        set_script_variable(name)

    def __dir__(self) -> list[str]:
        return list(SCRIPT_GLOBALS)

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        return SCRIPT_GLOBALS
