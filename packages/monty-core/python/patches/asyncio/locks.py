"""What tasks use to take turns and to hand each other work."""

# compat: order
# provides: only classes exceptions tasks

from bisect import insort
from collections import deque
from typing import Any

from patches.asyncio.tasks import Future, _wait

__all__ = [
    "BoundedSemaphore",
    "Event",
    "LifoQueue",
    "Lock",
    "PriorityQueue",
    "Queue",
    "QueueEmpty",
    "QueueFull",
    "Semaphore",
]


class _Line:
    """Tasks that wait, in order."""

    def __init__(self) -> None:
        self._waiting: deque[Future] = deque()

    def join(self) -> Future:
        self._waiting.append(Future())
        return self._waiting[-1]

    def admit(self) -> bool:
        """Wakes the first that has not been cancelled, if there is one."""
        while self._waiting:
            first = self._waiting.popleft()
            if not first.done():
                first.set_result(None)
                return True
        return False


class Semaphore:
    def __init__(self, value: int = 1) -> None:
        if value < 0:
            raise ValueError("Semaphore initial value must be >= 0")
        self._value = self._initial = value
        self._line = _Line()

    def locked(self) -> bool:
        return self._value == 0

    async def acquire(self) -> bool:
        if self._value:
            self._value -= 1
            return True
        turn = self._line.join()
        try:
            await _wait(turn)
        except BaseException:
            if not turn.cancelled():
                self.release()
            raise
        return True

    def release(self) -> None:
        if not self._line.admit():
            self._value += 1

    async def __aenter__(self) -> None:
        await self.acquire()

    async def __aexit__(self, *error: object) -> None:
        self.release()


class BoundedSemaphore(Semaphore):
    def release(self) -> None:
        if self._value >= self._initial:
            raise ValueError("BoundedSemaphore released too many times")
        super().release()


class Lock(Semaphore):
    def release(self) -> None:
        if self._value:
            raise RuntimeError("Lock is not acquired.")
        super().release()


class Event:
    def __init__(self) -> None:
        self._is_set = False
        self._line = _Line()

    def is_set(self) -> bool:
        return self._is_set

    def set(self) -> None:
        self._is_set = True
        while self._line.admit():
            pass

    def clear(self) -> None:
        self._is_set = False

    async def wait(self) -> bool:
        if not self._is_set:
            await _wait(self._line.join())
        return True


class QueueEmpty(Exception):
    pass


class QueueFull(Exception):
    pass


class Queue:
    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self._items: deque[Any] = deque()
        self._getters = _Line()
        self._putters = _Line()
        self._unfinished = 0
        self._finished = Event()
        self._finished.set()

    def _store(self, item: Any) -> None:
        self._items.append(item)

    def qsize(self) -> int:
        return len(self._items)

    def empty(self) -> bool:
        return not self._items

    def full(self) -> bool:
        return 0 < self.maxsize <= len(self._items)

    def put_nowait(self, item: Any) -> None:
        if self.full():
            raise QueueFull
        self._store(item)
        self._unfinished += 1
        self._finished.clear()
        self._getters.admit()

    def get_nowait(self) -> Any:
        if not self._items:
            raise QueueEmpty
        self._putters.admit()
        return self._items.popleft()

    async def put(self, item: Any) -> None:
        while self.full():
            await _wait(self._putters.join())
        self.put_nowait(item)

    async def get(self) -> Any:
        while not self._items:
            await _wait(self._getters.join())
        return self.get_nowait()

    def task_done(self) -> None:
        if not self._unfinished:
            raise ValueError("task_done() called too many times")
        self._unfinished -= 1
        if not self._unfinished:
            self._finished.set()

    async def join(self) -> None:
        await self._finished.wait()


class LifoQueue(Queue):
    def _store(self, item: Any) -> None:
        self._items.appendleft(item)


class PriorityQueue(Queue):
    def _store(self, item: Any) -> None:
        insort(self._items, item)
