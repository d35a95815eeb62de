"""A file of the host's that is open here. It is a private copy, so that C code can use its descriptor too."""

import _io
import contextlib
import io
import itertools
import os
import posix
import weakref
from pathlib import Path
from typing import Any

from . import calls, channel

FOLDER = "/.python/open"

numbers = itertools.count()
writable: dict["Mirror", None] = {}
"""Those that may hold what the host lacks, oldest first."""
buffers: weakref.WeakSet[Any] = weakref.WeakSet()
is_syncing = False


class Mirror:
    def __init__(self, path: str, mode: str) -> None:
        """The host opens the file first, and so refuses, makes or empties it."""
        self.path = path
        self.local = f"{FOLDER}/{next(numbers)}"
        self.is_closed = False
        self.is_exposed = False
        """Whether it can be written to other than through `note_write`."""
        self._appends = "a" in mode
        self._rewrite = False
        calls.os_call("open", Path(path), "wb" if "w" in mode else "ab" if self._appends else "rb")
        with _io.FileIO(self.local, "w") as copy:
            if mode == "a":
                copy.truncate(calls.os_call("Path.stat", Path(path)).st_size)
            elif "w" not in mode:
                copy.write(calls.os_call("Path.read_bytes", Path(path)))
        if mode == "r+":
            # So that a read-only file is refused now, and not at its first write.
            calls.os_call("open", Path(path), "ab")
        if mode != "r":
            writable[self] = None
        # The clock may be frozen, and a write must still change the time.
        posix.utime(self.local, ns=(0, 0))
        self._sent = self._stamp()

    def _stamp(self) -> tuple[int, int]:
        found = posix.stat(self.local)
        return found.st_size, found.st_mtime_ns

    def note_write(self, position: int) -> None:
        self._rewrite |= position < self._sent[0] and not self._appends

    def sync(self) -> None:
        """Sends what has changed. A failure is raised once."""
        (sent_size, sent_time), (size, time) = self._sent, self._stamp()
        rewrite = self._rewrite or size < sent_size or (self.is_exposed and not self._appends and time != sent_time)
        self._sent, self._rewrite = (size, time), False
        try:
            if rewrite or size > sent_size:
                with _io.FileIO(self.local) as copy:
                    copy.seek(0 if rewrite else sent_size)
                    calls.os_call(
                        "Path.write_bytes" if rewrite else "Path.append_bytes", Path(self.path), copy.readall()
                    )
        finally:
            if self.is_closed:
                del writable[self]
                posix.unlink(self.local)
            elif self.is_exposed:
                # A later write within the same millisecond must show too.
                posix.utime(self.local, ns=(0, 0))
                self._sent = size, 0

    def close(self) -> None:
        self.is_closed = True
        if self in writable:
            sync_all()
        else:
            posix.unlink(self.local)


class MirrorIO(io.FileIO):
    def __init__(self, name: Any, mode: str, mirror: Mirror) -> None:
        self._mirror = mirror
        super().__init__(name, mode, opener=lambda _, flags: posix.open(mirror.local, flags & ~os.O_EXCL))

    def write(self, data: Any) -> int:
        self._mirror.note_write(self.tell())
        return super().write(data)

    def truncate(self, size: int | None = None) -> int:
        self._mirror.note_write(0)
        return super().truncate(size)

    def fileno(self) -> int:
        self._mirror.is_exposed = True
        return super().fileno()

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._mirror.close()


def sync_all() -> None:
    """Outside a run there is nobody to send to, and the next run does it."""
    global is_syncing
    if not writable or is_syncing or not channel.is_in_run:
        return
    is_syncing = True
    try:
        for mirror in list(writable):
            mirror.sync()
    finally:
        is_syncing = False


def flush_all() -> None:
    """For the end of a run, as if the process had ended."""
    for buffer in list(buffers):
        with contextlib.suppress(ValueError):
            buffer.flush()
    sync_all()
