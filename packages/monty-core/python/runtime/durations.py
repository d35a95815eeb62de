"""A timedelta times or divided by a float, rounded as CPython does."""

import math
from datetime import timedelta
from typing import Any

__all__ = ["divide", "multiply"]

MICROSECOND = timedelta(microseconds=1)


def ratio(number: Any) -> tuple[int, int]:
    """An int or a float as an exact fraction in lowest terms."""
    if not isinstance(number, float):
        return (int(number), 1)
    if not math.isfinite(number):
        kind, name = (ValueError, "NaN") if math.isnan(number) else (OverflowError, "Infinity")
        raise kind(f"cannot convert {name} to integer ratio")
    mantissa, exponent = math.frexp(number)
    top, bottom = int(mantissa * 2**53) << max(exponent - 53, 0), 1 << max(53 - exponent, 0)
    common = math.gcd(top, bottom)
    return (top // common, bottom // common)


def of_microseconds(top: int, bottom: int) -> timedelta:
    """Rounds half to even."""
    whole, rest = divmod(top, bottom)
    if abs(2 * rest) > abs(bottom) or (2 * rest == bottom and whole % 2):
        whole += 1
    seconds, microseconds = divmod(whole, 1_000_000)
    return timedelta(seconds // 86400, seconds % 86400, microseconds)


def multiply(left: Any, right: Any) -> Any:
    if type(right) is timedelta and type(left) is float:
        left, right = right, left
    if type(left) is not timedelta or type(right) is not float:
        return left * right
    top, bottom = ratio(right)
    return of_microseconds(left // MICROSECOND * top, bottom)


def divide(left: Any, right: Any) -> Any:
    if type(left) is not timedelta or type(right) is not float:
        return left / right
    top, bottom = ratio(right)
    return of_microseconds(left // MICROSECOND * bottom, top)
