"""Cancelling a block that takes too long. It reads the clock only when it is given, or asked for, a time of day."""

from typing import Any

from additions.asyncio.loop import get_event_loop
from additions.asyncio.tasks import CancelledError

__all__ = ["Timeout", "timeout", "timeout_at"]


def _note_timeout(error: Any) -> None:
    """Shows the timeout in the chain of an error that was raised while the block was being cancelled."""
    while error.__context__ is not None and not isinstance(error.__context__, CancelledError):
        error = error.__context__
    if error.__context__ is not None:
        timed_out = TimeoutError()
        timed_out.__context__ = timed_out.__cause__ = error.__context__
        error.__context__ = timed_out


class Timeout:
    _delay: float | None = None

    def __init__(self, when: float | None) -> None:
        self._when = when
        self._task: Any = None
        self._timer: Any = None
        self._state = "created"

    def __repr__(self) -> str:
        when = f" when={self._when and round(self._when, 3)}" if self._state == "active" else ""
        return f"<Timeout [{self._state}]{when}>"

    def when(self) -> float | None:
        return self._when

    def expired(self) -> bool:
        return self._state in ("expiring", "expired")

    def _schedule(self, delay: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None if delay is None else get_event_loop().call_later(delay, self._expire)

    def reschedule(self, when: float | None) -> None:
        if self._task is None:
            raise RuntimeError("Timeout has not been entered")
        if self._state != "active":
            raise RuntimeError(f"Cannot change state of {self._state} Timeout")
        self._when = when
        self._schedule(None if when is None else when - get_event_loop().time())

    def _expire(self) -> None:
        self._state = "expiring"
        self._task.cancel()

    async def __aenter__(self) -> "Timeout":
        if self._task is not None:
            raise RuntimeError("Timeout has already been entered")
        self._task, self._state = get_event_loop().current, "active"
        self._earlier = self._task.cancelling()
        self._schedule(self._delay if self._when is None else self._when - get_event_loop().time())
        return self

    async def __aexit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self._schedule(None)
        self._state = "expired" if self.expired() else "finished"
        if self.expired() and self._task.uncancel() <= self._earlier and error is not None:
            if isinstance(error, CancelledError):
                raise TimeoutError from error
            for it in (error, *(error.exceptions if isinstance(error, ExceptionGroup) else ())):
                _note_timeout(it)


def after(delay: float | None) -> Timeout:
    """As `timeout`, without asking for the time."""
    made = Timeout(None)
    made._delay = delay
    return made


def timeout_at(when: float | None) -> Timeout:
    return Timeout(when)


def timeout(delay: float | None) -> Timeout:
    return timeout_at(None if delay is None else get_event_loop().time() + delay)
