"""Inheritance. A class is built anew with a copy of all that it inherits."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from runtime.attributes import ATTACHED, DESCRIPTOR, FUNCTION, store
from runtime.base import CLASS, MISSING, class_name, is_class
from runtime.lineage import lineage, linearize

__all__ = ["inherited", "make_class"]

_GENERATED = "__init__ __repr__ __eq__ __hash__ __setattr__ __delattr__ __match_args__ __dataclass_fields__"


def _object_init(self: Any, *args: Any, **kwargs: Any) -> None:
    if args or kwargs:
        raise TypeError("object.__init__() takes exactly one argument (the instance to initialize)")


# The members that the engine's own classes hand down. `object`'s are found by `super()` alone.
FOREIGN: dict[Any, dict[str, Any]] = {
    object: {
        "__init__": _object_init,
        "__init_subclass__": lambda cls: None,
        "__setattr__": store,
        "__repr__": lambda self: f"<__main__.{type(self).__name__} object at {id(self):#x}>",
        "__str__": lambda self: repr(self),
        "__eq__": lambda self, other: self is other or NotImplemented,
        "__hash__": lambda self: id(self),
    }
}


class Unbound:
    """A function that a class holds without making a method of it."""

    def __init__(self, function: Any, leading: tuple[Any, ...]) -> None:
        self.__func__ = function
        self.leading = leading

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.__func__(*self.leading, *args, **kwargs)


def written_members(cls: Any) -> dict[str, Any]:
    names = cls.__monty_names__.split()
    if hasattr(cls, "__dataclass_params__"):
        names += [*_GENERATED.split(), "__dataclass_params__"]
    # A dataclass has taken away the fields that have a factory.
    own = {name: getattr(cls, name) for name in names if hasattr(cls, name)}
    if "__eq__" in own:
        own.setdefault("__hash__", None)
    return own


def own_members(cls: Any) -> dict[str, Any]:
    """What a class defines itself. From now on, a class that the engine made tells its subclasses of changes."""
    if not hasattr(cls, "__monty_own__"):
        if not hasattr(cls, "__monty_names__"):
            return FOREIGN.get(cls, {})
        _record(cls, written_members(cls), [], [object])
    return cls.__monty_own__  # type: ignore[no-any-return]


def _record(cls: Any, own: dict[str, Any], bases: list[Any], ancestors: list[Any]) -> None:
    cls.__monty_own__ = own
    cls.__monty_bases__ = tuple(bases)
    cls.__monty_mro__ = (cls, *ancestors)
    cls.__monty_subclasses__ = []
    cls.__monty_super__ = {}
    cls.__monty_define__ = define


def _install(cls: Any, name: str, value: Any) -> None:
    if hasattr(type(value), "__monty_bind__"):
        setattr(cls, name, value.__monty_bind__(getattr(cls, "__monty_facade__", cls)))
    elif hasattr(type(value), "__get__"):
        setattr(cls, DESCRIPTOR + name, value)
    else:
        setattr(cls, name, value)


def resolved_members(cls: Any) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for ancestor in reversed(lineage(cls)[:-1]):
        members.update(own_members(ancestor))
    return members


def define(cls: Any, name: str, value: Any) -> None:
    """`cls.name = value`."""
    own_members(cls)[name] = value
    heirs = [cls]
    for heir in heirs:
        heir.__monty_super__.clear()
        if [it for it in heir.__monty_mro__ if name in own_members(it)][0] in (
            cls,
            getattr(cls, "__monty_facade__", cls),
        ):
            _install(heir, name, value)
        heirs.extend(heir.__monty_subclasses__)


def _items_by_index(self: Any) -> Iterator[Any]:
    indexes = count()

    def fetch() -> Any:
        try:
            return self[next(indexes)]
        except IndexError:
            return MISSING

    return iter(fetch, MISSING)


def is_abstract(member: Any) -> bool:
    member = getattr(member, "fget", None) or getattr(member, "__func__", member)
    return type(member) is FUNCTION and "__isabstractmethod__" in ATTACHED.get(member, ())


def assemble(name: str, key: int, bases: list[Any], own: dict[str, Any], facade: Any = None) -> Any:
    """Makes the class. `facade` is what the user holds in its place, if that has to do what a class cannot."""
    ancestors = linearize(bases)
    cls: Any = type(name, (), {"__monty_names__": "", "__monty_key__": key})
    _record(cls, own, bases, ancestors)
    if facade is not None:
        cls.__monty_facade__ = facade
        cls.__monty_mro__ = (facade, *ancestors)
        for record in ("own", "bases", "mro", "subclasses", "key", "super"):
            object.__setattr__(facade, f"__monty_{record}__", getattr(cls, f"__monty_{record}__"))
    members = resolved_members(cls)
    if "__getitem__" in members:
        members.setdefault("__iter__", _items_by_index)
    for member, value in members.items():
        _install(cls, member, value)
    for base in bases:
        getattr(base, "__monty_subclasses__", []).append(cls)
    for member, value in list(own.items()):
        if hasattr(type(value), "__set_name__"):
            value.__set_name__(cls, member)
    for member, finish in members.items():
        if member.startswith("__monty_finish_"):
            finish(cls, members)
    return cls


def make_class(*head: Any, **keywords: Any) -> Callable[[Any], Any]:
    # The engine would not let a keyword share its name with a positional-only parameter.
    name, key, bases = head

    def build(written: Any) -> Any:
        own = written_members(written)
        own["__doc__"] = written.__doc__
        own["__annotations__"] = getattr(written, "__annotations__", {})
        for base in bases:
            if hasattr(base, "__monty_derive__"):
                return base.__monty_derive__(name, key, bases, own, keywords)
        parents = [_inheritable(base) for base in bases]
        if "metaclass" in keywords:
            own.update(keywords.pop("metaclass").__monty_traits__)
        cls = assemble(name, key, parents, own)
        for ancestor in lineage(cls)[1:-1]:
            hook = own_members(ancestor).get("__init_subclass__")
            if hook is not None:
                getattr(hook, "__func__", hook)(cls, **keywords)
                break
        return cls

    return build


def _inheritable(base: Any) -> Any:
    if not is_class(base):
        raise TypeError(f"bases must be types, not '{type(base).__name__}'")
    if hasattr(base, "__monty_names__") or BaseException in lineage(base):
        return base
    name = class_name(base)
    raise NotImplementedError(f"a class cannot inherit from {name}; keep the {name} in an attribute instead")


def inherited(start: Any, receiver: Any, name: str) -> Any:
    """`super().name`, in the class `start` or in the one with that key."""
    on_class = is_class(receiver)
    cls = receiver if on_class else type(receiver)
    own_members(cls)
    member = cls.__monty_super__.get((start, name), MISSING)
    if member is MISSING:
        line = lineage(cls)
        after = [at for at, it in enumerate(line) if it is start or getattr(it, "__monty_key__", None) == start]
        if not after:
            raise TypeError("super(type, obj): obj must be an instance or subtype of type")
        owners = [it for it in line[after[0] + 1 :] if name in own_members(it)]
        if not owners:
            raise AttributeError(f"'super' object has no attribute '{name}'")
        member = cls.__monty_super__[start, name] = own_members(owners[0])[name]
    if type(member) is FUNCTION or "functools" in repr(type(member)):
        return member if on_class and name != "__init_subclass__" else partial(member, receiver)
    if hasattr(type(member), "__monty_bind__"):
        return member.__monty_bind__(cls)
    if hasattr(type(member), "__get__") and type(member) is not CLASS:
        return member.__get__(None if on_class else receiver, cls)
    return member
