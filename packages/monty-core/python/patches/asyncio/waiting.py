"""Waiting for several tasks, or for a limited time."""

# compat: exceptions
# provides: only classes exceptions tasks

import time
from collections.abc import Iterator
from typing import Any

from patches.asyncio.tasks import CancelledError, Future, Task, _wait, current_task, ensure_future, sleep

__all__ = [
    "ALL_COMPLETED",
    "FIRST_COMPLETED",
    "FIRST_EXCEPTION",
    "TaskGroup",
    "TimeoutError_",
    "as_completed",
    "get_event_loop",
    "get_running_loop",
    "timeout",
    "wait",
    "wait_for",
]

ALL_COMPLETED = "ALL_COMPLETED"
FIRST_COMPLETED = "FIRST_COMPLETED"
FIRST_EXCEPTION = "FIRST_EXCEPTION"
TimeoutError_ = TimeoutError


async def wait(fs: Any, *, timeout: float | None = None, return_when: str = ALL_COMPLETED) -> tuple[set[Any], set[Any]]:
    futures, over = list(fs), Future()
    if not futures:
        raise ValueError("Set of Tasks/Futures is empty.")
    timer = None if timeout is None else ensure_future(sleep(timeout))
    pending = set(futures)

    def check(future: Future) -> None:
        pending.discard(future)
        has_failed = return_when == FIRST_EXCEPTION and future._error is not None
        if not over.done() and (future is timer or not pending or has_failed or return_when == FIRST_COMPLETED):
            over.set_result(None)

    for future in futures + ([timer] if timer else []):
        future.add_done_callback(check)
    try:
        await _wait(over)
    finally:
        if timer:
            timer.cancel()
    return ({it for it in futures if it.done()}, {it for it in futures if not it.done()})


async def wait_for(fut: Any, timeout: float | None) -> Any:
    future = ensure_future(fut)
    try:
        await wait([future], timeout=timeout)
    except CancelledError:
        future.cancel()
        raise
    if future.cancel():
        await wait([future])
        if future.cancelled():
            raise TimeoutError
    return future.result()


def as_completed(fs: Any) -> Iterator[Any]:
    futures = [ensure_future(it) for it in fs]
    slots = [Future() for _ in futures]
    free = iter(slots)
    for future in futures:
        future.add_done_callback(lambda done: next(free)._settle(done._value, done._error))
    return iter(slots)


class timeout:
    def __init__(self, delay: float | None) -> None:
        self._delay = delay
        self._is_expired = False

    def expired(self) -> bool:
        return self._is_expired

    async def _expire(self, task: Task, delay: float) -> None:
        await sleep(delay)
        self._is_expired = True
        task.cancel()

    async def __aenter__(self) -> "timeout":
        if current_task() is None:
            raise NotImplementedError(
                "`asyncio.timeout` needs a task; use `asyncio.wait_for`, or `asyncio.run(main())`"
            )
        self._timer = None if self._delay is None else Task(self._expire(current_task(), self._delay))
        return self

    async def __aexit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if self._timer:
            self._timer.cancel()
        if self._is_expired and isinstance(error, CancelledError):
            raise TimeoutError


class TaskGroup:
    def __init__(self) -> None:
        self._tasks: list[Task] = []
        self._errors: list[Any] = []
        self._parent: Task | None = None

    def _task_done(self, task: Task) -> None:
        if task._error is not None and not task.cancelled():
            self._errors.append(task._error)
            self._abort()
            if self._parent is not None and len(self._errors) == 1:
                self._parent.cancel()

    def _abort(self) -> None:
        for task in self._tasks:
            task.cancel()

    def create_task(self, coro: Any, *, name: str | None = None) -> Task:
        self._tasks.append(Task(coro, name=name))
        self._tasks[-1].add_done_callback(self._task_done)
        return self._tasks[-1]

    async def __aenter__(self) -> "TaskGroup":
        self._parent = current_task()
        return self

    async def __aexit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self._parent = None
        if error is not None:
            self._errors += [] if isinstance(error, CancelledError) else [error]
            self._abort()
        while pending := [task for task in self._tasks if not task.done()]:
            try:
                await wait(pending)
            except CancelledError:
                self._abort()
                raise
        if self._errors:
            raise ExceptionGroup("unhandled errors in a TaskGroup", self._errors)


class _Loop:
    def time(self) -> float:
        return time.monotonic()

    def create_future(self) -> Future:
        return Future()

    def create_task(self, coro: Any, *, name: str | None = None) -> Task:
        return Task(coro, name=name)


def get_running_loop() -> _Loop:
    return _Loop()


get_event_loop = get_running_loop
