"""The `async` code of format 1 was run by the engine's own tasks. From the first new run on, today's run it."""

import asyncio
from typing import Any

from upgrade.helpers import files, forward, helper, is_function, todays
from upgrade.modules import pass_for_todays
from upgrade.references import retire, successor, supersede

from _interpreter import (
    coroutine_steps,
    exchange,
    is_host_future,
    is_subtype,
    resume,
    session_objects,
    set_bases,
    set_class,
    set_own_member,
    takes_over,
    throw,
)

FILES = ("gathering", "locks", "tasks", "waiting")
ERRORS = ("CancelledError", "InvalidStateError", "QueueEmpty", "QueueFull")
# Old locks and queues work with today's futures, so they stay.
SUPERSEDED = ("Future", "Task", "TaskGroup", "timeout")


def adopt(coroutine: Any) -> Any:
    """The interpreter calls this with each coroutine that an old function makes."""
    return drive(coroutine_steps(coroutine))


async def drive(steps: Any) -> Any:
    step, outcome = resume, None
    while True:
        try:
            awaitable = step(steps, outcome)
        except StopIteration as stop:
            return stop.value
        try:
            step, outcome = resume, await awaitable
        except BaseException as error:
            step, outcome = throw, error


@takes_over("asyncio.gather")
def gather(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    """An `import` inside an old function still gives the engine's module."""
    return asyncio.gather(*args, **kwargs)


@takes_over("asyncio.run")
def run(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return asyncio.run(*args, **kwargs)


async def ready(value: Any) -> Any:
    return value


def awaitable(value: Any) -> Any:
    """Old code may await a plain value, since a tool that is not `async` gives one."""
    return value if is_host_future(value) or hasattr(type(value), "__await__") else ready(value)


def await_old_future(self: Any) -> Any:
    if not self.done():
        waiter = asyncio.get_running_loop().create_future()
        self.add_done_callback(lambda _: None if waiter.done() else waiter.set_result(None))
        yield from waiter
    return self.result()


def convert_tasks() -> None:
    for coroutine in session_objects("coroutines"):
        exchange(coroutine, adopt(coroutine))
    if "patches.asyncio.tasks" in files():
        end_old_tasks()
    for names in [files().get("patches.asyncio." + file) for file in FILES]:
        for name in names["__all__"] if names else ():
            old = names[name]
            if is_function(old):
                forward(old, awaitable if name == "_wait" else todays("asyncio", name))
            elif name in SUPERSEDED:
                supersede(old, todays("asyncio", name))
            elif name in ERRORS:
                retire(old, todays("asyncio", name))
    pass_for_todays("patches.asyncio.locks")
    if "patches.asyncio.tasks" not in files():
        return
    for cls in session_objects("classes"):
        if any([successor(base) is not base and is_subtype(base, BaseException) for base in cls.__bases__]):
            set_bases(cls, tuple([successor(base) for base in cls.__bases__]))
    for instance in session_objects("instances"):
        if is_subtype(type(instance), BaseException):
            set_class(instance, successor(type(instance)))


def end_old_tasks() -> None:
    """The engine's tasks ended with their run."""
    set_own_member(helper("patches.asyncio.tasks", "Future"), "__await__", await_old_future)
    for task in list(helper("patches.asyncio.tasks", "_alive")):
        task._callbacks.clear()
        task._settle(None, asyncio.CancelledError())
    helper("patches.asyncio.tasks", "_unstarted").clear()
