"""What `Decimal` lacks."""

from decimal import Decimal
from typing import Any

from runtime.members import class_method

__all__ = ["from_float"]


@class_method(Decimal)
def from_float(cls: Any, f: float, /) -> Decimal:
    return Decimal(f)
