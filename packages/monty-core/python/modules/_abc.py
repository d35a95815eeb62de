"""What CPython's `abc` asks of C. The caches hold their classes, so a class that was checked is kept."""

from typing import Any

from _interpreter import class_info, is_subtype, own_member

_registrations = 0


class _State:
    def __init__(self) -> None:
        self.registry: list[Any] = []
        self.answers: dict[Any, bool] = {}
        self.token = _registrations


def get_cache_token() -> int:
    return _registrations


def _abc_init(cls: Any) -> None:
    inherited = [name for base in cls.__bases__ for name in own_member(base, "__abstractmethods__", ())]
    members = {**{name: getattr(cls, name, None) for name in inherited}, **vars(cls)}
    abstract = [name for name, member in members.items() if getattr(member, "__isabstractmethod__", False)]
    cls.__abstractmethods__ = frozenset(abstract)
    cls._abc_impl = _State()


def _abc_register(cls: Any, subclass: Any) -> Any:
    global _registrations
    if not isinstance(subclass, type):
        raise TypeError("Can only register classes")
    if not is_subtype(subclass, cls):
        if is_subtype(cls, subclass):
            raise RuntimeError("Refusing to create an inheritance cycle")
        cls._abc_impl.registry.append(subclass)
        _registrations += 1
    return subclass


def _abc_instancecheck(cls: Any, instance: Any) -> bool:
    kind = type(instance)
    return bool(cls.__subclasscheck__(kind) or (instance.__class__ is not kind and issubclass(instance.__class__, cls)))


def _abc_subclasscheck(cls: Any, subclass: Any) -> Any:
    state = cls._abc_impl
    if state.token != _registrations:
        state.token, state.answers = _registrations, {}
    answer = state.answers.get(subclass)
    if answer is None:
        if not isinstance(subclass, type):
            raise TypeError("issubclass() arg 1 must be a class")
        answer = cls.__subclasshook__(subclass)
        if answer is NotImplemented:
            others = (*state.registry, *class_info(cls, "subclasses"))
            answer = cls in subclass.__mro__ or issubclass(subclass, others)
        state.answers[subclass] = answer
    return answer


def _get_dump(cls: Any) -> tuple[Any, ...]:
    state = cls._abc_impl
    accepted = {it for it, answer in state.answers.items() if answer}
    return (set(state.registry), accepted, set(state.answers) - accepted, state.token)


def _reset_registry(cls: Any) -> None:
    cls._abc_impl = _State()


def _reset_caches(cls: Any) -> None:
    cls._abc_impl.answers = {}
