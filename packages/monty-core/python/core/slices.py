"""Slices whose bounds are not whole numbers, such as `prices[first_day:last_day]`. The engine's hold only those."""

from typing import Any

from _interpreter import call_native, rename_class, takes_over
from core.values import has_special

_NOT_INDICES = "slice indices must be integers or None or have an __index__ method"


def _any_slice() -> Any:
    class AnySlice:
        __slots__ = ("start", "stop", "step")

        def __init__(self, start: Any, stop: Any, step: Any) -> None:
            self.start, self.stop, self.step = start, stop, step

        @property  # type: ignore[misc]
        def __class__(self) -> Any:
            return slice

        def __reduce__(self) -> Any:
            return slice, (self.start, self.stop, self.step)

        def __eq__(self, other: Any) -> Any:
            if not isinstance(other, slice):
                return NotImplemented
            return (self.start, self.stop, self.step) == (other.start, other.stop, other.step)

        def __hash__(self) -> int:
            return hash((self.start, self.stop, self.step))

        def __repr__(self) -> str:
            return f"slice({self.start!r}, {self.stop!r}, {self.step!r})"

        def __index__(self) -> int:
            """A builtin sequence asks this of a key that it does not know."""
            raise TypeError(_NOT_INDICES)

        def indices(self, length: Any, /) -> Any:
            raise TypeError(_NOT_INDICES)

    rename_class(AnySlice, "slice", "slice")
    return AnySlice


ANY_SLICE = _any_slice()


def make(start: Any, stop: Any, step: Any) -> Any:
    for bound in (start, stop, step):
        if bound is not None and not isinstance(bound, int) and not has_special(bound, "__index__"):
            return ANY_SLICE(start, stop, step)
    return call_native(slice, (start, stop, step), {})


@takes_over("slice")
def construct(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    if kwargs or not 1 <= len(args) <= 3:
        return call_native(native, args, kwargs)
    return make(None, args[0], None) if len(args) == 1 else make(args[0], args[1], args[2] if args[2:] else None)
