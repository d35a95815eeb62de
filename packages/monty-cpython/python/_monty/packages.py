"""Installs a wheel when one of its modules is first imported. The host has fetched and checked it already."""

import builtins
import contextlib
import importlib
import io
import sys
import sysconfig
import zipfile
import zlib
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from . import channel, outputs
from .wire import Event, text, uint

SITE = sysconfig.get_path("purelib")

wheels: dict[str, list[str]] = {}
"""The files that each top-level module needs."""
installed: set[str] = set()
damaged: set[str] = set()
is_loading = False
imported: dict[str, None] = {}
"""What scripts have imported, in order. A restored session imports it again, since `import a.b` only binds `a`."""


class WheelFinder:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        """Only unpacks. The usual finder then finds the module."""
        for file in wheels.get(name, ()):
            if file not in installed:
                install_wheel(file)
            if file in damaged:
                raise ImportError(f"{file} is missing or damaged. The host must replace it.")


def install_wheel(file: str) -> None:
    channel.send(uint(Event.WANT_WHEEL) + text(file))
    installed.add(file)
    with channel.memory_limit(float("inf")):
        data = channel.receive()
        try:
            unpack(file, data)
        except (zipfile.BadZipFile, zlib.error):
            damaged.add(file)


def unpack(file: str, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        wanted = [name for name in archive.namelist() if not name.endswith((".pyi", ".h", ".pxd", ".pyx"))]
        archive.extractall(SITE if file.endswith(".whl") else "/usr/lib", wanted)
    importlib.invalidate_caches()


@contextlib.contextmanager
def loading_library() -> Iterator[None]:
    """A library's own memory is not the script's, and it has no business with the host's files while it loads."""
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(max(depth, 1000))
    try:
        with channel.outside_run(), channel.uncounted_memory():
            yield
    finally:
        sys.setrecursionlimit(depth)


def is_library(name: str) -> bool:
    top = name.partition(".")[0]
    return top in wheels or top in sys.stdlib_module_names


def import_for_script(name: str, scope: Any = None, _: Any = None, fromlist: Any = (), level: int = 0) -> ModuleType:
    module = builtins.__import__(name, scope, None, fromlist, level)
    if not level and is_library(name):
        imported[name] = None
    return module


def as_library(find_and_load: Callable[..., Any]) -> Callable[..., Any]:
    """Whoever imports it: pandas loads matplotlib by itself, to draw."""

    def load(name: str, *rest: Any) -> Any:
        global is_loading
        if is_loading or name in sys.modules or not is_library(name):
            return find_and_load(name, *rest)
        is_loading = True
        try:
            with loading_library():
                return find_and_load(name, *rest)
        finally:
            is_loading = False
            outputs.adopt_libraries()

    return load


def preload(name: str) -> None:
    """Whatever goes wrong will go wrong again, in the script that imports it."""
    with contextlib.suppress(Exception):
        importlib.import_module(name)


def install() -> None:
    machinery = vars(sys.modules["_frozen_importlib"])
    machinery["_find_and_load"] = as_library(machinery["_find_and_load"])
    sys.meta_path.insert(0, WheelFinder)
    sys.dont_write_bytecode = True
