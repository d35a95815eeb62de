"""Module objects for the modules that we supply."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    FILES: dict[str, dict[str, Any]] = {}

__all__ = ["import_module", "missing_attribute", "missing_member", "missing_module", "top_package"]

_modules: dict[str, Any] = {}
_filled: set[str] = set()
_Module = type("module", (), {"__repr__": lambda self: f"<module '{self.__name__}'>"})


def import_module(name: str) -> Any:
    if name not in _modules:
        _modules[name] = _Module()
        _modules[name].__name__ = name
    module = _modules[name]
    namespace = FILES.get("modules." + name)
    if namespace is not None and name not in _filled:
        _filled.add(name)
        for member in namespace["__all__"]:
            setattr(module, member, namespace[member])
    package, _, child = name.rpartition(".")
    if package:
        setattr(import_module(package), child, module)
    return module


def top_package(module: Any) -> Any:
    return import_module(module.__name__.split(".")[0])


def missing_attribute(module: str, name: str) -> None:
    raise AttributeError(f"module '{module}' has no attribute '{name}'")


def missing_module(name: str) -> None:
    raise ModuleNotFoundError(f"No module named '{name}'")


def missing_member(module: str, name: str) -> None:
    raise ImportError(f"cannot import name '{name}' from '{module}'")
