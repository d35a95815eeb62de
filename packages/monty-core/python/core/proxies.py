"""Read-only views of mappings, such as a class's `__dict__`."""

from typing import Any

from _interpreter import own_member
from core.aliases import alias_of
from core.attributes import member_names
from core.values import MISSING, has_special, type_name


class ClassMembers:
    """A class's own members. Those of a builtin class are loaded only when they are read."""

    __slots__ = ("cls",)

    def __init__(self, cls: Any) -> None:
        self.cls = cls

    def get(self, name: Any, default: Any = None) -> Any:
        return own_member(self.cls, name, default) if isinstance(name, str) else default

    def __getitem__(self, name: Any) -> Any:
        member = self.get(name, MISSING)
        if member is MISSING:
            raise KeyError(name)
        return member

    def __contains__(self, name: Any) -> bool:
        return self.get(name, MISSING) is not MISSING

    def __iter__(self) -> Any:
        return iter(member_names(self.cls))

    def __len__(self) -> int:
        return len(member_names(self.cls))

    def copy(self) -> dict[str, Any]:
        return {name: self[name] for name in self}


def _whole(proxy: Any) -> Any:
    mapping = proxy._mapping
    return mapping.copy() if type(mapping) is ClassMembers else mapping


class mappingproxy:
    __slots__ = ("_mapping",)

    def __init__(self, mapping: Any) -> None:
        if isinstance(mapping, (list, tuple)) or not has_special(mapping, "__getitem__"):
            raise TypeError(f"mappingproxy() argument must be a mapping, not {type_name(mapping)}")
        self._mapping = mapping

    __class_getitem__ = classmethod(alias_of)

    def __native__(self) -> Any:
        return dict(_whole(self))

    def __getitem__(self, key: Any) -> Any:
        return self._mapping[key]

    def __contains__(self, key: Any) -> bool:
        return key in self._mapping

    def __iter__(self) -> Any:
        return iter(self._mapping)

    def __reversed__(self) -> Any:
        return reversed(_whole(self))

    def __len__(self) -> int:
        return len(self._mapping)

    def __eq__(self, other: Any) -> Any:
        return _whole(self) == other

    def __hash__(self) -> int:
        return hash(_whole(self))

    def __or__(self, other: Any) -> Any:
        return _whole(self) | other

    def __ror__(self, other: Any) -> Any:
        return other | _whole(self)

    def __ior__(self, other: Any) -> Any:
        raise TypeError("'|=' is not supported by mappingproxy; use '|' instead")

    def __repr__(self) -> str:
        return f"mappingproxy({_whole(self)!r})"

    def __str__(self) -> str:
        return str(_whole(self))

    def get(self, key: Any, default: Any = None, /) -> Any:
        return self._mapping.get(key, default)

    def keys(self) -> Any:
        return _whole(self).keys()

    def values(self) -> Any:
        return _whole(self).values()

    def items(self) -> Any:
        return _whole(self).items()

    def copy(self) -> Any:
        return self._mapping.copy()
