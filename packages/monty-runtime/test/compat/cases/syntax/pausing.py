# piece: builtins that consume a generator which calls the host
import math
from collections import Counter, deque
def numbers():
    for number in (2, 0, 1):
        yield echo(number)
print(sum(numbers()), min(numbers()), max(numbers(), key=echo), any(numbers()), all(numbers()), 1 in numbers())
print(sorted(numbers(), key=lambda number: echo(-number)), tuple(numbers()), sorted(set(numbers())), bytes(numbers()))
print(",".join(map(str, numbers())), dict(zip(numbers(), numbers())), list(enumerate(filter(echo, numbers()))))
print(Counter(numbers()), deque(numbers(), 2), math.fsum(numbers()), dict.fromkeys(numbers()), [*numbers()])
# piece: any, zip and unpacking take no more than they need
def numbers():
    for number in range(9):
        print("asked", echo(number))
        yield number
print(any(numbers()), list(zip("a", numbers())), next(numbers(), None))
# piece: itertools over a generator which calls the host
import itertools
def letters():
    for letter in "aab":
        yield echo(letter)
print(list(itertools.islice(itertools.cycle(letters()), 1, 6, 2)), list(itertools.chain(letters(), "c")))
print([(key, list(group)) for key, group in itertools.groupby(letters(), echo)], list(itertools.batched(letters(), 2)))
print([list(branch) for branch in itertools.tee(letters())], list(itertools.zip_longest(letters(), "x")))
print(list(itertools.chain.from_iterable([letters(), letters()])), list(itertools.accumulate(letters())))
# piece: special methods that call the host
class Remote:
    def __len__(self):
        return echo(2)
    def __repr__(self):
        return echo("remote")
    def __int__(self):
        return echo(3)
    def __format__(self, spec):
        return echo(spec)
    def __add__(self, other):
        return echo(other)
    @property
    def size(self):
        return echo(4)
remote = Remote()
print(remote, len(remote), bool(remote), int(remote), f"{remote:wide} {remote!r}", remote + 5, getattr(remote, "size", 0))
# piece: an iterator that is shared is not started again
class Countdown:
    def __iter__(self):
        self.left = 2
        return self
    def __next__(self):
        if not self.left:
            raise StopIteration
        self.left -= 1
        return self.left
texts = map(str, Countdown())
print(list(texts), list(texts))
