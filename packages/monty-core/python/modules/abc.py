"""Abstract base classes."""

# provides: classes

from typing import Any

from runtime.attributes import store
from runtime.classes import assemble, is_abstract

__all__ = ["ABC", "ABCMeta", "abstractmethod"]


def abstractmethod(function: Any) -> Any:
    store(function, "__isabstractmethod__", True)
    return function


def _refuse_instances(cls: Any, members: dict[str, Any]) -> None:
    names = sorted([name for name, member in members.items() if is_abstract(member)])
    cls.__abstractmethods__ = frozenset(names)
    if not names:
        return

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        if type(self) is cls:
            missing = f"abstract method{'s' if len(names) > 1 else ''} {', '.join(names)}"
            raise TypeError(f"Can't instantiate abstract class {cls.__name__} with {missing}")
        if "__init__" in members:
            members["__init__"](self, *args, **kwargs)

    cls.__init__ = __init__


class ABCMeta:
    __monty_traits__ = {"__monty_finish_abstract": _refuse_instances}


ABC = assemble("ABC", 0, [], dict(ABCMeta.__monty_traits__))
