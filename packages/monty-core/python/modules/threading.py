"""What CPython's modules ask of `threading`, for the one thread that there is."""

import time
from typing import Any


class RLock:
    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        return True

    __enter__ = acquire

    def release(self, *error: object) -> None:
        pass

    __exit__ = release


Lock = RLock


class Condition(RLock):
    def __init__(self, lock: Any = None) -> None:
        pass

    def wait(self, timeout: float | None = None) -> bool:
        if timeout is None:
            raise NotImplementedError("this would wait forever, as there are no other threads; use `asyncio.Queue`")
        time.sleep(timeout)
        return False

    def notify(self) -> None:
        pass

    notify_all = notify


class Semaphore:
    def __init__(self, value: int) -> None:
        self._value = value

    def acquire(self, blocking: bool = True, timeout: float | None = None) -> bool:
        if not self._value:
            return blocking and Condition().wait(timeout)
        self._value -= 1
        return True

    def release(self) -> None:
        self._value += 1


class _MainThread:
    name = "MainThread"


current_thread = _MainThread


def get_ident() -> int:
    return 1
