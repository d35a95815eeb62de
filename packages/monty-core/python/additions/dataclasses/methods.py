"""Writes the methods of a dataclass."""

from dataclasses import FrozenInstanceError
from typing import Any

from _interpreter import generic_setattr
from additions.dataclasses.fields import MISSING, Field
from additions.typing.forms import type_text

_being_shown: set[int] = set()


class _HAS_DEFAULT_FACTORY_CLASS:
    def __repr__(self) -> str:
        return "<factory>"


_FACTORY = _HAS_DEFAULT_FACTORY_CLASS()


def compiled(cls: Any, definitions: list[str], fields: list[Field]) -> dict[str, Any]:
    """Inside a class of the same name, a wrong call is reported as CPython reports it."""
    scope: dict[str, Any] = {"__name__": cls.__module__, "__fields__": fields, "__factory__": _FACTORY}
    scope["__assign__"] = generic_setattr
    name = cls.__name__ if cls.__name__.isidentifier() else "Dataclass"
    exec("\n ".join([f"class {name}:", "pass", *definitions]), scope)
    return {key: value for key, value in vars(scope.pop(name)).items() if callable(value)}


def initializer(cls: Any, fields: list[Field], frozen: bool, slots: bool) -> str:
    own = "__dataclass_self__" if "self" in [it.name for it in fields] else "self"
    positional: list[str] = []
    keywords: list[str] = []
    body, defaulted = [], None
    for index, it in enumerate(fields):
        value, default = it.name, ""
        if it.default_factory is not MISSING:
            value, default = f"__fields__[{index}].default_factory()", "=__factory__"
            value += f" if {it.name} is __factory__ else {it.name}" if it.init else ""
        elif it.default is not MISSING:
            default = f"=__fields__[{index}].default"
            value = it.name if it.init else default[1:] if slots else None
        elif not it.init:
            value = None
        if it.init and not it.kw_only:
            if defaulted and not default:
                raise TypeError(f"non-default argument {it.name!r} follows default argument {defaulted!r}")
            defaulted = it.name if default else None
        if it.init:
            (keywords if it.kw_only else positional).append(it.name + default)
        if value and it._role == "field":
            body.append(f"__assign__({own}, {it.name!r}, {value})" if frozen else f"{own}.{it.name} = {value}")
    if hasattr(cls, "__post_init__"):
        body.append(f"{own}.__post_init__({', '.join([it.name for it in fields if it._role == 'init'])})")
    parameters = [own, *positional, *(["*", *keywords] if keywords else [])]
    return f"def __init__({', '.join(parameters)}): {'; '.join(body) or 'pass'}"


def signature_text(fields: list[Field]) -> str:
    def shown(it: Field) -> str:
        default = _FACTORY if it.default_factory is not MISSING else it.default
        kind = getattr(it.type, "__forward_arg__", None) or type_text(it.type).replace("typing.", "")
        return f"{it.name}: {kind}{'' if default is MISSING else f' = {default!r}'}"

    keywords = [shown(it) for it in fields if it.init and it.kw_only]
    return ", ".join([*[shown(it) for it in fields if it.init and not it.kw_only], *["*"] * bool(keywords), *keywords])


def _values(owner: str, names: list[str]) -> str:
    return f"({''.join([f'{owner}.{name},' for name in names])})"


def comparison(method: str, symbol: str, names: list[str]) -> str:
    test = f"{_values('self', names)} {symbol} {_values('other', names)}"
    if symbol == "==":
        test = f"self is other or ({' and '.join([f'self.{name} == other.{name}' for name in names]) or True})"
    return f"def {method}(self, other): return ({test}) if type(other) is type(self) else NotImplemented"


def hasher(names: list[str]) -> str:
    return f"def __hash__(self): return hash({_values('self', names)})"


def describer(names: list[str]) -> Any:
    def __repr__(self: Any) -> str:
        if id(self) in _being_shown:
            return "..."
        _being_shown.add(id(self))
        try:
            return f"{type(self).__qualname__}({', '.join([f'{it}={getattr(self, it)!r}' for it in names])})"
        finally:
            _being_shown.discard(id(self))

    # This is how `pprint` knows that it may lay the fields out itself.
    __repr__.is_generated = True  # type: ignore[attr-defined]
    return __repr__


def freeze(cls: Any, names: list[str]) -> None:
    def __setattr__(self: Any, name: str, value: Any) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        super(cls, self).__setattr__(name, value)

    def __delattr__(self: Any, name: str) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot delete field {name!r}")
        super(cls, self).__delattr__(name)

    cls.__setattr__, cls.__delattr__ = __setattr__, __delattr__


def restore_slots(self: Any, state: Any) -> None:
    """The `__setstate__` of a frozen class with slots, which `pickle` could not assign."""
    for names in state if isinstance(state, tuple) else (state,):
        for name, value in (names or {}).items():
            generic_setattr(self, name, value)
