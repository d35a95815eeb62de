"""`dumps` with `default` or `cls`, and of objects that stand for builtin values."""

# provides: only

import json
from typing import Any

__all__ = ["JSONEncoder", "dump", "dumps"]

_SCALARS = (str, int, float, type(None))


def _simplified(value: Any, default: Any, holders: list[int]) -> Any:
    value = getattr(value, "__monty_value__", value)
    if isinstance(value, _SCALARS):
        return value
    if id(value) in holders:
        raise ValueError("Circular reference detected")
    holders.append(id(value))
    result: Any
    if isinstance(value, dict):
        result = {
            getattr(key, "__monty_value__", key): _simplified(item, default, holders) for key, item in value.items()
        }
    elif isinstance(value, (list, tuple)):
        result = [_simplified(item, default, holders) for item in value]
    else:
        result = _simplified(default(value), default, holders)
    holders.pop()
    return result


class JSONEncoder:
    def __init__(self, *, default: Any = None, check_circular: bool = True, **options: Any) -> None:
        self._options = options
        if default is not None:
            self.default = default  # type: ignore[method-assign]

    def default(self, o: Any) -> Any:
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def encode(self, o: Any) -> str:
        try:
            return json.dumps(o, **self._options)
        except TypeError:
            return json.dumps(_simplified(o, self.default, []), **self._options)


def dumps(obj: Any, *, cls: Any = None, **options: Any) -> Any:
    return (cls or JSONEncoder)(**options).encode(obj)


def dump(obj: Any, fp: Any, **options: Any) -> None:
    fp.write(dumps(obj, **options))
