"""`set` and `frozenset`. The engine's methods take one other set, and none works in place."""

from typing import Any

from _interpreter import extends, is_scripted, native_method, unwrap
from core.values import made


def _members(other: Any) -> Any:
    if isinstance(other, (set, frozenset)):
        return unwrap(other)
    return set(other) if is_scripted(other) else other


def _combined(members: Any, name: str, others: tuple[Any, ...]) -> Any:
    for other in others:
        members = native_method(members, name)(_members(other))
    return members if others else members.copy()


def _in_place(target: Any, other: Any, change: Any) -> Any:
    if not isinstance(other, (set, frozenset)):
        return NotImplemented
    change(target, other)
    return target


@extends("set", "frozenset")
class AnySet:
    NATIVE = """__contains__ __iter__ __len__ __and__ __rand__ __or__ __ror__ __sub__ __rsub__ __xor__ __rxor__ __eq__
    __ne__ __lt__ __le__ __gt__ __ge__ copy isdisjoint issubset issuperset symmetric_difference"""

    def __repr__(self: Any) -> str:
        if unwrap(self) is self:
            return repr(self)
        return f"{type(self).__name__}({'{' + repr(list(unwrap(self)))[1:-1] + '}' if unwrap(self) else ''})"

    def union(self: Any, /, *others: Any) -> Any:
        # Making a new set for each of many others would take quadratic time.
        members = set(unwrap(self))
        members.update(*others)
        return members if isinstance(self, set) else frozenset(members)

    def intersection(self: Any, /, *others: Any) -> Any:
        return _combined(unwrap(self), "intersection", others)

    def difference(self: Any, /, *others: Any) -> Any:
        return _combined(unwrap(self), "difference", others)


@extends("frozenset")
class FrozenSet:
    NATIVE = "__hash__"

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, frozenset, frozenset(*args))


@extends("set")
class Set:
    NATIVE = "add clear discard pop remove"
    __hash__ = None  # type: ignore[assignment]

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, set, set())

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        unwrap(self).clear()
        unwrap(self).update(set(*args, **kwargs))

    def __ior__(self: Any, other: Any, /) -> Any:
        if not isinstance(other, (set, frozenset)):
            return NotImplemented
        native_method(self, "update")(unwrap(other))
        return self

    def __iand__(self: Any, other: Any, /) -> Any:
        return _in_place(self, other, set.intersection_update)

    def __isub__(self: Any, other: Any, /) -> Any:
        return _in_place(self, other, set.difference_update)

    def __ixor__(self: Any, other: Any, /) -> Any:
        return _in_place(self, other, set.symmetric_difference_update)

    def update(self: Any, /, *others: Any) -> None:
        for other in others:
            native_method(self, "update")(_members(other) if is_scripted(other) else other)

    def intersection_update(self: Any, /, *others: Any) -> None:
        kept = _combined(unwrap(self), "intersection", others)
        unwrap(self).clear()
        unwrap(self).update(kept)

    def difference_update(self: Any, /, *others: Any) -> None:
        members = unwrap(self)
        for other in others:
            for item in list(_members(other)):
                members.discard(item)

    def symmetric_difference_update(self: Any, other: Any, /) -> None:
        members, others = unwrap(self), set(other)
        added = others - members
        members.difference_update(others)
        members.update(added)
