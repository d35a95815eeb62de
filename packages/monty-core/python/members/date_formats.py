"""`strptime` with every directive."""

from datetime import datetime
from typing import Any

from patches.datetime.strptime import parse
from runtime.members import class_method

__all__ = ["strptime"]


@class_method(datetime)
def strptime(cls: Any, text: str, format: str, /) -> datetime:
    return parse(text, format)
