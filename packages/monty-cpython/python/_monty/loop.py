"""An event loop that waits for the host, in place of Pyodide's, which waits for JavaScript."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

from . import calls

POLL_SECONDS = 0.01
"""How long tasks that never wait can keep the host's answers out."""


class HostLoop(asyncio.BaseEventLoop):
    _scheduled: list[asyncio.TimerHandle]

    def __init__(self) -> None:
        super().__init__()
        self._selector = self
        self.alarms: set[float] = set()
        self._skipped = 0.0
        self._polled = 0.0

    def time(self) -> float:
        return time.monotonic() + self._skipped

    def select(self, timeout: float | None) -> list[object]:
        if timeout == 0 and not (calls.waiting and self.time() - self._polled > POLL_SECONDS):
            return []
        if timeout is not None:
            self._set_alarm(timeout)
        calls.wait_for_host()
        self._polled = self.time()
        return []

    def _set_alarm(self, seconds: float) -> None:
        due = self.time() + seconds
        if self.alarms and min(self.alarms) <= due:
            return

        def ring() -> None:
            self.alarms.discard(due)
            # The host's handler may have cut the sleep short.
            self._skipped += max(0, due - self.time())

        self.alarms.add(due)
        calls.call("asyncio.sleep", (seconds,), {}, is_os=True, awaited=True).listeners.append(ring)

    def run_in_executor(self, executor: Any, func: Callable[..., Any], *args: Any) -> asyncio.Future[Any]:  # type: ignore[override]
        """There are no threads, so the function runs in its turn."""

        async def run() -> Any:
            return func(*args)

        return self.create_task(run())

    def _process_events(self, events: list[object]) -> None:
        """Answers wake their tasks as they are read."""

    def _write_to_self(self) -> None:
        """No other thread can be waiting."""


TOP_LEVEL = HostLoop()


def run_top_level(script: Coroutine[Any, Any, Any]) -> Any:
    try:
        return TOP_LEVEL.run_until_complete(script)
    finally:
        asyncio.runners._cancel_all_tasks(TOP_LEVEL)  # type: ignore[attr-defined]


def end_run() -> None:
    calls.waiting.clear()
    TOP_LEVEL.alarms.clear()


def install() -> None:
    asyncio.run = asyncio.runners.run
    asyncio.new_event_loop = asyncio.events.new_event_loop = HostLoop
    asyncio.set_event_loop = asyncio.events.set_event_loop = lambda loop: None
    asyncio.get_event_loop = asyncio.events.get_event_loop = lambda: asyncio._get_running_loop() or TOP_LEVEL
    asyncio._set_running_loop(None)
