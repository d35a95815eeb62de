"""Queues. There is one thread, so a call that would wait for another is refused."""

import heapq
from collections import deque
from typing import Any

__all__ = ["Empty", "Full", "LifoQueue", "PriorityQueue", "Queue"]


class Empty(Exception):
    pass


class Full(Exception):
    pass


def _refuse_endless_wait(block: bool, timeout: float | None) -> None:
    if block and timeout is None:
        raise NotImplementedError(
            "this queue call would wait forever, as there are no threads; check empty() or full() first"
        )


class Queue:
    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.unfinished_tasks = 0
        self.queue: Any = [] if isinstance(self, (LifoQueue, PriorityQueue)) else deque()

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return len(self.queue) == 0

    def full(self) -> bool:
        return 0 < self.maxsize <= len(self.queue)

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        if self.full():
            _refuse_endless_wait(block, timeout)
            raise Full
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        if self.empty():
            _refuse_endless_wait(block, timeout)
            raise Empty
        return self._get()

    def put_nowait(self, item: Any) -> None:
        self.put(item, False)

    def get_nowait(self) -> Any:
        return self.get(False)

    def task_done(self) -> None:
        if self.unfinished_tasks == 0:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        _refuse_endless_wait(self.unfinished_tasks > 0, None)


class LifoQueue(Queue):
    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _put(self, item: Any) -> None:
        heapq.heappush(self.queue, item)

    def _get(self) -> Any:
        return heapq.heappop(self.queue)
