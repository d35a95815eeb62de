"""The `dataclass` decorator."""

from typing import Any

from _interpreter import builtin_type, cell_contents, function_info, own_member
from additions.dataclasses.fields import KW_ONLY, MISSING, Field, InitVar, field, fields_of, replace
from additions.dataclasses.methods import (
    comparison,
    compiled,
    describer,
    freeze,
    hasher,
    initializer,
    restore_slots,
    signature_text,
)
from additions.sys.process import _getframemodulename
from additions.typing.forms import ClassVar, ForwardRef, get_origin
from core.annotations import FORWARDREF, class_annotations, named_in

__all__ = ["dataclass", "make_dataclass"]

_DEFAULTS = {
    name: name in ("init", "repr", "eq", "match_args")
    for name in "init repr eq order unsafe_hash frozen match_args kw_only slots weakref_slot".split()
}
_ORDERS = {"__lt__": "<", "__le__": "<=", "__gt__": ">", "__ge__": ">="}


class _DataclassParams:
    def __init__(self, options: dict[str, Any]) -> None:
        vars(self).update(options)

    def __repr__(self) -> str:
        return f"_DataclassParams({','.join([f'{name}={value!r}' for name, value in vars(self).items()])})"


def _role(cls: Any, kind: Any) -> str:
    """An annotation that is text is known by what its first word means in the class's module."""
    text = kind if isinstance(kind, str) else kind.__forward_arg__ if isinstance(kind, ForwardRef) else None
    if text is not None:
        kind = named_in(cls.__module__, text.partition("[")[0].strip())
    if kind is InitVar or type(kind) is InitVar:
        return "init"
    return "marker" if kind is KW_ONLY else "class" if kind is ClassVar or get_origin(kind) is ClassVar else "field"


def _own_field(cls: Any, name: str, kind: Any, role: str, kw_only: bool) -> Field:
    default = getattr(cls, name, MISSING)
    if isinstance(default, Field):
        made = default
        delattr(cls, name) if made.default is MISSING else setattr(cls, name, made.default)
    else:
        made = field(default=MISSING if type(default) is builtin_type("member_descriptor") else default)
    made.name, made.type, made._role = name, kind, role
    if made.kw_only is MISSING:
        made.kw_only = kw_only
    if role != "field" and made.default_factory is not MISSING:
        raise TypeError(f"field {name} cannot have a default factory")
    if role == "field" and type(made.default).__hash__ is None:
        raise ValueError(f"mutable default {type(made.default)} for field {name} is not allowed: use default_factory")
    return made


def _collect(cls: Any, options: dict[str, Any]) -> dict[str, Field]:
    found, kw_only = {}, options["kw_only"]
    for base in cls.__mro__[-2:0:-1]:
        found.update(fields_of(base))
        inherited = own_member(base, "__dataclass_params__", None)
        if inherited is not None and inherited.frozen != options["frozen"]:
            kinds = ("non-frozen", "frozen") if inherited.frozen else ("frozen", "non-frozen")
            raise TypeError(f"cannot inherit {kinds[0]} dataclass from a {kinds[1]} one")
    for name, kind in class_annotations(cls, FORWARDREF).items():
        role = _role(cls, kind)
        if role == "marker":
            kw_only = True
        else:
            found[name] = _own_field(cls, name, kind, role, kw_only)
    for name, value in vars(cls).items():
        if isinstance(value, Field):
            raise TypeError(f"{name!r} is a field but has no type annotation")
    return found


def _with_slots(cls: Any, names: list[str]) -> Any:
    if "__slots__" in vars(cls):
        raise TypeError(f"{cls.__name__} already specifies __slots__")
    inherited = [own_member(base, "__slots__", ()) for base in cls.__mro__[1:]]
    taken = [name for slots in inherited for name in ([slots] if isinstance(slots, str) else slots)]
    members = {name: it for name, it in vars(cls).items() if name not in (*names, "__dict__", "__weakref__")}
    members.update(__slots__=tuple([name for name in names if name not in taken]), __qualname__=cls.__qualname__)
    made = type(cls)(cls.__name__, cls.__bases__, members)
    # Methods that use `super()` still name the class that this one replaces.
    for member in members.values():
        function = getattr(member, "fget", getattr(member, "__func__", member))
        for name, cell in function_info(function, "closure") if type(function) is type(_role) else ():
            if name == "__class__" and cell_contents(cell) is cls:
                cell_contents(cell, made)
    return made


def _process(cls: Any, options: dict[str, Any]) -> Any:
    if options["order"] and not options["eq"]:
        raise ValueError("eq must be true if order is true")
    own = set(vars(cls))
    for name in [
        *(_ORDERS if options["order"] else ()),
        *(("__setattr__", "__delattr__") if options["frozen"] else ()),
    ]:
        if name in own:
            advice = ". Consider using functools.total_ordering" if name in _ORDERS else ""
            raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}{advice}")
    has_hash = own_member(cls, "__hash__", None) is not None or ("__hash__" in own and "__eq__" not in own)
    if options["unsafe_hash"] and has_hash:
        raise TypeError(f"Cannot overwrite attribute __hash__ in class {cls.__name__}")
    cls.__dataclass_fields__ = _collect(cls, options)
    cls.__dataclass_params__ = _DataclassParams(options)
    given = [it for it in cls.__dataclass_fields__.values() if it._role != "class"]
    kept = [it for it in given if it._role == "field"]
    compared = [it.name for it in kept if it.compare]

    sources = [comparison(name, symbol, compared) for name, symbol in _ORDERS.items() if options["order"]]
    if options["init"] and "__init__" not in own:
        sources.append(initializer(cls, given, options["frozen"], options["slots"]))
    if options["eq"] and "__eq__" not in own:
        sources.append(comparison("__eq__", "==", compared))
    is_hashed = options["unsafe_hash"] or (options["eq"] and options["frozen"] and not has_hash)
    if is_hashed:
        sources.append(hasher([it.name for it in kept if (it.compare if it.hash is None else it.hash)]))
    members = compiled(cls, sources, given)
    if options["eq"] and not is_hashed and not has_hash:
        members["__hash__"] = None
    optional = {"__replace__": replace}
    if options["repr"]:
        optional["__repr__"] = describer([it.name for it in kept if it.repr])
    if options["match_args"]:
        optional["__match_args__"] = tuple([it.name for it in given if it.init and not it.kw_only])  # type: ignore[assignment]
    for name, member in (members | {name: it for name, it in optional.items() if name not in own}).items():
        setattr(cls, name, member)

    if not cls.__doc__:
        cls.__doc__ = f"{cls.__name__}({signature_text(given) if options['init'] else ''})"
    if options["slots"]:
        cls = _with_slots(cls, [it.name for it in kept] + ["__weakref__"] * options["weakref_slot"])
        if options["frozen"] and "__setstate__" not in own:
            cls.__setstate__ = restore_slots
    if options["frozen"]:
        freeze(cls, [it.name for it in kept])
    if own_member(cls, "__abstractmethods__", None):
        from abc import update_abstractmethods

        update_abstractmethods(cls)
    return cls


def dataclass(cls: Any = None, /, **options: Any) -> Any:
    for name in options:
        if name not in _DEFAULTS:
            raise TypeError(f"dataclass() got an unexpected keyword argument {name!r}")
    return (lambda cls: _process(cls, _DEFAULTS | options)) if cls is None else _process(cls, _DEFAULTS | options)


def make_dataclass(
    cls_name: str, fields: Any, *, bases: Any = (), namespace: Any = None, module: Any = None, **options: Any
) -> Any:
    members = {"__module__": module or _getframemodulename(), **(namespace or {}), "__annotations__": {}}
    for entry in fields:
        name, kind, *default = (entry, Any) if isinstance(entry, str) else entry
        if not isinstance(name, str) or not name.isidentifier():
            raise TypeError(f"Field names must be valid identifiers: {name!r}")
        if name in members["__annotations__"]:
            raise TypeError(f"Field name duplicated: {name!r}")
        members["__annotations__"][name] = kind
        if default:
            members[name] = default[0]
    return dataclass(type(cls_name, bases, members), **options)
