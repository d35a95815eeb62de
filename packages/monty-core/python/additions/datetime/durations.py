"""A `timedelta` of floats, rounded as CPython does."""

from datetime import timedelta
from typing import Any

from _interpreter import call_native, takes_over

MICROSECOND = timedelta(0, 0, 1)
_UNITS = {
    "days": 86_400_000_000,
    "seconds": 1_000_000,
    "microseconds": 1,
    "milliseconds": 1000,
    "minutes": 60_000_000,
    "hours": 3_600_000_000,
    "weeks": 604_800_000_000,
}


def of_microseconds(top: int, bottom: int) -> timedelta:
    """Rounds half to even."""
    whole, rest = divmod(top, bottom)
    if abs(2 * rest) > abs(bottom) or (2 * rest == bottom and whole % 2):
        whole += 1
    seconds, microseconds = divmod(whole, 1_000_000)
    if abs(seconds // 86400) >= 2**31:
        raise OverflowError("Python int too large to convert to C int")
    return timedelta(seconds // 86400, seconds % 86400, microseconds)


@takes_over("datetime.timedelta")
def of_numbers(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    amounts = {**dict(zip(_UNITS, args)), **kwargs}
    if len(amounts) < len(args) + len(kwargs) or not set(_UNITS).issuperset(amounts):
        return call_native(native, [0] * len(args), dict.fromkeys(kwargs, 0))
    top, bottom = 0, 1
    for unit, amount in amounts.items():
        if not isinstance(amount, (int, float)):
            raise TypeError(f"unsupported type for timedelta {unit} component: {type(amount).__name__}")
        numerator, denominator = amount.as_integer_ratio()
        top, bottom = top * denominator + numerator * _UNITS[unit] * bottom, bottom * denominator
    return of_microseconds(top, bottom)
