"""The builtins that turn an instance into a number, or compute with one."""

from typing import Any

from _interpreter import call_native, call_special, is_scripted, is_subtype, overrides, takes_over, unwrap
from core.operators import either_way, size_of, unsupported
from core.values import has_special, index_of, plain, type_name


@takes_over("len")
def length(native: Any, value: Any, /, *extra: Any) -> Any:
    return (
        size_of(value) if not extra and overrides(type(value), "__len__") else call_native(native, (value, *extra), {})
    )


@takes_over("bool")
def is_true(native: Any, value: Any, /, *extra: Any) -> Any:
    return call_native(native, (value, *extra), {}) if extra else not not value


@takes_over("hash")
def hash_of(native: Any, value: Any, /, *extra: Any) -> Any:
    if extra or not overrides(type(value), "__hash__") or not has_special(value, "__hash__"):
        return call_native(native, (value, *extra), {})
    number = unwrap(call_special(value, "__hash__"))
    if not isinstance(number, int):
        raise TypeError("__hash__ method should return an integer")
    return number + 0 if number != -1 and -(2**63) <= number < 2**63 else hash(number)


@takes_over("abs")
def absolute(native: Any, value: Any, /, *extra: Any) -> Any:
    if extra or not has_special(value, "__abs__"):
        return call_native(native, (value, *extra), {})
    return call_special(value, "__abs__")


@takes_over("round")
def rounded(native: Any, /, number: Any, ndigits: Any = None) -> Any:
    if not is_scripted(number):
        return call_native(native, (number, None if ndigits is None else index_of(ndigits)), {})
    if not has_special(number, "__round__"):
        raise TypeError(f"type {type_name(number)} doesn't define __round__ method")
    return call_special(number, "__round__") if ndigits is None else call_special(number, "__round__", ndigits)


@takes_over("divmod")
def divide(native: Any, /, *args: Any) -> Any:
    if len(args) != 2:
        return call_native(native, args, {})
    result = either_way(args[0], args[1], "__divmod__", "__rdivmod__")
    if result is NotImplemented:
        raise unsupported(args[0], args[1], "divmod()")
    return result


def _inverse(number: int, modulus: int) -> int:
    a, b, inverse, other = number % modulus, modulus, 1, 0
    while b:
        a, b, inverse, other = b, a % b, other, inverse - a // b * other
    if a != 1:
        raise ValueError("base is not invertible for the given modulus")
    return inverse


@takes_over("pow")
def power(native: Any, /, base: Any, exp: Any, mod: Any = None) -> Any:
    if mod is None:
        return base**exp
    if not is_scripted(base) and not is_scripted(unwrap(exp)):
        exp, mod = unwrap(exp), unwrap(mod)
        if isinstance(base, int) and isinstance(exp, int) and isinstance(mod, int) and exp < 0 and mod:
            base, exp = _inverse(base, abs(mod)) % mod, -exp
        return call_native(native, (base, exp, mod), {})
    result = call_special(base, "__pow__", exp, mod) if is_scripted(base) else NotImplemented
    if result is NotImplemented and type(exp) is not type(base) and is_scripted(exp):
        result = call_special(exp, "__rpow__", base, mod)
    if result is NotImplemented:
        kinds = ", ".join([f"'{type_name(operand)}'" for operand in (base, exp, mod)])
        raise TypeError(f"unsupported operand type(s) for ** or pow(): {kinds}")
    return result


@takes_over("range", "bin", "hex", "oct", "chr")
def with_indexes(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [index_of(argument) for argument in args], kwargs)


def _converted(value: Any, name: str, kind: Any) -> Any:
    result = call_special(value, name)
    if not is_subtype(type(result), kind):
        owner = f"{type_name(value)}." if kind is float else ""
        raise TypeError(f"{owner}{name} returned non-{kind.__name__} (type {type_name(result)})")
    return unwrap(result)


def _as_number(value: Any, kinds: tuple[Any, ...]) -> Any:
    """The builtin value that the first of these types would take in an instance's place."""
    if is_scripted(value):
        for kind in kinds:
            if has_special(value, f"__{kind.__name__}__"):
                return _converted(value, f"__{kind.__name__}__", kind)
        return index_of(value) if has_special(value, "__index__") else plain(value)
    return value


@takes_over("int")
def to_int(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 1 and not kwargs:
        return call_native(native, (_as_number(args[0], (int,)),), {})
    return call_native(native, [plain(argument) for argument in args], {name: plain(it) for name, it in kwargs.items()})


@takes_over("float")
def to_float(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [_as_number(argument, (float,)) for argument in args], kwargs)


@takes_over("complex")
def to_complex(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    keywords = {name: _as_number(part, (complex, float)) for name, part in kwargs.items()}
    return call_native(native, [_as_number(part, (complex, float)) for part in args], keywords)
