"""Modules."""

from typing import Any

from _interpreter import addition, extends, get_field, instance_dict, library_module
from core.imports import import_module
from core.modules import ADDITIONS, added_names


@extends("module")
class Module:
    def __init__(self: Any, name: str, doc: Any = None) -> None:
        instance_dict(self).update(__name__=name, __doc__=doc, __package__=None, __loader__=None, __spec__=None)

    def __getattr__(self: Any, name: str) -> Any:
        names, key = instance_dict(self), get_field(self, ADDITIONS)
        if key is not None:
            if name in added_names(self):
                return names.setdefault(name, addition(key, name))
            # CPython's own `json` and `collections` import their submodules.
            if library_module(f"{key}.{name}"):
                return import_module(f"{key}.{name}", 0, False)
        if "__getattr__" in names:
            return names["__getattr__"](name)
        subject = f"module '{names['__name__']}'" if "__name__" in names else "module"
        raise AttributeError(f"{subject} has no attribute '{name}'", name=name, obj=self)

    @property
    def __dict__(self: Any) -> Any:  # type: ignore[override]
        for name in added_names(self):
            getattr(self, name)
        return instance_dict(self)

    def __dir__(self: Any) -> Any:
        names = instance_dict(self)
        return names["__dir__"]() if "__dir__" in names else list({*names, *added_names(self)})

    def __repr__(self: Any) -> str:
        names = instance_dict(self)
        origin = f" from {names['__file__']!r}" if names.get("__file__") else ""
        return f"<module {names.get('__name__', '?')!r}{origin}>"
