"""Turning values into text and bytes, and printing them."""

from typing import Any

from _interpreter import (
    call_native,
    call_special,
    class_info,
    feed_state,
    instance_dict,
    is_scripted,
    is_subtype,
    loaded_modules,
    overrides,
    own_member,
    takes_over,
    unwrap,
    utf8,
)
from core.iterators import is_iterable
from core.values import MISSING, address, has_special, index_of, is_class, plain, type_name

__all__ = ["ascii"]


def class_path(cls: Any) -> Any:
    if class_info(cls, "is_builtin"):
        name = class_info(cls, "full_name")
        return "collections.Counter" if name == "Counter" else "pathlib.PosixPath" if name == "PosixPath" else name
    module = own_member(cls, "__module__", "__main__")
    name = class_info(cls, "qualname")
    return f"{module}.{name}" if type(module) is str and module != "builtins" else name


def default_repr(value: Any) -> str:
    if is_class(value):
        return f"<class '{class_path(value)}'>"
    return f"<{class_path(type(value))} object at {address(value)}>"


def container_repr(container: Any, placeholder: str) -> Any:
    """The engine notices a list or a dict that holds itself, but not through an instance of a subclass."""
    showing = feed_state().setdefault("showing", set())
    if id(container) in showing:
        return placeholder
    showing.add(id(container))
    try:
        return repr(unwrap(container))
    finally:
        showing.discard(id(container))


def _text_from(value: Any, name: str) -> Any:
    text = call_special(value, name)
    if type(text) is not str and not is_subtype(type(text), str):
        raise TypeError(f"{name} returned non-string (type {type_name(text)})")
    return unwrap(text)


@takes_over("repr")
def to_repr(native: Any, value: Any, /, *extra: Any) -> Any:
    if extra or not overrides(type(value), "__repr__"):
        return call_native(native, (value, *extra), {})
    return _text_from(value, "__repr__")


def _decoded(data: Any, encoding: Any, errors: Any) -> Any:
    if data is MISSING:
        return ""
    if isinstance(data, str):
        raise TypeError("decoding str is not supported")
    if type(plain(data)) is not bytes:
        raise TypeError(f"decoding to str: need a bytes-like object, {type_name(data)} found")
    return plain(data).decode("utf-8" if encoding is MISSING else encoding, "strict" if errors is MISSING else errors)


@takes_over("str")
def to_str(native: Any, /, object: Any = MISSING, encoding: Any = MISSING, errors: Any = MISSING) -> Any:
    if encoding is not MISSING or errors is not MISSING or object is MISSING:
        return _decoded(object, encoding, errors)
    if overrides(type(object), "__str__"):
        return _text_from(object, "__str__")
    if overrides(type(object), "__repr__") and not class_info(type(object), "is_builtin"):
        return _text_from(object, "__repr__")
    return call_native(native, (object,), {})


def ascii(value: Any, /) -> str:
    text = repr(value)
    return "".join([it if it.isascii() else f"{it!a}"[1:-1] for it in text]) if not text.isascii() else text


def format_object(value: Any, spec: str) -> Any:
    if not spec and not overrides(type(value), "__format__"):
        return str(value)
    text = call_special(value, "__format__", spec)
    if not is_subtype(type(text), str):
        raise TypeError(f"__format__ must return a str, not {type_name(text)}")
    return unwrap(text)


def format_field(value: Any, conversion: int, spec: str) -> Any:
    """A field of an f-string."""
    if conversion == 0:
        return format_object(value, spec)
    return format(str(value) if conversion == 1 else repr(value) if conversion == 2 else ascii(value), spec)


@takes_over("format")
def to_format(native: Any, value: Any, spec: Any = "", /) -> Any:
    if not isinstance(spec, str):
        raise TypeError(f"format() argument 2 must be str, not {type_name(spec)}")
    return format_object(value, unwrap(spec)) if is_scripted(value) else call_native(native, (value, unwrap(spec)), {})


def bytes_of(numbers: Any) -> bytes:
    values = [number if type(number) is int else index_of(number) for number in numbers]
    if values and not 0 <= min(values) <= max(values) < 256:
        raise ValueError("bytes must be in range(0, 256)")
    return bytes.fromhex(("%02x" * len(values)) % tuple(values))


@takes_over("bytes")
def to_bytes(native: Any, /, source: Any = b"", encoding: Any = MISSING, errors: Any = MISSING) -> Any:
    if isinstance(source, str) and encoding is not MISSING:
        return unwrap(source).encode(encoding, "strict" if errors is MISSING else errors)
    if not isinstance(source, str) and (encoding is not MISSING or errors is not MISSING):
        raise TypeError(f"{'errors' if encoding is MISSING else 'encoding'} without a string argument")
    if has_special(source, "__bytes__"):
        data = call_special(source, "__bytes__")
        if not isinstance(data, bytes):
            raise TypeError(f"__bytes__ returned non-bytes (type {type_name(data)})")
        return data
    if isinstance(source, str):
        raise TypeError("string argument without an encoding")
    if has_special(source, "__index__"):
        return call_native(native, (index_of(source),), {})
    if type(plain(source)) is bytes:
        return plain(source)
    if not is_iterable(source):
        raise TypeError(f"cannot convert '{type_name(source)}' object to bytes")
    return bytes_of(source)


@takes_over("ord")
def code_point(native: Any, /, *args: Any) -> Any:
    data = plain(args[0]) if len(args) == 1 else None
    if type(data) is not bytes:
        return call_native(native, args, {})
    if len(data) != 1:
        raise TypeError(f"ord() expected a character, but string of length {len(data)} found")
    return data[0]


def _standard_output() -> Any:
    """None stands for the engine's own stream, and `MISSING` for no stream."""
    names = instance_dict(loaded_modules().get("sys")) or {}
    stream = names.get("stdout", MISSING)
    if stream is MISSING or stream is names.get("__stdout__", MISSING):
        return None
    return MISSING if stream is None else stream


@takes_over("print")
def write(
    native: Any, /, *values: Any, sep: Any = None, end: Any = None, file: Any = None, flush: Any = False, **unknown: Any
) -> None:
    if unknown:
        raise TypeError(f"print() got an unexpected keyword argument '{next(iter(unknown))}'")
    for name, given in (("sep", sep), ("end", end)):
        if given is not None and not isinstance(given, str):
            raise TypeError(f"{name} must be None or a string, not {type_name(given)}")
    if file is None and (file := _standard_output()) is MISSING:
        return
    is_engines = file is None or not (is_scripted(file) or isinstance(file, (str, int, list, dict)))
    put = (lambda text: call_native(native, (text,), {"end": "", "file": file})) if is_engines else file.write
    for index in range(len(values)):
        if index:
            put(" " if sep is None else unwrap(sep))
        put(str(values[index]))
    put("\n" if end is None else unwrap(end))
    if flush and not is_engines:
        file.flush()


def literal(data: bytes) -> Any:
    """A text literal of a session that has seen very many, which the compiler keeps as bytes."""
    return utf8(data)
