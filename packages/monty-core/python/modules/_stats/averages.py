"""Averages, quantiles and spread of one variable."""

# compat: order

import math
from collections import Counter
from collections.abc import Iterable
from typing import Any

from _stats.errors import StatisticsError
from _stats.exact import is_plain, on_common_scale, quotient, result_type, square_root, total, unbounded

__all__ = [
    "fmean",
    "geometric_mean",
    "harmonic_mean",
    "mean",
    "median",
    "median_grouped",
    "median_high",
    "median_low",
    "mode",
    "multimode",
    "pstdev",
    "pvariance",
    "quantiles",
    "stdev",
    "variance",
]


def mean(data: Iterable[Any]) -> Any:
    values = list(data)
    if not values:
        raise StatisticsError("mean requires at least one data point")
    if special := unbounded(values):
        return sum(special)
    above, below = total(values)
    return quotient(above, below * len(values), result_type(values))


def _floats(values: list[Any]) -> list[Any]:
    if is_plain(values):
        return values
    return [float(value) if not isinstance(value, (float, str)) and value is not None else value for value in values]


def fmean(data: Iterable[Any], weights: Iterable[Any] | None = None) -> float:
    values = list(data)
    if weights is None:
        if not values:
            raise StatisticsError("fmean requires at least one data point")
        return math.fsum(_floats(values)) / len(values)
    shares = list(weights)
    if len(shares) != len(values):
        raise StatisticsError("data and weights must be the same length")
    whole = math.fsum(_floats(shares))
    if whole == 0:
        raise StatisticsError("sum of weights must be non-zero")
    return math.fsum(_floats([value * share for value, share in zip(values, shares)])) / whole


def geometric_mean(data: Iterable[Any]) -> float:
    values = list(data)
    if not values or any(value <= 0 for value in values):
        raise StatisticsError("geometric mean requires a non-empty dataset containing positive numbers")
    return math.exp(fmean([math.log(value if isinstance(value, int) else float(value)) for value in values]))


def harmonic_mean(data: Iterable[Any], weights: Iterable[Any] | None = None) -> Any:
    values = list(data)
    if not values:
        raise StatisticsError("harmonic_mean requires at least one data point")
    shares = [1] * len(values) if weights is None else list(weights)
    if len(shares) != len(values):
        raise StatisticsError("Number of weights does not match data size")
    negative = "harmonic mean does not support negative values"
    if any(share < 0 for share in shares):
        raise StatisticsError(negative)
    terms = []
    for value, share in zip(values, shares):
        if value < 0:
            raise StatisticsError(negative)
        if len(values) == 1 and weights is None:
            return value
        if share != 0 and value == 0:
            return 0
        terms.append(0 if share == 0 else share / value)
    if special := unbounded(terms):
        return sum(shares) / sum(special)
    above, below = total(terms)
    if above <= 0:
        raise StatisticsError("Weighted sum must be positive")
    weight, scale = total(shares)
    return quotient(weight * below, scale * above, result_type(terms))


def _in_order(data: Iterable[Any]) -> list[Any]:
    values = sorted(data)
    if not values:
        raise StatisticsError("no median for empty data")
    return values


def median(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    middle = len(values) // 2
    return values[middle] if len(values) % 2 else (values[middle - 1] + values[middle]) / 2


def median_low(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    return values[(len(values) - 1) // 2]


def median_high(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    return values[len(values) // 2]


def median_grouped(data: Iterable[Any], interval: Any = 1.0) -> float:
    values = _in_order(data)
    middle = values[len(values) // 2]
    width = float(interval)
    return float(middle) - width / 2 + width * (len(values) / 2 - values.index(middle)) / values.count(middle)


def multimode(data: Iterable[Any]) -> list[Any]:
    counts = Counter(list(data))
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def mode(data: Iterable[Any]) -> Any:
    modes = multimode(data)
    if not modes:
        raise StatisticsError("no mode for empty data")
    return modes[0]


def quantiles(data: Iterable[Any], *, n: int = 4, method: str = "exclusive") -> list[Any]:
    if n < 1:
        raise StatisticsError("n must be at least 1")
    values = sorted(data)
    size = len(values)
    if size < 2:
        raise StatisticsError("must have at least two data points")
    if method not in ("exclusive", "inclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    cuts = []
    for step in range(1, n):
        # In n-ths of the gap between neighbours, counted from the first value.
        position = step * (size - 1) if method == "inclusive" else step * (size + 1) - n
        left = max(0, min(position // n, size - 2))
        past = position - left * n
        cuts.append((values[left] * (n - past) + values[left + 1] * past) / n)
    return cuts


def _spread(name: str, data: Iterable[Any], centre: Any) -> Any:
    values = list(data)
    size = len(values)
    is_root = name.endswith("stdev")
    freedom = size if name.startswith("p") else size - 1
    if freedom < 1:
        least = "one data point" if name.startswith("p") else "two data points"
        raise StatisticsError(f"{name} requires at least {least}")
    if centre is not None:
        values = [(value - centre) * (value - centre) for value in values]
    if special := unbounded(values):
        if is_root:
            raise ValueError("inf or nan encountered in data")
        return sum(special)
    scaled, below = on_common_scale(values)
    above = sum(scaled)
    if centre is None:
        above = size * sum([value * value for value in scaled]) - above * above
        below *= below * size
    finish = square_root if is_root else quotient
    return finish(above, below * freedom, result_type(values))


def variance(data: Iterable[Any], xbar: Any = None) -> Any:
    return _spread("variance", data, xbar)


def pvariance(data: Iterable[Any], mu: Any = None) -> Any:
    return _spread("pvariance", data, mu)


def stdev(data: Iterable[Any], xbar: Any = None) -> Any:
    return _spread("stdev", data, xbar)


def pstdev(data: Iterable[Any], mu: Any = None) -> Any:
    return _spread("pstdev", data, mu)
