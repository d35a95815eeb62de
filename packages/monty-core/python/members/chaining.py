"""The cause and the notes of the engine's exceptions."""

# provides: exceptions

from typing import Any

from runtime.exceptions import extras
from runtime.members import attribute, method

__all__ = ["__cause__", "__notes__", "__traceback__", "add_note", "with_traceback"]


@attribute(BaseException)
def __cause__(self: BaseException) -> Any:
    return extras(self).get("__cause__")


@attribute(BaseException)
def __traceback__(self: BaseException) -> None:
    return None


@attribute(BaseException)
def __notes__(self: BaseException) -> Any:
    if "__notes__" not in extras(self):
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '__notes__'")
    return extras(self)["__notes__"]


@method(BaseException)
def add_note(self: BaseException, note: str, /) -> None:
    extras(self).setdefault("__notes__", []).append(note)


@method(BaseException)
def with_traceback(self: BaseException, traceback: Any, /) -> BaseException:
    return self
