"""Searching from a position. The engine searches whole texts, so it is given a slice and its matches are moved."""

# provides: only

import re
from typing import Any

from members.matches import expand, groups, lastgroup, lastindex, span
from runtime.members import method

__all__ = ["findall", "finditer", "fullmatch", "match", "search"]

_LOOKS_BACK = re.compile(r"\\[AbB]|\(\?<[=!]|(?<!\[)\^")
# How much text before the position a pattern that looks back is shown.
_CONTEXT = 16


class Match:
    def __init__(self, found: Any, offset: int, string: str) -> None:
        self._found = found
        self._offset = offset
        self.string = string
        self.lastindex = lastindex(found)
        self.lastgroup = lastgroup(found)

    def __getitem__(self, group: Any) -> Any:
        return self._found.group(group)

    def group(self, *wanted: Any) -> Any:
        return self._found.group(*wanted)

    def groups(self, default: Any = None) -> Any:
        return groups(self._found, default)

    def groupdict(self, default: Any = None) -> Any:
        return self._found.groupdict(default)

    def expand(self, template: str) -> Any:
        return expand(self._found, template)

    def span(self, group: Any = 0) -> tuple[int, int]:
        first, stop = span(self._found, group)
        return (first, stop) if first < 0 else (first + self._offset, stop + self._offset)

    def start(self, group: Any = 0) -> int:
        return self.span(group)[0]

    def end(self, group: Any = 0) -> int:
        return self.span(group)[1]

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={self.group()!r}>"


_skipping: dict[tuple[str, int], Any] = {}


def _find(pattern: Any, before: str, after: str, string: str, pos: int, endpos: int | None) -> Any:
    pos = min(max(pos, 0), len(string))
    if endpos is not None and endpos < pos:
        return None
    context = min(pos, _CONTEXT) if _LOOKS_BACK.search(pattern.pattern) else 0
    key = (f"\\A(?s:.{{{context}}}{before})\\K(?:{pattern.pattern}){after}", pattern.flags)
    if key not in _skipping:
        _skipping[key] = re.compile(*key)
    found = _skipping[key].search(string[pos - context : endpos])
    return Match(found, pos - context, string) if found and pos else found


@method(re.Pattern)
def match(self: Any, string: str, pos: int = 0, endpos: int | None = None) -> Any:
    return _find(self, "", "", string, pos, endpos) if pos else self.match(string[:endpos])


@method(re.Pattern)
def fullmatch(self: Any, string: str, pos: int = 0, endpos: int | None = None) -> Any:
    return _find(self, "", "\\z", string, pos, endpos) if pos else self.fullmatch(string[:endpos])


@method(re.Pattern)
def search(self: Any, string: str, pos: int = 0, endpos: int | None = None) -> Any:
    return _find(self, ".*?", "", string, pos, endpos) if pos else self.search(string[:endpos])


@method(re.Pattern)
def finditer(self: Any, string: str, pos: int = 0, endpos: int | None = None) -> Any:
    if not pos:
        return iter(self.finditer(string[:endpos]))
    matches = []
    while pos <= len(string) and (found := search(self, string, pos, endpos)):
        matches.append(found)
        pos = max(found.end(), found.start() + 1)
    return iter(matches)


@method(re.Pattern)
def findall(self: Any, string: str, pos: int = 0, endpos: int | None = None) -> Any:
    if not pos:
        return self.findall(string[:endpos])
    found = [groups(it, "") or (it.group(),) for it in finditer(self, string, pos, endpos)]
    return [texts[0] if len(texts) == 1 else texts for texts in found]
