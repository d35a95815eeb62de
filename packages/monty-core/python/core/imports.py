"""The `import` statement. The engine's modules and the library's come before the script's own files."""

from typing import Any

from _interpreter import (
    addition_names,
    caller_info,
    compile_module,
    engine_module,
    get_field,
    instance_dict,
    library_module,
    loaded_modules,
    module_source,
    set_field,
    set_script_variable,
)
from core.modules import ADDITIONS, IS_OF_SCRIPT, MODULE, BuiltinsModule, MainModule, public_names
from core.sources import find_script_module
from core.values import MISSING

__all__ = ["__import__"]


def _not_found(name: str, detail: str = "") -> ModuleNotFoundError:
    return ModuleNotFoundError(f"No module named '{name}'{detail}", name=name)


def _absolute(name: str, level: int, scope: Any) -> str:
    package = None if scope is None else scope.get("__package__")
    if not package:
        raise ImportError("attempted relative import with no known parent package")
    parts = package.split(".")
    if level > len(parts):
        raise ImportError("attempted relative import beyond top-level package")
    return ".".join(parts[: len(parts) - level + 1] + ([name] if name else []))


def _is_always_there(name: str) -> bool:
    """Whether a script may import it when the supplied modules are turned off."""
    return library_module(name) is None or engine_module(name) is not None


def _from_engine(name: str) -> Any:
    module = engine_module(name)
    key = "posixpath" if name == "os.path" else name
    added = addition_names(key)
    if module is None:
        return None
    names = instance_dict(module)
    # The module's `__getattr__` loads each of these when it is first read.
    for replaced in added:
        names.pop(replaced, None)
    set_field(module, ADDITIONS, key)
    loaded_modules()[name] = module
    if name == "os":
        names["path"] = _from_engine("os.path")
    elif name == "sys":
        loaded_modules().setdefault("__main__", MainModule("__main__"))
    return module


def _run(name: str, module: Any, body: Any) -> Any:
    modules = loaded_modules()
    modules[name] = module
    try:
        body()
    except BaseException:
        modules.pop(name, None)
        raise
    return modules.get(name, module)


def _from_library(name: str, is_package: bool) -> Any:
    module = MODULE(name)
    names = instance_dict(module)
    names["__package__"] = name if is_package else name.rpartition(".")[0]
    if is_package:
        names["__path__"] = []
    return _run(name, module, compile_module(name, names, module_source(name)))


def _load(name: str, is_script: bool) -> Any:
    parent_name, _, child = name.rpartition(".")
    parent = import_module(parent_name, 0, is_script) if parent_name else None
    if parent is not None and name in loaded_modules():
        return loaded_modules()[name]
    kind = library_module(name)
    # A package with the name of an engine module only holds submodules for it.
    module = None if kind == "module" else _from_engine(name)
    if module is None and kind is not None:
        module = _from_library(name, kind == "package")
    if module is None and name in ("builtins", "__main__"):
        module = loaded_modules()[name] = BuiltinsModule(name) if name == "builtins" else MainModule(name)
    if module is None and parent is not None and not hasattr(parent, "__path__"):
        raise _not_found(name, "" if library_module(parent_name) else f"; '{parent_name}' is not a package")
    if module is None and is_script and (found := find_script_module(name, parent)):
        module = _run(name, *found)
    if module is None:
        raise _not_found(name)
    if parent is not None:
        setattr(parent, child, module)
    return module


def import_module(name: str, level: int, is_script: bool) -> Any:
    if level:
        name = _absolute(name, level, caller_info("globals", 0))
    if is_script and not caller_info("may_import", 0) and not _is_always_there(name):
        raise _not_found(name)
    module = loaded_modules().get(name, MISSING)
    if module is MISSING:
        return _load(name, is_script)
    if module is None:
        raise ModuleNotFoundError(f"import of {name} halted; None in sys.modules", name=name)
    if not is_script and get_field(module, IS_OF_SCRIPT) is True:
        raise _not_found(name)
    return module


def import_package(name: str, level: int, is_script: bool) -> Any:
    module = import_module(name, level, is_script)
    return import_module(name.partition(".")[0], 0, is_script) if "." in name else module


def _submodule(module: Any, name: str) -> Any:
    package = getattr(module, "__name__", "<unknown module name>")
    full_name = f"{package}.{name}"
    if full_name in loaded_modules() or library_module(full_name) or hasattr(module, "__path__"):
        try:
            return import_module(full_name, 0, get_field(module, IS_OF_SCRIPT) is True)
        except ModuleNotFoundError as error:
            if error.name != full_name:
                raise
    path = getattr(module, "__file__", None)
    raise ImportError(
        f"cannot import name '{name}' from '{package}' ({path or 'unknown location'})", name=package, path=path
    )


def import_from(module: Any, name: str) -> Any:
    value = getattr(module, name, MISSING)
    return _submodule(module, name) if value is MISSING else value


def import_all(module: Any) -> None:
    scope = caller_info("locals", 0)
    if scope is None:
        scope = caller_info("globals", 0)
    for name in public_names(module):
        value = import_from(module, name) if hasattr(module, "__path__") else getattr(module, name)
        if scope is None:
            set_script_variable(name, value)
        else:
            scope[name] = value


def __import__(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    if level:
        name = _absolute(name, level, globals)
    if not name:
        raise ValueError("Empty module name")
    if not fromlist:
        return import_package(name, 0, True)
    module = import_module(name, 0, True)
    for member in fromlist:
        if member != "*" and not hasattr(module, member):
            try:
                _submodule(module, member)
            except ImportError as error:
                if error.name != name:
                    raise
    return module
