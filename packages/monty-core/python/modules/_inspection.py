"""What CPython's `inspect` would read from code objects."""

from functools import partial
from typing import Any

from _interpreter import function_info, instance_dict, lookup, overrides, own_member
from additions.asyncio.tasks import isawaitable as isawaitable
from additions.typing.forms import type_text
from core.functions import default_values
from core.values import MISSING


class Format:
    VALUE = 1


def _kind(function: Any) -> Any:
    while isinstance(function, partial) or hasattr(function, "__func__"):
        function = function.func if isinstance(function, partial) else function.__func__
    # This is how an `AsyncMock` says what it stands for.
    if (instance_dict(function) or {}).get("_is_coroutine") is True:
        return "coroutine"
    return function_info(function, "kind") if type(function) is type(_kind) else None


def isfunction(object: Any) -> bool:
    """The members of builtin types do not count, though some are written in Python."""
    return type(object) is type(_kind) and function_info(object, "owner") != "builtins"


def isgeneratorfunction(obj: Any) -> bool:
    return bool(_kind(obj) == "generator")


def iscoroutinefunction(obj: Any) -> bool:
    return bool(_kind(obj) == "coroutine")


def isasyncgenfunction(obj: Any) -> bool:
    return bool(_kind(obj) == "async_generator")


def isabstract(object: Any) -> bool:
    return isinstance(object, type) and bool(own_member(object, "__abstractmethods__", None))


def formatannotation(annotation: Any, base_module: Any = None, *, quote_annotation_strings: bool = True) -> str:
    return type_text(annotation).replace("typing.", "")


def _of_function(function: Any, sigcls: Any) -> Any:
    parameter, (positional, defaults) = sigcls._parameter_cls, default_values(function)
    listed, notes = function_info(function, "parameters"), function.__annotations__
    defaults |= dict(zip([name for name, kind, has_default in listed if has_default and kind < 2], positional))
    made = [
        parameter(name, kind, default=defaults.get(name, sigcls.empty), annotation=notes.get(name, sigcls.empty))
        for name, kind, _ in sorted(listed, key=lambda it: it[1])
    ]
    return sigcls(made, return_annotation=notes.get("return", sigcls.empty))


def _applied(whole: Any, args: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    """What is left of a signature once these arguments are given."""
    given, left, is_past_keyword = whole.bind_partial(*args).arguments, [], False
    for name, it in whole.parameters.items():
        is_past_keyword = is_past_keyword or name in keywords
        if is_past_keyword and it.kind < it.KEYWORD_ONLY:
            left += [] if it.kind == it.VAR_POSITIONAL else [it.replace(kind=it.KEYWORD_ONLY)]
        elif name not in given or it.kind == it.VAR_POSITIONAL:
            left.append(it)
    return whole.replace(parameters=[it.replace(default=keywords.get(it.name, it.default)) for it in left])


def _signature_from_callable(obj: Any, *, sigcls: Any, follow_wrapper_chains: bool = True, **options: Any) -> Any:
    def inner(target: Any) -> Any:
        return _signature_from_callable(target, sigcls=sigcls, follow_wrapper_chains=follow_wrapper_chains)

    if not callable(obj):
        raise TypeError(f"{obj!r} is not a callable object")
    if hasattr(obj, "__func__"):
        return _applied(inner(obj.__func__), (None,), {})
    if getattr(obj, "__signature__", None) is not None:
        return obj.__signature__
    if follow_wrapper_chains and hasattr(obj, "__wrapped__"):
        return inner(obj.__wrapped__)
    if isinstance(obj, partial):
        return _applied(inner(obj.func), obj.args, obj.keywords)
    if isinstance(obj, type) and obj.__module__ != "builtins":
        makers = [getattr(obj, name) for name in ("__init__", "__new__") if overrides(obj, name)]
        return _applied(inner(makers[0]), (None,), {}) if makers else sigcls()
    if type(obj) is type(inner) and function_info(obj, "parameters") is not None:
        return _of_function(obj, sigcls)
    if type(obj).__module__ == "builtins":
        raise ValueError(f"no signature found for builtin {obj!r}")
    return inner(obj.__call__)


def getattr_static(obj: Any, attr: str, default: Any = MISSING) -> Any:
    member = lookup(obj if isinstance(obj, type) else type(obj), attr, MISSING)
    own = {} if isinstance(obj, type) else instance_dict(obj) or {}
    found = own[attr] if attr in own and not hasattr(type(member), "__set__") else member
    if found is MISSING and default is MISSING:
        raise AttributeError(attr)
    return default if found is MISSING else found
