"""The exception being handled."""

# provides: exceptions

from typing import Any

from runtime.exceptions import LATEST, exit_arguments

__all__ = ["exc_info", "exception"]


def exception() -> Any:
    try:
        raise
    except BaseException as error:
        if isinstance(error, RuntimeError) and str(error) == "No active exception to reraise":
            return None
        latest = LATEST[0]
        is_carrier = getattr(latest, "__monty_carrier__", None) is not None and error.args == (str(latest),)
        return latest if is_carrier else error


def exc_info() -> tuple[Any, Any, None]:
    return exit_arguments(exception())
