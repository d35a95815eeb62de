"""The error that every statistic raises for data it cannot describe."""

__all__ = ["StatisticsError"]


class StatisticsError(ValueError):
    pass
