"""What every value inherits from `object`."""

from typing import Any

from _interpreter import (
    call_native,
    call_special,
    class_info,
    extends,
    generic_delattr,
    generic_getattr,
    generic_setattr,
    instance_dict,
    is_scripted,
    overrides,
    set_class,
    set_instance_dict,
    unwrap,
)
from core.attributes import attribute_names
from core.classes import new_object
from core.objects import reduce, state_of
from core.text import default_repr
from core.values import is_class, no_attribute, type_name


def _change_class(value: Any, cls: Any) -> None:
    if not is_class(cls):
        raise TypeError(f"__class__ must be set to a class, not '{type_name(cls)}' object")
    old = type(value)
    if any([class_info(it, "is_builtin") and class_info(it, "name") != "module" for it in (old, cls)]):
        raise TypeError("__class__ assignment only supported for mutable types or ModuleType subclasses")
    if class_info(old, "layout") != class_info(cls, "layout"):
        raise TypeError(f"__class__ assignment: '{cls.__name__}' object layout differs from '{old.__name__}'")
    set_class(value, cls)


def _names_of(value: Any) -> Any:
    names = instance_dict(value)
    if names is None:
        raise no_attribute(value, "__dict__")
    return names


def _replace_names(value: Any, names: Any) -> None:
    _names_of(value)
    if not isinstance(names, dict):
        raise TypeError(f"__dict__ must be set to a dictionary, not a '{type_name(names)}'")
    set_instance_dict(value, unwrap(names))


@extends("object")
class Object:
    __class__ = property(lambda self: type(self), lambda self, cls: _change_class(self, cls))
    __dict__ = property(
        _names_of, lambda self, names: _replace_names(self, names), lambda self: _replace_names(self, {})
    )
    __doc__ = None

    @property
    def __annotations__(self: Any) -> Any:
        """Python 3.14 shows these only on the class, but scripts still read them from instances."""
        if "__annotations__" in (instance_dict(self) or ()):
            return instance_dict(self)["__annotations__"]
        for cls in class_info(type(self), "mro"):
            if not class_info(cls, "is_builtin") and cls.__annotations__:
                return cls.__annotations__
        raise no_attribute(self, "__annotations__")

    @__annotations__.setter
    def __annotations__(self: Any, annotations: Any) -> None:
        _names_of(self)["__annotations__"] = annotations

    @staticmethod
    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return new_object(cls, args, kwargs)

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        if args or kwargs:
            if overrides(type(self), "__init__") and unwrap(self) is self:
                raise TypeError("object.__init__() takes exactly one argument (the instance to initialize)")
            if not overrides(type(self), "__new__") and unwrap(self) is self:
                raise TypeError(f"{type_name(self)}.__init__() takes exactly one argument (the instance to initialize)")

    @classmethod
    def __init_subclass__(cls: Any, /, **keywords: Any) -> None:
        if keywords:
            raise TypeError(f"{cls.__qualname__}.__init_subclass__() takes no keyword arguments")

    @classmethod
    def __subclasshook__(cls: Any, other: Any, /) -> Any:
        return NotImplemented

    def __getattribute__(self: Any, name: str, /) -> Any:
        return generic_getattr(self, name)

    def __setattr__(self: Any, name: str, value: Any, /) -> None:
        generic_setattr(self, name, value)

    def __delattr__(self: Any, name: str, /) -> None:
        generic_delattr(self, name)

    def __dir__(self: Any) -> list[str]:
        return attribute_names(self)

    # The engine's types that list no such member have their own answer to the next few.
    def __repr__(self: Any) -> Any:
        return default_repr(self) if overrides(type(self), "__repr__") else call_native(repr, (self,), {})

    def __str__(self: Any) -> Any:
        return repr(self) if overrides(type(self), "__str__") else call_native(str, (self,), {})

    def __format__(self: Any, spec: str, /) -> Any:
        if not isinstance(spec, str):
            raise TypeError(f"__format__() argument must be str, not {type_name(spec)}")
        if spec and is_scripted(self):
            raise TypeError(f"unsupported format string passed to {type_name(self)}.__format__")
        return format(self, spec) if spec else str(self)

    def __hash__(self: Any) -> Any:
        return id(self) if overrides(type(self), "__hash__") else call_native(hash, (self,), {})

    def __eq__(self: Any, other: Any, /) -> Any:
        if not is_scripted(self) and type(self) is type(other):
            return self == other
        return True if self is other else NotImplemented

    def __ne__(self: Any, other: Any, /) -> Any:
        is_equal = call_special(self, "__eq__", other)
        return NotImplemented if is_equal is NotImplemented else not is_equal

    def __lt__(self: Any, other: Any, /) -> Any:
        return NotImplemented

    def __le__(self: Any, other: Any, /) -> Any:
        return NotImplemented

    def __gt__(self: Any, other: Any, /) -> Any:
        return NotImplemented

    def __ge__(self: Any, other: Any, /) -> Any:
        return NotImplemented

    def __getstate__(self: Any) -> Any:
        return state_of(self)

    def __reduce__(self: Any) -> Any:
        return reduce(self)

    def __reduce_ex__(self: Any, protocol: Any, /) -> Any:
        return self.__reduce__() if overrides(type(self), "__reduce__") else reduce(self)


@extends("NoneType")
class NoneType:
    NATIVE = "__bool__ __repr__ __hash__"
