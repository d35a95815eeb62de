from collections.abc import Iterable, Iterator


def readings(count: int) -> Iterator[int]:
    for i in range(count):
        yield i * 37 % 101


def changes(values: Iterable[int]) -> Iterator[int]:
    previous = 0
    for value in values:
        yield value - previous
        previous = value


answer = sum(change * change for change in changes(readings(200_000)) if change > 0)
answer += sum(a * b + i for i, (a, b) in enumerate(zip(readings(50_000), map(abs, range(50_000)), strict=False)))
