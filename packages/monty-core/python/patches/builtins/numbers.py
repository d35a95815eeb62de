"""`round` by a float's exact value, and `pow` with a negative exponent and a modulus."""

from typing import Any

__all__ = ["pow_", "round_"]


def round_(number: Any, ndigits: Any = None) -> Any:
    if type(number) is float and type(ndigits) is int and 0 <= ndigits < 300:
        return float(f"{number:.{ndigits}f}")
    return round(number) if ndigits is None else round(number, ndigits)


def pow_(base: Any, exp: Any, mod: Any = None) -> Any:
    if type(exp) is not int or exp >= 0 or not mod:
        return pow(base, exp, mod)
    a, b, inverse, other = base % abs(mod), abs(mod), 1, 0
    while b:
        a, b, inverse, other = b, a % b, other, inverse - a // b * other
    if a != 1:
        raise ValueError("base is not invertible for the given modulus")
    return pow(inverse % mod, -exp, mod)
