"""Stands where CPython's modules would ask the operating system, or the interpreter's C, for something."""

from typing import Any

from _interpreter import caller_info
from core.imports import import_module


class gc:
    @staticmethod
    def isenabled() -> bool:
        return False

    disable = enable = isenabled


class socket:
    @staticmethod
    def getfqdn() -> str:
        return "localhost"


def installHandler() -> None:
    """There are no signals."""


def registerResult(result: Any) -> None:
    """There are no signals."""


def keep_metadata(archive: Any, member: Any, path: str) -> None:
    """A file's times and permissions cannot be set."""


def script_place(level: int) -> tuple[str, int, str, str]:
    """The file, line, function and source of the script's frame that is `level` up, where 1 is the innermost."""
    found, depth = ("(unknown file)", 0, "(unknown function)", ""), 0
    while level > 0 and (place := caller_info("place", depth)) is not None:
        depth += 1
        found, level = (place[0], place[2], place[1], place[6]), level - 1
    return found


def find_caller(logger: Any, stack_info: bool = False, stacklevel: int = 1) -> tuple[str, int, str, None]:
    return (*script_place(stacklevel)[:3], None)


def resolve_name(name: str) -> Any:
    """The module, or the attribute of one, that `mock.patch` is given the dotted name of."""
    first, *rest = name.split(".")
    found, path = import_module(first, 0, True), first
    for part in rest:
        path += "." + part
        found = getattr(found, part) if hasattr(found, part) else import_module(path, 0, True)
    return found
