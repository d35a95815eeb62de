# piece: inspect
import functools, inspect
def search(query: str, /, limit: int = 10, *tags, exact: bool = False, **rest) -> list[str]:
    """Finds things.

    Quickly."""
class Client:
    def __init__(self, url, retries=3): ...
    async def get(self, path: str | None = None): ...
print(inspect.signature(search), inspect.signature(Client), inspect.signature(Client("").get), inspect.signature(functools.partial(search, "q", exact=True)))
bound = inspect.signature(search).bind("q", 1, 2, other=3)
bound.apply_defaults()
print(bound, [it.kind.name for it in inspect.signature(search).parameters.values()], repr(inspect.getdoc(search)))
print(inspect.iscoroutinefunction(Client.get), inspect.isclass(Client), inspect.isfunction(search), inspect.ismethod(Client("").get), [name for name, _ in inspect.getmembers(Client, inspect.isfunction)])
# piece: weakref
import weakref
class Node: ...
node = Node()
names, keyed = weakref.WeakValueDictionary(a=node), weakref.WeakKeyDictionary({node: 1})
print(weakref.ref(node)() is node, names["a"] is node, keyed[node], len(weakref.WeakSet([node])))
# piece: frames of a traceback
import logging, sys, traceback, warnings
def fail():
    raise KeyError("k")
try:
    fail()
except KeyError as error:
    print([(it.name, it.lineno) for it in traceback.extract_tb(error.__traceback__)])
logging.basicConfig(stream=sys.stdout, format="%(filename)s:%(lineno)d %(funcName)s %(message)s")
def work():
    logging.warning("here")
    warnings.warn("old", stacklevel=2)
with warnings.catch_warnings(record=True) as seen:
    work()
print(seen[0].lineno)
# piece: the rest of unittest
import io, unittest
class Case(unittest.TestCase):
    @unittest.skip("later")
    def test_skipped(self): ...
    @unittest.expectedFailure
    def test_known(self):
        self.assertSetEqual({1}, {2})
    def test_lists(self):
        self.assertEqual([1, 2], [1, 3])
    def test_logs(self):
        import logging, warnings
        with self.assertLogs() as logs, self.assertWarns(UserWarning):
            logging.info("a")
            warnings.warn("b")
        print(logs.output)
result = unittest.TestResult()
unittest.defaultTestLoader.loadTestsFromTestCase(Case).run(result)
print(result, result.skipped[0][1], len(result.expectedFailures), result.failures[0][1].partition("AssertionError")[2])
print(unittest.TextTestRunner(io.StringIO()).run(unittest.TestSuite([Case("test_skipped")])).testsRun)
# piece: typing at run time
from dataclasses import dataclass, field, fields, make_dataclass
from typing import Annotated, Any, Callable, ClassVar, Dict, Generic, Iterable, List, Literal, NamedTuple, Optional, SupportsFloat, TypeVar, Union, get_args, get_origin, get_type_hints
T = TypeVar("T")
@dataclass
class Tree(Generic[T]):
    value: T
    children: List["Tree"] = field(default_factory=list, metadata={"unit": "m"})
    parent: Optional["Tree"] = None
    size: Annotated[int, "positive"] = 0
    count: ClassVar[int] = 0
print(Tree[int](1), get_type_hints(Tree, globals()), fields(Tree)[1].metadata["unit"], Tree[int], Tree.__parameters__)
print(get_origin(Dict[str, T][int]), get_args(Dict[str, T][int]), Callable[[int], str], Union[int, None], Literal["a"] | None, get_origin(int | str) is Union)
print(isinstance([], Iterable), isinstance(1, SupportsFloat), make_dataclass("P", ["x", ("y", int, 2)])(1), Any)
class Pair[A](NamedTuple):
    """Two."""
    left: A
    right: "int" = 0
print(Pair(1), Pair._field_defaults, Pair.__doc__, list(Pair.__annotations__))
try:
    Tree()
except TypeError as error:
    print(error)
# piece: copies and subclasses of the library's types
import copy, json, pprint, random
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from decimal import Decimal
from enum import Enum, IntEnum
from functools import lru_cache, partialmethod, reduce
from pathlib import Path
Point = namedtuple("Point", "x y", defaults=[0])
@dataclass(frozen=True, slots=True)
class Box:
    items: list
class Size(IntEnum):
    S = 1
    L = 4
class Day(date):
    def next(self):
        return self + timedelta(1)
class Bag(Counter): ...
class Groups(defaultdict):
    def __init__(self):
        super().__init__(list)
class Window(deque):
    push = partialmethod(deque.append)
class Money(Decimal): ...
class East(tzinfo):
    def utcoffset(self, dt): return timedelta(hours=3)
    def dst(self, dt): return timedelta(0)
    def tzname(self, dt): return "E"
groups, window = Groups(), Window([1], 2)
groups["a"].append(1)
window.push(2), window.push(3)
values = [Point([1]), Box([1]), Size.L, Day(2024, 1, 31).next(), Bag("aab"), groups, window, OrderedDict(a=[1]), bytearray(b"a"), Money("1.5") * 2]
print(values, copy.deepcopy(values[:5] + values[6:]) == values[:5] + values[6:], copy.replace(Point(1), y=2), Bag("aab").most_common(1), Bag()["z"])
moment = datetime(2024, 1, 1, tzinfo=East())
print(moment, moment.astimezone(East()), moment.timestamp(), f"{moment:%Z}", json.dumps([Point(Size.S), OrderedDict(a=Point(1))]), timedelta(Size.L))
pprint.pprint({"box": Box(list(range(20))), "count": Counter("abracadabra"), "groups": defaultdict(list, a=["x" * 30] * 2)}, width=60)
@lru_cache
def square(n):
    """Squares."""
    return echo(n * n)
print(reduce(lambda a, b: a + square(b), range(4)), square.cache_info(), square.__name__, square.__doc__, random.choice(list(Size)) in Size, sorted([Path("b"), Path("a/c")]))
# piece: zones as objects
import copy
from datetime import UTC, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo
york = ZoneInfo("America/New_York")
second = datetime(2024, 11, 3, 6, 30, tzinfo=UTC).astimezone(york)
print(repr(second), second.timestamp(), timedelta(hours=1) + second, second == second.astimezone(UTC) - timedelta(0), isinstance(york, tzinfo), isinstance(UTC, tzinfo))
noon = datetime.combine(second.date(), time(12, tzinfo=york))
print(noon, {noon: 1}[noon.astimezone(UTC)], sorted([noon, second, datetime(2024, 1, 1, tzinfo=UTC)])[1], copy.deepcopy(noon), noon.timetuple(), noon.isocalendar(), max(noon, second).date())
# piece: more of asyncio
import asyncio
async def after(delay, value):
    await asyncio.sleep(delay)
    return value
async def main():
    tasks = [asyncio.create_task(after(delay, delay), name=str(delay)) for delay in (0.3, 0.01, 60)]
    done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    print([it.get_name() for it in done], len(pending))
    try:
        await asyncio.wait_for(asyncio.shield(tasks[0]), 0.01)
    except TimeoutError:
        print(await tasks[0])
    condition, queue = asyncio.Condition(), asyncio.PriorityQueue()
    async def notify():
        async with condition:
            queue.put_nowait(await aecho(1))
            condition.notify()
    async with condition:
        task = asyncio.create_task(notify())
        await condition.wait_for(queue.qsize)
    print(await queue.get(), await asyncio.to_thread(echo, 2))
    task = asyncio.ensure_future(aecho(3))
    while not task.done():
        await asyncio.sleep(0)
    async for finished in asyncio.as_completed([task]):
        print(finished.result())
asyncio.run(main())
