"""`object()`."""

__all__ = ["object"]


class object:
    pass
