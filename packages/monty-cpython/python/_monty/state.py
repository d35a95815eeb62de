"""The session as a checkpoint. Variables are pickled, since a copy of the heap would leave out files and libraries."""

import functools
import io
import pickle
import random
import sys
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

import cloudpickle

from . import channel, files, packages, scripts, world
from .wire import Event, uint

CHUNK_BYTES = 4 * 1024 * 1024
TRIAL_OBJECTS = 2000
"""A new variable that gets this far is taken to be sound, until the checkpoint itself shows otherwise."""
MAX_REASON_CHARS = 200
OFFSET_BYTES = 8
PROTOCOL = 3
"""The last that numbers its shared objects outright, so that one variable which fails to load can be skipped."""

lost: dict[str, str] = {}
"""Why each name that the session once had is gone."""
untold: list[tuple[str, str]] = []
"""Warnings for the next script's result."""


def session_globals() -> dict[str, Any]:
    return scripts.namespace


class SessionGlobals:
    def __reduce__(self) -> tuple[Any, ...]:
        return session_globals, ()


def closed_file() -> io.StringIO:
    with io.StringIO() as file:
        return file


def cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """A script's functions go on sharing the session's globals, where cloudpickle would give them a copy."""

    def __init__(self, write: Callable[[Any], object]) -> None:
        super().__init__(type("Sink", (), {"write": staticmethod(write)}), PROTOCOL)
        self.globals_ref[id(scripts.namespace)] = SessionGlobals()

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, io.IOBase) and value.closed:
            return closed_file, ()
        # It would be saved by its name alone, which means nothing to a new process.
        if isinstance(value, functools._lru_cache_wrapper) and value.__module__ == "__main__":
            return cached, (value.__wrapped__, value.cache_parameters())
        if isinstance(value, io.IOBase) and not isinstance(value, (io.StringIO, io.BytesIO)):
            if value is sys.stdout or value is sys.stderr:
                return NotImplemented
            raise TypeError("it is an open file")
        reduced = super().reducer_override(value)
        if isinstance(value, FunctionType) and value.__globals__ is scripts.namespace:
            reduced[2][1]["__globals__"] = {}
        return reduced


class FarEnoughError(BaseException):
    pass


def why_unsaveable(value: object, *, briefly: bool) -> str | None:
    class Trial(Pickler):
        seen = 0

        def persistent_id(self, part: object) -> int | None:
            self.seen += 1
            if self.seen > TRIAL_OBJECTS:
                raise FarEnoughError
            # These are sound, and may be large.
            is_data = isinstance(part, (str, bytes)) or type(part).__module__.startswith(("numpy", "pandas"))
            return 0 if is_data and not isinstance(part, Iterator) else None

    try:
        (Trial if briefly else Pickler)(lambda _: None).dump(value)
    except FarEnoughError:
        pass
    except Exception as error:
        return str(error)[:MAX_REASON_CHARS]
    return None


def listed(reasons: dict[str, str]) -> str:
    return ", ".join(f"`{name}` ({reason})" for name, reason in reasons.items())


def note_lost(rule: str, opening: str, reasons: dict[str, str]) -> None:
    if reasons:
        lost.update(reasons)
        untold.append((rule, f"{opening}: {listed(reasons)}. Make them again if you need them."))


def warn_of_unsaveable(before: dict[str, int]) -> None:
    """`before` has the id of each variable from before the script, so that only new ones are tried."""
    new = {name: value for name, value in scripts.variables().items() if before.get(name) != id(value)}
    reasons = {name: reason for name, value in new.items() if (reason := why_unsaveable(value, briefly=True))}
    if reasons:
        message = f"These variables cannot be saved, and a later script may find them gone: {listed(reasons)}."
        channel.warn("unsaved-variable", message)


def send_chunks(data: Any) -> None:
    view = pickle.PickleBuffer(data).raw()
    for start in range(0, len(view), CHUNK_BYTES):
        channel.send(uint(Event.CHUNK) + view[start : start + CHUNK_BYTES])


def dump() -> None:
    """Sends the checkpoint in pieces, so that it is never held twice. An empty piece says to start again."""
    variables = scripts.variables()
    try:
        write(variables, {})
    except Exception:
        channel.send(uint(Event.CHUNK))
        unsaved = {name: why for name, value in variables.items() if (why := why_unsaveable(value, briefly=False))}
        write({name: value for name, value in variables.items() if name not in unsaved}, unsaved)


def write(variables: dict[str, Any], unsaved: dict[str, str]) -> None:
    """Stored sessions hold this, so keys may only be added."""
    numpy_random = sys.modules.get("numpy.random")
    surroundings = {
        "imported": list(packages.imported),
        "sources": scripts.sources,
        "lost": lost,
        "unsaved": unsaved,
        "untold": untold,
        "settings": vars(world.settings),
        "cwd": files.cwd,
        "environ": world.environ.changes,
        "random": random.getstate(),
        "numpy_random": numpy_random and pickle.dumps(numpy_random.get_state()),
    }
    sent = 0

    def send_counted(data: bytes) -> None:
        nonlocal sent
        sent += len(data)
        send_chunks(data)

    # One pickler for all, so that what two variables share is still shared.
    pickler = Pickler(send_counted)
    ends = {}
    for name, value in variables.items():
        pickler.dump(value)
        ends[name] = sent
    Pickler(send_chunks).dump({**surroundings, "ends": ends})
    send_chunks(sent.to_bytes(OFFSET_BYTES))


def load_variables(checkpoint: bytes, ends: dict[str, int]) -> dict[str, str]:
    """Gives the reason for each that could not be loaded."""
    failures = {}
    stream = io.BufferedReader(io.BytesIO(checkpoint))
    unpickler = pickle.Unpickler(stream)
    for name, end in ends.items():
        try:
            scripts.namespace[name] = unpickler.load()
        except Exception as error:
            failures[name] = str(error)[:MAX_REASON_CHARS]
            memo, unpickler = unpickler.memo, pickle.Unpickler(stream)
            unpickler.memo = memo
            stream.seek(end)
    return failures


def load(checkpoint: bytes) -> None:
    """A checkpoint is a pickle for each variable, one for their surroundings, and the offset of that last one."""
    saved = pickle.loads(checkpoint[int.from_bytes(checkpoint[-OFFSET_BYTES:]) :])
    for name in saved["imported"]:
        if not packages.is_library(name):
            raise ImportError(f"the session uses {name}, which is not among this platform's packages")
        packages.import_for_script(name)
    for filename, (name, source) in saved["sources"].items():
        scripts.remember(filename, name, source)
    world.apply(world.Settings(**saved["settings"]))
    files.cwd, world.environ.changes = saved["cwd"], saved["environ"]
    failures = load_variables(checkpoint, saved["ends"])
    random.setstate(saved["random"])
    if saved["numpy_random"] and "numpy" in sys.modules:
        sys.modules["numpy"].random.set_state(pickle.loads(saved["numpy_random"]))
    lost.update(saved["lost"])
    untold.extend(saved["untold"])
    note_lost("lost-variable", "These variables could not be saved, and are gone", saved["unsaved"] | failures)


def install() -> None:
    # It gives each function that it rebuilds its own builtins, which would hide the host's functions.
    vars(cloudpickle.cloudpickle)["__builtins__"] = scripts.builtins
