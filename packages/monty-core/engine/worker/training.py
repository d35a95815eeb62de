"""Everyday work, for the compiler to profile. It learns from this which paths of the interpreter are hot."""

import csv
import heapq
import io
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any


@dataclass
class Order:
    customer: str
    units: int
    price: float

    def total(self) -> float:
        return self.units * self.price


class RushOrder(Order):
    @property
    def fee(self) -> float:
        return 0.1 if self.units > 4 else 0.25

    def total(self) -> float:
        return super().total() * (1 + self.fee)


def rush_orders(rows: list[dict[str, Any]]) -> Iterator[Order]:
    for row in rows:
        try:
            yield RushOrder(row["customer"], int(row["units"]), float(row["price"]))
        except ValueError:
            continue


def busiest_cells(orders: list[Order]) -> list[tuple[int, int, int]]:
    counts: dict[tuple[int, int], int] = {}
    for index, order in enumerate(orders):
        cell = (index % 300, order.units)
        counts[cell] = counts.get(cell, 0) + 1
    queue: list[tuple[int, int, int]] = []
    for (row, column), count in counts.items():
        heapq.heappush(queue, (-count, row, column))
    return [heapq.heappop(queue) for _ in range(len(queue))]


def initials(text: str) -> str:
    found = ""
    for index in range(1, len(text)):
        if text[index - 1] == " ":
            found += text[index]
    return found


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
table = io.StringIO()
writer = csv.DictWriter(table, list(records[0]))
writer.writeheader()
writer.writerows(records)
rushed = list(rush_orders(list(csv.DictReader(io.StringIO(table.getvalue())))))
takings = [sum(order.total() for order in rushed if order.units > least) for least in range(5)]
print(takings, busiest_cells(rushed)[0], len(initials(report * 10)))
print(checksum, spread, ways(22), len(primes_below(100_000)), words.most_common(3), max(amounts))
