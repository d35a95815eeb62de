"""`list[int]` and `int | None`."""

from typing import Any

from _interpreter import engine_module, extends, get_field, native_attribute
from core.aliases import ALIAS, ARGUMENTS, ORIGIN, new_alias
from core.text import class_path
from core.values import is_class, no_attribute

_ENGINE_UNION = engine_module("typing").Union


def _shown(argument: Any) -> Any:
    if type(argument) is list:
        return f"[{', '.join([_shown(it) for it in argument])}]"
    return "..." if argument is ... else class_path(argument) if is_class(argument) else repr(argument)


def _parameters(form: Any) -> tuple[Any, ...]:
    found: list[Any] = []
    for argument in form.__args__:
        if not is_class(argument):
            found.extend([argument] if hasattr(argument, "has_default") else getattr(argument, "__parameters__", ()))
    return tuple(dict.fromkeys(found))


def _filled(form: Any, given: Any) -> tuple[Any, ...]:
    """The form's arguments, with these in the place of its type variables."""
    parameters, given = _parameters(form), given if isinstance(given, tuple) else (given,)
    if not parameters:
        raise TypeError(f"{form!r} is not a generic class")
    if len(given) != len(parameters):
        amount = "many" if len(given) > len(parameters) else "few"
        raise TypeError(f"Too {amount} arguments for {form!r}; actual {len(given)}, expected {len(parameters)}")
    chosen = dict(zip(parameters, given))

    def fill(argument: Any) -> Any:
        inner = () if is_class(argument) else getattr(argument, "__parameters__", ())
        if inner:
            return argument[tuple([chosen[it] for it in inner])]
        return chosen[argument] if argument in parameters else argument

    return tuple([fill(argument) for argument in form.__args__])


@extends("types.GenericAlias")
class GenericAlias:
    __unpacked__ = False
    __parameters__ = property(_parameters)

    def __new__(cls: Any, origin: Any, arguments: Any, /) -> Any:
        return new_alias(cls, origin, arguments)

    @property
    def __origin__(self: Any) -> Any:
        return native_attribute(self, "__origin__") if get_field(self, ARGUMENTS) is None else get_field(self, ORIGIN)

    @property
    def __args__(self: Any) -> Any:
        return native_attribute(self, "__args__") if get_field(self, ARGUMENTS) is None else get_field(self, ARGUMENTS)

    def __getattr__(self: Any, name: str) -> Any:
        if name in ("__bases__", "__copy__", "__deepcopy__"):
            raise no_attribute(self, name)
        return getattr(self.__origin__, name)

    def __call__(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        return self.__origin__(*args, **kwargs)

    def __mro_entries__(self: Any, bases: Any) -> Any:
        return (self.__origin__,)

    def __getitem__(self: Any, given: Any) -> Any:
        return new_alias(ALIAS, self.__origin__, _filled(self, given))

    def __eq__(self: Any, other: Any) -> Any:
        if not isinstance(other, ALIAS):
            return NotImplemented
        return self.__origin__ == other.__origin__ and self.__args__ == other.__args__

    def __hash__(self: Any) -> int:
        return hash((self.__origin__, self.__args__))

    def __or__(self: Any, other: Any) -> Any:
        return _ENGINE_UNION[self, other]

    def __ror__(self: Any, other: Any) -> Any:
        return _ENGINE_UNION[other, self]

    def __repr__(self: Any) -> str:
        return f"{_shown(self.__origin__)}[{', '.join([_shown(it) for it in self.__args__]) or '()'}]"

    def __reduce__(self: Any) -> Any:
        return type(self), (self.__origin__, self.__args__)

    def __instancecheck__(self: Any, value: Any) -> Any:
        raise TypeError("isinstance() argument 2 cannot be a parameterized generic")

    def __subclasscheck__(self: Any, cls: Any) -> Any:
        raise TypeError("issubclass() argument 2 cannot be a parameterized generic")


@extends("typing.Union")
class Union:
    NATIVE = "__eq__ __ne__ __hash__ __repr__"
    __parameters__ = property(_parameters)

    @classmethod
    def __class_getitem__(cls: Any, members: Any) -> Any:
        return _ENGINE_UNION[members]

    def __getitem__(self: Any, given: Any) -> Any:
        return _ENGINE_UNION[_filled(self, given)]

    def __or__(self: Any, other: Any) -> Any:
        return _ENGINE_UNION[self, other]

    def __ror__(self: Any, other: Any) -> Any:
        return _ENGINE_UNION[other, self]


@extends("list", "tuple", "dict", "set", "frozenset", "collections.deque")
class Generic:
    @classmethod
    def __class_getitem__(cls: Any, arguments: Any) -> Any:
        return new_alias(ALIAS, cls, arguments)
