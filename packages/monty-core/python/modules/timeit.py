"""Timing of callables."""

import time
from collections.abc import Callable
from typing import Any

__all__ = ["default_timer", "repeat", "timeit"]


def default_timer() -> float:
    return time.perf_counter()


def timeit(
    stmt: Any, setup: Any = None, timer: Callable[[], float] = default_timer, number: int = 1000000, globals: Any = None
) -> float:
    if isinstance(stmt, str) or isinstance(setup, str):
        raise NotImplementedError("timeit does not support code in a string; pass a function or a lambda")
    if setup is not None:
        setup()
    start = timer()
    for _ in range(number):
        stmt()
    return timer() - start


def repeat(stmt: Any, setup: Any = None, *, repeat: int = 5, **options: Any) -> list[float]:
    return [timeit(stmt, setup, **options) for _ in range(repeat)]
