"""The numeric tower, for `isinstance`."""

# provides: classes

from typing import Any

from runtime.classes import assemble
from runtime.lineage import is_instance

__all__ = ["Complex", "Integral", "Number", "Rational", "Real"]


def _level(name: str, kinds: tuple[Any, ...], names: tuple[str, ...]) -> Any:
    level = assemble(name, 0, [], {})
    level.__monty_accepts__ = lambda value: is_instance(value, kinds) or type(value).__name__ in names
    return level


Number = _level("Number", (int, float, complex), ("Fraction", "Decimal"))
Complex = _level("Complex", (int, float, complex), ("Fraction",))
Real = _level("Real", (int, float), ("Fraction",))
Rational = _level("Rational", (int,), ("Fraction",))
Integral = _level("Integral", (int,), ())
