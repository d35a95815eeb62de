"""Sums without rounding, as a numerator and a denominator, so that a result is rounded once."""

import math
from collections.abc import Iterable
from decimal import Decimal, localcontext
from typing import Any

__all__ = ["on_common_scale", "quotient", "ratio", "result_type", "square_root", "total", "unbounded"]


def ratio(value: Any) -> tuple[int, int]:
    if isinstance(value, int):
        return int(value), 1
    if isinstance(value, (float, Decimal)):
        return value.as_integer_ratio()
    if hasattr(value, "denominator"):
        return value.numerator, value.denominator
    raise TypeError(f"can't convert type '{type(value).__name__}' to numerator/denominator")


def unbounded(values: Iterable[Any]) -> list[Any]:
    """The infinities and NaNs, which have no ratio and decide any sum that they are in."""
    return [
        value
        for value in values
        if (isinstance(value, float) and not math.isfinite(value))
        or (isinstance(value, Decimal) and not value.is_finite())
    ]


def on_common_scale(values: Iterable[Any]) -> tuple[list[int], int]:
    ratios = [ratio(value) for value in values]
    scale = math.lcm(*{below for _, below in ratios})
    return [above * (scale // below) for above, below in ratios], scale


def total(values: Iterable[Any]) -> tuple[int, int]:
    scaled, scale = on_common_scale(values)
    return sum(scaled), scale


def result_type(values: Iterable[Any]) -> Any:
    kinds = list({type(value): None for value in values if not isinstance(value, int)})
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
