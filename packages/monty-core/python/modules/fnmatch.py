"""Shell-style wildcards."""

import os
import re
from collections.abc import Iterable
from typing import Any

__all__ = ["filter", "fnmatch", "fnmatchcase"]

_compiled: dict[str, Any] = {}


def _character_class(members: str) -> str:
    negated = members.startswith("!")
    body = ""
    for item in re.findall(r"(?s).-.|.", members[1:] if negated else members):
        if item[0] <= item[-1]:
            body += f"\\U{ord(item[0]):08x}-\\U{ord(item[-1]):08x}"
    if not body:
        return "." if negated else r"[^\s\S]"
    return f"[^{body}]" if negated else f"[{body}]"


def _compile(pattern: str) -> Any:
    parts = []
    for token in re.findall(r"(?s)\*+|\[(?:!.|[^!])[^\]]*\]|.", pattern):
        if token[0] == "*":
            parts.append(".*")
        elif len(token) > 1:
            parts.append(_character_class(token[1:-1]))
        else:
            parts.append("." if token == "?" else re.escape(token))
    return re.compile("(?s)" + "".join(parts))


def fnmatchcase(name: str, pat: str) -> bool:
    if pat not in _compiled:
        if len(_compiled) >= 256:
            _compiled.clear()
        _compiled[pat] = _compile(pat)
    return _compiled[pat].fullmatch(name) is not None


def fnmatch(name: Any, pat: Any) -> bool:
    return fnmatchcase(os.fspath(name), os.fspath(pat))


def filter(names: Iterable[Any], pat: str) -> list[Any]:
    return [name for name in names if fnmatch(name, pat)]
