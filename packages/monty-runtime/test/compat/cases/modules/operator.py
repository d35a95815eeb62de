import operator as op
from collections import namedtuple
from datetime import date
from fractions import Fraction
from functools import reduce
from itertools import accumulate, groupby, starmap


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for function in [op.add, op.sub, op.mul, op.truediv, op.floordiv, op.mod, op.pow, op.lt, op.le, op.eq, op.ne, op.ge, op.gt]:
    print(function(7, 2), function(1.5, 4), function(Fraction(1, 2), 2))
print([function(12, 2) for function in (op.and_, op.or_, op.xor, op.lshift, op.rshift, op.is_, op.is_not)])
print([function(-3) for function in (op.neg, op.pos, op.abs, op.invert, op.not_, op.truth, op.index)])
print(reduce(op.mul, range(1, 6)), list(accumulate([1, 2, 3], op.sub)), list(starmap(op.add, [("a", "b")])))
print(reduce(op.or_, [{"a": 1}, {"b": 2}]), reduce(op.getitem, ["a", 0], {"a": [5]}), sum(map(op.mul, [1, 2], [3, 4])))
items = [1, 2, 2]
print(op.iadd(items, [3]) is items, op.countOf(items, 2), op.indexOf(items, 3), op.contains(items, 4))
op.setitem(items, 0, 9)
op.delitem(items, 1)
print(op.concat(items, [0]), op.call(max, 1, 2))

Row = namedtuple("Row", "name day")
rows = [Row("b", date(2024, 5, 1)), Row("a", date(2023, 6, 2)), Row("a", date(2022, 1, 9))]
print(sorted(rows, key=op.itemgetter(0, 1))[0], max(rows, key=op.attrgetter("day.month")).name)
print([(name, len(list(group))) for name, group in groupby(rows, op.attrgetter("name"))])
print(op.attrgetter("name", "day.year")(rows[0]), op.itemgetter(slice(1, None))("abc"))
print(list(map(op.methodcaller("split", ",", maxsplit=1), ["a,b,c"])), op.methodcaller("upper")("a"))
print(op.itemgetter(1, "a"), op.attrgetter("a.b"), op.methodcaller("f", 1, key=2))
attempt(op.itemgetter("x"), {})
attempt(op.attrgetter("x"), 1)
attempt(op.attrgetter, 1)
attempt(op.itemgetter)
attempt(op.add, 1, "a")
attempt(op.index, 1.5)
attempt(op.indexOf, [], 1)
attempt(op.concat, 1, 2)
