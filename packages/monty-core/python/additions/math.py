"""`math` over numbers of the script's own classes, such as fractions."""

from typing import Any

from _interpreter import call_native, is_scripted, takes_over, unwrap
from core.values import has_special


def _number(value: Any) -> Any:
    if not is_scripted(unwrap(value)):
        return unwrap(value)
    if has_special(value, "__float__"):
        return float(value)
    return value.__index__() if has_special(value, "__index__") else value


@takes_over(
    "math.acos",
    "math.acosh",
    "math.asin",
    "math.asinh",
    "math.atan",
    "math.atan2",
    "math.atanh",
    "math.cbrt",
    "math.comb",
    "math.copysign",
    "math.cos",
    "math.cosh",
    "math.degrees",
    "math.erf",
    "math.erfc",
    "math.exp",
    "math.exp2",
    "math.expm1",
    "math.fabs",
    "math.factorial",
    "math.fma",
    "math.fmod",
    "math.frexp",
    "math.gamma",
    "math.gcd",
    "math.hypot",
    "math.isclose",
    "math.isfinite",
    "math.isinf",
    "math.isnan",
    "math.isqrt",
    "math.lcm",
    "math.ldexp",
    "math.lgamma",
    "math.log",
    "math.log10",
    "math.log1p",
    "math.log2",
    "math.modf",
    "math.nextafter",
    "math.perm",
    "math.pow",
    "math.radians",
    "math.remainder",
    "math.sin",
    "math.sinh",
    "math.sqrt",
    "math.tan",
    "math.tanh",
    "math.ulp",
)
def of_numbers(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [_number(it) for it in args], {name: _number(it) for name, it in kwargs.items()})


@takes_over("math.dist", "math.fsum")
def of_sequences(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [[_number(it) for it in numbers] for numbers in args], kwargs)
