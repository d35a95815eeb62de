"""The older names for generic classes. Each imports its class only when that is needed."""

from typing import Any

from additions.typing.forms import Form, _GenericAlias, as_arguments
from core.imports import import_module

__all__ = [
    "AbstractSet",
    "AsyncContextManager",
    "AsyncGenerator",
    "AsyncIterable",
    "AsyncIterator",
    "Awaitable",
    "Callable",
    "ChainMap",
    "Collection",
    "Container",
    "ContextManager",
    "Coroutine",
    "Counter",
    "DefaultDict",
    "Deque",
    "Dict",
    "FrozenSet",
    "Generator",
    "Hashable",
    "ItemsView",
    "Iterable",
    "Iterator",
    "KeysView",
    "List",
    "Mapping",
    "MappingView",
    "Match",
    "MutableMapping",
    "MutableSequence",
    "MutableSet",
    "OrderedDict",
    "Pattern",
    "Reversible",
    "Sequence",
    "Set",
    "Sized",
    "Tuple",
    "Type",
    "ValuesView",
    "Text",
]


class _Alias(Form):
    def __init__(self, name: str, path: str) -> None:
        self.__name__ = name
        self._path = path

    @property
    def __origin__(self) -> Any:
        module, _, name = self._path.rpartition(".")
        return getattr(import_module(module, 0, False), name)

    def __getitem__(self, key: Any) -> Any:
        return _GenericAlias(self, as_arguments(key))

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if self._path.startswith("builtins."):
            raise TypeError(f"Type {self.__name__} cannot be instantiated; use {self.__name__.lower()}() instead")
        return self.__origin__(*args, **kwargs)

    def __mro_entries__(self, bases: Any) -> tuple[Any]:
        return (self.__origin__,)

    def __instancecheck__(self, value: Any) -> bool:
        return isinstance(value, self.__origin__)

    def __subclasscheck__(self, cls: Any) -> bool:
        return issubclass(cls, self.__origin__)

    def __repr__(self) -> str:
        return f"typing.{self.__name__}"


AbstractSet = _Alias("AbstractSet", "collections.abc.Set")
AsyncContextManager = _Alias("AsyncContextManager", "contextlib.AbstractAsyncContextManager")
AsyncGenerator = _Alias("AsyncGenerator", "collections.abc.AsyncGenerator")
AsyncIterable = _Alias("AsyncIterable", "collections.abc.AsyncIterable")
AsyncIterator = _Alias("AsyncIterator", "collections.abc.AsyncIterator")
Awaitable = _Alias("Awaitable", "collections.abc.Awaitable")
Callable = _Alias("Callable", "collections.abc.Callable")
ChainMap = _Alias("ChainMap", "collections.ChainMap")
Collection = _Alias("Collection", "collections.abc.Collection")
Container = _Alias("Container", "collections.abc.Container")
ContextManager = _Alias("ContextManager", "contextlib.AbstractContextManager")
Coroutine = _Alias("Coroutine", "collections.abc.Coroutine")
Counter = _Alias("Counter", "collections.Counter")
DefaultDict = _Alias("DefaultDict", "collections.defaultdict")
Deque = _Alias("Deque", "collections.deque")
Dict = _Alias("Dict", "builtins.dict")
FrozenSet = _Alias("FrozenSet", "builtins.frozenset")
Generator = _Alias("Generator", "collections.abc.Generator")
Hashable = _Alias("Hashable", "collections.abc.Hashable")
ItemsView = _Alias("ItemsView", "collections.abc.ItemsView")
Iterable = _Alias("Iterable", "collections.abc.Iterable")
Iterator = _Alias("Iterator", "collections.abc.Iterator")
KeysView = _Alias("KeysView", "collections.abc.KeysView")
List = _Alias("List", "builtins.list")
Mapping = _Alias("Mapping", "collections.abc.Mapping")
MappingView = _Alias("MappingView", "collections.abc.MappingView")
Match = _Alias("Match", "re.Match")
MutableMapping = _Alias("MutableMapping", "collections.abc.MutableMapping")
MutableSequence = _Alias("MutableSequence", "collections.abc.MutableSequence")
MutableSet = _Alias("MutableSet", "collections.abc.MutableSet")
OrderedDict = _Alias("OrderedDict", "collections.OrderedDict")
Pattern = _Alias("Pattern", "re.Pattern")
Reversible = _Alias("Reversible", "collections.abc.Reversible")
Sequence = _Alias("Sequence", "collections.abc.Sequence")
Set = _Alias("Set", "builtins.set")
Sized = _Alias("Sized", "collections.abc.Sized")
Tuple = _Alias("Tuple", "builtins.tuple")
Type = _Alias("Type", "builtins.type")
ValuesView = _Alias("ValuesView", "collections.abc.ValuesView")
Text = str
