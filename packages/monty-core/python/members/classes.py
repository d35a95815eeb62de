"""`type`."""

from typing import Any

from _interpreter import bind, class_info, extends, own_member, rename_class, set_bases, set_own_member
from core.annotations import class_annotations
from core.attributes import inherited_names
from core.classes import construct, is_plain_instance, is_plain_subclass, new_type
from core.proxies import ClassMembers, mappingproxy
from core.text import class_path, default_repr
from core.values import is_class, no_attribute, type_name


def _rename(cls: Any, attribute: str, value: Any) -> None:
    if not isinstance(value, str):
        raise TypeError(f"can only assign string to {cls.__name__}.{attribute}, not '{type_name(value)}'")
    names = {"__name__": cls.__name__, "__qualname__": cls.__qualname__, attribute: str.__str__(value)}
    rename_class(cls, names["__name__"], names["__qualname__"])


def _change_bases(cls: Any, bases: Any) -> None:
    if not isinstance(bases, tuple):
        raise TypeError(f"can only assign tuple to {cls.__name__}.__bases__, not {type_name(bases)}")
    if not bases:
        raise TypeError(f"can only assign non-empty tuple to {cls.__name__}.__bases__, not ()")
    for base in bases:
        if not is_class(base):
            raise TypeError(f"{cls.__name__}.__bases__ must be tuple of classes, not '{type_name(base)}'")
    old, new = cls.__base__, _best_base(bases)
    if class_info(new, "layout")[0] is not class_info(old, "layout")[0]:
        raise TypeError(f"__bases__ assignment: '{new.__name__}' object layout differs from '{old.__name__}'")
    set_bases(cls, tuple(bases))


def _best_base(bases: tuple[Any, ...]) -> Any:
    """The one that decides what the instances hold."""
    holders = [base for base in bases if class_info(base, "layout")[0] is not None]
    return (holders or bases or [None])[0]


def _module_of(cls: Any) -> Any:
    if class_info(cls, "is_builtin"):
        return class_path(cls).rpartition(".")[0] or "builtins"
    return own_member(cls, "__module__", "__main__")


def _own(cls: Any, name: str, default: Any) -> Any:
    """What a builtin class has under such a name is for its instances."""
    return default if class_info(cls, "is_builtin") else own_member(cls, name, default)


@extends("type")
class Type:
    NATIVE = "__or__ __ror__"

    __name__ = property(lambda cls: class_info(cls, "name"), lambda cls, name: _rename(cls, "__name__", name))
    __qualname__ = property(
        lambda cls: class_info(cls, "qualname"), lambda cls, name: _rename(cls, "__qualname__", name)
    )
    __module__ = property(_module_of, lambda cls, name: set_own_member(cls, "__module__", name))
    __doc__ = property(
        lambda cls: bind(_own(cls, "__doc__", None), None, cls), lambda cls, doc: set_own_member(cls, "__doc__", doc)
    )
    __dict__ = property(lambda cls: mappingproxy(ClassMembers(cls)))
    __bases__ = property(lambda cls: class_info(cls, "bases"), lambda cls, bases: _change_bases(cls, bases))
    __base__ = property(lambda cls: _best_base(class_info(cls, "bases")))
    __mro__ = property(lambda cls: class_info(cls, "mro"))

    @property
    def __type_params__(cls: Any) -> Any:
        return _own(cls, "__type_params__", ())

    @__type_params__.setter
    def __type_params__(cls: Any, parameters: Any) -> None:
        set_own_member(cls, "__type_params__", parameters)

    @property
    def __annotations__(cls: Any) -> Any:
        if class_info(cls, "is_builtin"):
            raise no_attribute(cls, "__annotations__")
        return class_annotations(cls)

    @__annotations__.setter
    def __annotations__(cls: Any, annotations: Any) -> None:
        set_own_member(cls, "__annotations__")
        set_own_member(cls, "__annotate_func__")
        set_own_member(cls, "__annotations_cache__", annotations)

    @__annotations__.deleter
    def __annotations__(cls: Any) -> None:
        for name in ("__annotations__", "__annotate_func__", "__annotations_cache__"):
            set_own_member(cls, name)

    @staticmethod
    def __new__(meta: Any, /, *args: Any, **keywords: Any) -> Any:
        return new_type(meta, args, keywords)

    def __init__(cls: Any, /, *args: Any, **keywords: Any) -> None:
        if len(args) not in (1, 3):
            raise TypeError("type.__init__() takes 1 or 3 arguments")

    @classmethod
    def __prepare__(meta: Any, /, *args: Any, **keywords: Any) -> dict[str, Any]:
        return {}

    def __call__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return cls(*args, **kwargs) if class_info(cls, "is_builtin") else construct(cls, *args, **kwargs)

    def __instancecheck__(cls: Any, value: Any, /) -> bool:
        return is_plain_instance(value, cls)

    def __subclasscheck__(cls: Any, other: Any, /) -> bool:
        return is_plain_subclass(other, cls)

    def __subclasses__(cls: Any) -> Any:
        return class_info(cls, "subclasses")

    def __dir__(cls: Any) -> list[str]:
        return list(inherited_names(cls))

    def __repr__(cls: Any) -> str:
        return default_repr(cls)

    def mro(cls: Any) -> list[Any]:
        return list(class_info(cls, "mro"))
