"""Operators whose operands are instances."""

from typing import Any

from _interpreter import call_special, class_info, is_scripted, is_subtype, lookup, overrides
from core.iterators import is_iterable
from core.values import MISSING, has_special, index_of, is_class, type_name

# In the order of the interpreter's opcodes.
_OPERATORS = (
    ("__add__", "__radd__", "__iadd__", "+"),
    ("__sub__", "__rsub__", "__isub__", "-"),
    ("__mul__", "__rmul__", "__imul__", "*"),
    ("__truediv__", "__rtruediv__", "__itruediv__", "/"),
    ("__floordiv__", "__rfloordiv__", "__ifloordiv__", "//"),
    ("__mod__", "__rmod__", "__imod__", "%"),
    ("__pow__", "__rpow__", "__ipow__", "**"),
    ("__and__", "__rand__", "__iand__", "&"),
    ("__or__", "__ror__", "__ior__", "|"),
    ("__xor__", "__rxor__", "__ixor__", "^"),
    ("__lshift__", "__rlshift__", "__ilshift__", "<<"),
    ("__rshift__", "__rrshift__", "__irshift__", ">>"),
    ("__matmul__", "__rmatmul__", "__imatmul__", "@"),
)
_COMPARISONS = (
    ("__eq__", "__eq__", "=="),
    ("__ne__", "__ne__", "!="),
    ("__lt__", "__gt__", "<"),
    ("__le__", "__ge__", "<="),
    ("__gt__", "__lt__", ">"),
    ("__ge__", "__le__", ">="),
)
_SEQUENCES = (list, tuple, str, bytes)


def _right_goes_first(kind: Any, other: Any, reflected: str) -> bool:
    if is_subtype(other, kind):
        return lookup(other, reflected, None) is not lookup(kind, reflected, None)
    # The engine's `int` takes a float, where CPython's leaves that to the float.
    return (kind is int or kind is bool) and is_subtype(other, float)


def either_way(left: Any, right: Any, name: str, reflected: str) -> Any:
    kind, other = type(left), type(right)
    if kind is other:
        return call_special(left, name, right)
    if is_scripted(right) and _right_goes_first(kind, other, reflected):
        result = call_special(right, reflected, left)
        return call_special(left, name, right) if result is NotImplemented else result
    result = call_special(left, name, right)
    return call_special(right, reflected, left) if result is NotImplemented else result


def unsupported(left: Any, right: Any, symbol: str) -> TypeError:
    return TypeError(f"unsupported operand type(s) for {symbol}: '{type_name(left)}' and '{type_name(right)}'")


def _last_resort(left: Any, right: Any, symbol: str) -> Any:
    if symbol in ("*", "*="):
        for sequence, count in ((left, right), (right, left)):
            if isinstance(sequence, _SEQUENCES):
                if not has_special(count, "__index__"):
                    raise TypeError(f"can't multiply sequence by non-int of type '{type_name(count)}'")
                if is_scripted(count):
                    return sequence * index_of(count)
    if symbol in ("+", "+=") and isinstance(left, _SEQUENCES):
        if isinstance(left, bytes):
            raise TypeError(f"can't concat {type_name(right)} to {type_name(left)}")
        name = class_info(type(left), "builtin_base").__name__
        raise TypeError(f'can only concatenate {name} (not "{type_name(right)}") to {name}')
    raise unsupported(left, right, "** or pow()" if symbol == "**" else symbol)


def binary(left: Any, right: Any, number: int) -> Any:
    names = _OPERATORS[number]
    if type(left) is type(right):
        result = call_special(left, names[0], right)
    else:
        result = either_way(left, right, names[0], names[1])
    return _last_resort(left, right, names[3]) if result is NotImplemented else result


def in_place(left: Any, right: Any, number: int) -> Any:
    names = _OPERATORS[number]
    result = call_special(left, names[2], right)
    if result is NotImplemented:
        result = either_way(left, right, names[0], names[1])
    return _last_resort(left, right, names[3] + "=") if result is NotImplemented else result


def compare(left: Any, right: Any, number: int) -> Any:
    name, mirrored, symbol = _COMPARISONS[number]
    if type(left) is not type(right) and is_subtype(type(right), type(left)):
        result = call_special(right, mirrored, left)
        if result is NotImplemented:
            result = call_special(left, name, right)
    else:
        result = call_special(left, name, right)
        if result is NotImplemented:
            result = call_special(right, mirrored, left)
    if result is not NotImplemented:
        return result
    if number < 2:
        return (left is right) == (number == 0)
    raise TypeError(f"'{symbol}' not supported between instances of '{type_name(left)}' and '{type_name(right)}'")


def order_views(left: Any, right: Any, number: int) -> bool:
    """`<` and its kin, between the keys or items of two dicts."""
    symbol = _COMPARISONS[number][2]
    part, whole = (left, right) if symbol[0] == "<" else (right, left)
    fits = len(part) <= len(whole) if symbol[-1] == "=" else len(part) < len(whole)
    return fits and all(member in whole for member in part)


def size_of(value: Any) -> Any:
    size = call_special(value, "__len__")
    if type(size) is not int:
        size = index_of(size)
    if size < 0:
        raise ValueError("__len__() should return >= 0")
    if size > 0x7FFF_FFFF_FFFF_FFFF:
        raise OverflowError("cannot fit 'int' into an index-sized integer")
    return size


def truth(value: Any) -> Any:
    if not overrides(type(value), "__bool__"):
        return size_of(value) > 0
    if not has_special(value, "__bool__"):
        raise TypeError(f"'{type_name(value)}' cannot be interpreted as a boolean")
    result = call_special(value, "__bool__")
    if type(result) is not bool:
        raise TypeError(f"__bool__ should return bool, returned {type_name(result)}")
    return result


def contains(item: Any, container: Any) -> bool:
    method = lookup(type(container), "__contains__", MISSING)
    if method is None:
        raise TypeError(f"'{type_name(container)}' object is not a container")
    if method is not MISSING:
        return True if call_special(container, "__contains__", item) else False
    if not is_iterable(container):
        raise TypeError(f"argument of type '{type_name(container)}' is not a container or iterable")
    for other in container:
        if other is item or other == item:
            return True
    return False


def lacks(item: Any, container: Any) -> bool:
    return not contains(item, container)


def item_of_class(value: Any, key: Any) -> Any:
    """`value[key]`, where the value's class has no `__getitem__`."""
    if not is_class(value):
        raise TypeError(f"'{type_name(value)}' object is not subscriptable")
    subscript = getattr(value, "__class_getitem__", None)
    if subscript is None:
        raise TypeError(f"type '{value.__name__}' is not subscriptable")
    return subscript(key)


def delete_item(container: Any, key: Any) -> None:
    if type(container) is dict:
        container.pop(key)
    elif overrides(type(container), "__delitem__"):
        call_special(container, "__delitem__", key)
    elif has_special(container, "__setitem__"):
        raise AttributeError("__delitem__")
    else:
        verb = "doesn't" if has_special(container, "__len__") and type(key) is int else "does not"
        raise TypeError(f"'{type_name(container)}' object {verb} support item deletion")
