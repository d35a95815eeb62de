import math
from decimal import Decimal
from fractions import Fraction as F


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for value in [3, 0.1, -2.5, Decimal("1.10"), "3/4", " -1.25 ", "1e-3", ".5", "1_000/3", True, "1/0", "1 1/2", "", "1/-2"]:
    attempt(F, value)
attempt(F, 6, -8)
attempt(F, F(1, 2), F(3, 4))
attempt(F, 1.5, 2)
attempt(F, float("nan"))
attempt(F, float("inf"))
for a, b in [(F(3, 4), F(-5, 6)), (F(7, 2), 2), (3, F(2, 5)), (F(1, 4), 0.5), (2.5, F(1, 2))]:
    print([a + b, a - b, a * b, a / b, a // b, a % b, divmod(a, b), a < b, a <= b, a > b, a >= b, a == b, a != b])
print([F(2, 3) ** 2, F(2, 3) ** -2, F(1, 4) ** 0.5, F(1, 4) ** F(1, 2), 2 ** F(3), 2 ** F(-1), pow(F(1, 2), 3)])
for value in [F(7, 2), F(-5, 2), F(0), F(22, 7)]:
    print(value, [-value, abs(value), int(value), float(value), bool(value), round(value), round(value, 2)])
    print(math.floor(value), math.ceil(value), math.trunc(value), f"{value} {value!r} {str(value):>6}", "%s %.2f" % (value, value))
print(F(math.pi).limit_denominator(1000), F(0.333).limit_denominator(10), F("-0.1").limit_denominator(), F(3, 2).limit_denominator(1))
print(sum(F(1, n) for n in range(1, 30)), math.prod([F(1, 2), F(2, 3)]), math.sqrt(F(9, 4)), math.isclose(F(1, 3), 1 / 3))
print(sorted([F(1, 2), 0.4, 1, F(-1, 3)]), max(F(1, 3), F(1, 4)), F(1, 2) == Decimal("0.5"), F(1, 3) < math.inf)
print({F(1, 2): "half"}[F(2, 4)], len({F(1, 2), F(2, 4), F(1, 3)}), F(4, 2) in [2], F(3, 4).as_integer_ratio())
print(F.from_float(0.5), F.from_decimal(Decimal("0.2")), isinstance(F(1), F))
total = F(1, 2)
total += 1
total *= F(2, 3)
print(total, total.numerator, total.denominator)
attempt(lambda: F(1, 2) / 0)
attempt(lambda: F(1, 2) + "a")
attempt(lambda: F(1, 2) < "a")
attempt(F(1, 2).limit_denominator, 0)
