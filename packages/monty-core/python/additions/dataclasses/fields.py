"""The fields of a dataclass, and the functions that read them."""

from copy import deepcopy
from typing import Any

from _interpreter import engine_module
from core.proxies import mappingproxy

__all__ = [
    "KW_ONLY",
    "MISSING",
    "Field",
    "InitVar",
    "asdict",
    "astuple",
    "field",
    "fields",
    "is_dataclass",
    "replace",
]


class _MISSING_TYPE:
    pass


class _KW_ONLY_TYPE:
    pass


MISSING: Any = _MISSING_TYPE()
KW_ONLY = _KW_ONLY_TYPE()
_ATOMS = (str, int, float, bool, type(None), bytes, complex)


class InitVar:
    def __init__(self, type: Any) -> None:
        self.type = type

    def __class_getitem__(cls, type: Any) -> "InitVar":
        return InitVar(type)

    def __repr__(self) -> str:
        return f"dataclasses.InitVar[{getattr(self.type, '__name__', self.type)}]"


class Field:
    name: Any = None
    type: Any = None
    default: Any
    default_factory: Any
    init: bool
    repr: bool
    hash: bool | None
    compare: bool
    kw_only: Any
    # "field", "class" for a `ClassVar`, or "init" for an `InitVar`.
    _role = "field"

    def __init__(self, metadata: Any, **options: Any) -> None:
        self._metadata = metadata
        vars(self).update(options)

    @property
    def metadata(self) -> Any:
        return mappingproxy(self._metadata or {})

    def __set_name__(self, owner: Any, name: str) -> None:
        if hasattr(type(self.default), "__set_name__"):
            self.default.__set_name__(owner, name)

    def __class_getitem__(cls, key: Any) -> Any:
        return cls

    def __repr__(self) -> str:
        shown = "name type default default_factory init repr hash compare metadata kw_only doc".split()
        return f"Field({','.join([f'{name}={getattr(self, name)!r}' for name in shown])},_field_type=_FIELD)"


def field(
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: bool | None = None,
    compare: bool = True,
    metadata: Any = None,
    kw_only: Any = MISSING,
    doc: str | None = None,
) -> Field:
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    options = {"init": init, "repr": repr, "hash": hash, "compare": compare, "kw_only": kw_only, "doc": doc}
    return Field(metadata, default=default, default_factory=default_factory, **options)


def _adopted(old: Any) -> Field:
    """A field of one of the engine's own dataclasses, which only sessions from format 1 have."""
    absent = engine_module("dataclasses").MISSING
    options = {name: getattr(old, name, absent) for name in "default default_factory init repr compare".split()}
    made = field(kw_only=False, **{name: value for name, value in options.items() if value is not absent})
    made.name, made.type = old.name, old.type
    return made


def fields_of(cls: Any) -> dict[str, Field]:
    """With those for a `ClassVar` or an `InitVar`."""
    known = getattr(cls, "__dataclass_fields__", {})
    return {name: it if type(it) is Field else _adopted(it) for name, it in known.items()}


def is_dataclass(obj: Any) -> bool:
    return hasattr(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__")


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([it for it in fields_of(class_or_instance).values() if it._role == "field"])


def _check_instance(value: Any, function: str) -> None:
    if not hasattr(type(value), "__dataclass_fields__"):
        raise TypeError(f"{function}() should be called on dataclass instances")


def _unpacked(value: Any, build: Any) -> Any:
    kind = type(value)
    if kind in _ATOMS:
        return value
    if hasattr(kind, "__dataclass_fields__"):
        return build([(it.name, _unpacked(getattr(value, it.name), build)) for it in fields(value)])
    if isinstance(value, (list, tuple)):
        items = [_unpacked(it, build) for it in value]
        return kind(*items) if hasattr(value, "_fields") else kind(items)
    if isinstance(value, dict):
        pairs = {_unpacked(key, build): _unpacked(it, build) for key, it in value.items()}
        return kind(value.default_factory, pairs) if hasattr(value, "default_factory") else kind(pairs)
    return deepcopy(value)


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    _check_instance(obj, "asdict")
    return _unpacked(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    _check_instance(obj, "astuple")
    return _unpacked(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: Any, /, **changes: Any) -> Any:
    _check_instance(obj, "replace")
    for name, it in fields_of(obj).items():
        if it._role == "class":
            continue
        if not it.init and name in changes:
            raise TypeError(f"field {name} is declared with init=False, it cannot be specified with replace()")
        if it.init and name not in changes:
            if it._role == "init" and it.default is MISSING:
                raise TypeError(f"InitVar {name!r} must be specified with replace()")
            changes[name] = getattr(obj, name)
    return type(obj)(**changes)
