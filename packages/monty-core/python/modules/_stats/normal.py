"""The normal distribution."""

import math
import random
from collections.abc import Iterable
from typing import Any

from _stats.averages import mean, stdev
from _stats.errors import StatisticsError

__all__ = ["NormalDist"]

# Wichura's algorithm AS 241 (1988): numerator and denominator coefficients, highest power first.
# fmt: off
_CENTRE = (
    (2509.0809287301226727, 33430.575583588128105, 67265.770927008700853, 45921.953931549871457,
     13731.693765509461125, 1971.5909503065514427, 133.14166789178437745, 3.3871328727963666080),
    (5226.4952788528545610, 28729.085735721942674, 39307.895800092710610, 21213.794301586595867,
     5394.1960214247511077, 687.18700749205790830, 42.313330701600911252, 1.0),
)
_TAIL = (
    (7.7454501427834140764e-4, 2.2723844989269184583e-2, 0.24178072517745061177, 1.2704582524523683826,
     3.6478483247632046050, 5.7694972214606914055, 4.6303378461565452959, 1.4234371107496835773),
    (1.0507500716444168432e-9, 5.4759380849953449460e-4, 1.5198666563616457197e-2, 0.14810397642748007459,
     0.68976733498510000455, 1.6763848301838038494, 2.0531916266377588219, 1.0),
)
_FAR_TAIL = (
    (2.0103343992922881327e-7, 2.7115555687434875782e-5, 1.2426609473880784386e-3, 2.6532189526576123093e-2,
     0.29656057182850489123, 1.7848265399172913358, 5.4637849111641143699, 6.6579046435011037772),
    (2.0442631033899397856e-15, 1.4215117583164458887e-7, 1.8463183175100546818e-5, 7.8686913114561325910e-4,
     1.4875361290850614853e-2, 0.13692988092273580531, 0.59983220655588793769, 1.0),
)
# fmt: on


def _rational(coefficients: tuple[tuple[float, ...], tuple[float, ...]], x: float, factor: float) -> float:
    above = below = 0.0
    for a, b in zip(*coefficients):
        above = above * x + a
        below = below * x + b
    return above * factor / below


def _standard_quantile(p: float) -> float:
    offset = p - 0.5
    if abs(offset) <= 0.425:
        return _rational(_CENTRE, 0.180625 - offset * offset, offset)
    depth = math.sqrt(-math.log(min(p, 1.0 - p)))
    sign = math.copysign(1.0, offset)
    return _rational(_TAIL, depth - 1.6, sign) if depth <= 5.0 else _rational(_FAR_TAIL, depth - 5.0, sign)


class NormalDist:
    def __init__(self, mu: float = 0.0, sigma: float = 1.0) -> None:
        if sigma < 0:
            raise StatisticsError("sigma must be non-negative")
        self.mean = self.median = self.mode = float(mu)
        self.stdev = float(sigma)
        self.variance = self.stdev * self.stdev

    @classmethod
    def from_samples(cls, data: Iterable[Any]) -> "NormalDist":
        values = list(data)
        spread = stdev(values)
        return cls(mean(values), spread)

    def _require_spread(self, method: str) -> None:
        if self.stdev == 0:
            raise StatisticsError(f"{method}() not defined when sigma is zero")

    def samples(self, n: int, *, seed: Any = None) -> list[float]:
        if seed is None:
            return [random.gauss(self.mean, self.stdev) for _ in range(n)]
        source = random.Random(seed)
        return [source.gauss(self.mean, self.stdev) for _ in range(n)]

    def pdf(self, x: float) -> float:
        self._require_spread("pdf")
        distance = x - self.mean
        return math.exp(distance * distance / (-2.0 * self.variance)) / math.sqrt(math.tau * self.variance)

    def cdf(self, x: float) -> float:
        self._require_spread("cdf")
        return 0.5 * (1.0 + math.erf((x - self.mean) / (self.stdev * math.sqrt(2.0))))

    def inv_cdf(self, p: float) -> float:
        if p <= 0 or p >= 1:
            raise StatisticsError("p must be in the range 0.0 < p < 1.0")
        if self.stdev == 0:
            raise StatisticsError("cdf() not defined when sigma at or below zero")
        return self.mean + _standard_quantile(p) * self.stdev

    def quantiles(self, n: int = 4) -> list[float]:
        return [self.inv_cdf(step / n) for step in range(1, n)]

    def zscore(self, x: float) -> float:
        self._require_spread("zscore")
        return (x - self.mean) / self.stdev

    def __add__(self, other: Any) -> "NormalDist":
        if isinstance(other, NormalDist):
            return NormalDist(self.mean + other.mean, math.hypot(self.stdev, other.stdev))
        return NormalDist(self.mean + other, self.stdev)

    def __sub__(self, other: Any) -> "NormalDist":
        return self.__add__(-other)

    def __rsub__(self, other: Any) -> "NormalDist":
        return self.__sub__(other).__neg__()

    def __mul__(self, factor: float) -> "NormalDist":
        return NormalDist(self.mean * factor, self.stdev * abs(factor))

    def __truediv__(self, divisor: float) -> "NormalDist":
        return NormalDist(self.mean / divisor, self.stdev / abs(divisor))

    def __neg__(self) -> "NormalDist":
        return NormalDist(-self.mean, self.stdev)

    __radd__ = __add__
    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NormalDist) and (self.mean, self.stdev) == (other.mean, other.stdev)

    def __hash__(self) -> int:
        return hash((self.mean, self.stdev))

    def __repr__(self) -> str:
        return f"NormalDist(mu={self.mean!r}, sigma={self.stdev!r})"
