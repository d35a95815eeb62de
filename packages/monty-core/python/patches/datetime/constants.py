"""The constants of `datetime`."""

from datetime import timezone

__all__ = ["MAXYEAR", "MINYEAR", "UTC"]

MINYEAR = 1
MAXYEAR = 9999
UTC = timezone.utc
