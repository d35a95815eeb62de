"""Rational numbers."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

__all__ = ["Fraction"]

_DIGITS = r"\d+(?:_\d+)*"
_LITERAL = rf"([-+]?)(?=\.?\d)({_DIGITS})?(?:\s*/\s*({_DIGITS})|(?:\.({_DIGITS})?)?(?:[eE]([-+]?{_DIGITS}))?)"


def _parse(text: str) -> tuple[int, int]:
    match = re.fullmatch(_LITERAL, text.strip())
    if match is None:
        raise ValueError(f"Invalid literal for Fraction: {text!r}")
    sign, whole, divisor, decimals, exponent = [(part or "").replace("_", "") for part in match.groups()]
    above = int(sign + whole + decimals)
    power = int(exponent or "0") - len(decimals)
    return above * 10 ** max(power, 0), int(divisor or "1") * 10 ** max(-power, 0)


def _ratio(value: Any) -> tuple[int, int] | None:
    if isinstance(value, Fraction):
        return value.numerator, value.denominator
    return (int(value), 1) if isinstance(value, int) else None


def _nearest(above: int, below: int) -> int:
    whole, rest = divmod(above, below)
    return whole + 1 if 2 * rest > below or (2 * rest == below and whole % 2 == 1) else whole


def _arithmetic(exact: Callable[[int, int, int, int], Any], inexact: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    """An operator and its reflection. `exact` takes a/b and c/d."""

    def forward(self: "Fraction", other: Any) -> Any:
        if ratio := _ratio(other):
            return exact(self.numerator, self.denominator, ratio[0], ratio[1])
        return inexact(float(self), other) if isinstance(other, (float, complex)) else NotImplemented

    def reflected(self: "Fraction", other: Any) -> Any:
        if ratio := _ratio(other):
            return exact(ratio[0], ratio[1], self.numerator, self.denominator)
        return inexact(other, float(self)) if isinstance(other, (float, complex)) else NotImplemented

    return forward, reflected


def _divide(a: int, b: int, c: int, d: int) -> "Fraction":
    if c == 0:
        raise ZeroDivisionError(f"Fraction({(a > 0) - (a < 0)}, 0)")
    return Fraction(a * d, b * c)


def _power(a: int, b: int, c: int, d: int) -> Any:
    if d != 1:
        return (a / b) ** (c / d)
    return Fraction(a**c, b**c) if c >= 0 else Fraction(b**-c, a**-c)


_ADD = _arithmetic(lambda a, b, c, d: Fraction(a * d + c * b, b * d), lambda x, y: x + y)
_SUB = _arithmetic(lambda a, b, c, d: Fraction(a * d - c * b, b * d), lambda x, y: x - y)
_MUL = _arithmetic(lambda a, b, c, d: Fraction(a * c, b * d), lambda x, y: x * y)
_DIV = _arithmetic(_divide, lambda x, y: x / y)
_FLOOR = _arithmetic(lambda a, b, c, d: a * d // (b * c), lambda x, y: x // y)
_MOD = _arithmetic(lambda a, b, c, d: Fraction(a * d % (b * c), b * d), lambda x, y: x % y)
_DIVMOD = _arithmetic(lambda a, b, c, d: (a * d // (b * c), Fraction(a * d % (b * c), b * d)), divmod)
_POW = _arithmetic(_power, lambda x, y: x**y)


class Fraction:
    def __init__(self, numerator: Any = 0, denominator: Any = None) -> None:
        if denominator is not None:
            top, bottom = _ratio(numerator), _ratio(denominator)
            if top is None or bottom is None:
                raise TypeError("both arguments should be Rational instances")
            above, below = top[0] * bottom[1], top[1] * bottom[0]
        elif ratio := _ratio(numerator):
            above, below = ratio
        elif isinstance(numerator, str):
            above, below = _parse(numerator)
        elif isinstance(numerator, (float, Decimal)):
            above, below = numerator.as_integer_ratio()
        else:
            raise TypeError("argument should be a string or a Rational instance")
        if below == 0:
            raise ZeroDivisionError(f"Fraction({above}, 0)")
        common = math.gcd(above, below) * (1 if below > 0 else -1)
        self.numerator: int = above // common
        self.denominator: int = below // common

    @classmethod
    def from_float(cls, f: float) -> "Fraction":
        if not isinstance(f, (int, float)):
            raise TypeError(f"Fraction.from_float() only takes floats, not {f!r} ({type(f).__name__})")
        return cls(f)

    @classmethod
    def from_decimal(cls, dec: Decimal | int) -> "Fraction":
        if not isinstance(dec, (int, Decimal)):
            raise TypeError(f"Fraction.from_decimal() only takes Decimals, not {dec!r} ({type(dec).__name__})")
        return cls(dec)

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.numerator, self.denominator

    def is_integer(self) -> bool:
        return self.denominator == 1

    def limit_denominator(self, max_denominator: int = 1000000) -> "Fraction":
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self.denominator <= max_denominator:
            return self
        # The answer is the last convergent of the continued fraction that fits, or the largest step towards the next.
        older, latest = (0, 1), (1, 0)
        above, below = self.numerator, self.denominator
        while older[1] + above // below * latest[1] <= max_denominator:
            term = above // below
            older, latest = latest, (older[0] + term * latest[0], older[1] + term * latest[1])
            above, below = below, above % below
        term = (max_denominator - older[1]) // latest[1]
        convergent = Fraction(*latest)
        between = Fraction(older[0] + term * latest[0], older[1] + term * latest[1])
        return convergent if (abs(convergent - self) - abs(between - self)).numerator <= 0 else between

    __add__, __radd__ = _ADD
    __sub__, __rsub__ = _SUB
    __mul__, __rmul__ = _MUL
    __truediv__, __rtruediv__ = _DIV
    __floordiv__, __rfloordiv__ = _FLOOR
    __mod__, __rmod__ = _MOD
    __divmod__, __rdivmod__ = _DIVMOD
    __pow__ = _POW[0]

    def __rpow__(self, base: Any) -> Any:
        if self.denominator == 1 and self.numerator >= 0:
            return base**self.numerator
        return _POW[1](self, base)

    def __neg__(self) -> "Fraction":
        return Fraction(-self.numerator, self.denominator)

    def __pos__(self) -> "Fraction":
        return self

    def __abs__(self) -> "Fraction":
        return Fraction(abs(self.numerator), self.denominator)

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __floor__(self) -> int:
        return self.numerator // self.denominator

    def __ceil__(self) -> int:
        return -(-self.numerator // self.denominator)

    def __trunc__(self) -> int:
        return self.__floor__() if self.numerator >= 0 else self.__ceil__()

    __int__ = __trunc__

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is None:
            return _nearest(self.numerator, self.denominator)
        up, down = 10 ** max(ndigits, 0), 10 ** max(-ndigits, 0)
        return Fraction(_nearest(self.numerator * up, self.denominator * down) * down, up)

    def _compare(self, other: Any, holds: Callable[[Any], bool]) -> Any:
        """Applies `holds` to a number with the sign of `self - other`."""
        if isinstance(other, (float, Decimal)):
            if not (math.isfinite(other) if isinstance(other, float) else other.is_finite()):
                return holds(-other)
            other = Fraction(other)
        ratio = _ratio(other)
        return holds(self.numerator * ratio[1] - ratio[0] * self.denominator) if ratio else NotImplemented

    def __eq__(self, other: object) -> Any:
        if isinstance(other, complex) and other.imag == 0:
            other = other.real
        return self._compare(other, lambda sign: sign == 0)

    def __lt__(self, other: Any) -> Any:
        return self._compare(other, lambda sign: sign < 0)

    def __le__(self, other: Any) -> Any:
        return self._compare(other, lambda sign: sign <= 0)

    def __gt__(self, other: Any) -> Any:
        return self._compare(other, lambda sign: sign > 0)

    def __ge__(self, other: Any) -> Any:
        return self._compare(other, lambda sign: sign >= 0)

    def __hash__(self) -> int:
        # Equal numbers must hash alike, and only a power of two can be a float's denominator.
        if self.denominator == 1:
            return hash(self.numerator)
        if self.denominator & (self.denominator - 1) == 0 and abs(self.numerator) < 2**53:
            return hash(float(self))
        return hash((self.numerator, self.denominator))

    def __repr__(self) -> str:
        return f"Fraction({self.numerator}, {self.denominator})"

    def __str__(self) -> str:
        return str(self.numerator) if self.denominator == 1 else f"{self.numerator}/{self.denominator}"

    def __format__(self, spec: str) -> str:
        if fixed := re.fullmatch(r".*?(?:\.(\d+))?([fF%])", spec):
            places = int(fixed[1] or "6") + (2 if fixed[2] == "%" else 0)
            digits = _nearest(abs(self.numerator) * 10**places, self.denominator)
            rounded = Decimal(f"{'-' if self.numerator < 0 else ''}{digits}e-{places}")
            return format(rounded, spec if fixed[1] else f"{spec[:-1]}.6{fixed[2]}")
        if padded := re.fullmatch(r"(.?[<>^])?([-+ ]?)([1-9]\d*)?", spec):
            sign = padded[2].strip("-") if self.numerator >= 0 else ""
            return format(sign + str(self), (padded[1] or ">") + (padded[3] or ""))
        raise NotImplementedError(f"format {spec!r} is not supported for a Fraction; format float(value) instead")
