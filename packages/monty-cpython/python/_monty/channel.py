"""The one way to the host. A reply blocks until the host's next request."""

import gc
import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NoReturn

from .wire import DOUBLE, Body, Event, Limit, Reader, optional, text, uint

PRINT_CHUNK_CHARS = 64 * 1024

heap: Any = None
"""`src/guest/heap.ts`."""
clock: Any = None
"""`src/guest/clock.ts`."""
used_bytes = 0
"""As last counted."""
send: Any = None
receive: Any = None
is_in_run = False
"""Whether a run is there to answer calls."""


@dataclass
class Budget:
    memory_bytes: float = float("inf")
    value_bytes: float = float("inf")
    stream_bytes: float = 0
    tail_bytes: float = 0
    recursion_depth: int = 1000
    is_lasting: bool = False
    """Whether the session will be saved after the run."""


budget = Budget()


def read_budget(request: Reader) -> None:
    """The time is not read, since only the host can stop this interpreter."""
    _, budget.memory_bytes, budget.value_bytes = (request.double() for _ in range(3))
    budget.stream_bytes, budget.tail_bytes = request.double(), request.double()
    budget.recursion_depth = request.uint()
    budget.is_lasting = request.uint() > 0


@contextmanager
def memory_limit(limit: float) -> Iterator[None]:
    before, heap.limitBytes = heap.limitBytes, limit
    try:
        yield
    finally:
        heap.limitBytes = before


@contextmanager
def uncounted_memory() -> Iterator[None]:
    """What is allocated here and kept is not the session's."""
    before = heap.usedBytes()
    try:
        with memory_limit(float("inf")):
            yield
    finally:
        heap.uncountedBytes += heap.usedBytes() - before


@contextmanager
def outside_run() -> Iterator[None]:
    """For work that must not call the host: it sees no tools, no files of the host's and no environment."""
    global is_in_run
    before, is_in_run = is_in_run, False
    try:
        yield
    finally:
        is_in_run = before


def reply(body: Body, content: bytes = b"") -> Reader:
    """Gives the next request."""
    for stream in STREAMS:
        stream.end_turn()
    used = uint(used_bytes)
    event = uint(Event.REPLY) + DOUBLE.pack(0) + used + used + uint(body) + content
    # A finaliser that ran between the two could call the host, and take this answer for its own.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        send(event)
        return Reader(receive())
    finally:
        if was_collecting:
            gc.enable()


def end_at_limit(limit: Limit) -> NoReturn:
    """The host kills us on hearing this, so no handler of the script's runs."""
    while True:
        reply(Body.LIMIT, uint(limit) + optional(None))


def warn(rule: str, message: str) -> None:
    send(uint(Event.WARNING) + text(rule) + text(message))


class Stream(io.BufferedIOBase):
    """Sends each line as it ends. Past the budget it keeps only the end, until the turn is over."""

    def __init__(self, is_stderr: bool) -> None:
        self.name = "<stderr>" if is_stderr else "<stdout>"
        self._is_stderr = is_stderr
        self._held = bytearray()
        self._skipped = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        other = STREAMS[not self._is_stderr]
        if other._held and budget.stream_bytes > 0:
            other.end_turn()
        chunk = bytes(data)
        self._held += chunk
        if budget.stream_bytes > 0:
            if b"\n" in chunk or len(self._held) > PRINT_CHUNK_CHARS:
                self.flush()
        elif len(self._held) > 2 * budget.tail_bytes:
            self._keep_tail()
        return len(chunk)

    def flush(self) -> None:
        if self._held and budget.stream_bytes > 0:
            length = self._boundary(int(min(len(self._held), budget.stream_bytes)))
            budget.stream_bytes -= length
            self._send(length)

    def close(self) -> None:
        """The next run needs it too."""

    def end_turn(self) -> None:
        self.flush()
        self._keep_tail()
        if self._held or self._skipped:
            self._send(len(self._held))

    def _boundary(self, position: int) -> int:
        """Where a character starts, at or after this position."""
        while position < len(self._held) and self._held[position] >> 6 == 0b10:
            position += 1
        return position

    def _keep_tail(self) -> None:
        excess = self._boundary(int(max(0, len(self._held) - budget.tail_bytes)))
        self._skipped += excess
        del self._held[:excess]

    def _send(self, length: int) -> None:
        printed = self._held[:length].decode(errors="replace")
        del self._held[:length]
        send(uint(Event.PRINT) + uint(self._is_stderr) + uint(self._skipped) + text(printed))
        self._skipped = 0


STREAMS = (Stream(is_stderr=False), Stream(is_stderr=True))
