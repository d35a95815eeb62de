"""Subclasses of `dict`. Each keeps a real one, which is also what the host receives."""

# compat: classes truth
# provides: only classes inplace mappings truth .parents

from collections.abc import Iterator
from typing import Any

from _containers.mixins import MappingMethods, MutableMappingMethods

from runtime.attributes import get
from runtime.classes import FOREIGN, assemble, written_members
from runtime.iteration import as_dict

__all__ = ["ChainMap", "OrderedDict", "UserDict", "_Dict"]


class _DictMethods:
    __monty_value__: dict[Any, Any]
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, source: Any = (), /, **more: Any) -> None:
        self.__monty_value__.update(as_dict(source), **more)

    def __monty_finish_dict(cls: Any, members: dict[str, Any]) -> None:
        def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
            if not hasattr(self, "__monty_value__"):
                object.__setattr__(self, "__monty_value__", {})
            members["__init__"](self, *args, **kwargs)

        cls.__init__ = __init__

    def __getitem__(self: Any, key: Any) -> Any:
        if key not in self.__monty_value__ and hasattr(type(self), "__missing__"):
            return self.__missing__(key)
        return self.__monty_value__[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.__monty_value__[key] = value

    def __delitem__(self, key: Any) -> None:
        self.__monty_value__.pop(key)

    def __contains__(self, key: Any) -> bool:
        return key in self.__monty_value__

    def __iter__(self) -> Iterator[Any]:
        return iter(self.__monty_value__)

    def __reversed__(self) -> Iterator[Any]:
        return iter(list(self.__monty_value__)[::-1])

    def __len__(self) -> int:
        return len(self.__monty_value__)

    def __eq__(self, other: Any) -> bool:
        return bool(self.__monty_value__ == getattr(other, "__monty_value__", other))

    def __or__(self, other: Any) -> Any:
        return self.__monty_value__ | as_dict(other)

    def __ror__(self, other: Any) -> Any:
        return other | self.__monty_value__

    def __ior__(self: Any, other: Any) -> Any:
        self.update(other)
        return self

    def __repr__(self) -> str:
        return repr(self.__monty_value__)

    def update(self, source: Any = (), /, **more: Any) -> None:
        self.__monty_value__.update(as_dict(source), **more)

    def fromkeys(cls: Any, keys: Any, value: Any = None) -> Any:
        return cls(dict.fromkeys(keys, value))


def _forwarded(name: str) -> Any:
    return lambda self, *args: get(self.__monty_value__, name)(*args)


FOREIGN[dict] = {name: _forwarded(name) for name in "clear copy get items keys pop popitem setdefault values".split()}
FOREIGN[dict] |= {**written_members(_DictMethods), "fromkeys": classmethod(_DictMethods.fromkeys)}
_Dict: Any = assemble("dict", 0, [dict], {})
_Mutable: Any = assemble(
    "MutableMapping", 0, [], written_members(MappingMethods) | written_members(MutableMappingMethods)
)


class OrderedDict(_Dict):  # type: ignore[misc]
    def __init__(self, source: Any = (), /, **more: Any) -> None:
        self.update(source, **more)

    def update(self, source: Any = (), /, **more: Any) -> None:
        MutableMappingMethods.update(self, source, **more)

    def move_to_end(self, key: Any, last: bool = True) -> None:
        items = self.__monty_value__
        moved = {key: items.pop(key)}
        if not last:
            moved.update(items)
            items.clear()
        items.update(moved)

    def popitem(self, last: bool = True) -> Any:
        items = self.__monty_value__
        if not items:
            raise KeyError("dictionary is empty")
        if last:
            return items.popitem()
        key = next(iter(items))
        return (key, items.pop(key))

    def copy(self) -> "OrderedDict":
        return type(self)(self)

    def __copy__(self) -> "OrderedDict":
        return self.copy()

    def __or__(self, other: Any) -> "OrderedDict":
        return type(self)(self.__monty_value__ | as_dict(other))

    def __eq__(self, other: Any) -> bool:
        return bool(super().__eq__(other)) and (not isinstance(other, OrderedDict) or list(self) == list(other))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self.__monty_value__.items()) or ''})"


class UserDict(_Mutable):  # type: ignore[misc]
    def __init__(self, source: Any = (), /, **more: Any) -> None:
        self.data: dict[Any, Any] = {}
        self.update(source, **more)

    def __getitem__(self, key: Any) -> Any:
        if key not in self.data and hasattr(type(self), "__missing__"):
            return self.__missing__(key)
        return self.data[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.data[key] = value

    def __delitem__(self, key: Any) -> None:
        self.data.pop(key)

    def __contains__(self, key: Any) -> bool:
        return key in self.data

    def __iter__(self) -> Iterator[Any]:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return repr(self.data)


class ChainMap(_Mutable):  # type: ignore[misc]
    def __init__(self, *maps: Any) -> None:
        self.maps = list(maps) or [{}]

    def __getitem__(self, key: Any) -> Any:
        for mapping in self.maps:
            if key in mapping:
                return mapping[key]
        return self.maps[0][key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: Any) -> None:
        if key not in self.maps[0]:
            raise KeyError(f"Key not found in the first mapping: {key!r}")
        del self.maps[0][key]

    def __iter__(self) -> Iterator[Any]:
        return iter({key: None for mapping in self.maps[::-1] for key in mapping})

    def __len__(self) -> int:
        return len(list(self))

    def __repr__(self) -> str:
        return f"ChainMap({', '.join([repr(mapping) for mapping in self.maps])})"

    def new_child(self, m: Any = None) -> "ChainMap":
        return ChainMap({} if m is None else m, *self.maps)

    @property
    def parents(self) -> "ChainMap":
        return ChainMap(*self.maps[1:])
