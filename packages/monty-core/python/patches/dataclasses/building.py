"""`dataclass` with inheritance and all of its options. The engine's own serves the classes that need neither."""

# provides: only

import dataclasses
from collections.abc import Callable
from typing import Any

from patches.dataclasses.reading import Field, fields, fields_by_name
from runtime.attributes import store
from runtime.classes import define, own_members
from runtime.lineage import lineage
from runtime.ordering import greater, greater_or_equal, less, less_or_equal

__all__ = ["InitVar", "KW_ONLY", "dataclass", "field", "make_dataclass"]

MISSING: Any = dataclasses.MISSING
InitVar = KW_ONLY = object
field = Field
_being_shown: set[int] = set()


def _collect(cls: Any, kw_only: bool) -> dict[str, Field]:
    found: dict[str, Field] = {}
    for ancestor in lineage(cls)[:0:-1]:
        found.update(fields_by_name(ancestor))
    for name, kind in own_members(cls).get("__annotations__", {}).items():
        role = str(kind).strip("'\"").split("[")[0].split(".")[-1]
        kw_only = kw_only or role == "KW_ONLY"
        if role in ("ClassVar", "KW_ONLY"):
            continue
        value = getattr(cls, name, MISSING)
        made = value if type(value) is Field else Field(default=value)
        if type(made.default) in (list, dict, set):
            raise ValueError(
                f"mutable default {type(made.default)} for field {name} is not allowed: use default_factory"
            )
        made.name, made.type, made.is_init_only = name, kind, role == "InitVar"
        made.kw_only = kw_only if made.kw_only is MISSING else made.kw_only
        if value is made:
            define(cls, name, made.default)
        found[name] = made
    return found


def _initializer(cls: Any, every: list[Field], frozen: bool) -> Any:
    """Compiles a function, so that the engine binds the arguments and words the errors."""
    scope: dict[str, Any] = {"_missing": MISSING, "_store": store, "_fields": every}
    positional: list[str] = []
    named: list[str] = []
    body = []
    for index, it in enumerate(every):
        value = it.name if it.init else f"_fields[{index}].default"
        default = "" if it.default is MISSING else f"=_fields[{index}].default"
        if it.default_factory is not MISSING:
            made, default = f"_fields[{index}].default_factory()", "=_missing"
            value = f"{made} if {it.name} is _missing else {it.name}" if it.init else made
        if it.init and not it.kw_only and not default and positional and "=" in positional[-1]:
            raise TypeError(
                f"non-default argument '{it.name}' follows default argument '{positional[-1].split('=')[0]}'"
            )
        if it.init:
            (named if it.kw_only else positional).append(it.name + default)
        if not it.is_init_only and (it.init or default):
            hook = "_store" if frozen or not hasattr(cls, "__setattr__") else "type(_self).__setattr__"
            is_plain = hook == "_store" and not frozen and not hasattr(cls, "__monty_get_" + it.name)
            body.append(f"_self.{it.name} = {value}" if is_plain else f"{hook}(_self, '{it.name}', {value})")
    if hasattr(cls, "__post_init__"):
        body.append(f"_self.__post_init__({', '.join([it.name for it in every if it.is_init_only])})")
    parameters = ", ".join(["_self", *positional, *(["*", *named] if named else [])])
    exec(f"def __init__({parameters}): {'; '.join(body) or 'pass'}", scope)
    return scope["__init__"]


def _values(instance: Any, names: list[str]) -> tuple[Any, ...]:
    return tuple([getattr(instance, name) for name in names])


def _comparison(compare: Callable[[Any, Any], Any], names: list[str]) -> Callable[[Any, Any], Any]:
    def method(self: Any, other: Any) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return compare(_values(self, names), _values(other, names))

    return method


def _show(self: Any, names: list[str]) -> str:
    if id(self) in _being_shown:
        return "..."
    _being_shown.add(id(self))
    try:
        return f"{type(self).__name__}({', '.join([f'{name}={getattr(self, name)!r}' for name in names])})"
    finally:
        _being_shown.discard(id(self))


def _freezing(names: list[str]) -> dict[str, Any]:
    """The engine heeds no `__setattr__` but that of its own frozen dataclasses."""
    model: Any = dataclasses.dataclass(frozen=True)(type("Frozen", (), {"__annotations__": dict.fromkeys(names, "")}))
    return {name: getattr(model, name) for name in ("__setattr__", "__delattr__", "__dataclass_params__")}


def dataclass(
    cls: Any = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
) -> Any:
    def build(cls: Any) -> Any:
        found = _collect(cls, kw_only)
        define(cls, "__monty_fields__", found)
        define(cls, "__dataclass_fields__", found)
        compared = [it.name for it in fields(cls) if it.compare]
        shown = [it.name for it in fields(cls) if it.repr]
        made: dict[str, Any] = {}
        if repr:
            made["__repr__"] = lambda self: _show(self, shown)
        if eq:
            made["__eq__"] = _comparison(lambda mine, theirs: mine == theirs, compared)
        if order:
            comparisons = {"__lt__": less, "__le__": less_or_equal, "__gt__": greater, "__ge__": greater_or_equal}
            made |= {name: _comparison(compare, compared) for name, compare in comparisons.items()}
        if match_args:
            made["__match_args__"] = tuple([it.name for it in found.values() if it.init and not it.kw_only])
        if frozen:
            made |= _freezing(list(found))
        if init:
            made["__init__"] = _initializer(cls, list(found.values()), frozen)
        for name, member in made.items():
            if name not in own_members(cls):
                define(cls, name, member)
        if (eq or unsafe_hash) and own_members(cls).get("__hash__") is None:
            define(cls, "__hash__", (lambda self: hash(_values(self, compared))) if frozen or unsafe_hash else None)
        return cls

    return build if cls is None else build(cls)


def make_dataclass(cls_name: str, fields: Any, **options: bool) -> Any:
    specified: list[Any] = [(it, "typing.Any") if isinstance(it, str) else it for it in fields]
    own = {"__annotations__": {it[0]: it[1] for it in specified}, **{it[0]: it[2] for it in specified if len(it) > 2}}
    return dataclass(type(cls_name, (), {**own, "__monty_names__": " ".join(own)}), **options)
