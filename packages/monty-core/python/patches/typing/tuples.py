"""`NamedTuple`. A class with no special methods is the engine's own named tuple, with its methods kept beside it."""

# provides: only

from collections import namedtuple
from functools import partial
from typing import Any

from runtime.attributes import FALLBACKS, FUNCTION
from runtime.base import CLASS, MISSING
from runtime.classes import assemble
from runtime.ordering import greater, greater_or_equal, less, less_or_equal

__all__ = ["NamedTuple", "_tuple_base"]

_members: dict[Any, dict[str, Any]] = {}


def _find_member(owner: Any, name: str) -> Any:
    on_class = type(owner) is CLASS
    cls = owner if on_class else type(owner)
    member = _members.get(cls, {}).get(name, MISSING)
    if hasattr(type(member), "__monty_bind__"):
        return member.__monty_bind__(cls)
    if hasattr(type(member), "__get__"):
        return member.__get__(None if on_class else owner, cls)
    return partial(member, owner) if type(member) is FUNCTION and not on_class else member


FALLBACKS.append(_find_member)


def _raw(value: Any) -> Any:
    return getattr(value, "__monty_value__", value)


def _tuple_base(plain: Any) -> Any:
    """A class that acts like the named tuple `plain`, and can be inherited from. Any other base is left as it is."""
    if not hasattr(plain, "_fields") or hasattr(plain, "__monty_names__"):
        return plain

    def fill(self: Any, /, *args: Any, **kwargs: Any) -> None:
        self.__monty_value__ = plain(*args, **kwargs)
        for field, value in zip(plain._fields, self.__monty_value__):
            object.__setattr__(self, field, value)

    own = {
        "__init__": fill,
        "_fields": plain._fields,
        "__match_args__": plain._fields,
        "_make": classmethod(lambda cls, values: cls(*values)),
        "_asdict": lambda self: _raw(self)._asdict(),
        "_replace": lambda self, **changes: type(self)(*_raw(self)._replace(**changes)),
        "__iter__": lambda self: iter(_raw(self)),
        "__len__": lambda self: len(_raw(self)),
        "__getitem__": lambda self, index: _raw(self)[index],
        "__hash__": lambda self: hash(_raw(self)),
        "__eq__": lambda self, other: _raw(self) == _raw(other),
        "__lt__": lambda self, other: less(_raw(self), _raw(other)),
        "__le__": lambda self, other: less_or_equal(_raw(self), _raw(other)),
        "__gt__": lambda self, other: greater(_raw(self), _raw(other)),
        "__ge__": lambda self, other: greater_or_equal(_raw(self), _raw(other)),
        "__repr__": lambda self: type(self).__name__ + repr(_raw(self)).removeprefix(plain.__name__),
    }
    return assemble(plain.__name__, 0, [tuple], own)


class _NamedTupleClass:
    def __monty_derive__(self, name: str, key: int, bases: list[Any], own: dict[str, Any], keywords: Any) -> Any:
        fields = list(own["__annotations__"])
        for earlier, field in zip(fields, fields[1:]):
            if earlier in own and field not in own:
                raise TypeError(f"Non-default namedtuple field {field} cannot follow default field {earlier}")
        plain = namedtuple(name, fields, defaults=[own.pop(field) for field in fields if field in own])  # type: ignore[misc]
        if [member for member in own if member.startswith("__") and member not in ("__doc__", "__annotations__")]:
            return assemble(name, key, [_tuple_base(plain)], own)
        _members[plain] = own
        return plain

    def __call__(self, name: str, fields: Any) -> Any:
        return namedtuple(name, [field for field, _ in fields])


NamedTuple = _NamedTupleClass()
