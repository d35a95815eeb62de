"""Locks and their kin, for the one thread that there is."""

import time
from typing import Any

__all__ = [
    "BoundedSemaphore",
    "Condition",
    "Event",
    "Lock",
    "RLock",
    "Semaphore",
    "Thread",
    "Timer",
    "active_count",
    "current_thread",
    "get_ident",
    "local",
    "main_thread",
]


def _wait(timeout: float | None) -> bool:
    """Nothing can happen meanwhile."""
    if timeout is None or timeout < 0:
        raise NotImplementedError("this would wait forever, as there are no other threads; use `asyncio.gather`")
    time.sleep(timeout)
    return False


class Semaphore:
    def __init__(self, value: int = 1) -> None:
        if value < 0:
            raise ValueError("semaphore initial value must be >= 0")
        self._value = self._initial = value

    def acquire(self, blocking: bool = True, timeout: float | None = None) -> bool:
        if not self._value:
            return blocking and _wait(timeout)
        self._value -= 1
        return True

    def release(self, n: int = 1) -> None:
        self._value += n

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *error: object) -> None:
        self.release()


class BoundedSemaphore(Semaphore):
    def release(self, n: int = 1) -> None:
        if self._value + n > self._initial:
            raise ValueError("Semaphore released too many times")
        self._value += n


class Lock(Semaphore):
    def locked(self) -> bool:
        return self._value < 1

    def release(self, n: int = 1) -> None:
        if not self.locked():
            raise RuntimeError("release unlocked lock")
        self._value += 1


class RLock(Lock):
    def acquire(self, blocking: bool = True, timeout: float | None = None) -> bool:
        self._value -= 1
        return True

    def release(self, n: int = 1) -> None:
        if not self.locked():
            raise RuntimeError("cannot release un-acquired lock")
        self._value += 1


class Condition:
    def __init__(self, lock: Any = None) -> None:
        lock = RLock() if lock is None else lock
        self.acquire, self.release = lock.acquire, lock.release

    def __enter__(self) -> Any:
        return self.acquire()

    def __exit__(self, *error: object) -> None:
        self.release()

    def wait(self, timeout: float | None = None) -> bool:
        return _wait(timeout)

    def wait_for(self, predicate: Any, timeout: float | None = None) -> Any:
        return predicate() or _wait(timeout) or predicate()

    def notify(self, n: int = 1) -> None:
        pass

    notify_all = notify


class Event:
    _is_set = False

    def is_set(self) -> bool:
        return self._is_set

    def set(self) -> None:
        self._is_set = True

    def clear(self) -> None:
        self._is_set = False

    def wait(self, timeout: float | None = None) -> bool:
        return self._is_set or _wait(timeout)


class local:
    pass


class Thread:
    name = "MainThread"
    ident = 1
    daemon = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError("there are no threads; use a loop, or `asyncio.gather` to overlap host functions")


Timer = Thread
_main = object.__new__(Thread)


def current_thread() -> Thread:
    return _main


main_thread = current_thread


def get_ident() -> int:
    return 1


def active_count() -> int:
    return 1
