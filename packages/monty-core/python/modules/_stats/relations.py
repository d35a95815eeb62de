"""Relations between two variables."""

import math
from collections import namedtuple
from collections.abc import Sequence

from _stats.averages import fmean
from _stats.errors import StatisticsError

__all__ = ["LinearRegression", "correlation", "covariance", "linear_regression"]

LinearRegression = namedtuple("LinearRegression", ["slope", "intercept"])


def _require_pairs(name: str, x: Sequence[float], y: Sequence[float]) -> None:
    if len(x) != len(y):
        raise StatisticsError(f"{name} requires that both inputs have same number of data points")
    if len(x) < 2:
        raise StatisticsError(f"{name} requires at least two data points")


def _centred(values: Sequence[float]) -> list[float]:
    centre = fmean(values)
    return [value - centre for value in values]


def _dot(x: Sequence[float], y: Sequence[float]) -> float:
    return math.fsum([a * b for a, b in zip(x, y)])


def _ranks(values: Sequence[float]) -> list[float]:
    places: dict[float, list[int]] = {}
    for place, value in enumerate(sorted(values), 1):
        places.setdefault(value, []).append(place)
    return [(places[value][0] + places[value][-1]) / 2 for value in values]


def covariance(x: Sequence[float], y: Sequence[float], /) -> float:
    _require_pairs("covariance", x, y)
    return _dot(_centred(x), _centred(y)) / (len(x) - 1)


def correlation(x: Sequence[float], y: Sequence[float], /, *, method: str = "linear") -> float:
    _require_pairs("correlation", x, y)
    if method == "ranked":
        x, y = _ranks(x), _ranks(y)
    elif method != "linear":
        raise ValueError(f"Unknown method: {method!r}")
    x, y = _centred(x), _centred(y)
    scale = math.sqrt(_dot(x, x) * _dot(y, y))
    if scale == 0:
        raise StatisticsError("at least one of the inputs is constant")
    return _dot(x, y) / scale


def linear_regression(x: Sequence[float], y: Sequence[float], /, *, proportional: bool = False) -> LinearRegression:
    _require_pairs("linear regression", x, y)
    across, up = (x, y) if proportional else (_centred(x), _centred(y))
    spread = _dot(across, across)
    if spread == 0:
        raise StatisticsError("x is constant")
    slope = _dot(across, up) / spread
    return LinearRegression(slope, 0.0 if proportional else fmean(y) - slope * fmean(x))
