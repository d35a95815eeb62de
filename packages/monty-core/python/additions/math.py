"""`math`, for numbers that are instances."""

from typing import Any

from _interpreter import call_native, is_scripted, takes_over, unwrap
from core.consumers import drained
from core.values import has_special, index_of


def _real(value: Any) -> Any:
    if isinstance(value, (int, float)) or not is_scripted(value):
        return unwrap(value)
    return float(value) if has_special(value, "__float__") or has_special(value, "__index__") else value


@takes_over(
    "math.acos",
    "math.acosh",
    "math.asin",
    "math.asinh",
    "math.atan",
    "math.atan2",
    "math.atanh",
    "math.cbrt",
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
    "math.fma",
    "math.fmod",
    "math.frexp",
    "math.gamma",
    "math.hypot",
    "math.isclose",
    "math.isfinite",
    "math.isinf",
    "math.isnan",
    "math.ldexp",
    "math.lgamma",
    "math.log",
    "math.log10",
    "math.log1p",
    "math.log2",
    "math.modf",
    "math.nextafter",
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
def with_reals(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [_real(it) for it in args], {name: _real(it) for name, it in kwargs.items()})


@takes_over("math.comb", "math.factorial", "math.gcd", "math.isqrt", "math.lcm", "math.perm")
def with_integers(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [index_of(it) if is_scripted(it) else it for it in args], kwargs)


@takes_over("math.dist", "math.fsum")
def with_many_reals(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [[_real(item) for item in it] for it in args], kwargs)


@takes_over("math.prod", "math.sumprod")
def with_many(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [drained(it) for it in args], kwargs)
