"""`NamedTuple` and `TypedDict`."""

from typing import Any

from _interpreter import get_field
from additions.collections.tuples import namedtuple
from additions.sys.process import _getframemodulename
from additions.typing.forms import Annotated, NotRequired, ReadOnly, Required, get_args, get_origin
from additions.typing.generics import Generic
from core.annotations import FORWARDREF, class_annotations

__all__ = ["NamedTuple", "TypedDict", "is_typeddict"]

_RESERVED = ("__new__", "__init__", "__slots__", "__getnewargs__", "_fields", "_make", "_replace", "_asdict")


class _NamedTupleMeta(type):
    def __new__(cls, name: str, bases: tuple[Any, ...], names: dict[str, Any]) -> Any:
        if not bases:
            return super().__new__(cls, name, bases, names)
        fields = list(names.get("__annotations__") or get_field(names.get("__annotate_func__"), 8) or ())
        defaulted: list[str] = []
        for field in fields:
            if field in names:
                defaulted.append(field)
            elif defaulted:
                earlier = f"field{'s' * (len(defaulted) > 1)} {', '.join(defaulted)}"
                raise TypeError(f"Non-default namedtuple field {field} cannot follow default {earlier}")
        for reserved in _RESERVED:
            if reserved in names:
                raise AttributeError(f"Cannot overwrite NamedTuple attribute {reserved}")
        plain = namedtuple(name, fields, defaults=[names[field] for field in defaulted])
        own = {key: value for key, value in names.items() if key not in fields}
        return type(name, (tuple, Generic) if Generic in bases else (tuple,), {**vars(plain), **own})

    def __call__(cls, typename: str, fields: Any = (), /) -> Any:
        kinds = dict(fields)
        made = namedtuple(typename, kinds)
        made.__annotations__ = kinds
        return made


class NamedTuple(metaclass=_NamedTupleMeta):
    pass


def _is_required(kind: Any, total: bool) -> bool:
    origin = get_origin(kind)
    if origin is Annotated or origin is ReadOnly:
        return _is_required(get_args(kind)[0], total)
    return origin is Required or (total and origin is not NotRequired)


class _TypedDictMeta(type):
    def __new__(cls, name: str, bases: tuple[Any, ...], names: dict[str, Any], total: bool = True) -> Any:
        made: Any = super().__new__(cls, name, (Generic, dict) if Generic in bases else (dict,), names)
        fields, required = {}, {}
        line: list[Any] = [it for it in bases if isinstance(it, _TypedDictMeta)]
        for base in [*line, made]:
            own = class_annotations(base, FORWARDREF)
            fields.update(own)
            for key, kind in own.items():
                required[key] = _is_required(kind, total) if base is made else key in base.__required_keys__
        made.__annotations__ = fields
        made.__total__ = total
        made.__required_keys__ = frozenset([key for key in fields if required[key]])
        made.__optional_keys__ = frozenset(fields) - made.__required_keys__
        return made

    def __init__(cls, name: str, bases: tuple[Any, ...], names: dict[str, Any], total: bool = True) -> None:
        pass

    def __call__(cls, /, *args: Any, **kwargs: Any) -> Any:
        if cls is not TypedDict:
            return dict(*args, **kwargs)
        names = {"__annotations__": dict(args[1]), "__module__": _getframemodulename()}
        return _TypedDictMeta(args[0], (), names, **kwargs)

    def __instancecheck__(cls, value: Any) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")

    __subclasscheck__ = __instancecheck__


class TypedDict(metaclass=_TypedDictMeta):
    pass


def is_typeddict(tp: Any) -> bool:
    return isinstance(tp, _TypedDictMeta) and tp is not TypedDict
