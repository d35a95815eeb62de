"""Importing a module by its name, and reading one of the script's again."""

import sys
from typing import Any

from _interpreter import get_field
from core.imports import import_module as _import
from core.modules import IS_OF_SCRIPT
from core.sources import module_body

__all__ = ["import_module", "invalidate_caches", "reload"]


def _resolve(name: str, package: str | None) -> str:
    rest = name.lstrip(".")
    if rest == name:
        return name
    if not package:
        raise TypeError(f"the 'package' argument is required to perform a relative import for {name!r}")
    parts, level = package.split("."), len(name) - len(rest)
    if level > len(parts):
        raise ImportError("attempted relative import beyond top-level package")
    return ".".join(parts[: len(parts) - level + 1] + [rest] * bool(rest))


def import_module(name: str, package: str | None = None) -> Any:
    if not name:
        raise ValueError("Empty module name")
    return _import(_resolve(name, package), 0, True)


def invalidate_caches() -> None:
    """Every import looks at the files afresh."""


def reload(module: Any) -> Any:
    if not isinstance(module, type(sys)):
        raise TypeError("reload() argument must be a module")
    if sys.modules.get(module.__name__) is not module:
        raise ImportError(f"module {module.__name__} not in sys.modules", name=module.__name__)
    if get_field(module, IS_OF_SCRIPT) and module.__file__:
        module_body(module, module.__file__)()
    return module
