"""`namedtuple`, whose classes are ordinary subclasses of `tuple`."""

from typing import Any

from _interpreter import item, set_field, unwrap, wrap
from additions.sys.process import _getframemodulename

__all__ = ["namedtuple"]

# With this field set, the interpreter calls a `__new__` directly.
_KEEPS_ITS_CLASS = 10
_KEYWORDS = """False None True and as assert async await break class continue def del elif else except finally for from
global if import in is lambda nonlocal not or pass raise return try while with yield""".split()


def _make(cls: Any, iterable: Any) -> Any:
    values = tuple(iterable)
    if len(values) != len(cls._fields):
        raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(values)}")
    return wrap(cls, values)


def _replace(self: Any, /, **changes: Any) -> Any:
    result = self._make([changes.pop(name, value) for name, value in zip(self._fields, unwrap(self))])
    if changes:
        raise TypeError(f"Got unexpected field names: {list(changes)!r}")
    return result


def _asdict(self: Any) -> dict[str, Any]:
    return dict(zip(self._fields, unwrap(self)))


def _describe(self: Any) -> str:
    return f"{type(self).__name__}({', '.join([f'{name}={value!r}' for name, value in _asdict(self).items()])})"


def _arguments(self: Any) -> Any:
    return unwrap(self)


def _checked_fields(typename: str, names: list[str], rename: bool) -> tuple[str, ...]:
    for index, name in enumerate(names if rename else ()):
        if not name.isidentifier() or name in _KEYWORDS or name.startswith("_") or name in names[:index]:
            names[index] = f"_{index}"
    for name in (typename, *names):
        if not name.isidentifier():
            raise ValueError(f"Type names and field names must be valid identifiers: {name!r}")
        if name in _KEYWORDS:
            raise ValueError(f"Type names and field names cannot be a keyword: {name!r}")
    for index, name in enumerate(names):
        if name.startswith("_") and not rename:
            raise ValueError(f"Field names cannot start with an underscore: {name!r}")
        if name in names[:index]:
            raise ValueError(f"Encountered duplicate field name: {name!r}")
    return tuple(names)


def namedtuple(
    typename: str, field_names: Any, *, rename: bool = False, defaults: Any = None, module: Any = None
) -> Any:
    names = field_names.replace(",", " ").split() if isinstance(field_names, str) else field_names
    fields = _checked_fields(str(typename), [str(name) for name in names], rename)
    values = () if defaults is None else tuple(defaults)
    if len(values) > len(fields):
        raise TypeError("Got more default values than field names")
    field_defaults = dict(zip(fields[len(fields) - len(values) :], values))
    parameters = ", ".join([f"{name}=_defaults[{name!r}]" if name in field_defaults else name for name in fields])
    # Inside a class of that name, a wrong call is reported as CPython reports it.
    scope: dict[str, Any] = {"_wrap": wrap, "_defaults": field_defaults, "_made": []}
    source = f"def __new__(_cls, {parameters}): return _wrap(_cls, ({''.join([name + ',' for name in fields])}))"
    exec(f"class {typename}:\n {source}\n _made.append(__new__)", scope)
    set_field(scope["_made"][0], _KEEPS_ITS_CLASS, True)
    members = {
        "__module__": module or _getframemodulename(),
        "__doc__": f"{typename}({', '.join(fields)}{',' * (len(fields) == 1)})",
        "__slots__": (),
        "__new__": scope["_made"][0],
        "__match_args__": fields,
        "__repr__": _describe,
        "__getnewargs__": _arguments,
        "__replace__": _replace,
        "_fields": fields,
        "_field_defaults": field_defaults,
        "_make": classmethod(_make),
        "_replace": _replace,
        "_asdict": _asdict,
    }
    return type(str(typename), (tuple,), members | {name: item(index) for index, name in enumerate(fields)})
