"""Starting the loop, sleeping, and waiting for several things or for a limited time."""

from typing import Any

from additions.asyncio.cpython import _as_completed, _gather, _release_waiter, _wait_for

from _interpreter import feed_state
from additions.asyncio.loop import Handle, get_event_loop
from additions.asyncio.tasks import Future, Task, ensure_future, isawaitable

__all__ = [
    "Runner",
    "TimeoutError_",
    "_run_top_level",
    "as_completed",
    "gather",
    "iscoroutinefunction",
    "run",
    "sleep",
    "to_thread",
    "wait_for",
]

TimeoutError_ = TimeoutError


class _Steps:
    def __init__(self, iterator: Any) -> None:
        self._iterator = iterator

    def __await__(self) -> Any:
        return (yield from self._iterator)


class _TopLevel(Task):
    """One task for every `await` outside a function, so that a timeout or a group round several can cancel it."""

    def __init__(self) -> None:
        Future.__init__(self)
        self._name = "Task-1"
        self._given = None

    def run(self, iterator: Any) -> Any:
        loop = get_event_loop()
        self._coro, self._outcome = _Steps(iterator).__await__(), Future()
        loop.tasks[self] = None
        loop.ready.appendleft(Handle(self._step, (None,)))
        return loop.run_until_complete(self._outcome)

    def _finish(self, loop: Any, ending: BaseException) -> None:
        del loop.tasks[self]
        if isinstance(ending, StopIteration):
            self._outcome.set_result(ending.value)
        else:
            self._outcome.set_exception(ending)


def _run_top_level(iterator: Any) -> Any:
    state = feed_state()
    if "top_level" not in state:
        state["top_level"] = _TopLevel()
    return state["top_level"].run(iterator)


class Runner:
    def __init__(self, *, debug: Any = None, loop_factory: Any = None) -> None:
        self._earlier = set(get_event_loop().tasks)

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def get_loop(self) -> Any:
        return get_event_loop()

    def run(self, coro: Any, *, context: Any = None) -> Any:
        loop = get_event_loop()
        if loop.is_running():
            raise RuntimeError("Runner.run() cannot be called from a running event loop")
        if not isawaitable(coro):
            raise ValueError(f"a coroutine was expected, got {coro!r}")
        return loop.run_until_complete(coro if context is None else Task(coro, context=context))

    def close(self) -> None:
        loop = get_event_loop()
        left = [task for task in loop.tasks if task not in self._earlier and task.cancel()]
        if left:
            loop.run_until_complete(_gather(*left, return_exceptions=True))


def run(main: Any, *, debug: Any = None) -> Any:
    if get_event_loop().is_running():
        raise RuntimeError("asyncio.run() cannot be called from a running event loop")
    with Runner() as runner:
        return runner.run(main)


def _pass_turn() -> Any:
    yield


async def sleep(delay: float, result: Any = None) -> Any:
    if delay <= 0:
        await _Steps(_pass_turn())
        return result
    future = Future()
    timer = get_event_loop().call_later(delay, _release_waiter, future)
    try:
        await future
    finally:
        timer.cancel()
    return result


def gather(*aws: Any, return_exceptions: bool = False) -> Any:
    # A plain value may not be hashable, or may equal another.
    return _gather(*[it if isawaitable(it) else ensure_future(it) for it in aws], return_exceptions=return_exceptions)


def as_completed(fs: Any, *, timeout: float | None = None) -> Any:
    return _as_completed([ensure_future(it) for it in fs], timeout=timeout)


async def wait_for(fut: Any, timeout: float | None) -> Any:
    return await _wait_for(fut, timeout) if isawaitable(fut) else fut


async def to_thread(func: Any, /, *args: Any, **kwargs: Any) -> Any:
    return func(*args, **kwargs)


def iscoroutinefunction(func: Any) -> bool:
    import inspect

    return inspect.iscoroutinefunction(func)
