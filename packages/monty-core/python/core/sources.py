"""Finds modules among the script's own files. It reads them as the script would, with the same permissions."""

from typing import Any

from _interpreter import compile_source, engine_module, instance_dict, loaded_modules, native_method, set_field
from core.modules import IS_OF_SCRIPT, MODULE

_PATH = engine_module("pathlib").Path


class ModuleSpec:
    def __init__(self, name: str, origin: str | None, folders: list[str] | None) -> None:
        self.name, self.origin, self.submodule_search_locations, self.loader = name, origin, folders, None
        self.parent = name.rpartition(".")[0] if folders is None else name


def _is(path: Any, question: str) -> Any:
    try:
        return native_method(path, question)()
    except (OSError, RuntimeError):
        # The session has no files, or none there.
        return False


def _decoded(data: bytes) -> str:
    for line in data.split(b"\n", 2)[:2]:
        _, mark, rest = line.replace(b"coding=", b"coding:").partition(b"coding:")
        if mark and rest.split() and line.lstrip().startswith(b"#"):
            return data.decode(rest.split()[0].decode("ascii").rstrip(";"))
    return data.decode("utf-8").removeprefix("\ufeff")


def new_script_module(spec: ModuleSpec) -> Any:
    module = MODULE(spec.name)
    set_field(module, IS_OF_SCRIPT, True)
    names = instance_dict(module)
    names.update(__spec__=spec, __package__=spec.parent, __file__=spec.origin)
    if spec.submodule_search_locations is not None:
        names["__path__"] = spec.submodule_search_locations
    return module


def module_body(module: Any, file: Any) -> Any:
    """A function that runs the file's code in the module."""
    source = _decoded(native_method(_PATH(file), "read_bytes")())
    return compile_source(source, str(file), "exec", instance_dict(module), False)


def _prepared(name: str, file: Any, folders: list[str] | None) -> tuple[Any, Any]:
    module = new_script_module(ModuleSpec(name, None if file is None else str(file), folders))
    return module, (lambda: None) if file is None else module_body(module, file)


def find_script_module(name: str, parent: Any) -> Any:
    """A new module and the function that fills it, or None."""
    child = name.rpartition(".")[2]
    if not child or "/" in child:
        return None
    portions = []
    for entry in getattr(loaded_modules().get("sys"), "path", [""]) if parent is None else parent.__path__:
        folder = native_method(_PATH, "cwd")() / str(entry)
        is_folder = _is(folder / child, "is_dir")
        if is_folder and _is(folder / child / "__init__.py", "is_file"):
            return _prepared(name, folder / child / "__init__.py", [str(folder / child)])
        if _is(folder / f"{child}.py", "is_file"):
            return _prepared(name, folder / f"{child}.py", None)
        if is_folder:
            portions.append(str(folder / child))
    return _prepared(name, None, portions) if portions else None
