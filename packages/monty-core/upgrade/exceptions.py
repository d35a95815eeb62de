"""In format 1 the engine raised only its own exceptions, and one of those carried each instance of a script's class."""

from typing import Any

from upgrade.helpers import helper
from upgrade.instances import transplant
from upgrade.references import successor

from _interpreter import (
    call_special,
    exchange,
    generic_setattr,
    instance_dict,
    is_subtype,
    session_objects,
    set_class,
    set_handled_exception,
)

# What the builtin classes keep outside of `__dict__`.
FIELDS: dict[Any, str] = {
    BaseException: "args __cause__ __traceback__",
    OSError: "errno strerror filename",
    SystemExit: "code",
    StopIteration: "value",
}
# Each carrier that was on its way to a handler when the run paused, with its instance.
CARRIED: list[tuple[Any, Any]] = []


def convert_exceptions(owned: list[Any]) -> None:
    CARRIED.extend(helper("runtime.exceptions", "_in_flight", ()))
    for error in session_objects("exceptions"):
        # It gains what its message implies, such as the number of an `OSError`.
        instance_dict(error)
        adopted = call_special(error, "__adopt__")
        if isinstance(adopted, BaseException) and adopted is not error:
            exchange(error, adopted)
    for error, extras in helper("runtime.exceptions", "_extras", {}).values():
        for name, value in extras.items():
            generic_setattr(error, name, value)

    old_group = helper("patches.builtins.groups", "ExceptionGroup")
    groups = []
    for instance, record in owned:
        if not is_subtype(type(instance), BaseException):
            continue
        if any([it is old_group for it in record["lineage"]]):
            groups.append((instance, None if record["class"] is old_group else record["class"]))
        else:
            move_to_fields(instance)
    for group, subclass in groups:
        if subclass is None:
            set_class(group, ExceptionGroup)
        transplant(group, as_group, subclass)


def move_to_fields(error: Any) -> None:
    state = instance_dict(error)
    for kind, names in FIELDS.items():
        for name in names.split() if is_subtype(type(error), kind) else ():
            if name in state:
                generic_setattr(error, name, state.pop(name))


def as_group(state: Any) -> Any:
    state.pop("args", None)
    group = ExceptionGroup(state.pop("message"), list(state.pop("exceptions")))
    if "__cause__" in state:
        group.__cause__ = state.pop("__cause__")
    return group


def forget_carriers() -> None:
    CARRIED.clear()


def raising(error: Any, *cause: Any) -> Any:
    """What `raise error from cause` is to raise."""
    error = successor(error)
    if isinstance(error, type):
        error = error()
    # This is how an old generator is closed.
    if type(error) is BaseException and error.args == ("GeneratorExit",):
        error = GeneratorExit()
    if cause and isinstance(error, BaseException):
        error.__cause__ = cause[0]() if isinstance(cause[0], type) else cause[0]
    return error


def caught(error: Any) -> Any:
    # Passing from one of the engine's tasks to another made a copy.
    for carrier, instance in reversed(CARRIED):
        if carrier is error or (type(carrier) is type(error) and carrier.args == error.args):
            return instance
    return error


def catches(error: Any, kinds: Any) -> bool:
    if not isinstance(error, successor(kinds)):
        return False
    if CARRIED:
        CARRIED[:] = [pair for pair in CARRIED if pair[1] is not error]
    return True


def reraising(error: Any) -> None:
    set_handled_exception(error)
