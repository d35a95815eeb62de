"""The functions of `re`, for a pattern that may need translating."""

import re
from typing import Any

from patches.re.syntax import compile_

__all__ = ["findall", "finditer", "fullmatch", "match", "search", "split"]


def match(pattern: Any, string: str, flags: int = 0) -> Any:
    return re.match(compile_(pattern, flags), string)


def fullmatch(pattern: Any, string: str, flags: int = 0) -> Any:
    return re.fullmatch(compile_(pattern, flags), string)


def search(pattern: Any, string: str, flags: int = 0) -> Any:
    return re.search(compile_(pattern, flags), string)


def findall(pattern: Any, string: str, flags: int = 0) -> Any:
    return re.findall(compile_(pattern, flags), string)


def finditer(pattern: Any, string: str, flags: int = 0) -> Any:
    return iter(re.finditer(compile_(pattern, flags), string))


def split(pattern: Any, string: str, maxsplit: int = 0, flags: int = 0) -> Any:
    return re.split(compile_(pattern, flags), string, maxsplit=maxsplit)
