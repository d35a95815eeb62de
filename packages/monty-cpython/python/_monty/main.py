"""Serves the host's requests, one at a time, for the life of the process."""

import asyncio
import dis
import io
import os
import random
import sys
import warnings
from collections.abc import Callable
from typing import Any

from pyodide.ffi import run_sync, to_js

from . import (
    arrival,
    bytecode,
    channel,
    errors,
    files,
    loop,
    mirror,
    outputs,
    own_modules,
    packages,
    queries,
    scripts,
    state,
    world,
)
from .values import decode, encode, own_repr
from .wire import Action, Body, Limit, Reader, blob, optional, text

GREETING = b"monty-sdk cpython 1"
COMMAND = 3
"""The first byte of a request that only this engine has. A name and an argument follow."""
REHEARSAL = '[await __import__("asyncio").sleep(0), {"a": 1.5}]'
NO_CHECKPOINT = blob(b"")

COMMANDS: dict[str, Callable[[Any], None]] = {
    "wheels": packages.wheels.update,
    "preload": packages.preload,
    "load": state.load,
    "dump": lambda _: state.dump(),
    "record-bytecode": bytecode.record,
    "give-bytecode": bytecode.give,
    "take-bytecode": bytecode.take,
    "arrive": arrival.arrive,
}

Reply = tuple[Body, bytes]


def read_settings(request: Reader) -> world.Settings:
    kind = request.uint()
    clock = request.double() if kind == 2 else ("system", "host")[kind]
    timezone = request.text() if request.uint() else None
    seed = request.blob()
    return world.Settings(clock, timezone, decode(seed) if seed else None, request.text())


def was_refused_memory(error: BaseException) -> bool:
    """A request for more than can be addressed never reaches the heap's limit. One that is raised is no limit."""
    if not isinstance(error, MemoryError) or not (last := error.__traceback__):
        return False
    while last.tb_next:
        last = last.tb_next
    return last.tb_frame.f_code.co_code[last.tb_lasti] not in (dis.opmap["RAISE_VARARGS"], dis.opmap["RERAISE"])


def failure(error: BaseException, *, is_syntax: bool = False) -> Reply:
    if was_refused_memory(error):
        channel.end_at_limit(Limit.MEMORY)
    why = state.lost.get(error.name or "") if isinstance(error, NameError) else None
    hint = why and f"The session had this variable, but could not keep it: {why}. Make it again."
    return Body.RAISED, errors.describe(error, is_syntax=is_syntax, hint=hint) + NO_CHECKPOINT


def evaluate(parts: list[Any], inputs: bytes) -> Reply:
    try:
        scripts.namespace.update(decode(inputs) if inputs else {})
        value = scripts.run(parts, channel.budget.recursion_depth)
        outputs.show_last(value)
    except SystemExit as stop:
        if stop.code not in (None, 0):
            raise
        value = None
    finally:
        mirror.flush_all()
    encoded, is_plain = encode(value, channel.budget.value_bytes)
    shown = None if is_plain else own_repr(value)
    content = blob(encoded) + optional(None if shown is None else text(shown)) + NO_CHECKPOINT
    return Body.RETURNED, content


def feed(request: Reader) -> Reply:
    source, name, inputs = request.text(), request.text(), request.blob()
    world.apply(read_settings(request))
    while state.untold:
        channel.warn(*state.untold.pop(0))
    try:
        parts = scripts.compile_script(source, scripts.register(name, source))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        refusal = error if isinstance(error, SyntaxError) else SyntaxError(str(error))
        return failure(refusal.with_traceback(None), is_syntax=True)
    before = {name: id(value) for name, value in scripts.variables().items()}
    channel.is_in_run = True
    try:
        with channel.memory_limit(channel.budget.memory_bytes):
            reply = evaluate(parts, inputs)
    except BaseException as error:
        reply = failure(error)
    finally:
        channel.is_in_run = False
        scripts.builtins.forget_functions()
        loop.end_run()
    channel.used_bytes = channel.heap.usedBytes()
    if channel.used_bytes > channel.budget.memory_bytes:
        channel.end_at_limit(Limit.MEMORY)
    if channel.budget.is_lasting:
        state.warn_of_unsaveable(before)
    return reply


def answer(request: Reader) -> Reply:
    if request.uint() == COMMAND:
        channel.budget.stream_bytes = channel.budget.tail_bytes = 0
        COMMANDS[request.text()](decode(request.blob()))
        return Body.VALUE, blob(b"")
    channel.read_budget(request)
    action = request.uint()
    if action == Action.FEED:
        return feed(request)
    value = queries.inspect(request) if action == Action.INSPECT else queries.continuation(request.text())
    return Body.VALUE, blob(encode(value, channel.budget.value_bytes)[0])


def connect(link: Any) -> None:
    web_loop = asyncio.get_event_loop()

    def await_request() -> bytes:
        """Pyodide can only wait for JavaScript on its own loop."""
        running = asyncio._get_running_loop()
        asyncio._set_running_loop(web_loop)
        try:
            data: bytes = run_sync(link.receive()).to_bytes()
        finally:
            asyncio._set_running_loop(running)
        return data

    channel.send = lambda event: link.send(to_js(event))
    channel.receive = (lambda: link.receive().to_bytes()) if link.canBlock else await_request


def serve(link: Any, heap: Any, clock: Any) -> None:
    connect(link)
    channel.heap, channel.clock = heap, clock
    for folder in (mirror.FOLDER, "/.python/tmp"):
        os.makedirs(folder)
    # Every process starts from the same copy of memory.
    random.seed()
    sys.path[:] = [folder for folder in sys.path if folder]
    sys.argv = ["main.py"]
    sys.stdin = io.StringIO()
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(each, "utf-8", "backslashreplace", write_through=True) for each in channel.STREAMS
    )
    warnings.filterwarnings("ignore", category=ResourceWarning)
    # Libraries use old names of Pyodide's, which no script can mend.
    warnings.filterwarnings("ignore", r"JsProxy\..* is deprecated")
    for part in (files, world, loop, packages, bytecode, own_modules, scripts, state):
        part.install()
    # V8 compiles each part of the interpreter when it first runs, which should not be on a script's clock.
    decode(encode(scripts.run(scripts.compile_script(REHEARSAL, ""), 100))[0])
    heap.uncountedBytes = heap.usedBytes()
    channel.receive()
    channel.send(GREETING)
    request = Reader(channel.receive())
    while True:
        try:
            reply = answer(request)
        except Exception as error:
            reply = Body.REFUSED, text(f"{type(error).__name__}: {error}"[:1000])
        del request
        request = channel.reply(*reply)
