import random
import statistics as st
from decimal import Decimal
from fractions import Fraction


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


AVERAGES = [st.mean, st.fmean, st.median, st.median_low, st.median_high, st.median_grouped, st.mode, st.multimode]
SPREADS = [st.variance, st.pvariance, st.stdev, st.pstdev, st.quantiles, st.harmonic_mean]
random.seed(1)
samples = [
    [1, 2, 3, 4, 4],
    [2, 4, 6],
    [0.1, 0.2, 0.3, 7],
    [5, 5],
    [1e-250, 2.5, 10**20 + 1],
    [True, False, True],
    [1e16, 1.0, 1e16, 3.0],
    [Decimal("0.50"), Decimal("0.75"), Decimal("1.625")],
    [Fraction(1, 3), Fraction(3, 7), 2],
    *[[random.uniform(0, 10**size) for _ in range(size)] for size in range(2, 8)],
]
for data in samples:
    print([function(data) for function in AVERAGES])
    print([function(data) for function in SPREADS])
for function in AVERAGES + SPREADS[:4]:
    attempt(function, [])
attempt(st.stdev, [1])
attempt(st.pstdev, [1])
attempt(st.mean, ["1"])
attempt(st.fmean, [1, None])
attempt(st.mean, [1, float("inf")])
attempt(st.mean, (x * x for x in range(5)))
attempt(st.mean, {"a": 1, "b": 2}.values())
attempt(st.fmean, [85, 92, 83], [0.2, 0.3, 0.5])
attempt(st.fmean, [1, 2], [0, 0])
attempt(st.harmonic_mean, [40, 60], [5, 30])
attempt(st.harmonic_mean, [1, -1])
attempt(st.variance, [1.5, 2.5, 4.0], 2.0)
attempt(st.mode, "banana")
attempt(st.median, ["b", "a", "c"])
attempt(st.quantiles, range(1, 12), n=10, method="inclusive")
attempt(st.quantiles, [1, 2], n=0)
attempt(st.quantiles, [1, 2], method="other")
print(round(st.geometric_mean([54, 24, 36]), 9))

x, y = [1, 2, 3, 4, 5], [2.0, 4.5, 5.5, 8.25, 11.0]
print(st.covariance(x, y), round(st.correlation(x, y), 12), st.linear_regression(x, y))
print(st.linear_regression(x, y, proportional=True).slope)
attempt(st.correlation, x, [1] * 5)
attempt(st.covariance, x, [1])
attempt(st.linear_regression, [1, 1], [1, 2])

iq = st.NormalDist(100, 15)
print(iq, iq.mean, iq.variance, iq.zscore(130), f"{iq.cdf(120):.12f} {iq.pdf(90):.12f}")
print([round(iq.inv_cdf(p), 10) for p in (1e-20, 0.001, 0.3, 0.975)], [round(q, 9) for q in iq.quantiles()])
print(iq + iq, iq - 5, 2 * iq, iq / 4, -iq, iq == st.NormalDist(100.0, 15.0), st.NormalDist.from_samples(y))
attempt(iq.inv_cdf, 1)
attempt(st.NormalDist, 0, -1)
try:
    st.mean([])
except ValueError as error:
    print(isinstance(error, st.StatisticsError), repr(error))
