"""Asking whether a module exists, and loading one from a path."""

import os
from importlib import _resolve, import_module  # type: ignore[attr-defined]
from typing import Any

from _interpreter import loaded_modules
from core.imports import import_module as _import
from core.sources import ModuleSpec, find_script_module, module_body, new_script_module

__all__ = ["find_spec", "module_from_spec", "spec_from_file_location"]


class _SourceLoader:
    def exec_module(self, module: Any) -> None:
        module_body(module, module.__spec__.origin)()


def find_spec(name: str, package: str | None = None) -> Any:
    name = _resolve(name, package)
    parent = import_module(name.rpartition(".")[0]) if "." in name else None
    found = loaded_modules().get(name)
    if found is None:
        try:
            # Only the script's own modules can do something when they run, and this finds none of those.
            found = _import(name, 0, False)
        except ModuleNotFoundError:
            found = ((parent is None or hasattr(parent, "__path__")) and find_script_module(name, parent) or [None])[0]
    return found and (getattr(found, "__spec__", None) or ModuleSpec(name, "built-in", None))


def spec_from_file_location(name: str, location: Any) -> Any:
    spec: Any = ModuleSpec(name, os.path.abspath(location), None)
    spec.loader = _SourceLoader()
    return spec if spec.origin.endswith(".py") else None


def module_from_spec(spec: Any) -> Any:
    spec.loader = _SourceLoader()
    return new_script_module(spec)
