import pprint
import random
import types
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


@dataclass
class Order:
    customer: str
    lines: list


class Settings(dict):
    pass


def nested(depth):
    kind = random.randrange(4) if depth else 3
    if kind == 0:
        return {random.choice("zyxw") * random.randint(1, 5): nested(depth - 1) for _ in range(random.randrange(4))}
    if kind < 3:
        return (list, tuple)[kind - 1](nested(depth - 1) for _ in range(random.randrange(5)))
    return random.choice([1234567, None, 2.5, "some words in a row", "x"])


random.seed(5)
for _ in range(14):
    pprint.pprint(nested(3), width=random.randint(15, 60), indent=random.randint(1, 3), compact=random.random() < 0.4)
data = {"b": [1, [2, [3]]], "a": (1,), 3: None}
pprint.pprint(data)
pprint.pp(data, depth=2)
pprint.PrettyPrinter(width=10, sort_dicts=False).pprint(data)
print(pprint.pformat(10**7, underscore_numbers=True), pprint.pformat([[], {}, (), set(), ""], width=1))
for value in [
    set(range(12)),
    Settings(width="wide enough", height=[Settings(b=1, a=2)]),
    types.SimpleNamespace(name="a long name", sizes=[1, 2, 3]),
    frozenset(range(9)),
    OrderedDict(first=[1, 2, 3], second="some text"),
    Counter("abracadabra"),
    defaultdict(list, b=[1, 2, 3], a=[4]),
    deque(range(9), maxlen=9),
    Order("Ann", [Order("Bob", [1, 2]), "a long description"]),
    namedtuple("Point", "x y")("a" * 20, "b" * 20),
    "one two three four five six seven\neight nine",
    b"0123456789" * 4,
]:
    pprint.pprint(value, width=28)
attempt(pprint.pformat, 1, indent=-1)
attempt(pprint.pformat, 1, depth=0)
