"""What `range` and `slice` lack."""

from runtime.members import attribute, method

__all__ = ["count", "index", "indices", "start", "step", "stop"]


def _bounds(values: range) -> list[int]:
    return [*[int(part) for part in repr(values)[6:-1].split(",")], 1]


@attribute(range)
def start(self: range) -> int:
    return _bounds(self)[0]


@attribute(range)
def stop(self: range) -> int:
    return _bounds(self)[1]


@attribute(range)
def step(self: range) -> int:
    return _bounds(self)[2]


@method(range)
def count(self: range, value: int) -> int:
    return int(value in self)


@method(range)
def index(self: range, value: int) -> int:
    if value not in self:
        raise ValueError("range.index(x): x not in range")
    return (int(value) - self[0]) // _bounds(self)[2]


@method(slice)
def indices(self: slice, length: int) -> tuple[int, ...]:
    return tuple(_bounds(range(length)[self])[:3])
