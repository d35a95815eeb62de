"""Functions of complex numbers, for arguments of ordinary size. The inverse functions use Kahan's formulas."""

import math
from typing import Any

__all__ = [
    "acos",
    "asin",
    "cos",
    "cosh",
    "e",
    "exp",
    "inf",
    "infj",
    "isclose",
    "isfinite",
    "isinf",
    "isnan",
    "log",
    "log10",
    "nan",
    "nanj",
    "phase",
    "pi",
    "polar",
    "rect",
    "sin",
    "sinh",
    "sqrt",
    "tan",
    "tanh",
    "tau",
]

pi, e, tau, inf, nan = math.pi, math.e, math.tau, math.inf, math.nan
infj, nanj = complex(0, inf), complex(0, nan)


def _number(z: Any) -> complex:
    if isinstance(z, (str, bytes, list, tuple)) or z is None:
        raise TypeError(f"must be real number, not {type(z).__name__}")
    return z if isinstance(z, complex) else complex(float(z))


def _parts(z: complex, real_limit: float = 1e150) -> tuple[float, float]:
    z = _number(z)
    if not (abs(z.real) <= real_limit and abs(z.imag) <= 1e150) or 0 < abs(z) < 1e-300:
        raise NotImplementedError(f"cmath does not support {z!r}; keep to finite numbers, far from a float's limits")
    return z.real, z.imag


def _times_i(z: complex) -> complex:
    z = _number(z)
    return complex(-z.imag, z.real)


def _over_i(z: complex) -> complex:
    return complex(z.imag, -z.real)


def isfinite(z: complex, /) -> bool:
    return not isinf(z) and not isnan(z)


def isinf(z: complex, /) -> bool:
    return math.isinf(_number(z).real) or math.isinf(_number(z).imag)


def isnan(z: complex, /) -> bool:
    return math.isnan(_number(z).real) or math.isnan(_number(z).imag)


def isclose(a: complex, b: complex, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    if rel_tol < 0 or abs_tol < 0:
        raise ValueError("tolerances must be non-negative")
    if isinf(a) or isinf(b):
        return a == b
    return abs(a - b) <= max(rel_tol * abs(a), rel_tol * abs(b), abs_tol)


def phase(z: complex, /) -> float:
    return math.atan2(_number(z).imag, _number(z).real)


def polar(z: complex, /) -> tuple[float, float]:
    return abs(_number(z)), phase(z)


def rect(r: float, phi: float, /) -> complex:
    r, phi = _parts(complex(r, phi))
    return complex(r * math.cos(phi), r * math.sin(phi))


def sqrt(z: complex, /) -> complex:
    x, y = _parts(z)
    if x == 0 and y == 0:
        return complex(0.0, y)
    large = math.sqrt((abs(x) + abs(complex(x, y))) / 2)
    small = abs(y) / (2 * large)
    return complex(large, math.copysign(small, y)) if x >= 0 else complex(small, math.copysign(large, y))


def exp(z: complex, /) -> complex:
    x, y = _parts(z, 700)
    return complex(math.exp(x) * math.cos(y), math.exp(x) * math.sin(y))


def log(z: complex, base: complex | None = None, /) -> complex:
    if base is not None:
        if base == 1:
            raise ValueError("math domain error")
        return log(z) / log(base)
    x, y = _parts(z)
    size = abs(complex(x, y))
    if size == 0:
        raise ValueError("math domain error")
    if not 0.71 <= size <= 1.73:
        return complex(math.log(size), phase(z))
    # Near the unit circle the logarithm is small, and taking it directly would lose its digits.
    small, large = sorted([abs(x), abs(y)])
    return complex(math.log1p((large - 1) * (large + 1) + small * small) / 2, phase(z))


def log10(z: complex, /) -> complex:
    natural = log(z)
    return complex(natural.real / math.log(10), natural.imag / math.log(10))


def sinh(z: complex, /) -> complex:
    x, y = _parts(z, 700)
    return complex(math.sinh(x) * math.cos(y), math.cosh(x) * math.sin(y))


def cosh(z: complex, /) -> complex:
    x, y = _parts(z, 700)
    return complex(math.cosh(x) * math.cos(y), math.sinh(x) * math.sin(y))


def tanh(z: complex, /) -> complex:
    x, y = _parts(z, 700)
    across, up, secant = math.tanh(x), math.tan(y), 1 / math.cosh(x)
    scale = 1 + (across * up) * (across * up)
    return complex(across * (1 + up * up) / scale, up / scale * secant * secant)


def sin(z: complex, /) -> complex:
    return _over_i(sinh(_times_i(z)))


def cos(z: complex, /) -> complex:
    return cosh(_times_i(z))


def tan(z: complex, /) -> complex:
    return _over_i(tanh(_times_i(z)))


def acos(z: complex, /) -> complex:
    x, y = _parts(z)
    a, b = sqrt(complex(1 - x, -y)), sqrt(complex(1 + x, y))
    return complex(2 * math.atan2(a.real, b.real), math.asinh(b.real * a.imag - b.imag * a.real))


def asin(z: complex, /) -> complex:
    x, y = _parts(z)
    a, b = sqrt(complex(1 + x, y)), sqrt(complex(1 - x, -y))
    return complex(math.atan2(x, a.real * b.real - a.imag * b.imag), -math.asinh(a.real * b.imag - b.real * a.imag))
