"""Imports the modules that are among the host's files, from the working directory or a folder in `sys.path`."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

import cloudpickle

from . import channel, files, scripts


class HostModules:
    @classmethod
    def find_spec(cls, name: str, folders: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        # Libraries try many imports that are meant to fail.
        if not channel.is_in_run or not is_wanted_by_script():
            return None
        for folder in folders or ["", *sys.path]:
            stem = files.host_path(os.path.join(folder, name.rpartition(".")[2]))
            for origin in (f"{stem}/__init__.py", f"{stem}.py") if stem else ():
                if files.exists(origin):
                    spec = ModuleSpec(name, cls, origin=origin)  # type: ignore[arg-type]
                    spec.submodule_search_locations = None if origin == f"{stem}.py" else [str(stem)]
                    return spec
        return None

    @staticmethod
    def create_module(_: ModuleSpec) -> None:
        """The usual kind will do."""

    @staticmethod
    def exec_module(module: ModuleType) -> None:
        path = str(module.__spec__ and module.__spec__.origin)
        with open(path, encoding="utf-8-sig") as file:
            source = file.read()
        vars(module).update(__builtins__=scripts.builtins, __file__=path)
        # A later process cannot read the host's files while it loads the session.
        cloudpickle.register_pickle_by_value(module)
        exec(compile(source, scripts.register(path, source), "exec"), vars(module))


def is_wanted_by_script() -> bool:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(("importlib", "_frozen_importlib", "_monty")):
        frame = frame.f_back
    return frame.f_builtins is scripts.builtins


def install() -> None:
    sys.meta_path.append(HostModules)
