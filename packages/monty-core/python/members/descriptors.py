"""`property`, `classmethod`, `staticmethod`, `super` and slots. `objects/descriptors.rs` numbers the fields too."""

from typing import Any

from _interpreter import bind, class_info, extends, field, get_field, instance_dict, make_method, set_field, write_slot
from core.values import is_class, no_attribute, type_name


def _accessor(descriptor: Any, index: int, instance: Any) -> Any:
    function = get_field(descriptor, index)
    if function is None:
        if class_info(type(instance), "is_builtin") and not is_class(instance):
            raise AttributeError(
                f"this attribute of '{type_name(instance)}' objects is not {'writable' if index else 'readable'}"
            )
        name = getattr(descriptor, "__name__", None)
        subject = "property" if name is None else f"property {name!r}"
        raise AttributeError(
            f"{subject} of {type(instance).__qualname__!r} object has no {('getter', 'setter', 'deleter')[index]}"
        )
    return function


def _with_accessor(descriptor: Any, index: int, function: Any) -> Any:
    parts = [get_field(descriptor, number) for number in range(4)]
    parts[index] = parts[index] if function is None else function
    copy = type(descriptor)(*parts)
    set_field(copy, 4, get_field(descriptor, 4))
    return copy


def _doc_of(descriptor: Any) -> Any:
    doc = get_field(descriptor, 3)
    return getattr(get_field(descriptor, 0), "__doc__", None) if doc is None else doc


def _name_of(descriptor: Any) -> Any:
    name = get_field(descriptor, 4) or getattr(get_field(descriptor, 0), "__name__", None)
    if name is None:
        raise no_attribute(descriptor, "__name__")
    return name


@extends("property")
class Property:
    fget = property(lambda self: get_field(self, 0))
    fset = property(lambda self: get_field(self, 1))
    fdel = property(lambda self: get_field(self, 2))
    __doc__ = property(_doc_of, lambda self, doc: set_field(self, 3, doc))
    __name__ = property(_name_of, lambda self, name: set_field(self, 4, name))

    def __init__(self: Any, fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None) -> None:
        set_field(self, 3, doc)
        set_field(self, 2, fdel)
        set_field(self, 1, fset)
        set_field(self, 0, fget)
        # A subclass's own `__doc__` would hide this one.
        if type(self) is not property and instance_dict(self) is not None:
            instance_dict(self)["__doc__"] = _doc_of(self)

    @property
    def __isabstractmethod__(self: Any) -> bool:
        return any([getattr(get_field(self, index), "__isabstractmethod__", False) for index in range(3)])

    def __set_name__(self: Any, owner: Any, name: str, /) -> None:
        set_field(self, 4, name)

    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:
        return self if instance is None else _accessor(self, 0, instance)(instance)

    def __set__(self: Any, instance: Any, value: Any, /) -> None:
        _accessor(self, 1, instance)(instance, value)

    def __delete__(self: Any, instance: Any, /) -> None:
        _accessor(self, 2, instance)(instance)

    def getter(self: Any, function: Any, /) -> Any:
        return _with_accessor(self, 0, function)

    def setter(self: Any, function: Any, /) -> Any:
        return _with_accessor(self, 1, function)

    def deleter(self: Any, function: Any, /) -> Any:
        return _with_accessor(self, 2, function)


@extends("classmethod", "staticmethod")
class Wrapper:
    __func__ = field(0)
    __wrapped__ = field(0)
    __doc__ = property(lambda self: get_field(self, 0).__doc__)
    __isabstractmethod__ = property(lambda self: bool(getattr(get_field(self, 0), "__isabstractmethod__", False)))

    def __init__(self: Any, function: Any, /) -> None:
        set_field(self, 0, function)

    def __getattr__(self: Any, name: str) -> Any:
        if name not in ("__name__", "__qualname__", "__module__", "__annotations__", "__annotate__"):
            raise no_attribute(self, name)
        return getattr(get_field(self, 0), name)

    def __repr__(self: Any) -> str:
        return f"<{'classmethod' if isinstance(self, classmethod) else 'staticmethod'}({get_field(self, 0)!r})>"


@extends("classmethod")
class ClassMethod:
    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:
        return make_method(get_field(self, 0), type(instance) if owner is None else owner)


@extends("staticmethod")
class StaticMethod:
    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:
        return get_field(self, 0)

    def __call__(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        return get_field(self, 0)(*args, **kwargs)


@extends("super")
class Super:
    __thisclass__ = property(lambda self: get_field(self, 0))
    __self__ = property(lambda self: get_field(self, 1))
    __self_class__ = property(lambda self: get_field(self, 2))

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        if cls is not super:
            raise NotImplementedError("`super` cannot be subclassed here; call it from a function of your own")
        return super(*args, **kwargs)

    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:
        return self if instance is None or get_field(self, 1) is not None else super(get_field(self, 0), instance)

    def __repr__(self: Any) -> str:
        start = get_field(self, 2)
        receiver = "NULL" if start is None else f"<{start.__name__} object>"
        return f"<super: <class '{get_field(self, 0).__name__}'>, {receiver}>"


@extends("member_descriptor")
class Slot:
    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:
        return bind(self, instance, owner)

    def __set__(self: Any, instance: Any, value: Any, /) -> None:
        write_slot(self, instance, value)

    def __delete__(self: Any, instance: Any, /) -> None:
        write_slot(self, instance)
