"""What a compiled pattern lacks, apart from searching a part of a text."""

import re
from typing import Any

from patches.re.replacing import sub as replace
from patches.re.replacing import subn as replace_and_count
from patches.re.syntax import SOURCES, group_names
from runtime.members import attribute, method

__all__ = ["groupindex", "groups", "pattern", "sub", "subn"]


@attribute(re.Pattern)
def pattern(self: Any) -> Any:
    return SOURCES.get(self.pattern, self.pattern)


@attribute(re.Pattern)
def groups(self: Any) -> int:
    return len(group_names(self))


@attribute(re.Pattern)
def groupindex(self: Any) -> dict[str, int]:
    return {name: index + 1 for index, name in enumerate(group_names(self)) if name is not None}


@method(re.Pattern)
def sub(self: Any, repl: Any, string: str, count: int = 0) -> str:
    return replace(self, repl, string, count)


@method(re.Pattern)
def subn(self: Any, repl: Any, string: str, count: int = 0) -> tuple[str, int]:
    return replace_and_count(self, repl, string, count)
