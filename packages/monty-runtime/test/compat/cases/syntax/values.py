# piece: keys that are equal, or that only share a hash
keys = [-1, -2, 1, 1.0, True, 2**63, "a", (-1, "a"), (-2, "a"), (1, 2), (1.0, 2), ((1,), 2)]
for key in keys:
    print(key, [other for other in keys if other in {key: 0}], [other for other in keys if other in {key}])
print({-1: "x", -2: "y"}[-1], {-2: "y"}.get(-1), {1} in {frozenset({1})}, {(1, 2): 0}.keys() == {1: 2}.items())
# piece: a NaN is found only as itself
nan = float("nan")
print(nan in [nan], float("nan") in [nan], len({nan, nan, float("nan")}), [nan] == [nan], nan == nan)
# piece: numbers in other scripts
print(int("１２"), float("١٢.٥"), float(b"1.5"), (1).__add__(2.0))
# piece: a slice holds any bounds
class Series:
    def __getitem__(self, key):
        return key
span = Series()["mon":"fri"]
print(span, isinstance(span, slice), span.stop, span == slice("mon", "fri"))
try:
    [1, 2, 3][: 3 / 2]
except TypeError as error:
    print(error)
# piece: template strings
width = 8
template = t"to {echo('Ann')!r:>{width}} {width=}"
print(template.strings, template.values, list(template)[1], type(template))
# piece: annotations see the variables around their function
def make():
    Key = int
    def find(key: Key) -> list[Key]: ...
    return find
print(make().__annotations__)
# piece: the factory of a defaultdict can call the host
from collections import defaultdict
prices = defaultdict(lambda: echo(5))
prices["a"] += 1
print(dict(prices))
# piece: heapq leaves its items where CPython does
import heapq
for make in (lambda n: n % 5, lambda n: (n % 3, -n), lambda n: [n % 4], lambda n: (1, 1.0, True, 2)[n % 4]):
    heap = [make(n * 7) for n in range(12)]
    heapq.heapify(heap)
    for n in range(6):
        heapq.heappush(heap, make(n))
        heapq.heapreplace(heap, make(n * 3))
    print(heapq.heappop(heap), heap)
# piece: source that CPython refuses
for source in ("[x for x in (y := [1])]", "match x:\n case {1: a, 1: b}: pass", "match x:\n case A(a=1, a=2): pass"):
    try:
        compile(source, "<string>", "exec")
    except SyntaxError as error:
        print(error.msg)
# piece: cached and partial functions take attributes
import functools
def plain(number):
    "Doubles."
    return number * 2
cached = functools.wraps(plain)(functools.cache(lambda number: number * 2))
cached.unit, cached.label = "kg", lambda: "weight"
half = functools.update_wrapper(functools.partial(plain, 4), plain)
print(cached(2), cached.unit, cached.label(), cached.__name__, cached.__doc__, cached.cache_info().misses)
print(half(), half.__name__, half.args, half.func is plain)
# piece: a named tuple's subclass keeps its own ways of being made
from collections import namedtuple
Point = namedtuple("Point", "x y", defaults=[0])
class Noisy(Point):
    def __init__(self, *args):
        print("made", args)
class Quiet(Point):
    pass
print(Point(1), Point(y=2, x=1), Noisy(1, 2), Quiet(3))
# piece: naive and aware times have no order
from datetime import UTC, datetime
try:
    sorted([datetime(2024, 1, 1), datetime(2024, 1, 1, tzinfo=UTC)])
except TypeError as error:
    print(error, "é".encode(), b"\xc3\xa9".decode(), repr(b"".decode()))
