"""Ending a script, and what it may ask about the interpreter."""

from collections import namedtuple
from types import SimpleNamespace
from typing import Any

from _interpreter import caller_info, engine_module, handled_exception, limit_int_digits, loaded_modules

__all__ = [
    "_getframemodulename",
    "exc_info",
    "exception",
    "exit",
    "get_int_max_str_digits",
    "getdefaultencoding",
    "getfilesystemencodeerrors",
    "getfilesystemencoding",
    "getrecursionlimit",
    "hash_info",
    "implementation",
    "intern",
    "modules",
    "path",
    "set_int_max_str_digits",
    "setrecursionlimit",
    "warnoptions",
]

modules = loaded_modules()
path = [""]
warnoptions: list[str] = []
implementation = SimpleNamespace(name="monty", version=engine_module("sys").version_info, cache_tag=None)
_HashInfo = namedtuple("_HashInfo", "width modulus inf nan imag")
hash_info = _HashInfo(64, 2**61 - 1, 314159, 0, 1000003)
_recursion_limit = [1000]
_int_digits = [4300]


def exit(status: Any = None, /) -> None:
    raise SystemExit() if status is None else SystemExit(status)


def exception() -> Any:
    return handled_exception()


def exc_info() -> tuple[Any, Any, Any]:
    error = handled_exception()
    return (None, None, None) if error is None else (type(error), error, error.__traceback__)


def getrecursionlimit() -> int:
    return _recursion_limit[0]


def setrecursionlimit(limit: int, /) -> None:
    """Scripts ask for more as a precaution. The host's limit holds, and going past it raises `RecursionError`."""
    _recursion_limit[0] = limit


def intern(text: str, /) -> str:
    if type(text) is not str:
        raise TypeError(f"intern() argument must be str, not {type(text).__name__}")
    return text


def getdefaultencoding() -> str:
    return "utf-8"


def getfilesystemencoding() -> str:
    return "utf-8"


def getfilesystemencodeerrors() -> str:
    return "surrogateescape"


def get_int_max_str_digits() -> int:
    return _int_digits[0]


def set_int_max_str_digits(maxdigits: int) -> None:
    if maxdigits != 0 and maxdigits < 640:
        raise ValueError("maxdigits must be 0 or larger than 640")
    if maxdigits >= 2**31:
        raise OverflowError("Python int too large to convert to C int")
    limit_int_digits(maxdigits)
    _int_digits[0] = maxdigits


def _getframemodulename(depth: int = 0) -> Any:
    names = caller_info("globals", depth)
    return "__main__" if names is None else names.get("__name__")
