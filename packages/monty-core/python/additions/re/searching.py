"""Finding matches. A match holds the engine's, and in its fields what it came from."""

from typing import Any

from _interpreter import engine_module, get_field, native_method, set_field, wrap
from additions.re.compiling import compile, narrowed, searcher, subject
from additions.re.syntax import engine
from core.encodings import narrow, widen

__all__ = ["escape", "findall", "finditer", "fullmatch", "match", "search", "split"]

Match = engine_module("re").Match
PATTERN = 0
# The subject, `pos` and `endpos`, unless the whole of a text was searched.
PLACE = 1


def as_match(found: Any, pattern: Any, place: Any) -> Any:
    made = wrap(Match, found)
    set_field(made, 0, pattern)
    if place:
        set_field(made, 1, place)
    return made


def bounded(pattern: Any, string: Any, pos: int, endpos: int | None) -> tuple[str, int, Any]:
    text = subject(pattern, string)
    end = len(text) if endpos is None else min(max(endpos, 0), len(text))
    start = min(max(pos, 0), len(text))
    return (text if endpos is None else text[:end], start, (string, start, end))


def find(how: str, pattern: Any, string: Any, pos: int, endpos: int | None) -> Any:
    if type(string) is str and not pos and endpos is None and type(get_field(pattern, 0)) is not bytes:
        found = native_method(pattern if string.isascii() else searcher(pattern, string), how)(string)
        return found and as_match(found, pattern, None)
    text, start, place = bounded(pattern, string, pos, endpos)
    found = native_method(searcher(pattern, text), how)(text, start) if start <= place[2] else None
    return found and as_match(found, pattern, place)


def match(pattern: Any, string: Any, flags: int = 0) -> Any:
    return find("match", compile(pattern, flags), string, 0, None)


def fullmatch(pattern: Any, string: Any, flags: int = 0) -> Any:
    return find("fullmatch", compile(pattern, flags), string, 0, None)


def search(pattern: Any, string: Any, flags: int = 0) -> Any:
    return find("search", compile(pattern, flags), string, 0, None)


def find_each(pattern: Any, string: Any, pos: int, endpos: int | None) -> list[Any]:
    text, start, place = bounded(pattern, string, pos, endpos)
    found = native_method(searcher(pattern, text), "finditer")(text, start) if start <= place[2] else []
    is_whole_text = text is string and not start
    return [as_match(it, pattern, None if is_whole_text else place) for it in found]


def finditer(pattern: Any, string: Any, flags: int = 0) -> Any:
    return iter(find_each(compile(pattern, flags), string, 0, None))


def findall(pattern: Any, string: Any, flags: int = 0) -> Any:
    compiled = compile(pattern, flags)
    text = subject(compiled, string)
    found = native_method(searcher(compiled, text), "findall")(text)
    return found if isinstance(string, str) else narrowed(found)


def split(pattern: Any, string: Any, maxsplit: int = 0, flags: int = 0) -> Any:
    compiled = compile(pattern, flags)
    text = subject(compiled, string)
    found = native_method(searcher(compiled, text), "split")(text, maxsplit)
    return found if isinstance(string, str) else narrowed(found)


def escape(pattern: Any) -> Any:
    return engine.escape(pattern) if isinstance(pattern, str) else narrow(engine.escape(widen(pattern)))
