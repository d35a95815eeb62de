"""`partial` with gaps among its first arguments."""

from typing import Any

from _interpreter import call_native, takes_over

__all__ = ["Placeholder"]


class _PlaceholderType:
    def __repr__(self) -> str:
        return "Placeholder"


Placeholder = _PlaceholderType()


@takes_over("functools.partial")
def partial(native: Any, /, *args: Any, **keywords: Any) -> Any:
    gaps = [index for index in range(1, len(args)) if args[index] is Placeholder]
    if not gaps:
        return call_native(native, args, keywords)
    if gaps[-1] == len(args) - 1:
        raise TypeError("trailing Placeholders are not allowed")

    def filled(*given: Any, **options: Any) -> Any:
        fixed, later = list(given[: len(args) - 1]), given[len(args) - 1 :]
        if len(later) < len(gaps):
            raise TypeError(
                f"missing positional arguments in 'partial' call; expected at least {len(gaps)}, got {len(later)}"
            )
        for gap, value in zip(gaps, later):
            fixed[gap - 1] = value
        return args[0](*fixed, *later[len(gaps) :], **options)

    return call_native(native, (filled, *args[1:]), keywords)
