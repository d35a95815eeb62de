"""Calls to the host, whether they block or are awaited."""

import ast
import asyncio
import builtins
import importlib
import itertools
import linecache
import re
import sys
from collections.abc import Callable, Coroutine, Generator
from functools import cache, lru_cache
from types import CodeType
from typing import Any

from . import channel
from .values import decode, encode
from .wire import Action, Body, Outcome, Reader, blob, text, uint

TAKE_AWAITABLES = {"gather", "create_task", "ensure_future", "wait_for", "shield", "wait", "as_completed"}
OTHER_ERRORS = {"JSONDecodeError": "json", "FrozenInstanceError": "dataclasses", "UnsupportedOperation": "io"}
ERRNO = re.compile(r"\[Errno (\d+)\] ([^:]*): (.*)", re.DOTALL)
STALE = "this awaitable belongs to an earlier run, and can no longer be awaited: call the function again"

ids = itertools.count()
waiting: dict[int, "Pending"] = {}
before_call: list[Callable[[], None]] = []
"""What must be done before the host looks at the session's files."""


class AbortedError(BaseException):
    """The host has ended the run."""


def host_error(name: str, message: str) -> BaseException:
    """A type that Python lacks becomes a `RuntimeError` that names it."""
    short = name.rpartition(".")[2]
    kind = getattr(importlib.import_module(OTHER_ERRORS.get(short, "builtins")), short, None)
    if not (isinstance(kind, type) and issubclass(kind, BaseException)) or issubclass(kind, BaseExceptionGroup):
        return RuntimeError(f"{name}: {message}")
    if issubclass(kind, OSError) and (parts := ERRNO.fullmatch(message)):
        return os_error(kind, int(parts[1]), parts[2], parts[3])
    if issubclass(kind, UnicodeError):
        kind = UnicodeError
    # Not through `__init__`, which for some types wants more than a message.
    error = kind.__new__(kind)
    error.args = (message,) if message else ()
    return error


def os_error(kind: type[OSError], number: int, reason: str, subject: str) -> OSError:
    try:
        names = [ast.literal_eval(name) for name in subject.split(" -> ")]
    except (SyntaxError, ValueError):
        # The host has added a reason of its own after the path.
        names, reason = [], f"{reason}: {subject}"
    # `OSError` itself would pick a subclass by Emscripten's numbers, which are not Linux's.
    error = kind()
    error.errno, error.strerror, error.args = number, reason, (number, reason)
    for attribute, name in zip(("filename", "filename2"), names, strict=False):
        setattr(error, attribute, name)
    return error


def read_outcome(request: Reader) -> tuple[Outcome, Any]:
    kind = Outcome(request.uint())
    if kind is Outcome.VALUE:
        return kind, decode(request.blob())
    return kind, host_error(request.text(), request.text()) if kind is Outcome.RAISE else None


def ask(body: Body, content: bytes = b"") -> Reader:
    """Gives the host's answer, from its first field on."""
    request = channel.reply(body, content)
    request.uint()
    channel.read_budget(request)
    if request.uint() == Action.ABORT:
        raise AbortedError(request.text())
    return request


def has_function(name: str) -> bool:
    return channel.is_in_run and read_outcome(ask(Body.LOOKUP, text(name)))[0] is Outcome.VALUE


def call(name: str, args: tuple[Any, ...], kwargs: dict[str, Any], *, is_os: bool, awaited: bool = False) -> Any:
    if not channel.is_in_run:
        raise RuntimeError(f"{name}() can only be called while a script runs")
    for prepare in before_call:
        prepare()
    arguments, _ = encode((args, kwargs), channel.budget.value_bytes)
    call_id = next(ids)
    flags = bytes((is_os, awaited, False))
    kind, outcome = read_outcome(ask(Body.CALL, uint(call_id) + text(name) + blob(arguments) + flags))
    if kind is Outcome.FUTURE:
        waiting[call_id] = Pending(call_id, name)
        return waiting[call_id]
    if kind is Outcome.MISSING:
        raise NameError(f"name {name!r} is not defined")
    if kind is Outcome.RAISE:
        raise outcome
    return outcome


def os_call(name: str, *args: Any, **kwargs: Any) -> Any:
    return call(name, args, kwargs, is_os=True)


def wait_for_host() -> None:
    """Blocks until at least one call has ended."""
    request = ask(Body.BLOCKED)
    for _ in range(request.uint()):
        pending = waiting.pop(request.uint(), None)
        outcome = read_outcome(request)
        if pending:
            pending.settle(outcome)


class Pending(Coroutine[Any, Any, Any]):
    """A call that has started. It passes for a coroutine, and can be awaited more than once."""

    def __init__(self, call_id: int, name: str) -> None:
        self._id = call_id
        self.__qualname__ = name
        self._outcome: tuple[Outcome, Any] | None = None
        self._steps: Generator[Any, Any, Any] | None = None
        self.listeners: list[Callable[[], None]] = []

    def __repr__(self) -> str:
        return f"<coroutine object {self.__qualname__}>"

    def __reduce__(self) -> str:
        raise TypeError("a call to the host cannot be saved")

    def settle(self, outcome: tuple[Outcome, Any]) -> None:
        self._outcome = outcome
        for listener in self.listeners:
            listener()

    def __await__(self) -> Generator[Any, Any, Any]:
        if self._outcome is None:
            if self._id not in waiting:
                raise RuntimeError(STALE)
            ended = asyncio.Event()
            self.listeners.append(ended.set)
            try:
                yield from ended.wait().__await__()
            except asyncio.CancelledError:
                self._cancel()
                raise
        assert self._outcome
        kind, outcome = self._outcome
        if kind is Outcome.RAISE:
            raise outcome
        return outcome

    def _cancel(self) -> None:
        if self._id in waiting and channel.is_in_run:
            call("__monty_cancel", (self._id,), {}, is_os=False)

    def send(self, value: Any) -> Any:
        self._steps = self._steps or self.__await__()
        return self._steps.send(value)

    def throw(self, *error: Any) -> Any:
        if self._steps is None:
            self._cancel()
            self._steps = self.__await__()
        return self._steps.throw(*error)

    def close(self) -> None:
        self._steps = None


# Python's errors name the type, and this is what tells a reader that an `await` is missing.
Pending.__name__ = "coroutine"


class HostFunction:
    def __init__(self, name: str) -> None:
        self.__name__ = self.__qualname__ = name

    def __repr__(self) -> str:
        return f"<function {self.__name__!r} external>"

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        caller = sys._getframe(1)
        awaited = is_awaited(caller.f_code, caller.f_code.co_filename, caller.f_lasti)
        return call(self.__name__, args, kwargs, is_os=False, awaited=awaited)


class Builtins(dict[str, Any]):
    """A script's builtins. For a name that it lacks, it asks the host."""

    GIVE_WAY = ("breakpoint", "compile", "copyright", "credits", "globals", "help", "input", "license", "memoryview")
    """A host function may have one of these names, since Monty has no such builtin."""

    def __init__(self) -> None:
        super().__init__((name, value) for name, value in vars(builtins).items() if name not in self.GIVE_WAY)
        self._found: list[str] = []

    def __missing__(self, name: str) -> Any:
        found = HostFunction(name) if has_function(name) else vars(builtins)[name]
        self[name] = found
        self._found.append(name)
        return found

    def forget_functions(self) -> None:
        """The next run may have others."""
        while self._found:
            self.pop(self._found.pop(), None)


@lru_cache(maxsize=4096)
def is_awaited(code: CodeType, filename: str, offset: int) -> bool:
    """Whether the source needs an awaitable from this call, so that `await f()` also works for a blocking `f`."""
    return next(itertools.islice(code.co_positions(), offset // 2, None))[1::2] in awaited_calls(filename)


@cache
def awaited_calls(filename: str) -> set[tuple[int | None, int | None]]:
    """Where each of them ends."""
    source = "".join(linecache.getlines(filename))
    operands: list[ast.expr] = []
    for node in ast.walk(ast.parse(source)) if "await" in source or "asyncio" in source else ():
        match node:
            case ast.Await(value):
                operands.append(value)
            case ast.Call(ast.Attribute(attr=name) | ast.Name(name), args) if name in TAKE_AWAITABLES:
                operands += args
    ends = set()
    while operands:
        match operand := operands.pop():
            case ast.Call():
                ends.add((operand.end_lineno, operand.end_col_offset))
            case ast.IfExp(_, body, orelse):
                operands += [body, orelse]
            case ast.Starred(inner) | ast.ListComp(inner) | ast.GeneratorExp(inner):
                operands.append(inner)
            case ast.List(items):
                operands += items
    return ends
