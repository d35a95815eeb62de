"""Futures, and the tasks that run coroutines. CPython's own locks, queues and groups are built on them."""

from itertools import count
from typing import Any

from _interpreter import builtin_type, is_host_future
from additions.asyncio.loop import get_event_loop, get_running_loop

__all__ = [
    "CancelledError",
    "Future",
    "InvalidStateError",
    "Task",
    "all_tasks",
    "create_task",
    "current_task",
    "ensure_future",
    "iscoroutine",
    "isfuture",
]

_numbers = count(1)
# The values of the context variables. The dict is replaced and never changed, so sharing it is as good as a copy.
CONTEXT: list[dict[Any, Any]] = [{}]


class CancelledError(BaseException):
    __module__ = "asyncio.exceptions"


class InvalidStateError(Exception):
    __module__ = "asyncio.exceptions"


class Future:
    _state = "pending"
    _result: Any = None
    _exception: Any = None
    _cancel_message: Any = None
    _source_traceback = None

    def __init__(self, *, loop: Any = None) -> None:
        self._callbacks: list[Any] = []

    def __class_getitem__(cls, key: Any) -> Any:
        return cls

    def __repr__(self) -> str:
        outcome = f" result={self._result!r}" if self._exception is None else f" exception={self._exception!r}"
        return f"<{type(self).__name__} {self._state}{outcome if self._state == 'finished' else ''}>"

    def get_loop(self) -> Any:
        return get_event_loop()

    _loop = property(get_loop)

    def done(self) -> bool:
        return self._state != "pending"

    def cancelled(self) -> bool:
        return self._state == "cancelled"

    def _make_cancelled_error(self) -> CancelledError:
        return CancelledError() if self._cancel_message is None else CancelledError(self._cancel_message)

    def exception(self) -> Any:
        if self._state == "cancelled":
            raise self._make_cancelled_error()
        if self._state == "pending":
            raise InvalidStateError("Exception is not set.")
        return self._exception

    def result(self) -> Any:
        if self._state == "pending":
            raise InvalidStateError("Result is not set.")
        if self.exception() is not None:
            raise self._exception
        return self._result

    def _settle(self, state: str, result: Any, exception: Any) -> None:
        if self._state != "pending":
            raise InvalidStateError("invalid state")
        self._state, self._result, self._exception = state, result, exception
        callbacks, self._callbacks = self._callbacks, []
        for callback in callbacks:
            get_event_loop().call_soon(callback, self)

    def set_result(self, result: Any, /) -> None:
        self._settle("finished", result, None)

    def set_exception(self, exception: Any, /) -> None:
        self._settle("finished", None, exception() if isinstance(exception, type) else exception)

    def cancel(self, msg: Any = None) -> bool:
        if self._state != "pending":
            return False
        self._cancel_message = msg
        self._settle("cancelled", None, None)
        return True

    def add_done_callback(self, fn: Any, /, *, context: Any = None) -> None:
        if self._state == "pending":
            self._callbacks.append(fn)
        else:
            get_event_loop().call_soon(fn, self)

    def remove_done_callback(self, fn: Any, /) -> int:
        before = len(self._callbacks)
        self._callbacks = [it for it in self._callbacks if it != fn]
        return before - len(self._callbacks)

    def __await__(self) -> Any:
        if self._state == "pending":
            yield self
        return self.result()

    __iter__ = __await__


class _HostWait(Future):
    """Is done when one of the host's futures is. The coroutine that awaits that one reads the outcome."""

    def __init__(self, future: Any) -> None:
        super().__init__()
        self._future = future
        get_event_loop().watch(future, self._wake)

    def _wake(self) -> None:
        if self._state == "pending":
            self.set_result(None)

    def cancel(self, msg: Any = None) -> bool:
        if self._state == "pending":
            get_event_loop().unwatch(self._future, self._wake)
        return super().cancel(msg)


async def _awaited(awaitable: Any) -> Any:
    return await awaitable


class Task(Future):
    _awaited: Any = None
    _must_cancel = False
    _cancellations = 0
    _values: Any = None

    def __init__(self, coro: Any, *, loop: Any = None, name: Any = None, context: Any = None) -> None:
        super().__init__()
        if not hasattr(coro, "throw") and not isawaitable(coro):
            raise TypeError(f"a coroutine was expected, got {coro!r}")
        self._given = coro
        self._values = CONTEXT[0] if context is None else context._values
        self._coro = coro if hasattr(coro, "throw") and not is_host_future(coro) else _awaited(coro)
        self._name = f"Task-{next(_numbers)}" if name is None else str(name)
        loop = get_event_loop()
        loop.tasks[self] = None
        loop.call_soon(self._step, None)

    def __repr__(self) -> str:
        return super().__repr__().replace(self._state, f"{self._state} name={self._name!r}", 1)

    def get_name(self) -> str:
        return self._name

    def set_name(self, value: Any, /) -> None:
        self._name = str(value)

    def get_coro(self) -> Any:
        return self._given

    def cancelling(self) -> int:
        return self._cancellations

    def uncancel(self) -> int:
        self._cancellations = max(self._cancellations - 1, 0)
        self._must_cancel = self._must_cancel and self._cancellations > 0
        return self._cancellations

    def cancel(self, msg: Any = None) -> bool:
        if self._state != "pending":
            return False
        self._cancellations += 1
        if self._awaited is None or not self._awaited.cancel(msg):
            self._must_cancel, self._cancel_message = True, msg
        return True

    def _step(self, woken_by: Any) -> None:
        error: Any = None
        if self._must_cancel:
            self._must_cancel, error = False, self._make_cancelled_error()
        elif type(woken_by) is _HostWait and woken_by.cancelled():
            error = woken_by._make_cancelled_error()
        elif isinstance(woken_by, BaseException):
            error = woken_by
        loop = get_event_loop()
        loop.current, self._awaited, outer = self, None, CONTEXT[0]
        if self._values is not None:
            CONTEXT[0] = self._values
        try:
            wanted = self._coro.send(None) if error is None else self._coro.throw(error)
        except BaseException as ending:
            self._finish(loop, ending)
            if isinstance(ending, (SystemExit, KeyboardInterrupt)):
                raise
        else:
            self._suspend(loop, wanted)
        finally:
            loop.current = None
            if self._values is not None:
                self._values, CONTEXT[0] = CONTEXT[0], outer

    def _finish(self, loop: Any, ending: BaseException) -> None:
        loop.tasks.pop(self, None)
        if isinstance(ending, StopIteration) and not self._must_cancel:
            self._settle("finished", ending.value, None)
        elif isinstance(ending, (CancelledError, StopIteration)):
            # It may have been cancelled before it began to wait.
            if is_host_future(self._given):
                loop.unwatch(self._given, None)
            Future.cancel(self, ending.args[0] if type(ending) is CancelledError and ending.args else None)
        else:
            self._settle("finished", None, ending)

    def _suspend(self, loop: Any, wanted: Any) -> None:
        if is_host_future(wanted):
            wanted = _HostWait(wanted)
        if wanted is self or not isinstance(wanted, Future):
            problem = "Task cannot await on itself" if wanted is self else "Task got bad yield"
            loop.call_soon(self._step, None if wanted is None else RuntimeError(f"{problem}: {wanted!r}"))
            return
        self._awaited = wanted
        wanted.add_done_callback(self._step)
        if self._must_cancel and wanted.cancel(self._cancel_message):
            self._must_cancel = False


def iscoroutine(obj: Any) -> bool:
    return type(obj) is builtin_type("coroutine")


def isawaitable(obj: Any) -> bool:
    return iscoroutine(obj) or hasattr(type(obj), "__await__")


def isfuture(obj: Any) -> bool:
    return isinstance(obj, Future)


def ensure_future(coro_or_future: Any, *, loop: Any = None) -> Any:
    """Takes a plain value too, since a tool that is not `async` gives one."""
    if isinstance(coro_or_future, Future):
        return coro_or_future
    if isawaitable(coro_or_future):
        return Task(coro_or_future)
    future = Future()
    future.set_result(coro_or_future)
    return future


def create_task(coro: Any, **options: Any) -> Any:
    return get_running_loop().create_task(coro, **options)


def current_task(loop: Any = None) -> Any:
    return get_event_loop().current


def all_tasks(loop: Any = None) -> set[Task]:
    return set(get_event_loop().tasks)


def _get_loop(future: Future) -> Any:
    return get_event_loop()


def future_add_to_awaited_by(future: Any, waiter: Any, /) -> None:
    """CPython keeps a graph of tasks for its debuggers."""


future_discard_from_awaited_by = future_add_to_awaited_by
