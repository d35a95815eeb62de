"""`Generic` and `Protocol` classes."""

from abc import ABCMeta
from typing import Any

from _interpreter import lookup, own_member, own_names
from additions.typing.forms import _GenericAlias, as_arguments, parameters_in
from core.annotations import annotation_texts

__all__ = [
    "IO",
    "BinaryIO",
    "Generic",
    "Protocol",
    "SupportsAbs",
    "SupportsBytes",
    "SupportsComplex",
    "SupportsFloat",
    "SupportsIndex",
    "SupportsInt",
    "SupportsRound",
    "TextIO",
    "get_protocol_members",
    "is_protocol",
    "runtime_checkable",
]

_NOT_MEMBERS = """__abstractmethods__ __annotations__ __class_getitem__ __dict__ __doc__ __init__ __module__ __new__
__orig_bases__ __parameters__ __qualname__ __slots__ __type_params__ __weakref__ __firstlineno__ __static_attributes__
__annotate_func__ __annotations_cache__ __match_args__ _abc_impl _is_protocol _is_runtime_protocol""".split()


class Generic:
    __slots__ = ()

    def __class_getitem__(cls, key: Any) -> Any:
        return _GenericAlias(cls, as_arguments(key))

    def __init_subclass__(cls: Any, /, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.__parameters__ = parameters_in(own_member(cls, "__orig_bases__", ()))


class IO(Generic):
    pass


class BinaryIO(IO):
    pass


class TextIO(IO):
    pass


def is_protocol(tp: Any, /) -> bool:
    return isinstance(tp, type) and own_member(tp, "_is_protocol", False) and tp is not Protocol


def get_protocol_members(tp: Any, /) -> frozenset[str]:
    if not is_protocol(tp):
        raise TypeError(f"{tp!r} is not a Protocol")
    names = [name for base in tp.__mro__[:-1] if base not in (Protocol, Generic) for name in _declared(base)]
    return frozenset([name for name in names if name not in _NOT_MEMBERS])


def _declared(cls: Any) -> list[str]:
    return [*own_names(cls), *annotation_texts(cls)]


def _required(cls: Any) -> frozenset[str]:
    if not cls._is_runtime_protocol:
        raise TypeError("Instance and class checks can only be used with @runtime_checkable protocols")
    return get_protocol_members(cls)


class _ProtocolMeta(ABCMeta):
    def __init__(cls, name: str, bases: tuple[Any, ...], names: Any, /, **options: Any) -> None:
        cls._is_protocol = name == "Protocol" and bases == (Generic,) or Protocol in bases

    def __call__(cls, /, *args: Any, **kwargs: Any) -> Any:
        if cls._is_protocol:
            raise TypeError("Protocols cannot be instantiated")
        return super().__call__(*args, **kwargs)

    def __instancecheck__(cls, value: Any) -> bool:
        if cls in type(value).__mro__ or not is_protocol(cls):
            return super().__instancecheck__(value)
        return all([hasattr(value, name) for name in _required(cls)])

    def __subclasscheck__(cls, other: Any) -> bool:
        if cls in other.__mro__ or not is_protocol(cls):
            return super().__subclasscheck__(other)
        return all([lookup(other, name, None) is not None for name in _required(cls)])


class Protocol(Generic, metaclass=_ProtocolMeta):
    __slots__ = ()
    _is_runtime_protocol = False


def runtime_checkable(cls: Any) -> Any:
    if not is_protocol(cls):
        raise TypeError(f"@runtime_checkable can be only applied to protocol classes, got {cls!r}")
    cls._is_runtime_protocol = True
    return cls


def _supports(name: str) -> Any:
    return runtime_checkable(_ProtocolMeta(f"Supports{name}", (Protocol,), {f"__{name.lower()}__": None}))


SupportsAbs = _supports("Abs")
SupportsBytes = _supports("Bytes")
SupportsComplex = _supports("Complex")
SupportsFloat = _supports("Float")
SupportsIndex = _supports("Index")
SupportsInt = _supports("Int")
SupportsRound = _supports("Round")
