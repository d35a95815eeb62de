"""Enumerations. A class cannot be called for a member or iterated in the engine, so an object stands for each."""

# compat: classes
# provides: only classes format order truth

from collections.abc import Callable, Iterator
from typing import Any

from runtime.attributes import FUNCTION, get
from runtime.base import MISSING
from runtime.classes import Unbound, assemble, resolved_members
from runtime.ordering import greater, greater_or_equal, less, less_or_equal

__all__ = ["Enum", "Flag", "IntEnum", "IntFlag", "StrEnum", "auto", "unique"]


class auto:
    pass


class EnumType:
    __monty_is_class__ = True

    def __init__(self, name: str, key: int, bases: list[Any], own: dict[str, Any]) -> None:
        self.__name__ = name
        self.__members__: dict[str, Any] = {}
        self._value2member_map_: dict[Any, Any] = {}
        self._listed: list[Any] = []
        values = {member: value for member, value in own.items() if _is_member(member, value)}
        own = {member: value for member, value in own.items() if member not in values}
        for base in bases:
            if base in (int, float, str):
                own = {**_behaviour_of(base), **own}
        self._class = assemble(name, key, bases, own, self)
        for member, value in resolved_members(self._class).items():
            if not member.startswith("__") and hasattr(self._class, member):
                setattr(self, member, getattr(self._class, member))
        for member, value in values.items():
            self._add(member, self._automatic(member) if type(value) is auto else value)

    def _automatic(self, name: str) -> Any:
        earlier = [member._value_ for member in self.__members__.values()]
        return self._class._generate_next_value_(name, 1, len(earlier), earlier)

    def _make(self, name: str | None, value: Any) -> Any:
        # The class's own `__init__` takes the parts of the value, and may already read it.
        initialize, self._class.__init__ = resolved_members(self._class).get("__init__"), lambda member: None
        member = self._class()
        member.name = member._name_ = name
        member.value = member._value_ = value
        if initialize is not None:
            initialize(member, *(value if type(value) is tuple else (value,)))
        if self._class.__monty_is_value__:
            member.__monty_value__ = value
        return member

    def _add(self, name: str, value: Any) -> None:
        member = self._find(value)
        if member is None:
            member = self._make(name, value)
            if type(value) not in (list, dict, set):
                self._value2member_map_[value] = member
            if not hasattr(member, "_bits_") or (value and value & (value - 1) == 0):
                self._listed.append(member)
        self.__members__[name] = member
        setattr(self, name, member)
        if name not in ("name", "value"):
            setattr(self._class, name, member)

    def _owns(self, value: Any) -> bool:
        return getattr(value, "__monty_facade__", None) is self

    def _find(self, value: Any) -> Any:
        if type(value) not in (list, dict, set):
            return self._value2member_map_.get(value)
        return ([member for member in self._listed if member._value_ == value] or [None])[0]

    def __monty_derive__(self, name: str, key: int, bases: list[Any], own: dict[str, Any], keywords: Any) -> "EnumType":
        if self.__members__:
            raise TypeError(f"<enum '{name}'> cannot extend {self!r}")
        return EnumType(name, key, bases, own)

    def __call__(self, value: Any, names: Any = MISSING, *, start: int = 1) -> Any:
        if names is not MISSING:
            return EnumType(value, 0, [self], _listed_values(names, start))
        member = value if self._owns(value) else self._find(value)
        if member is None:
            member = self._class._missing_(value)
        if member is None:
            raise ValueError(f"{value!r} is not a valid {self.__name__}")
        return member

    def __getitem__(self, name: str) -> Any:
        return self.__members__[name]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._listed)

    def __reversed__(self) -> Iterator[Any]:
        return iter(self._listed[::-1])

    def __len__(self) -> int:
        return len(self._listed)

    def __bool__(self) -> bool:
        return True

    def __contains__(self, value: Any) -> bool:
        return self._owns(value) or self._find(value) is not None

    def __or__(self, other: Any) -> Any:
        return self._class | (getattr(other, "_class", other))

    def __repr__(self) -> str:
        return f"<{'flag' if hasattr(self._class, '_bits_') else 'enum'} '{self.__name__}'>"


def _is_member(name: str, value: Any) -> bool:
    is_reserved = (name[0] == "_" and name[-1] == "_") or (name[0] == "_" and "__" in name)
    is_method = type(value) is FUNCTION or hasattr(type(value), "__get__") or hasattr(type(value), "__monty_bind__")
    return not (is_reserved or is_method or type(value) is Unbound)


def _listed_values(names: Any, start: int) -> dict[str, Any]:
    items = names.replace(",", " ").split() if isinstance(names, str) else names
    if isinstance(items, dict):
        return dict(items)
    return dict(
        [
            (item, auto() if start == 1 else start + at) if isinstance(item, str) else item
            for at, item in enumerate(items)
        ]
    )


def _raw(value: Any) -> Any:
    return getattr(value, "__monty_value__", value)


def _on_value(operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda self, *others: operation(self._value_, *[_raw(other) for other in others])


def _forwarded(name: str) -> Callable[..., Any]:
    return lambda self, *args, **kwargs: get(self._value_, name)(*args, **kwargs)


def _behaviour_of(kind: Any) -> dict[str, Any]:
    """What a member gains from also being an int, a float or a str."""
    operations: dict[str, Any] = {"hash": hash, "eq": lambda a, b: a == b, "bool": bool}
    operations |= {"lt": less, "le": less_or_equal, "gt": greater, "ge": greater_or_equal}
    signs = {"add": "+", "mul": "*", "mod": "%"}
    if kind is str:
        operations |= {"len": len, "iter": iter, "getitem": lambda a, b: a[b], "contains": lambda a, b: b in a}
    else:
        signs |= {"sub": "-", "truediv": "/", "floordiv": "//", "pow": "**", "lshift": "<<", "rshift": ">>"}
        operations |= {"int": int, "float": float, "neg": lambda a: -a, "abs": abs}
        operations |= {"index": int} if kind is int else {}
    for name, sign in signs.items():
        operations[name], operations["r" + name] = eval(f"(lambda a, b: a {sign} b, lambda a, b: b {sign} a)")
    behaviour: dict[str, Any] = {f"__{name}__": _on_value(operation) for name, operation in operations.items()}
    for name in "capitalize encode endswith ljust lower replace rjust split startswith strip title upper".split():
        if kind is str:
            behaviour[name] = _forwarded(name)
    return {**behaviour, "__monty_is_value__": True}


def _next_number(name: str, start: int, count: int, earlier: list[Any]) -> Any:
    return max(earlier) + 1 if earlier else start


def _flag_of(cls: Any, value: Any) -> Any:
    if type(value) is not int or value & ~sum([member._value_ for member in cls]):
        return None
    name = "|".join([member._name_ for member in cls if member._value_ & value])
    return cls._value2member_map_.setdefault(value, cls._make(name or None, value))


def _bitwise(operation: Callable[[int, int], int]) -> Callable[[Any, Any], Any]:
    def combine(self: Any, other: Any) -> Any:
        if type(other) is not type(self) and not (type(other) is int and self.__monty_is_value__):
            return NotImplemented
        return type(self)(operation(self._value_, getattr(other, "_value_", other)))

    return combine


def _label(self: Any) -> str:
    return f"{type(self).__name__}{'' if self._name_ is None else '.' + self._name_}"


_ENUM = {
    "__monty_is_value__": False,
    "_generate_next_value_": _next_number,
    "_missing_": lambda value: None,
    "__repr__": lambda self: f"<{_label(self)}: {self._value_!r}>",
    "__str__": lambda self: _label(self) + (f"({self._value_})" if self._name_ is None else ""),
    "__format__": lambda self, specification: format(str(self), specification),
    "__copy__": lambda self: self,
    "__deepcopy__": lambda self, memo: self,
}
_AS_VALUE = {
    "__str__": lambda self: str(self._value_),
    "__format__": lambda self, specification: format(self._value_, specification),
}
_FLAG = {
    "_bits_": lambda self: [member for member in type(self) if member._value_ & self._value_],
    "_generate_next_value_": lambda name, start, count, earlier: 1 << max(earlier).bit_length() if earlier else 1,
    "_missing_": classmethod(_flag_of),
    "__bool__": lambda self: bool(self._value_),
    "__iter__": lambda self: iter(self._bits_()),
    "__len__": lambda self: len(self._bits_()),
    "__contains__": lambda self, other: self._value_ & other._value_ == other._value_,
    "__invert__": lambda self: type(self)(sum([member._value_ for member in type(self)]) & ~self._value_),
    **dict.fromkeys(["__or__", "__ror__"], _bitwise(lambda a, b: a | b)),
    **dict.fromkeys(["__and__", "__rand__"], _bitwise(lambda a, b: a & b)),
    **dict.fromkeys(["__xor__", "__rxor__"], _bitwise(lambda a, b: a ^ b)),
}

Enum = EnumType("Enum", 0, [], _ENUM)
IntEnum = EnumType("IntEnum", 0, [int, Enum], _AS_VALUE)
StrEnum = EnumType("StrEnum", 0, [str, Enum], {**_AS_VALUE, "_generate_next_value_": lambda name, *rest: name.lower()})
Flag = EnumType("Flag", 0, [Enum], _FLAG)
IntFlag = EnumType("IntFlag", 0, [int, Flag], _AS_VALUE)


def unique(enumeration: Any) -> Any:
    aliases = [
        f"{name} -> {member._name_}" for name, member in enumeration.__members__.items() if name != member._name_
    ]
    if aliases:
        raise ValueError(f"duplicate values found in {enumeration!r}: {', '.join(aliases)}")
    return enumeration
