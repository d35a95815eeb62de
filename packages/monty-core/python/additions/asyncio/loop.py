"""The event loop. Each run has its own, since the host's futures end with the run that made them."""

import time
from collections import deque
from typing import Any

from _interpreter import (
    abandon_future,
    engine_await,
    engine_module,
    feed_state,
    is_settled,
    set_concurrent,
    wait_for_host,
)

__all__ = ["AbstractEventLoop", "get_event_loop", "get_running_loop", "new_event_loop", "set_event_loop"]

host_sleep = engine_module("asyncio").sleep
# How many rounds the tasks may keep the loop busy before the host is asked for what it has.
_BUSY_ROUNDS = 1000


class Handle:
    def __init__(self, callback: Any, args: tuple[Any, ...]) -> None:
        self._callback = callback
        self._args = args
        self._is_cancelled = False

    def cancel(self) -> None:
        self._is_cancelled = True

    def cancelled(self) -> bool:
        return self._is_cancelled


class TimerHandle(Handle):
    def __init__(self, callback: Any, args: tuple[Any, ...], loop: Any, delay: float) -> None:
        super().__init__(callback, args)
        self._loop = loop
        self._order: float = loop.elapsed + delay
        self._future = host_sleep(delay)

    def cancel(self) -> None:
        super().cancel()
        if self._loop.timers.pop(self, None):
            self._loop.abandoned.append(self._future)


class AbstractEventLoop:
    def __init__(self) -> None:
        self.ready: deque[Handle] = deque()
        self.timers: dict[TimerHandle, bool] = {}
        # For the id of each of the host's futures: that future, and what to call once it is settled.
        self.watched: dict[int, tuple[Any, list[Any]]] = {}
        self.abandoned: list[Any] = []
        self.tasks: dict[Any, None] = {}
        self.current: Any = None
        # What the timers that have fired say of the time. It orders those that the host settles together.
        self.elapsed = 0.0
        self._is_running = False

    def time(self) -> float:
        return time.monotonic()

    def call_soon(self, callback: Any, *args: Any, context: Any = None) -> Handle:
        handle = Handle(callback, args)
        self.ready.append(handle)
        set_concurrent(True)
        return handle

    call_soon_threadsafe = call_soon

    def call_later(self, delay: float, callback: Any, *args: Any, context: Any = None) -> Handle:
        if delay <= 0:
            return self.call_soon(callback, *args)
        set_concurrent(True)
        timer = TimerHandle(callback, args, self, delay)
        self.timers[timer] = True
        return timer

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Handle:
        return self.call_later(when - self.time(), callback, *args)

    def watch(self, future: Any, callback: Any) -> None:
        self.watched.setdefault(id(future), (future, []))[1].append(callback)

    def unwatch(self, future: Any, callback: Any) -> None:
        """The host is told once nothing waits for its answer."""
        callbacks = self.watched.get(id(future), (future, []))[1]
        if callback in callbacks:
            callbacks.remove(callback)
        if not callbacks:
            self.watched.pop(id(future), None)
            self.abandoned.append(future)

    def create_future(self) -> Any:
        from additions.asyncio.tasks import Future

        return Future()

    def create_task(self, coro: Any, **options: Any) -> Any:
        from additions.asyncio.tasks import Task

        return Task(coro, **options)

    def run_in_executor(self, executor: Any, func: Any, *args: Any) -> Any:
        from additions.asyncio.running import to_thread

        return self.create_task(to_thread(func, *args))

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        import sys

        print(f"{context['message']}: {context.get('exception')!r}", file=sys.stderr)

    def is_running(self) -> bool:
        return self._is_running or feed_state().get("is_awaiting", False)

    def is_closed(self) -> bool:
        return False

    def close(self) -> None:
        pass

    async def shutdown_asyncgens(self) -> None:
        """Each is closed as it is dropped."""

    def _collect(self) -> None:
        for key in [key for key, entry in self.watched.items() if is_settled(entry[0])]:
            for callback in self.watched.pop(key)[1]:
                self.call_soon(callback)

    def _fire_timer(self) -> None:
        due = [timer for timer in self.timers if is_settled(timer._future)]
        if due:
            self.elapsed = max(self.elapsed, min([timer._order for timer in due]))
            for timer in sorted([it for it in due if it._order <= self.elapsed], key=lambda it: it._order):
                del self.timers[timer]
                engine_await(timer._future)
                self.ready.append(timer)

    def _tell_host(self) -> None:
        while self.abandoned:
            abandon_future(self.abandoned.pop(0))

    def _wait(self) -> None:
        """Until something is ready. An answer that has come wins over a timer that has run out."""
        self._collect()
        if not self.ready:
            self._fire_timer()
        if not self.ready:
            if not self.watched and not self.timers:
                raise RuntimeError("every task is waiting for something that nothing will do")
            wait_for_host()

    def _run_ready(self, goal: Any) -> None:
        for _ in range(len(self.ready)):
            handle = self.ready.popleft()
            if not handle._is_cancelled:
                set_concurrent(len(self.tasks) > 1 or bool(self.timers or self.ready))
                try:
                    handle._callback(*handle._args)
                except Exception as error:
                    self.call_exception_handler({"message": "Exception in callback", "exception": error})
            if self.abandoned:
                self._tell_host()
            if goal._state != "pending":
                return

    def run_until_complete(self, future: Any) -> Any:
        from additions.asyncio.tasks import ensure_future

        if self._is_running:
            raise RuntimeError("This event loop is already running")
        future, rounds = ensure_future(future), 0
        self._is_running = True
        try:
            while not future.done():
                rounds = rounds + 1 if self.ready else 0
                if not self.ready:
                    self._wait()
                elif rounds % _BUSY_ROUNDS == 0 and (self.watched or self.timers):
                    engine_await(host_sleep(0.001))
                    self._collect()
                    self._fire_timer()
                self._run_ready(future)
        finally:
            self._is_running = False
            set_concurrent(bool(self.tasks))
        return future.result()


def get_event_loop() -> Any:
    state = feed_state()
    if "loop" not in state:
        state["loop"] = AbstractEventLoop()
    return state["loop"]


def get_running_loop() -> Any:
    """A script that awaits outside any function counts as one coroutine, as it does in `python -m asyncio`."""
    loop = get_event_loop()
    if not loop.is_running() and "awaits_at_top_level" not in feed_state():
        raise RuntimeError("no running event loop")
    return loop


new_event_loop = get_event_loop
_get_running_loop = get_event_loop


def set_event_loop(loop: Any) -> None:
    pass


class _LoopBoundMixin:
    def _get_loop(self) -> Any:
        return get_event_loop()
