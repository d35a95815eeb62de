# piece: a cache gives back the very object that it stored
import enum
import functools
from collections import namedtuple
from urllib.parse import urlsplit

Point = namedtuple("Point", "x y")
Level = enum.IntEnum("Level", "LOW HIGH")


@functools.cache
def kept(value):
    return value


print([kept(Point(1, 2)).x for _ in range(2)], [kept(Level.HIGH).name for _ in range(2)])
print([urlsplit("https://example.com/a").netloc for _ in range(2)], kept.__module__, kept.__call__(3))
# piece: sums and products of mixed kinds
import enum
import itertools
import math
from decimal import Decimal
from fractions import Fraction

Level = enum.IntEnum("Level", "LOW HIGH")


class Row(list):
    pass


print(sum([1.5, Level.HIGH]), sum([Decimal(1), Level.LOW]), sum([Row([1]), Row([2])], []), math.prod([0.5, Level.HIGH]))
print(list(itertools.accumulate([0.5, Level.LOW, Fraction(1, 2)])))
print(list(itertools.islice(itertools.count(Decimal("0.1"), Decimal("0.1")), 3)))
# piece: text
import csv
import enum
import io
import os
from collections import OrderedDict, UserDict


class Colour(str, enum.Enum):
    RED = "red"


class Defaults(dict):
    def __missing__(self, key):
        return "?"


out = io.StringIO()
csv.writer(out).writerow([Colour.RED, 1])
print(repr(out.getvalue()), "%s" % OrderedDict(a=1), "%(a)s %%" % UserDict(a=1), "%(b)s" % Defaults(), "x" % Defaults())
print(repr(os.getenv("NOT_SET", Colour.RED)), os.getenv("NOT_SET", len))
# piece: containers
from collections import deque
from collections.abc import MutableSequence


class Never:
    def __eq__(self, other):
        return False


class Always:
    def __eq__(self, other):
        return True


print([Always()].count(Never()), (Never(),).count(Always()), Always() in deque([Never()]))
print({"a": 1, "b": 2}.keys() - (key for key in "b"), isinstance(deque(), MutableSequence))
# piece: random numbers
import pickle
import random
from fractions import Fraction

generator = random.Random(3)
print(generator.randint(10**20, 10**21), generator.randrange(0, 2**80, 7))
print(generator.choices("ab", [Fraction(1, 3), Fraction(2, 3)], k=3))
print(pickle.loads(pickle.dumps(generator)).random() == generator.random())
random.seed(4)
print(random.randrange(2**70), random.randint(1, 6), 1 <= random.SystemRandom().randint(1, 2) <= 2)
