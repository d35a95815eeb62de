"""Unpredictable tokens and choices, drawn from the host's entropy."""

import base64
import os
from hmac import compare_digest
from typing import Any, MutableSequence, Sequence

__all__ = [
    "DEFAULT_ENTROPY",
    "SystemRandom",
    "choice",
    "compare_digest",
    "randbelow",
    "randbits",
    "token_bytes",
    "token_hex",
    "token_urlsafe",
]

DEFAULT_ENTROPY = 32


def token_bytes(nbytes: int | None = None) -> bytes:
    return os.urandom(DEFAULT_ENTROPY if nbytes is None else nbytes)


def token_hex(nbytes: int | None = None) -> str:
    return token_bytes(nbytes).hex()


def token_urlsafe(nbytes: int | None = None) -> str:
    return base64.urlsafe_b64encode(token_bytes(nbytes)).decode().rstrip("=")


def randbits(k: int) -> int:
    if k < 0:
        raise ValueError("number of bits must be non-negative")
    return int("0" + token_hex((k + 7) // 8), 16) >> -k % 8


def randbelow(exclusive_upper_bound: int) -> int:
    if exclusive_upper_bound <= 0:
        raise ValueError("Upper bound must be positive.")
    # 128 spare bits make the remainder's bias negligible, with a single request to the host.
    return randbits(len(f"{exclusive_upper_bound:b}") + 128) % exclusive_upper_bound


def choice(seq: Sequence[Any]) -> Any:
    if len(seq) == 0:
        raise IndexError("Cannot choose from an empty sequence")
    return seq[randbelow(len(seq))]


class SystemRandom:
    def random(self) -> float:
        return randbits(53) / (1 << 53)

    def getrandbits(self, k: int) -> int:
        return randbits(k)

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def choices(self, population: Sequence[Any], *, k: int = 1) -> list[Any]:
        return [choice(population) for _ in range(k)]

    def randrange(self, *bounds: int) -> Any:
        return choice(range(*bounds))

    def randint(self, a: int, b: int) -> int:
        if a > b:
            raise ValueError(f"empty range for randrange() ({a}, {b + 1}, {b + 1 - a})")
        return a + randbelow(b + 1 - a)

    def choice(self, seq: Sequence[Any]) -> Any:
        return choice(seq)

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = randbelow(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Sequence[Any], k: int) -> list[Any]:
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        pool = list(population)
        return [pool.pop(randbelow(len(pool))) for _ in range(k)]
