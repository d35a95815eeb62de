"""Making classes and their instances, and asking which class descends from which."""

from typing import Any

from _interpreter import (
    bind,
    builtin_type,
    call_special,
    caller_info,
    cell_contents,
    class_info,
    function_info,
    is_subtype,
    lookup,
    new_class,
    new_instance,
    overrides,
    own_member,
    rename_class,
    wrap,
)
from core.consumers import as_dict
from core.values import MISSING, has_special, is_class, require_subclass, type_name

__all__ = ["issubclass"]

FUNCTION = builtin_type("function")
_UNION = builtin_type("typing.Union")


def _resolved(bases: tuple[Any, ...]) -> tuple[Any, ...]:
    resolved: list[Any] = []
    for base in bases:
        entries = (base,) if is_class(base) or not hasattr(base, "__mro_entries__") else base.__mro_entries__(bases)
        if not isinstance(entries, tuple):
            raise TypeError("__mro_entries__ must return a tuple")
        resolved.extend(entries)
    return tuple(resolved)


def _most_derived(meta: Any, bases: tuple[Any, ...]) -> Any:
    for base in bases:
        if is_subtype(type(base), meta):
            meta = type(base)
        elif not is_subtype(meta, type(base)):
            raise TypeError(
                "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of the "
                "metaclasses of all its bases"
            )
    return meta


def _prepared(meta: Any, name: str, bases: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    names = meta.__prepare__(name, bases, **keywords) if hasattr(meta, "__prepare__") else {}
    if not has_special(names, "__getitem__"):
        owner = meta.__name__ if is_class(meta) else "<metaclass>"
        raise TypeError(f"{owner}.__prepare__() must return a mapping, not {type_name(names)}")
    return names


def build_class(body: Any, /, *given: Any, **keywords: Any) -> Any:
    """The `class` statement."""
    name = function_info(body, "name")
    bases = given
    for base in given:
        if not is_class(base):
            bases = _resolved(given)
            break
    meta = keywords.pop("metaclass", type(bases[0]) if bases else type)
    if bases and is_class(meta):
        meta = _most_derived(meta, bases)
    names = {} if meta is type else _prepared(meta, name, bases, keywords)
    names["__module__"] = function_info(body, "owner")
    names["__qualname__"] = function_info(body, "qualname")
    body(names)
    if bases is not given:
        names["__orig_bases__"] = given
    return make_class(type, name, bases, names, keywords) if meta is type else meta(name, bases, names, **keywords)


def _slot_names(class_name: str, names: dict[str, Any]) -> list[str]:
    slots = []
    for slot in [names["__slots__"]] if isinstance(names["__slots__"], str) else names["__slots__"]:
        if not isinstance(slot, str):
            raise TypeError(f"__slots__ items must be strings, not '{type_name(slot)}'")
        if not slot.isidentifier():
            raise TypeError("__slots__ must be identifiers")
        if slot.startswith("__") and not slot.endswith("__") and class_name.lstrip("_"):
            slot = f"_{class_name.lstrip('_')}{slot}"
        if slot in names and slot not in ("__dict__", "__weakref__", "__doc__"):
            raise ValueError(f"{slot!r} in __slots__ conflicts with class variable")
        slots.append(slot)
    return slots


def _set_name(member: Any, cls: Any, name: str) -> None:
    try:
        call_special(member, "__set_name__", cls, name)
    except BaseException as error:
        error.add_note(f"Error calling __set_name__ on '{type_name(member)}' instance {name!r} in '{cls.__name__}'")
        raise


def make_class(meta: Any, name: str, bases: tuple[Any, ...], names: dict[str, Any], keywords: dict[str, Any]) -> Any:
    """It changes `names`."""
    qualname = names.pop("__qualname__", name)
    cell = names.pop("__classcell__", None)
    names.setdefault("__doc__", None)
    if "__eq__" in names:
        names.setdefault("__hash__", None)
    for special in ("__new__", "__init_subclass__", "__class_getitem__"):
        if type(names.get(special)) is FUNCTION:
            names[special] = (staticmethod if special == "__new__" else classmethod)(names[special])
    cls = new_class(meta, name, bases, names, _slot_names(name, names) if "__slots__" in names else None)
    rename_class(cls, name, qualname)
    if cell is not None:
        cell_contents(cell, cls)
    for key, member in names.items():
        if type(member) is not FUNCTION and overrides(type(member), "__set_name__"):
            _set_name(member, cls, key)
    if keywords or (bases and overrides(cls, "__init_subclass__")):
        super(cls, cls).__init_subclass__(**keywords)
    return cls


def new_type(meta: Any, args: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    """`type.__new__`."""
    require_subclass(meta, type)
    if len(args) != 3:
        wrong_count = f"type.__new__() takes exactly 3 arguments ({len(args)} given)"
        raise TypeError("type() takes 1 or 3 arguments" if meta is type else wrong_count)
    for number, kind in ((1, str), (2, tuple), (3, dict)):
        if not isinstance(args[number - 1], kind):
            raise TypeError(
                f"type.__new__() argument {number} must be {kind.__name__}, not {type_name(args[number - 1])}"
            )
    name, bases, names = str.__str__(args[0]), tuple(args[1]), {**as_dict(args[2])}
    if any([not is_class(base) and hasattr(base, "__mro_entries__") for base in bases]):
        raise TypeError("type() doesn't support MRO entry resolution; use types.new_class()")
    winner = _most_derived(meta, bases)
    if winner is not meta and overrides(winner, "__new__"):
        return winner.__new__(winner, *args, **keywords)
    if overrides(winner, "mro"):
        raise NotImplementedError("a metaclass cannot define `mro()` here; order the bases instead")
    if not isinstance(names.get("__qualname__", ""), str):
        raise TypeError(f"type __qualname__ must be a str, not {type_name(names['__qualname__'])}")
    if "__module__" not in names:
        scope = caller_info("globals", 0)
        names["__module__"] = "__main__" if scope is None else scope.get("__name__", "builtins")
    return make_class(winner, name, bases, names, keywords)


def construct(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`type.__call__`."""
    instance = bind(lookup(cls, "__new__", None), None, cls)(cls, *args, **kwargs)
    kind = type(instance)
    if overrides(kind, "__init__") and is_subtype(kind, cls):
        result = bind(lookup(kind, "__init__", None), instance, kind)(*args, **kwargs)
        if result is not None:
            raise TypeError(f"__init__() should return None, not '{type_name(result)}'")
    return instance


def _new_of_builtin(cls: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    base = class_info(cls, "builtin_base")
    if base is type or overrides(base, "__new__"):
        raise TypeError(f"object.__new__({cls.__name__}) is not safe, use {base.__name__}.__new__()")
    return base(*args, **kwargs) if cls is base else wrap(cls, base(*args, **kwargs))


def _abstract_refusal(cls: Any) -> TypeError:
    names = sorted(cls.__abstractmethods__)
    methods = f"method{'s' if len(names) > 1 else ''} " + ", ".join([f"'{name}'" for name in names])
    return TypeError(
        f"Can't instantiate abstract class {cls.__name__} without an implementation for abstract {methods}"
    )


def new_object(cls: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """`object.__new__`."""
    if not is_class(cls):
        require_subclass(cls, object)
    if class_info(cls, "wraps"):
        return _new_of_builtin(cls, args, kwargs)
    if args or kwargs:
        if overrides(cls, "__new__"):
            raise TypeError("object.__new__() takes exactly one argument (the type to instantiate)")
        if not overrides(cls, "__init__"):
            raise TypeError(f"{cls.__name__}() takes no arguments")
    if own_member(cls, "__abstractmethods__", None):
        raise _abstract_refusal(cls)
    return new_instance(cls)


def is_plain_instance(value: Any, cls: Any) -> bool:
    """`type.__instancecheck__`."""
    if is_subtype(type(value), cls):
        return True
    claimed = getattr(value, "__class__", None) if overrides(type(value), "__class__") else None
    return is_class(claimed) and is_subtype(claimed, cls)


def _choices(kinds: Any) -> Any:
    if type(kinds) is _UNION:
        return [type(None) if kind is None else kind for kind in kinds.__args__]
    return kinds if is_subtype(type(kinds), tuple) else None


def is_instance(value: Any, kinds: Any) -> bool:
    if lookup(type(kinds), "__instancecheck__", MISSING) is not MISSING:
        return True if call_special(kinds, "__instancecheck__", value) else False
    choices = _choices(kinds)
    if choices is None:
        raise TypeError("isinstance() arg 2 must be a type, a tuple of types, or a union")
    for kind in choices:
        if isinstance(value, kind):
            return True
    return False


def issubclass(cls: Any, kinds: Any, /) -> bool:
    choices = _choices(kinds)
    if choices is not None:
        for kind in choices:
            if issubclass(cls, kind):
                return True
        return False
    if lookup(type(kinds), "__subclasscheck__", MISSING) is MISSING:
        raise TypeError("issubclass() arg 2 must be a class, a tuple of classes, or a union")
    return True if call_special(kinds, "__subclasscheck__", cls) else False


def is_plain_subclass(cls: Any, parent: Any) -> bool:
    """`type.__subclasscheck__`."""
    if not is_class(cls):
        raise TypeError("issubclass() arg 1 must be a class")
    # The engine's named tuples have no class object, so `is_subtype` does not know their parents.
    return is_subtype(cls, parent) or any([ancestor is parent for ancestor in class_info(cls, "mro")])
