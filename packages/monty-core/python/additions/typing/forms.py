"""Special forms such as `Literal`, and what subscripting one gives."""

from typing import Any, Union

from _interpreter import builtin_type

__all__ = [
    "Annotated",
    "ClassVar",
    "Concatenate",
    "Final",
    "ForwardRef",
    "Literal",
    "LiteralString",
    "NoDefault",
    "NotRequired",
    "Optional",
    "ReadOnly",
    "Required",
    "TypeAlias",
    "TypeGuard",
    "TypeIs",
    "Unpack",
    "get_args",
    "get_origin",
]


def type_text(value: Any) -> str:
    if isinstance(value, type):
        return value.__qualname__ if value.__module__ == "builtins" else f"{value.__module__}.{value.__qualname__}"
    if isinstance(value, list):
        return f"[{', '.join([type_text(it) for it in value])}]"
    return "..." if value is ... else repr(value)


def as_arguments(key: Any) -> tuple[Any, ...]:
    given = key if isinstance(key, tuple) else (key,)
    return tuple([type(None) if it is None else ForwardRef(it) if isinstance(it, str) else it for it in given])


def parameters_in(arguments: Any) -> tuple[Any, ...]:
    found: list[Any] = []
    for it in arguments:
        if not isinstance(it, type):
            found += [it] if isinstance(it, Variable) else parameters_in(it if type(it) is list else get_args(it))
    return tuple(dict.fromkeys(found))


def with_arguments(form: Any, change: Any) -> Any:
    """The same form, with `change` applied to each type in it."""
    if type(form) is list:
        return [change(it) for it in form]
    if not get_args(form) or get_origin(form) is Literal:
        return form
    arguments = tuple([change(it) for it in form.__args__])
    if type(form) is _AnnotatedAlias:
        return _AnnotatedAlias(arguments[0], form.__metadata__)
    return _GenericAlias(form._head, arguments) if type(form) is _GenericAlias else form.__origin__[arguments]


class Form:
    def __or__(self, other: Any) -> Any:
        return Union[self, other]  # noqa: UP007

    def __ror__(self, other: Any) -> Any:
        return Union[other, self]  # noqa: UP007


class Variable(Form):
    pass


class ForwardRef(Form):
    def __init__(self, arg: str) -> None:
        self.__forward_arg__ = arg

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ForwardRef) and self.__forward_arg__ == other.__forward_arg__

    def __hash__(self) -> int:
        return hash(self.__forward_arg__)

    def __repr__(self) -> str:
        return f"ForwardRef({self.__forward_arg__!r})"


class _SpecialForm(Form):
    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getitem__(self, key: Any) -> Any:
        given = key if isinstance(key, tuple) else (key,)
        if self is Optional:
            if isinstance(key, tuple):
                raise TypeError(f"typing.Optional requires a single type. Got {key!r}.")
            return Union[as_arguments(key)[0], None]  # noqa: UP007
        if self is Literal:
            values = [it for part in given for it in (get_args(part) if get_origin(part) is Literal else (part,))]
            return _GenericAlias(self, tuple([it for _, it in dict.fromkeys([(type(it), it) for it in values])]))
        if self is not Annotated:
            return _GenericAlias(self, as_arguments(key))
        if len(given) < 2:
            raise TypeError("Annotated[...] should be used with at least two arguments (a type and an annotation).")
        return _AnnotatedAlias(as_arguments(given[:1])[0], given[1:])

    def __repr__(self) -> str:
        return f"typing.{self.__name__}"


class _GenericAlias(Form):
    def __init__(self, head: Any, arguments: tuple[Any, ...]) -> None:
        self._head = head
        self.__args__ = arguments

    @property
    def __origin__(self) -> Any:
        return getattr(self._head, "__origin__", self._head) if isinstance(self._head, Form) else self._head

    @property
    def __parameters__(self) -> tuple[Any, ...]:
        return parameters_in(self.__args__)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name not in ("__name__", "__qualname__"):
            raise AttributeError(name)
        return getattr(self._head if name.startswith("__") else self.__origin__, name)

    def __getitem__(self, key: Any) -> Any:
        if not self.__parameters__:
            raise TypeError(f"{self!r} is not a generic class")
        chosen = dict(zip(self.__parameters__, as_arguments(key)))

        def fill(form: Any) -> Any:
            return chosen.get(form, form) if isinstance(form, Variable) else with_arguments(form, fill)

        return fill(self)

    def __iter__(self) -> Any:
        yield Unpack[self]

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._head(*args, **kwargs)

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[Any, ...]:
        origin = self.__origin__
        # `Generic[T]` adds nothing beside a base that is generic already.
        others = [get_origin(it) or it for it in bases if it is not self]
        return () if [it for it in others if origin in getattr(it, "__mro__", ())[1:]] else (origin,)

    def __instancecheck__(self, value: Any) -> bool:
        raise TypeError("Subscripted generics cannot be used with class and instance checks")

    __subclasscheck__ = __instancecheck__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _GenericAlias) and (self._head, get_args(self)) == (other._head, get_args(other))

    def __hash__(self) -> int:
        return hash((self._head, len(self.__args__)))

    def __repr__(self) -> str:
        return f"{type_text(self._head)}[{', '.join([type_text(it) for it in get_args(self)]) or '()'}]"


class _AnnotatedAlias(_GenericAlias):
    def __init__(self, kind: Any, metadata: tuple[Any, ...]) -> None:
        if type(kind) is _AnnotatedAlias:
            kind, metadata = kind.__origin__, kind.__metadata__ + metadata
        super().__init__(Annotated, (kind,))
        self.__metadata__: tuple[Any, ...] = metadata

    @property
    def __origin__(self) -> Any:
        return self.__args__[0]


def _is_subscripted(form: Any) -> bool:
    return isinstance(form, (_GenericAlias, builtin_type("types.GenericAlias"), builtin_type("typing.Union")))


def get_origin(tp: Any) -> Any:
    if type(tp) is _AnnotatedAlias:
        return Annotated
    return getattr(tp, "__origin__", None) if _is_subscripted(tp) or isinstance(tp, Form) else None


def get_args(tp: Any) -> Any:
    if type(tp) is _AnnotatedAlias:
        return tp.__args__ + tp.__metadata__
    return tp.__args__ if _is_subscripted(tp) else ()


Annotated = _SpecialForm("Annotated")
ClassVar = _SpecialForm("ClassVar")
Concatenate = _SpecialForm("Concatenate")
Final = _SpecialForm("Final")
Literal = _SpecialForm("Literal")
LiteralString = _SpecialForm("LiteralString")
NoDefault = _SpecialForm("NoDefault")
NotRequired = _SpecialForm("NotRequired")
Optional = _SpecialForm("Optional")
ReadOnly = _SpecialForm("ReadOnly")
Required = _SpecialForm("Required")
TypeAlias = _SpecialForm("TypeAlias")
TypeGuard = _SpecialForm("TypeGuard")
TypeIs = _SpecialForm("TypeIs")
Unpack = _SpecialForm("Unpack")
