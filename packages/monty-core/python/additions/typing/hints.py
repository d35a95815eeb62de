"""Reading annotations, and the functions that matter only to a type checker."""

from typing import Any

from _interpreter import loaded_modules, script_variables
from additions.typing.forms import (
    Annotated,
    ForwardRef,
    NotRequired,
    ReadOnly,
    Required,
    get_args,
    get_origin,
    with_arguments,
)
from core.annotations import FORWARDREF, class_annotations

__all__ = [
    "assert_never",
    "assert_type",
    "cast",
    "dataclass_transform",
    "final",
    "get_type_hints",
    "no_type_check",
    "overload",
    "override",
]


def _annotations_of(owner: Any, format: Any) -> Any:
    try:
        return getattr(owner, "__annotations__", None)
    except NameError:
        if format != FORWARDREF:
            raise
        return class_annotations(owner, FORWARDREF) if isinstance(owner, type) else owner.__annotate__(FORWARDREF)


def get_type_hints(
    obj: Any, globalns: Any = None, localns: Any = None, include_extras: bool = False, *, format: Any = None
) -> dict[str, Any]:
    def resolved(form: Any) -> Any:
        if isinstance(form, (str, ForwardRef)):
            text = form if isinstance(form, str) else form.__forward_arg__
            try:
                return resolved(eval(text, scope))
            except NameError:
                if format != FORWARDREF:
                    raise
                return ForwardRef(text)
        if not include_extras and get_origin(form) in (Annotated, Required, NotRequired, ReadOnly):
            return resolved(get_args(form)[0])
        return with_arguments(form, resolved)

    hints = {}
    for owner in reversed(obj.__mro__) if isinstance(obj, type) else [obj]:
        annotations = _annotations_of(owner, format)
        if annotations:
            module = getattr(owner, "__module__", "__main__")
            names = script_variables() if module == "__main__" else vars(loaded_modules()[module])
            parameters = {it.__name__: it for it in getattr(owner, "__type_params__", ())}
            scope = {**(names if globalns is None else globalns), **parameters, **(localns or {})}
            hints.update({name: type(None) if it is None else resolved(it) for name, it in annotations.items()})
    return hints


def cast(typ: Any, val: Any) -> Any:
    return val


def assert_type(val: Any, typ: Any, /) -> Any:
    return val


def assert_never(arg: Any, /) -> None:
    raise AssertionError(f"Expected code to be unreachable, but got: {arg!r}")


def _marked(value: Any, mark: str) -> Any:
    try:
        setattr(value, mark, True)
    except (AttributeError, TypeError):
        pass
    return value


def final(f: Any) -> Any:
    return _marked(f, "__final__")


def override(method: Any, /) -> Any:
    return _marked(method, "__override__")


def no_type_check(arg: Any) -> Any:
    return _marked(arg, "__no_type_check__")


def dataclass_transform(**options: Any) -> Any:
    return lambda value: value


def overload(func: Any) -> Any:
    def unimplemented(*args: Any, **kwargs: Any) -> None:
        raise NotImplementedError("an overloaded function was called; follow it with one that has no @overload")

    return unimplemented
