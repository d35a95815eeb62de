import heapq
import itertools
import random
from dataclasses import dataclass, field


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


random.seed(2)
heap = [random.randrange(20) for _ in range(15)]
heapq.heapify(heap)
for _ in range(6):
    heapq.heappush(heap, random.randrange(20))
    print(heapq.heappop(heap), heapq.heappushpop(heap, 9), heapq.heapreplace(heap, random.randrange(20)), heap)


@dataclass(order=True)
class Job:
    priority: int
    name: str = field(compare=False)


class Node:
    def __init__(self, cost):
        self.cost = cost

    def __lt__(self, other):
        return self.cost < other.cost


jobs = []
for priority, name in zip([2, 1, 2, 1, 2, 0, 1], "abcdefg"):
    heapq.heappush(jobs, Job(priority, name))
print([heapq.heappop(jobs).name for _ in range(7)])
pairs = [(1, Node(3)), (1, Node(2)), (0, Node(9))]
heapq.heapify(pairs)
print([heapq.heappop(pairs)[1].cost for _ in range(3)], heapq.nlargest(1, [Node(1), Node(4)])[0].cost)

words = ["pear", "fig", "plum", "apple", "kiwi"]
print(heapq.nlargest(3, words, key=len), heapq.nsmallest(2, words), heapq.nsmallest(-1, words), heapq.nlargest(9, "ab"))
print(list(heapq.merge([1, 4], [], [1.0, 2, 9])), list(heapq.merge(["ccc", "a"], ["bb", "d"], key=len, reverse=True)))
print(list(itertools.islice(heapq.merge(itertools.count(0, 3), itertools.count(1, 5)), 6)))
attempt(heapq.heappop, [])
attempt(heapq.heapreplace, [], 1)
attempt(heapq.heappushpop, [], 1)
attempt(heapq.heappush, (), 1)
attempt(heapq.heappush, [1], "a")
attempt(heapq.heappush, [(1, {})], (1, {"a": 1}))
