"""Everyday work, for the compiler to profile. It learns from this which paths of the interpreter are hot."""

import json
import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any


@dataclass
class Order:
    customer: str
    units: int
    price: float

    def total(self) -> float:
        return self.units * self.price


def ways(steps: int) -> int:
    if steps < 3:
        return steps
    return ways(steps - 1) + ways(steps - 2) + ways(steps - 3)


def primes_below(bound: int) -> list[int]:
    is_prime = [True] * bound
    for number in range(2, bound):
        multiple = number * number
        while is_prime[number] and multiple < bound:
            is_prime[multiple] = False
            multiple += number
    return [number for number in range(2, bound) if is_prime[number]]


def summarise(rows: list[dict[str, Any]]) -> str:
    by_customer: dict[str, list[float]] = defaultdict(list)
    for row in rows:
        order = Order(row["customer"], row["units"], row["price"])
        if order.units > 0 and row.get("note") is None:
            by_customer[order.customer].append(order.total())
    ranked = sorted(by_customer.items(), key=lambda pair: -sum(pair[1]))
    return "\n".join([f"{name:<12} {sum(totals):,.2f} of {len(totals)}" for name, totals in ranked])


checksum = 0
spread = 0.0
for step in range(300_000):
    checksum += step % 11
    if step % 3 == 0:
        checksum = (checksum * 31 + step // 2) % 1_000_003
        spread += math.sqrt(step) / 2

records = [{"customer": f"name {n % 500}", "units": n % 9, "price": n / 8} for n in range(30_000)]
report = summarise(json.loads(json.dumps(records)))
words = Counter([word.strip(",").lower() for line in report.splitlines() * 20 for word in line.split()])
amounts = {float(text.replace(",", "")) for text in re.findall(r"[\d,]+\.\d+", report)}
print(checksum, spread, ways(22), len(primes_below(100_000)), words.most_common(3), max(amounts))
