"""Cancelling a block that takes too long. It reads the clock only when it is given, or asked for, a time of day."""

from typing import Any

from additions.asyncio.loop import get_running_loop
from additions.asyncio.tasks import CancelledError

__all__ = ["Timeout", "timeout", "timeout_at"]


class Timeout:
    def __init__(self, delay: float | None, when: float | None = None) -> None:
        self._delay = delay
        self._when = when
        self._task: Any = None
        self._timer: Any = None
        self._is_expired = False

    def when(self) -> float | None:
        return self._when

    def expired(self) -> bool:
        return self._is_expired

    def _schedule(self, delay: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None if delay is None else get_running_loop().call_later(delay, self._expire)

    def reschedule(self, when: float | None) -> None:
        if self._task is None:
            raise RuntimeError("Timeout has not been entered")
        self._when = when
        self._schedule(None if when is None else when - get_running_loop().time())

    def _expire(self) -> None:
        self._is_expired = True
        self._task.cancel()

    async def __aenter__(self) -> "Timeout":
        if self._task is not None:
            raise RuntimeError("Timeout has already been entered")
        self._task = get_running_loop().current
        self._earlier = self._task.cancelling()
        self._schedule(self._delay if self._when is None else self._when - get_running_loop().time())
        return self

    async def __aexit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self._schedule(None)
        if self._is_expired and self._task.uncancel() <= self._earlier and isinstance(error, CancelledError):
            raise TimeoutError from error


def timeout_at(when: float | None) -> Timeout:
    return Timeout(None, when)


def timeout(delay: float | None) -> Timeout:
    return timeout_at(None if delay is None else get_running_loop().time() + delay)
