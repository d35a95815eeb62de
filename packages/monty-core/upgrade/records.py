"""Named tuples and dataclasses, which the engine used to make."""

from typing import Any

from upgrade.classes import install
from upgrade.helpers import helper, module

from _interpreter import (
    class_info,
    engine_module,
    exchange,
    instance_dict,
    own_member,
    session_objects,
    set_own_member,
    wrap,
)

FIELD_OPTIONS = ("init", "repr", "hash", "compare", "metadata", "kw_only")


def convert_named_tuples() -> None:
    classes = session_objects("named tuple classes")
    if not classes:
        return
    # These would go on reading an object that is no longer the engine's tuple.
    for iterator in session_objects("tuple iterators"):
        exchange(iterator, iter((*iterator,)))
    known = {id(cls) for cls in classes}
    values = [(it, type(it), (*it,)) for it in session_objects("named tuples") if id(type(it)) in known]
    methods = {id(cls): own for cls, own in helper("patches.typing.tuples", "_members", {}).items()}
    for cls in classes:
        fresh = module("collections").namedtuple(
            cls.__name__, cls._fields, rename=True, defaults=cls._field_defaults.values(), module="__main__"
        )
        exchange(cls, fresh)
        install(cls, methods.get(id(cls), {}))
    for value, cls, items in values:
        exchange(value, wrap(cls, items))


def convert_dataclasses(classes: list[Any]) -> None:
    """Their methods stay. What describes them is taken from a new dataclass with the same fields."""
    for cls in classes:
        fields = own_member(cls, "__dataclass_fields__", None)
        params = own_member(cls, "__dataclass_params__", None)
        if fields is not None and (params is None or class_info(type(params), "is_builtin")):
            describe_anew(cls, fields, params)


def describe_anew(cls: Any, fields: dict[str, Any], params: Any) -> None:
    dataclasses = module("dataclasses")
    outline: dict[str, Any] = {"__annotations__": {}}
    for name, old in fields.items():
        options = {option: getattr(old, option) for option in FIELD_OPTIONS} if instance_dict(old) else {}
        outline[name] = dataclasses.field(**options)
        is_constant = str(old.type).split("[")[0].endswith("ClassVar")
        outline["__annotations__"][name] = (
            module("typing").ClassVar
            if is_constant
            else dataclasses.InitVar
            if (instance_dict(old) or {}).get("is_init_only")
            else object
        )
    is_frozen = params is not None and params.frozen
    model = dataclasses.dataclass(type(cls.__name__, (), outline), init=False, frozen=is_frozen)
    for name, old in fields.items():
        field = model.__dataclass_fields__[name]
        field.type = old.type
        for option in ("default", "default_factory"):
            if not is_missing(getattr(old, option)):
                setattr(field, option, getattr(old, option))
        if is_missing(own_member(cls, name, None)):
            set_own_member(cls, name)
    model.__dataclass_params__.init = True
    set_own_member(cls, "__dataclass_fields__", model.__dataclass_fields__)
    set_own_member(cls, "__dataclass_params__", model.__dataclass_params__)
    set_own_member(cls, "__replace__", dataclasses.replace)


def is_missing(value: Any) -> bool:
    return value is engine_module("dataclasses").MISSING
