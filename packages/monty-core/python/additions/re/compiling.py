"""A compiled pattern holds the engine's, and in its fields what the script wrote."""

from typing import Any

from _interpreter import get_field, native_attribute, native_method, set_field, unwrap, wrap
from additions.re.syntax import UNICODE, engine, group_names, translate, with_exact_boundaries
from core.buffers import as_bytes, is_buffer
from core.encodings import narrow, widen

__all__ = ["compile", "purge"]

SOURCE = 0
FLAGS = 1
_GROUP_NAMES = 2
# For a pattern with `\b`: the last text that was not ASCII, the pattern that is right for it, and the exact one.
_BOUNDARIES = 3
_DISPUTED = engine.compile(r"[\w~~[\p{L}\p{N}_]]")
_MAX_CACHED = 128
_cache: dict[Any, Any] = {}


def _explain(pattern: Any, flags: int, error: Exception) -> Exception:
    """CPython's parser has the words for a mistake. What it accepts is something that the engine lacks."""
    from re._parser import parse  # type: ignore[import-not-found]

    try:
        parse(pattern, flags)
    except engine.error as mistake:
        return mistake  # type: ignore[no-any-return]
    if "ook" in str(error) and "ehind" in str(error):
        return engine.error("look-behind requires fixed-width pattern")  # type: ignore[no-any-return]
    return NotImplementedError(f"this regular expression cannot be run here ({error}); write it in a simpler way")


def _compiled(pattern: Any, flags: int) -> Any:
    is_text = isinstance(pattern, str)
    if not is_text and not isinstance(pattern, bytes):
        raise TypeError("first argument must be string or compiled pattern")
    try:
        native, every = translate(unwrap(pattern), flags) if is_text else translate(widen(pattern), flags | 256)
    except engine.error as error:
        raise _explain(pattern, flags, error) from None
    made = wrap(engine.Pattern, native)
    set_field(made, SOURCE, pattern)
    if is_text and "\\b" in pattern.lower():
        set_field(made, _BOUNDARIES, ["", native, None])
    set_field(made, FLAGS, every & ~256 | flags if not is_text else every if every & 256 else every | UNICODE)
    return made


def compile(pattern: Any, flags: int = 0) -> Any:
    if type(pattern) is engine.Pattern:
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    flags = unwrap(flags)
    key = (pattern, flags) if flags else pattern
    found = _cache.get(key)
    if found is None:
        if len(_cache) >= _MAX_CACHED:
            _cache.clear()
        found = _cache[key] = _compiled(pattern, flags)
    return found


def purge() -> None:
    _cache.clear()


def names_of(pattern: Any) -> Any:
    names = get_field(pattern, _GROUP_NAMES)
    if names is None:
        names = group_names(native_attribute(pattern, "pattern"))
        if unwrap(pattern) is not pattern:
            set_field(pattern, _GROUP_NAMES, names)
    return names


def searcher(pattern: Any, text: str) -> Any:
    """The engine's `\\b` takes a few characters for letters that Python does not, and the other way round."""
    known = get_field(pattern, _BOUNDARIES)
    if known is None or text.isascii():
        return pattern
    if known[0] is not text:
        is_disputed = native_method(_DISPUTED, "search")(text) is not None
        if is_disputed and known[2] is None:
            known[2] = with_exact_boundaries(pattern)
        known[0], known[1] = text, known[2] if is_disputed else unwrap(pattern)
    return known[1]


def subject(pattern: Any, string: Any) -> Any:
    """The text that the engine searches. Each byte stands as the character of its number."""
    if type(get_field(pattern, SOURCE)) is bytes:
        if isinstance(string, str):
            raise TypeError("cannot use a bytes pattern on a string-like object")
        return widen(as_bytes(string))
    if isinstance(string, str):
        return unwrap(string)
    if is_buffer(string):
        raise TypeError("cannot use a string pattern on a bytes-like object")
    raise TypeError(f"expected string or bytes-like object, got {type(string).__name__!r}")


def narrowed(found: Any) -> Any:
    """What the engine found in a subject that was bytes."""
    if type(found) is str:
        return narrow(found)
    return type(found)([narrowed(it) for it in found]) if type(found) in (list, tuple) else found
