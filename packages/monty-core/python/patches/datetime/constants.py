"""The constants of `datetime`."""

from datetime import UTC

__all__ = ["MAXYEAR", "MINYEAR", "UTC"]

MINYEAR = 1
MAXYEAR = 9999
UTC = UTC
