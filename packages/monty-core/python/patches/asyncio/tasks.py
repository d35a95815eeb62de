"""Tasks and futures. Each task is one of the engine's, and waits on a signal that the session gives when asked to."""

# compat: exceptions
# provides: only classes exceptions tasks

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any

from patches.asyncio.gathering import SCHEDULED, iscoroutine
from runtime.services import ask

__all__ = [
    "CancelledError",
    "Future",
    "InvalidStateError",
    "Task",
    "_wait",
    "create_task",
    "current_task",
    "ensure_future",
    "run",
    "sleep",
]


class CancelledError(BaseException):
    pass


class InvalidStateError(Exception):
    pass


_tickets = count(1)
_numbers = count(2)
_unstarted: list[Any] = []
_alive: dict["Task", None] = {}
_current: list[Any] = [None]


class Future:
    def __init__(self) -> None:
        self._is_done = False
        self._value: Any = None
        self._error: Any = None
        self._callbacks: list[Callable[[Any], Any]] = []

    def done(self) -> bool:
        return self._is_done

    def cancelled(self) -> bool:
        return isinstance(self._error, CancelledError)

    def exception(self) -> Any:
        if not self._is_done:
            raise InvalidStateError("Result is not set.")
        if self.cancelled():
            raise self._error
        return self._error

    def result(self) -> Any:
        if self.exception() is not None:
            raise self._error
        return self._value

    def _settle(self, value: Any, error: Any) -> None:
        if self._is_done:
            raise InvalidStateError("invalid state")
        self._is_done, self._value, self._error = True, value, error
        while self._callbacks:
            self._callbacks.pop(0)(self)

    def set_result(self, result: Any, /) -> None:
        self._settle(result, None)

    def set_exception(self, exception: Any, /) -> None:
        self._settle(None, exception() if isinstance(exception, type) else exception)

    def cancel(self, msg: Any = None) -> bool:
        if self._is_done:
            return False
        self._settle(None, CancelledError() if msg is None else CancelledError(msg))
        return True

    def add_done_callback(self, callback: Callable[[Any], Any], /) -> None:
        if self._is_done:
            callback(self)
        else:
            self._callbacks.append(callback)


class Task(Future):
    def __init__(self, coro: Any, *, name: str | None = None) -> None:
        super().__init__()
        self._name = name or f"Task-{next(_numbers)}"
        self._awaited: Future | None = None
        self._must_cancel = False
        _alive[self] = None
        _unstarted.append(self._run(coro, _next_turn()))

    async def _run(self, coro: Any, turn: Any) -> None:
        await turn
        _current[0] = self
        value = error = None
        try:
            self._deliver_cancellation()
            value = await _wait(coro)
        except BaseException as raised:
            error = raised
        _alive.pop(self, None)
        self._settle(value, error)
        await _start_others()

    def _deliver_cancellation(self) -> None:
        if self._must_cancel:
            self._must_cancel = False
            raise CancelledError

    def cancel(self, msg: Any = None) -> bool:
        if not self._is_done and (self._awaited is None or not self._awaited.cancel(msg)):
            self._must_cancel = True
        return not self._is_done

    def get_name(self) -> str:
        return self._name

    def set_name(self, value: Any, /) -> None:
        self._name = str(value)


def _next_turn() -> Any:
    """Something to await, which is over when all that is ready now has had its turn."""
    ticket = next(_tickets)
    signal = ask("wait", ticket)
    ask("wake", ticket)
    return signal


async def _fail() -> None:
    raise KeyboardInterrupt


async def _start_others() -> None:
    """Only `gather` starts tasks in the engine. When one of them fails it returns, and leaves the others running."""
    if _unstarted:
        coroutines = [*_unstarted, _fail()]
        _unstarted.clear()
        try:
            await asyncio.gather(*coroutines)
        except KeyboardInterrupt:
            pass


async def _suspend(signal: Any, awaited: Future | None) -> None:
    task = _current[0]
    if task is not None:
        task._awaited = awaited
        if task._must_cancel and awaited is not None and awaited.cancel():
            task._must_cancel = False
    await _start_others()
    await signal
    _current[0] = task
    if task is not None:
        task._awaited = None
        task._deliver_cancellation()


async def _relay(awaitable: Any, future: Future) -> None:
    value = error = None
    try:
        value = await awaitable
    except Exception as raised:
        error = raised
    if not future.done():
        future._settle(value, error)
    await _start_others()


def ensure_future(value: Any) -> Any:
    """Takes a plain value too, since a tool that is not `async` gives one."""
    if isinstance(value, Future):
        return value
    if iscoroutine(value) and repr(value).startswith("<coroutine object"):
        return Task(value)
    future = Future()
    if iscoroutine(value):
        _unstarted.append(_relay(value, future))
    else:
        future.set_result(value)
    return future


async def _wait(value: Any) -> Any:
    """`await value`."""
    if iscoroutine(value) and repr(value).startswith("<coroutine object"):
        task = _current[0]
        try:
            return await value
        finally:
            _current[0] = task
    future = ensure_future(value)
    if not future.done():
        ticket = next(_tickets)
        signal = ask("wait", ticket)
        future.add_done_callback(lambda _: ask("wake", ticket))
        await _suspend(signal, future)
    return future.result()


def create_task(coro: Any, *, name: str | None = None) -> Task:
    return Task(coro, name=name)


def current_task() -> Any:
    return _current[0]


async def sleep(delay: float, result: Any = None) -> Any:
    if delay <= 0:
        await _suspend(_next_turn(), None)
    else:
        await _wait(asyncio.sleep(delay))
    return result


class _Gathering(Future):
    def __init__(self, values: Any, return_exceptions: bool) -> None:
        super().__init__()
        self._children = [ensure_future(value) for value in values]
        self._left = len(self._children)
        self._return_exceptions = return_exceptions
        self._is_cancelled = False
        if not self._children:
            self.set_result([])
        for child in self._children:
            child.add_done_callback(self._child_done)

    def _child_done(self, child: Future) -> None:
        self._left -= 1
        if self.done():
            return
        if child._error is not None and not self._return_exceptions:
            self._settle(None, child._error)
        elif not self._left:
            results = [it._value if it._error is None else it._error for it in self._children]
            self._settle(results, CancelledError() if self._is_cancelled else None)

    def cancel(self, msg: Any = None) -> bool:
        self._is_cancelled = not self.done()
        return self._is_cancelled and any([child.cancel(msg) for child in self._children])


SCHEDULED.append(_Gathering)


async def _main(coro: Any) -> Any:
    task = Task(coro, name="Task-1")
    await _wait(_Gathering([task], True))
    others = list(_alive)
    for other in others:
        other.cancel()
    await _wait(_Gathering(others, True))
    return task


def run(main: Any, *, debug: Any = None) -> Any:
    _current[0] = None
    _alive.clear()
    return asyncio.run(_main(main)).result()
