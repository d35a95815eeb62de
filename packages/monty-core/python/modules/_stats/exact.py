"""Sums without rounding, as a numerator and a denominator, so that a result is rounded once."""

import math
from decimal import Decimal, localcontext
from typing import Any

__all__ = ["is_plain", "on_common_scale", "quotient", "ratio", "result_type", "square_root", "total", "unbounded"]


def ratio(value: Any) -> tuple[int, int]:
    if isinstance(value, int):
        return int(value), 1
    if isinstance(value, (float, Decimal)):
        return value.as_integer_ratio()
    if hasattr(value, "denominator"):
        return value.numerator, value.denominator
    raise TypeError(f"can't convert type '{type(value).__name__}' to numerator/denominator")


def kinds_of(values: list[Any]) -> list[Any]:
    return list({type(value): None for value in values})


def is_plain(values: list[Any]) -> bool:
    """Ints and floats alone, which the engine's own functions handle far faster."""
    return all(kind is int or kind is float for kind in kinds_of(values))


def unbounded(values: list[Any]) -> list[Any]:
    """The infinities and NaNs, which have no ratio and decide any sum that they are in."""
    if is_plain(values):
        return [value for value in values if value - value != 0]
    return [
        value
        for value in values
        if (isinstance(value, float) and not math.isfinite(value))
        or (isinstance(value, Decimal) and not value.is_finite())
    ]


def on_common_scale(values: list[Any]) -> tuple[list[int], int]:
    if is_plain(values):
        sizes = [abs(value) for value in values if value] or [1]
        if 1e-200 < min(sizes) and max(sizes) < 2**53:
            # A power of two that makes the smallest value whole does so for all, and multiplying by it is exact.
            factor = math.ldexp(1.0, 53 - math.frexp(min(sizes))[1])
            return [int(value * factor) for value in values], int(factor)
    ratios = [ratio(value) for value in values]
    scale = math.lcm(*{below for _, below in ratios})
    return [above * (scale // below) for above, below in ratios], scale


def total(values: list[Any]) -> tuple[int, int]:
    scaled, scale = on_common_scale(values)
    return sum(scaled), scale


def result_type(values: list[Any]) -> Any:
    kinds = [kind for kind in kinds_of(values) if kind is not int and kind is not bool]
    if len(kinds) > 1 and Decimal in kinds:
        raise TypeError(f"don't know how to coerce {kinds[0].__name__} and {kinds[1].__name__}")
    if float in kinds:
        return float
    return kinds[0] if kinds else int


def quotient(above: int, below: int, kind: Any) -> Any:
    if kind is int and above % below == 0:
        return above // below
    if kind is int or kind is float:
        return above / below
    return kind(above) / kind(below)


def square_root(above: int, below: int, kind: Any) -> Any:
    """The root of a ratio, correctly rounded."""
    if kind is Decimal:
        if above == 0:
            return Decimal("0.0")
        with localcontext() as context:
            context.prec = context.prec * 2 + 10
            root = (Decimal(above) / Decimal(below)).sqrt()
        return +root
    # Take more bits than a float holds, and set the last one if any were lost, so that it cannot look like a tie.
    shift = max(0, (len(f"{below:b}") - len(f"{above:b}")) // 2 + 60)
    scaled = above << 2 * shift
    whole = math.isqrt(scaled // below)
    if whole * whole * below != scaled:
        whole |= 1
    return whole / (1 << shift)
