# piece: dates
import copy
import time
from datetime import UTC, date, datetime, timedelta
from datetime import time as clock


def attempt(work, *args):
    try:
        return str(work(*args))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


print(attempt(lambda: date.max + timedelta(1)), attempt(lambda: datetime.min - timedelta(1)))
print(attempt(lambda: datetime(2024, 1, 1, tzinfo=UTC) - datetime(2024, 1, 1)))
print(attempt(date.fromisoformat, "86400"), attempt(clock.fromisoformat, "12.5"))
for rest in ("T24:00", "T12:30.5", "T1230:45", "T12:30z", " 12:30:45 +02:00", "T12:30+05:30:15", "T123045,5Z"):
    print(attempt(datetime.fromisoformat, "2024-02-29" + rest))
for text, form in (("Mar", "%b"), ("3 PM", "%I %p"), ("29.02", "%d.%m"), ("23:59:60", "%X"), ("2024 60", "%Y %j")):
    print(tuple(time.strptime(text, form)))
moment = datetime(2024, 3, 5, 7, 8)
print(moment.strftime("%^b %#d %-d %_m %4H %#p %Ey %%-d %10A|"), f"{moment.date():>12}")
print(repr(copy.replace(clock(1, 2, fold=1), hour=3)))
# piece: limits that a script may move
import csv
import sys

print(csv.field_size_limit(sys.maxsize), len(next(csv.reader(["x" * 200_000]))[0]), csv.field_size_limit(3))
try:
    next(csv.reader(["long"]))
except csv.Error as error:
    print(error)
sys.set_int_max_str_digits(0)
print(len(str(10**5000)), int("1" * 5000) % 7)
sys.set_int_max_str_digits(700)
try:
    str(10**700)
except ValueError as error:
    print(len(str(10**700 - 1)), error)
# piece: paths and files
from pathlib import Path

print(repr(Path("")), repr(Path("it's")), Path().parts, repr(Path().name), Path("a\\b").name, Path("..x").suffixes)
print(Path("a/b").relative_to("."), Path("..").stem)
try:
    Path("a.txt").with_suffix("csv")
except ValueError as error:
    print(error)
Path("lines.txt").write_text("ünë\ntwo\nthree\n")
with open("lines.txt") as file:
    print(repr(file.readline(2)), repr(file.readline()), file.readlines(2), file.readlines())
# piece: regular expressions
import re

print(re.match(r"(?P<open><)?a(?(open)>|!)", "<a>"), re.match(r"""(?P<quote>["'])(.*)\1""", "'a'")[2])
print(re.findall(r"\w{1,1000}@(?:\w+\.){1,300}\w+", "é@b.c d@e"), re.split(r"\B", "aéab", flags=re.ASCII))
# piece: numbers and bytes
import math
import pickle
import sys
from decimal import ROUND_DOWN, Context, Decimal, getcontext

context = Context(prec=3, rounding=ROUND_DOWN)
print(context.divide(2, 3), context.create_decimal("1.239"), context.sqrt(Decimal(2)), getcontext().prec)
print(pickle.loads(pickle.dumps(context)).prec, math.ulp(sys.float_info.max))
print(b"abbbc".rsplit(b"bb"), b"abc".find(b"", 4), b"abc".count(b"", 4))
# piece: annotations
import dataclasses
import functools
from typing import ClassVar, TypeVar


@dataclasses.dataclass
class Node:
    Key = str
    root: ClassVar[Node]
    children: list[Node]

    def find(self, key: Key) -> Node: ...

    @functools.singledispatchmethod
    def scaled(self, by): ...

    @scaled.register
    def _(self, by: int) -> Node:
        return by * 2


def unknown(value: Missing): ...


print([it.name for it in dataclasses.fields(Node)], Node.__annotations__, Node.find.__annotations__, Node([]).scaled(2))
try:
    unknown.__annotations__
except NameError as error:
    print(error)
T = TypeVar("T")
print(list[T][int], (list[T] | None)[str])
# piece: tests of coroutines
import asyncio
import io
import unittest


class Waits(unittest.IsolatedAsyncioTestCase):
    async def asyncSetUp(self):
        self.deadline = asyncio.get_running_loop().time() + 0.01

    async def test_deadline(self):
        with self.assertRaises(TimeoutError):
            async with asyncio.Timeout(self.deadline) as limit:
                await asyncio.sleep(5)
        print(limit)


print(unittest.TextTestRunner(io.StringIO()).run(Waits("test_deadline")).wasSuccessful())
# piece: no loop runs outside of asyncio.run
import asyncio


async def started():
    print("started", asyncio.get_running_loop().is_running())


waiting = started()
for start in (asyncio.get_running_loop, lambda: asyncio.create_task(waiting)):
    try:
        start()
    except RuntimeError as error:
        print(error)
asyncio.run(waiting)
# piece: bounds and defaults of type parameters
def make():
    def pick[T: Later, U: (str, bytes), V = list[T], *Rest = *tuple[int, ...]](): ...

    class Later: ...

    return pick


T, U, V, Rest = make().__type_params__
print(T.__bound__.__name__, T.__constraints__, U.__bound__, U.__constraints__)
print(T.has_default(), V.has_default(), V.__default__, Rest.has_default())


class Box[Item: int = bool]: ...


type Pair[Item: (lambda: 1)] = tuple[Item, Item]
print(Box.__type_params__[0].__bound__, Box.__type_params__[0].__default__, Pair.__type_params__[0].__bound__())
