"""The engine's quick JSON where it is enough, and CPython's own modules for hooks and for the words of an error."""

from json import JSONDecodeError
from json.decoder import JSONDecoder
from json.encoder import JSONEncoder
from typing import Any

from additions.json.cpython import detect_encoding

from _interpreter import engine_module, is_scripted, unwrap

__all__ = ["JSONDecoder", "JSONEncoder", "dump", "dumps", "load", "loads"]

_dumps = engine_module("json").dumps
_loads = engine_module("json").loads
_PLAIN = (str, int, float, bool, type(None))
_ENGINE_OPTIONS = {"indent", "sort_keys", "ensure_ascii", "allow_nan", "separators", "skipkeys"}


def _simplified(value: Any, default: Any, holders: list[int]) -> Any:
    """The same data in the engine's own types."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, (str, int, float)):
        return unwrap(value)
    if id(value) in holders:
        raise ValueError("Circular reference detected")
    holders.append(id(value))
    result: Any
    if isinstance(value, dict):
        result = {unwrap(key): _simplified(item, default, holders) for key, item in value.items()}
    elif isinstance(value, (list, tuple)):
        result = [_simplified(item, default, holders) for item in value]
    elif default is None:
        raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
    else:
        result = _simplified(default(value), default, holders)
    holders.pop()
    return result


def dumps(obj: Any, *, cls: Any = None, default: Any = None, **options: Any) -> Any:
    if cls is not None or (options and not _ENGINE_OPTIONS.issuperset(options)):
        return (cls or JSONEncoder)(default=default, **options).encode(obj)
    try:
        # The engine would unwrap it, and miss what its class overrides.
        if not is_scripted(obj):
            return _dumps(obj, **options) if options else _dumps(obj)
    except TypeError:
        pass
    return _dumps(_simplified(obj, default, []), **options)


def dump(obj: Any, fp: Any, **options: Any) -> None:
    fp.write(dumps(obj, **options))


def _hooked(value: Any, hook: Any) -> Any:
    if type(value) is dict:
        return hook({key: _hooked(item, hook) for key, item in value.items()})
    return [_hooked(item, hook) for item in value] if type(value) is list else value


def loads(s: Any, *, cls: Any = None, **hooks: Any) -> Any:
    if type(s) is not str and not isinstance(s, str):
        if not isinstance(s, (bytes, bytearray)):
            raise TypeError(f"the JSON object must be str, bytes or bytearray, not {type(s).__name__}")
        s = s.decode(detect_encoding(s))
    if cls is None and (not hooks or {"object_hook", "parse_float", "parse_int"}.issuperset(hooks)):
        try:
            if not hooks:
                return _loads(s)
            value = _loads(s, **{name: hook for name, hook in hooks.items() if name != "object_hook"})
        except JSONDecodeError as error:
            if "recursion" in str(error):
                raise
        else:
            return value if hooks.get("object_hook") is None else _hooked(value, hooks["object_hook"])
    if s.startswith("\ufeff"):
        raise JSONDecodeError("Unexpected UTF-8 BOM (decode using utf-8-sig)", s, 0)
    return (cls or JSONDecoder)(**hooks).decode(s)


def load(fp: Any, **options: Any) -> Any:
    return loads(fp.read(), **options)
