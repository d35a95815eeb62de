"""Ending the interpreter."""

from _interpreter import service

__all__ = ["abort"]


def abort() -> None:
    """The host sees a crash, and rolls the run back."""
    service("abort")
