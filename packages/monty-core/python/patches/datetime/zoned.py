"""A `datetime` in a `ZoneInfo`."""

from datetime import datetime
from typing import Any

from runtime.zones import placed

__all__ = ["datetime_"]


def datetime_(*args: Any, tzinfo: Any = None, fold: int = 0, **kwargs: Any) -> datetime:
    return placed(datetime(*args[:7], **kwargs), args[7] if len(args) > 7 else tzinfo, fold)
