# piece: asdict, astuple, replace and fields
from dataclasses import asdict, astuple, dataclass, field, fields, replace
@dataclass(frozen=True)
class Point:
    x: int
    y: int = 0
@dataclass
class Route:
    points: list[Point] = field(default_factory=list)
    tags: dict = field(default_factory=dict)
route = Route([Point(1)], {"end": (Point(2, 3),)})
print(asdict(route), astuple(route), replace(Point(1), y=5), [it.name for it in fields(Point)])
# piece: dataclass options, properties and inheritance
from dataclasses import KW_ONLY, FrozenInstanceError, InitVar, asdict, dataclass, field, is_dataclass
from typing import ClassVar
@dataclass(order=True, frozen=True, slots=True)
class Job:
    priority: int
    name: str = field(compare=False, default="job")
    @property
    def label(self):
        return f"{self.name}!"
@dataclass
class Person:
    name: str
    tags: list = field(default_factory=list)
@dataclass
class Employee(Person):
    made: ClassVar[int] = 0
    seed: InitVar[int] = 1
    _: KW_ONLY
    secret: str = field(default="s", repr=False)
    pay: int = field(init=False)
    def __post_init__(self, seed):
        self.pay = seed * 10
class Guest(Person):
    def __init__(self):
        super().__init__("guest")
print(sorted([Job(2), Job(1, "a")]), Job(1) == Job(1, "b"), len({Job(1), Job(1)}), Job(1).label, Job(1) >= Job(0))
worker = Employee("Ann", seed=3, secret="x")
print(worker, asdict(worker), worker == Employee("Ann", [], 3, secret="x"), is_dataclass(worker), Guest(), Guest() == Guest())
try:
    Job(1).priority = 2
except FrozenInstanceError as error:
    print(error)
match Job(4):
    case Job(priority, name):
        print(priority, name)
# piece: a frozen dataclass with options
from dataclasses import FrozenInstanceError, dataclass
@dataclass(kw_only=True, frozen=True)
class Options:
    size: int = 1
try:
    Options(size=2).size = 3
except FrozenInstanceError as error:
    print(error)
# piece: NamedTuple
import json
from collections import namedtuple
from typing import NamedTuple
class City(NamedTuple):
    name: str
    size: int = 1
    def shout(self):
        return self.name.upper()
    @property
    def is_big(self):
        return self.size > 1
    @classmethod
    def parse(cls, text):
        return cls(*text.split())
city = City("a")._replace(size=2)
print(city, city.shout(), city.is_big, City.parse("b"), sorted([city, City("a")]), json.dumps(city), isinstance(city, tuple))
class Vector(NamedTuple):
    x: int
    y: int
    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)
class Pair(namedtuple("Pair", "a b")):
    def swap(self):
        return Pair(self.b, self.a)
x, y = total = Vector(1, 2) + Vector(y=1, x=1)
print(total, x, total[1], total == (2, 3), {total: 1}[Vector(2, 3)], len(total), max(total, Vector(0, 9)), Pair(1, 2).swap())
# piece: TypedDict, Protocol and the rest of typing
from typing import Callable, Dict, Generic, List, Literal, NewType, NotRequired, Optional, Protocol, TypedDict, TypeVar, cast, get_args, runtime_checkable
T = TypeVar("T")
Grid, Handler, Mode, Id = List[List[int]], Optional[Callable[[int], Dict[str, int]]], Literal["r", "w"], NewType("Id", int)
class Row(TypedDict):
    name: str
    age: NotRequired[int]
class Box(Generic[T]):
    def __init__(self, item: T):
        self.item = item
@runtime_checkable
class Closable(Protocol):
    def close(self) -> None: ...
class Door:
    def close(self):
        pass
print(Row(name="a"), list(Row.__annotations__), Row.__required_keys__, Box[int](1).item, cast(int, "a"), get_args(Mode), Id(3))
print(isinstance(Door(), Closable), isinstance(Box(1), Closable))
# piece: enum
import json
from enum import Enum, Flag, IntEnum, StrEnum, auto, unique
@unique
class Colour(Enum):
    RED = auto()
    GREEN = auto()
    @property
    def label(self):
        return self.name.title()
    @classmethod
    def first(cls):
        return next(iter(cls))
class Level(IntEnum):
    LOW = 1
    HIGH = 5
class State(str, Enum):
    OPEN = "open"
    ALIAS = "open"
class Kind(StrEnum):
    BUG = auto()
class Access(Flag):
    READ = auto()
    WRITE = auto()
class Planet(Enum):
    EARTH = (6, 2)
    def __init__(self, mass, radius):
        self.density = mass / radius
print(Colour.RED, repr(Colour(2)), Colour["RED"].value, list(Colour), len(Colour), Colour.GREEN.label, Colour.first(), f"{Colour.RED:>12}", Colour)
print(isinstance(Colour.RED, Colour), type(Colour.RED) is Colour, isinstance(Level.LOW, Enum), Colour.RED in Colour, Colour.RED == 1, {Colour.RED: 1})
print(Level.LOW < Level.HIGH, Level.HIGH + 1, f"{Level.HIGH:02d} {Level.LOW}", max(Level).name, "ab"[Level.LOW], sorted([Level.HIGH, 2]))
print(State.OPEN == "open", State("open"), list(State.__members__), json.dumps({Kind.BUG: [State.OPEN, Level.LOW]}), Kind.BUG, Kind.BUG.upper())
both = Access.READ | Access.WRITE
print(both, repr(both), Access.READ in both, bool(both & ~both), Planet.EARTH.density, list(Enum("Side", "L R")))
match Colour.GREEN:
    case Colour.RED:
        print("red")
    case Colour.GREEN:
        print("green")
try:
    Colour(9)
except ValueError as error:
    print(error)
# piece: abc
from abc import ABC, ABCMeta, abstractmethod
class Shape(ABC):
    def __init__(self, name):
        self.name = name
    @abstractmethod
    def area(self): ...
    @property
    @abstractmethod
    def sides(self): ...
class Square(Shape):
    sides = 4
    def area(self):
        return 1
class Task(metaclass=ABCMeta):
    @abstractmethod
    def run(self): ...
print(Square("s").sides, Square("s").name)
for make in (lambda: Shape("x"), Task):
    try:
        make()
    except TypeError as error:
        print(error)
# piece: types
from types import SimpleNamespace
options = SimpleNamespace(a=1)
options.b = [2]
print(options, options.a, vars(options), options == SimpleNamespace(a=1, b=[2]))
