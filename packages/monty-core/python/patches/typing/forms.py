"""The parts of `typing` that mean nothing at run time."""

from typing import Any

__all__ = [
    "AbstractSet",
    "AnyStr",
    "AsyncGenerator",
    "AsyncIterable",
    "AsyncIterator",
    "Awaitable",
    "BinaryIO",
    "Collection",
    "Concatenate",
    "Coroutine",
    "Counter",
    "DefaultDict",
    "Deque",
    "Hashable",
    "IO",
    "LiteralString",
    "Match",
    "MutableMapping",
    "MutableSequence",
    "NewType",
    "NotRequired",
    "OrderedDict",
    "ParamSpec",
    "Pattern",
    "Required",
    "Sized",
    "TextIO",
    "TypeAlias",
    "TypeGuard",
    "TypeVar",
    "Unpack",
    "_form",
    "assert_never",
    "cast",
    "final",
    "get_args",
    "overload",
    "override",
]


class _form:
    def __init__(self, text: str, *arguments: Any) -> None:
        self._text = text
        self.__args__ = arguments

    def __getitem__(self, arguments: Any) -> "_form":
        return self

    def __or__(self, other: Any) -> "_form":
        return _form(f"{self} | {other}")

    def __ror__(self, other: Any) -> "_form":
        return _form(f"{other} | {self}")

    def __repr__(self) -> str:
        return self._text


def TypeVar(name: str, *constraints: Any, **options: Any) -> _form:
    return _form("~" + name)


def NewType(name: str, base: Any) -> Any:
    return final


def final(value: Any, /) -> Any:
    return value


def cast(kind: Any, value: Any) -> Any:
    return value


def get_args(form: Any) -> Any:
    if type(form) is _form and not form.__args__:
        raise NotImplementedError("`get_args` works on `Literal` and builtin generics only; keep the values in a tuple")
    return getattr(form, "__args__", ())


def assert_never(value: Any, /) -> None:
    raise AssertionError(f"Expected code to be unreachable, but got: {value!r}")


ParamSpec = TypeVar
overload = override = final
AbstractSet = _form("typing.AbstractSet")
AnyStr = _form("typing.AnyStr")
AsyncGenerator = _form("typing.AsyncGenerator")
AsyncIterable = _form("typing.AsyncIterable")
AsyncIterator = _form("typing.AsyncIterator")
Awaitable = _form("typing.Awaitable")
BinaryIO = _form("typing.BinaryIO")
Collection = _form("typing.Collection")
Concatenate = _form("typing.Concatenate")
Coroutine = _form("typing.Coroutine")
Counter = _form("typing.Counter")
DefaultDict = _form("typing.DefaultDict")
Deque = _form("typing.Deque")
Hashable = _form("typing.Hashable")
IO = _form("typing.IO")
LiteralString = _form("typing.LiteralString")
Match = _form("typing.Match")
MutableMapping = _form("typing.MutableMapping")
MutableSequence = _form("typing.MutableSequence")
NotRequired = _form("typing.NotRequired")
OrderedDict = _form("typing.OrderedDict")
Pattern = _form("typing.Pattern")
Required = _form("typing.Required")
Sized = _form("typing.Sized")
TextIO = _form("typing.TextIO")
TypeAlias = _form("typing.TypeAlias")
TypeGuard = _form("typing.TypeGuard")
Unpack = _form("typing.Unpack")
