"""Reading a dataclass, whether the engine made it or we did."""

import copy
import dataclasses
from typing import Any

__all__ = ["Field", "asdict", "astuple", "fields", "replace"]

MISSING: Any = dataclasses.MISSING


class Field:
    def __init__(
        self,
        *,
        default: Any = MISSING,
        default_factory: Any = MISSING,
        init: bool = True,
        repr: bool = True,
        hash: bool | None = None,
        compare: bool = True,
        metadata: Any = None,
        kw_only: Any = MISSING,
    ) -> None:
        if default is not MISSING and default_factory is not MISSING:
            raise ValueError("cannot specify both default and default_factory")
        self.name = ""
        self.type: Any = None
        self.default = default
        self.default_factory = default_factory
        self.init = init
        self.repr = repr
        self.hash = hash
        self.compare = compare
        self.metadata = metadata or {}
        self.kw_only = kw_only
        self.is_init_only = False


def fields_by_name(owner: Any) -> dict[str, Field]:
    if hasattr(owner, "__monty_fields__"):
        return dict(owner.__monty_fields__)
    found = {}
    for name, native in getattr(owner, "__dataclass_fields__", {}).items():
        if not str(native.type).split("[")[0].endswith("ClassVar"):
            found[name] = Field(default=native.default, default_factory=native.default_factory, kw_only=False)
            found[name].name, found[name].type = name, native.type
    return found


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    if not hasattr(class_or_instance, "__dataclass_fields__"):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([it for it in fields_by_name(class_or_instance).values() if not it.is_init_only])


def _is_instance(value: Any) -> bool:
    return hasattr(type(value), "__dataclass_fields__")


def _converted(value: Any, convert: Any) -> Any:
    if _is_instance(value):
        return convert([(it.name, _converted(getattr(value, it.name), convert)) for it in fields(value)])
    if isinstance(value, (list, tuple)):
        items = [_converted(item, convert) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    if isinstance(value, dict):
        result = copy.copy(value)
        for key, item in value.items():
            result[key] = _converted(item, convert)
        return result
    return copy.deepcopy(value)


def _require_instance(value: Any, function: str) -> None:
    if not _is_instance(value):
        raise TypeError(f"{function}() should be called on dataclass instances")


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    _require_instance(obj, "asdict")
    return _converted(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    _require_instance(obj, "astuple")
    return _converted(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: Any, /, **changes: Any) -> Any:
    _require_instance(obj, "replace")
    return type(obj)(**{**{it.name: getattr(obj, it.name) for it in fields(obj) if it.init}, **changes})
