"""`random` over big numbers, and over sequences and numbers of the script's own classes."""

from secrets import SystemRandom as _SystemRandom
from typing import Any

from _interpreter import call_native, engine_module, is_scripted, takes_over, unwrap
from core.values import has_special, index_of

__all__ = ["SystemRandom"]

SystemRandom = _SystemRandom
_engine = engine_module("random")


def _plain(value: Any) -> Any:
    if not is_scripted(value) or unwrap(value) is not value:
        return unwrap(value)
    return [value[index] for index in range(len(value))] if has_special(value, "__getitem__") else value


@takes_over(
    "random.choice",
    "random.choices",
    "random.sample",
    "random.seed",
    "random.Random",
    "random.Random.choice",
    "random.Random.choices",
    "random.Random.sample",
    "random.Random.seed",
)
def with_plain_arguments(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return call_native(native, [_plain(it) for it in args], {name: _plain(it) for name, it in kwargs.items()})


def _in_range(generator: Any, start: Any, stop: Any = None, step: Any = 1) -> Any:
    """Draws bits until they are below the count, as CPython does, so that a seed gives the same numbers."""
    start, stop, step = [index_of(it) for it in ((0, start, step) if stop is None else (start, stop, step))]
    if step == 0:
        raise ValueError("zero step for randrange()")
    count = -((start - stop) // step)
    if count <= 0:
        raise ValueError(f"empty range in randrange({start}, {stop}{'' if step == 1 else f', {step}'})")
    while (drawn := generator.getrandbits(count.bit_length())) >= count:
        pass
    return start + step * drawn


@takes_over("random.Random.randrange")
def randrange_with(native: Any, generator: Any, /, *args: Any, **kwargs: Any) -> Any:
    return _in_range(generator, *args, **kwargs)


@takes_over("random.randrange")
def randrange(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return _in_range(_engine, *args, **kwargs)


@takes_over("random.Random.randint")
def randint_with(native: Any, generator: Any, /, a: Any, b: Any) -> Any:
    return _in_range(generator, a, index_of(b) + 1)


@takes_over("random.randint")
def randint(native: Any, /, a: Any, b: Any) -> Any:
    return randint_with(native, _engine, a, b)


@takes_over("random.shuffle", "random.Random.shuffle")
def shuffle_any(native: Any, /, *args: Any) -> None:
    items = _plain(args[-1])
    call_native(native, (*args[:-1], items), {})
    for index, item in enumerate(items):
        args[-1][index] = item
