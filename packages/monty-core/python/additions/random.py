"""`random` over sequences and numbers of the script's own classes."""

from typing import Any

from _interpreter import call_native, is_scripted, takes_over, unwrap


def _plain(value: Any) -> Any:
    if not is_scripted(value) or unwrap(value) is not value:
        return unwrap(value)
    if hasattr(type(value), "__getitem__"):
        return [value[index] for index in range(len(value))]
    return list(value) if hasattr(type(value), "__next__") else value


@takes_over(
    "random.choice",
    "random.choices",
    "random.randint",
    "random.sample",
    "random.Random.choice",
    "random.Random.choices",
    "random.Random.sample",
)
def with_plain_arguments(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [_plain(it) for it in args], {name: _plain(it) for name, it in kwargs.items()})


@takes_over("random.shuffle", "random.Random.shuffle")
def shuffle_any(native: Any, /, *args: Any) -> None:
    items = _plain(args[-1])
    call_native(native, (*args[:-1], items), {})
    for index, item in enumerate(items):
        args[-1][index] = item
