"""Copying instances, and finalizing those that nothing holds any more."""

from typing import Any

from _interpreter import (
    builtin_type,
    call_native,
    call_special,
    class_info,
    engine_module,
    generator_info,
    generic_setattr,
    instance_dict,
    is_scripted,
    lookup,
    own_member,
    own_names,
    unwrap,
    wrap,
)
from core.coroutines import finalize_async
from core.generators import close
from core.reports import format_exception
from core.values import MISSING, has_special, type_name

_COPY = engine_module("copy")
_SLOT = builtin_type("member_descriptor")


def state_of(instance: Any) -> Any:
    """`object.__getstate__`."""
    slots = {}
    for cls in class_info(type(instance), "mro"):
        if not class_info(cls, "is_builtin") and own_member(cls, "__slots__", None):
            for name in own_names(cls):
                if (
                    type(own_member(cls, name, None)) is _SLOT
                    and (value := getattr(instance, name, MISSING)) is not MISSING
                ):
                    slots[name] = value
    names = instance_dict(instance)
    state = names.copy() if names else None
    return (state, slots) if slots else state


def __newobj__(cls: Any, /, *args: Any) -> Any:
    return cls.__new__(cls, *args)


def __newobj_ex__(cls: Any, args: Any, kwargs: Any) -> Any:
    return cls.__new__(cls, *args, **kwargs)


def _rewrapped(cls: Any, value: Any) -> Any:
    return wrap(cls, _COPY.copy(value))


def reduce(instance: Any) -> tuple[Any, ...]:
    """`object.__reduce_ex__`."""
    cls, value = type(instance), unwrap(instance)
    is_builtin = class_info(cls, "is_builtin") and cls is not object
    if generator_info(instance, "state") is not None or (is_builtin and value is instance and is_scripted(instance)):
        raise TypeError(f"cannot pickle '{type_name(instance)}' object")
    if cls.__module__ == "builtins" and has_special(instance, "__next__"):
        raise NotImplementedError("an iterator cannot be copied or pickled here; use `itertools.tee`, or make a list")
    recipe: tuple[Any, ...] = (__newobj__, (cls,))
    if has_special(instance, "__getnewargs_ex__"):
        recipe = (__newobj_ex__, (cls, *instance.__getnewargs_ex__()))
    elif has_special(instance, "__getnewargs__"):
        recipe = (__newobj__, (cls, *instance.__getnewargs__()))
    elif value is not instance and type(value) is not list and type(value) is not dict:
        recipe = (_rewrapped, (cls, value))
    items = iter(instance) if type(value) is list else None
    pairs = iter(instance.items()) if type(value) is dict else None
    return (*recipe, instance.__getstate__(), items, pairs)


def _restore(instance: Any, state: Any) -> None:
    if hasattr(instance, "__setstate__"):
        instance.__setstate__(state)
        return
    names, slots = state if isinstance(state, tuple) and len(state) == 2 else (state, None)
    if names:
        instance_dict(instance).update(names)
    for name, value in (slots or {}).items():
        generic_setattr(instance, name, value)


def _is_shared(instance: Any) -> bool:
    """Whether it never changes: a descriptor, or an engine value that the library has wrapped, such as a zoned time."""
    is_wrapped = class_info(type(instance), "is_builtin") and unwrap(instance) is not instance
    return is_wrapped or type(instance) is property or type_name(instance) in ("member_descriptor", "method_descriptor")


def copy_instance(instance: Any, memo: Any) -> Any:
    """With no memo, the copy is shallow."""
    if memo is None and has_special(instance, "__copy__"):
        return call_special(instance, "__copy__")
    if memo is not None and has_special(instance, "__deepcopy__"):
        return instance.__deepcopy__(memo)
    recipe: Any = "" if _is_shared(instance) else instance.__reduce_ex__(4)
    if isinstance(recipe, str):
        return instance
    parts: Any = (*recipe, None, None, None)
    make, args, state, items, pairs = parts[:5]

    def part(value: Any) -> Any:
        return value if memo is None else _COPY.deepcopy(value, memo)

    copy = make(*[part(argument) for argument in args])
    if memo is not None:
        memo[id(instance)] = copy
    if state is not None:
        _restore(copy, part(state))
    for item in items or ():
        copy.append(part(item))
    for key, value in pairs or ():
        copy[part(key)] = part(value)
    return copy


def _warn(value: Any, error: BaseException) -> None:
    if lookup(type(value), "__del__", None) is None:
        subject = f"closing generator {value!r}"
    else:
        subject = f"calling deallocator {type(value).__del__!r}"
    text = f"Exception ignored while {subject}:\n{format_exception(error)}"
    call_native(print, (text,), {"end": "", "file": engine_module("sys").stderr})


def finalize(objects: list[Any]) -> None:
    objects.reverse()
    while objects:
        value = objects.pop()
        try:
            if generator_info(value, "state") is None:
                call_special(value, "__del__")
            elif type_name(value) == "async_generator" and generator_info(value, "delegate") is None:
                finalize_async(value)
            else:
                close(value)
        except BaseException as error:
            _warn(value, error)
