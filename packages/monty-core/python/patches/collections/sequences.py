"""Subclasses of `list`. Each keeps a real one, which is also what the host receives."""

# provides: only classes inplace truth

from typing import Any

from runtime.attributes import get
from runtime.classes import FOREIGN, assemble
from runtime.deletion import delete_item

__all__ = ["_List"]


def _raw(value: Any) -> Any:
    return getattr(value, "__monty_value__", value)


def _forwarded(name: str) -> Any:
    return lambda self, *args, **kwargs: get(self.__monty_value__, name)(*args, **kwargs)


def _finish(cls: Any, members: dict[str, Any]) -> None:
    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        if not hasattr(self, "__monty_value__"):
            object.__setattr__(self, "__monty_value__", [])
        members["__init__"](self, *args, **kwargs)

    cls.__init__ = __init__


def _set_item(self: Any, index: Any, value: Any) -> None:
    self.__monty_value__[index] = value


FOREIGN[list] = {
    **{
        name: _forwarded(name) for name in "append clear copy count extend index insert pop remove reverse sort".split()
    },
    "__monty_finish_list": _finish,
    "__init__": lambda self, items=(): _set_item(self, slice(None), list(items)),
    "__getitem__": lambda self, index: _raw(self)[index],
    "__setitem__": _set_item,
    "__delitem__": lambda self, index: delete_item(_raw(self), index),
    "__contains__": lambda self, item: item in _raw(self),
    "__iter__": lambda self: iter(_raw(self)),
    "__len__": lambda self: len(_raw(self)),
    "__eq__": lambda self, other: _raw(self) == _raw(other),
    "__hash__": None,
    "__add__": lambda self, other: _raw(self) + _raw(other),
    "__radd__": lambda self, other: other + _raw(self),
    "__iadd__": lambda self, other: _raw(self).extend(other) or self,
    "__mul__": lambda self, count: _raw(self) * count,
    "__repr__": lambda self: repr(_raw(self)),
}
_List = assemble("list", 0, [list], {})
