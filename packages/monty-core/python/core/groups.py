"""Exception groups, and `except*`."""

from typing import Any

from _interpreter import get_field, is_subtype, new_instance, set_field, set_handled_exception
from core.aliases import alias_of
from core.exceptions import ARGS, CAUSE, CONTEXT, OWN, SUPPRESS_CONTEXT, TRACEBACK, is_exception, is_exception_class
from core.values import has_special, is_class, type_name

__all__ = ["BaseExceptionGroup", "ExceptionGroup"]


class BaseExceptionGroup(BaseException):
    def __new__(cls, /, *args: Any, **kwargs: Any) -> Any:
        if len(args) != 2:
            raise TypeError(f"BaseExceptionGroup.__new__() takes exactly 2 arguments ({len(args)} given)")
        if not isinstance(args[0], str):
            raise TypeError(f"BaseExceptionGroup.__new__() argument 1 must be str, not {type_name(args[0])}")
        members = _checked_members(args[1])
        kind: Any = cls
        if all([isinstance(member, Exception) for member in members]):
            kind = ExceptionGroup if cls is BaseExceptionGroup else cls
        elif is_subtype(cls, Exception):
            holder = "an ExceptionGroup" if kind is ExceptionGroup else f"'{cls.__name__}'"
            raise TypeError(f"Cannot nest BaseExceptions in {holder}")
        group = new_instance(kind)
        set_field(group, ARGS, args)
        set_field(group, OWN, args[0])
        set_field(group, OWN + 1, members)
        return group

    __class_getitem__ = classmethod(alias_of)

    @property
    def message(self) -> Any:
        return get_field(self, OWN)

    @property
    def exceptions(self) -> Any:
        return get_field(self, OWN + 1)

    def __str__(self) -> str:
        count = len(self.exceptions)
        return f"{self.message} ({count} sub-exception{'' if count == 1 else 's'})"

    def derive(self, exceptions: Any, /) -> Any:
        return BaseExceptionGroup(self.message, exceptions)

    def split(self, condition: Any, /) -> Any:
        return _split(self, _test_for(condition), True)

    def subgroup(self, condition: Any, /) -> Any:
        return _split(self, _test_for(condition), False)[0]


class ExceptionGroup(BaseExceptionGroup, Exception):
    pass


def _checked_members(given: Any) -> tuple[Any, ...]:
    if isinstance(given, dict) or not has_special(given, "__getitem__"):
        raise TypeError("second argument (exceptions) must be a sequence")
    members = tuple(given)
    if not members:
        raise ValueError("second argument (exceptions) must be a non-empty sequence")
    for index, member in enumerate(members):
        if not is_exception(member):
            raise ValueError(f"Item {index} of second argument (exceptions) is not an exception")
    return members


def _classes_in(condition: Any) -> Any:
    kinds = condition if type(condition) is tuple else (condition,)
    return kinds if all([is_exception_class(kind) for kind in kinds]) else None


def _test_for(condition: Any) -> Any:
    if callable(condition) and not is_class(condition):
        return condition
    kinds = _classes_in(condition)
    if kinds is None:
        raise TypeError("expected an exception type, a tuple of exception types, or a callable (other than a class)")
    return lambda error: any([is_subtype(type(error), kind) for kind in kinds])


def _part_of(group: Any, members: list[Any]) -> Any:
    if not members:
        return None
    part = group.derive(members)
    if not isinstance(part, BaseExceptionGroup):
        raise TypeError("derive must return an instance of BaseExceptionGroup")
    for field in (CAUSE, CONTEXT, TRACEBACK):
        set_field(part, field, get_field(group, field))
    set_field(part, SUPPRESS_CONTEXT, True)
    if has_special(getattr(group, "__notes__", None), "__getitem__"):
        part.__notes__ = list(group.__notes__)
    return part


def _split(error: Any, test: Any, keeps_rest: bool) -> Any:
    if test(error):
        return error, None
    if not isinstance(error, BaseExceptionGroup):
        return None, error
    halves = [_split(member, test, keeps_rest) for member in error.exceptions]
    matching = _part_of(error, [half for half, _ in halves if half is not None])
    return matching, _part_of(error, [half for _, half in halves if half is not None]) if keeps_rest else None


def _leaves(error: Any) -> list[Any]:
    if not isinstance(error, BaseExceptionGroup):
        return [error]
    return [leaf for member in error.exceptions for leaf in _leaves(member)]


def _origin(error: Any) -> list[int]:
    return [id(get_field(error, field)) for field in (CAUSE, CONTEXT, TRACEBACK)]


def begin_handling(error: Any) -> list[Any]:
    """The exception, and what no clause has taken of it yet. What the clauses raise is added after them."""
    return [error, error]


def take_matching(state: list[Any], condition: Any) -> Any:
    kinds = _classes_in(condition)
    if kinds is None:
        raise TypeError("catching classes that do not inherit from BaseException is not allowed")
    if any([is_subtype(kind, BaseExceptionGroup) for kind in kinds]):
        raise TypeError("catching ExceptionGroups with except* is not allowed. Use except instead.")
    rest = state[1]
    if isinstance(rest, BaseExceptionGroup):
        matching, state[1] = rest.split(condition)
    elif rest is not None and _test_for(condition)(rest):
        matching, state[1] = BaseExceptionGroup("", (rest,)), None
        set_field(matching, TRACEBACK, get_field(rest, TRACEBACK))
    else:
        matching = None
    if matching is None:
        return None
    set_handled_exception(matching)
    return (matching,)


def end_handling(state: list[Any]) -> bool:
    """Gives whether nothing is left to raise. What is left becomes the exception that is being handled."""
    original = state[0]
    left = [error for error in [*state[2:], state[1]] if error is not None]
    if isinstance(original, BaseExceptionGroup):
        # The parts that were raised again, or never taken, go back into the shape that they came in.
        kept = {id(leaf) for error in left if _origin(error) == _origin(original) for leaf in _leaves(error)}
        left = [error for error in left if _origin(error) != _origin(original)]
        if kept:
            left.append(_split(original, lambda error: id(error) in kept, False)[0])
    if left:
        set_handled_exception(left[0] if len(left) == 1 else BaseExceptionGroup("", left))
    return not left
